import sol_solitaire as sol
from sol_family_klondike.words import TurnLastCards
from sol_solitaire.vocabulary import KeepBottom, StartBelowBase


@sol.game(
    "lady-jane",
    aliases=["Jane"],
    family="Klondike",
    skill="balanced",
    advice="Play off the reserves before you deal, or their cards will be covered.",
)
def lady_jane() -> sol.Rules:
    """Klondike with seven reserves in place of a waste, which gives you seven cards to choose
    from."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Waste(2),
        sol.Reserve(7, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            4,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Start.BASE,
            laid_out=True,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
        ),
        TurnLastCards(onto="w"),
        KeepBottom("f"),
        StartBelowBase("t"),
        shape="""
            s w1 w2 f1-f4   . r1 r2
            t1-t7           . r3 r4
            . .  .  . . . . . r5 r6
            . .  .  . . . . . r7 .
        """,
    )
