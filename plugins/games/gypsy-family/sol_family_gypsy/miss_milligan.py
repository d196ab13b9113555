import sol_solitaire as sol
from sol_solitaire.vocabulary import WaitUntilEmpty

ALTERNATING = sol.Build.down(sol.ALTERNATING_COLOURS)


class Hand(sol.Reserve):
    takes_groups = True


@sol.game(
    "miss-milligan",
    family="Gypsy",
    skill="mostly skill",
    advice="Pick a run up only if you can see where it will go down again.",
)
def miss_milligan() -> sol.Rules:
    """Once the stock is gone, you may hold a run in your hand to get at what lay under it."""
    return sol.Rules(
        sol.Stock(onto="t"),
        Hand(
            start=sol.Start.ANY,
            sources="t",
            lift=sol.Lift.RUN,
            run=ALTERNATING,
            layout=sol.Layout.SIDEWAYS,
        ),
        sol.Foundations(8),
        sol.Tableau(8, ALTERNATING, cards=1, lift=sol.Lift.RUN, start=sol.Rank.KING),
        WaitUntilEmpty("r", sources="t", empty="s"),
        pack=sol.pack(2),
        shape="""
            s  . f1-f8
            rv . t1-t8
        """,
    )
