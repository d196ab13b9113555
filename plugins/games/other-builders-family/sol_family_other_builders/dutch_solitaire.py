import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom, Starters


@sol.game("dutch-solitaire", family="Other builders", skill="mostly skill")
def dutch_solitaire() -> sol.Rules:
    """Five foundations and six deep piles all go up or down in any suit, with two packs and one
    pass of the stock."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(
            5,
            sol.Build.up_or_down(sol.ANY_SUIT, wrap=True),
            start=sol.Start.NEVER,
            capacity=None,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(6, sol.Build.up_or_down(sol.ANY_SUIT), cards=10),
        Starters("f", "AC AD AS AC AS"),
        KeepBottom("f"),
        pack=sol.pack(2),
    )
