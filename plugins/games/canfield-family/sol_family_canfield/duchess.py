import sol_solitaire as sol
from sol_family_canfield.words import WholePilesOnly
from sol_solitaire.vocabulary import ChooseBase, WaitUntilEmpty


@sol.game(
    "duchess",
    aliases=["Glenwood", "Dutchess"],
    family="Canfield",
    skill="balanced",
    advice="Choose as the base the rank of which you can see the most.",
)
def duchess() -> sol.Rules:
    """Canfield with its reserve laid open in four fans, from which you pick the base rank."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Reserve(4, cards=3, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE),
        sol.Tableau(
            4,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
        ),
        ChooseBase(sources="r"),
        WholePilesOnly("t"),
        WaitUntilEmpty("t", sources="w", empty="r", spaces=True),
        shape="""
            s  w  f1-f4
            r1 r2 t1-t4
            r3 r4 . . . .
        """,
    )
