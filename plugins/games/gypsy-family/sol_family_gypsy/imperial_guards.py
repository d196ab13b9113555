import sol_solitaire as sol
from sol_solitaire.vocabulary import WaitUntilEmpty


@sol.game("imperial-guards", family="Gypsy", variant_of="miss-milligan", skill="mostly skill")
def imperial_guards() -> sol.Rules:
    """Miss Milligan in which any card fills a space."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Depot(sources="t", lift=sol.Lift.RUN, run=sol.Build.down(sol.ALTERNATING_COLOURS)),
        sol.Foundations(8),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, lift=sol.Lift.RUN),
        WaitUntilEmpty("r", sources="t", empty="s"),
        pack=sol.pack(2),
        shape="""
            s . f1-f8
            rv . t1-t8
        """,
    )
