import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game("belvedere", family="Fan", variant_of="bristol", skill="mostly skill")
def belvedere() -> sol.Rules:
    """Bristol with one ace already home, and the first row of the stock already dealt."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(3, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(
            8, sol.Build.down(sol.ANY_SUIT), cards=3, to_bottom=sol.Rank.KING, start=sol.Start.NEVER
        ),
        Starters("f1", "A"),
        shape="""
            s . . . . . . . f1-f4
            r1-r3v . t1-t8
        """,
    )
