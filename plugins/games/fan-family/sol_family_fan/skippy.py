import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom, StartBelowBase


@sol.game(
    "skippy",
    family="Fan",
    variant_of="fan",
    inventor="Lillian Davies and Christa Baran",
    skill="mostly skill",
)
def skippy() -> sol.Rules:
    """Fan with two packs and a stock, on sixteen piles that ignore suits, with four cells and a
    dealt base rank."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Cells(4),
        sol.Foundations(
            8,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Start.BASE,
            laid_out=True,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(16, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=4),
        KeepBottom("f"),
        StartBelowBase("t"),
        pack=sol.pack(2),
        shape="""
            s c1-c4 f1-f8
            wv . t1-t8 . . .
            . . t9-t16 . . .
        """,
    )
