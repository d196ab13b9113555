import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, triangle
from sol_family_pairing.words import PairWithin, RefillFromBottom


@sol.game(
    "treize",
    family="Pairing",
    variant_of="pyramid",
    skill="mostly luck",
    advice="Pair the oldest card of the waste when you can, since that brings the next one into"
    " play.",
)
def treize() -> sol.Rules:
    """Pyramid with an open waste that plays from both ends, so a card passed over is not lost."""
    return sol.Rules(
        sol.Stock(onto="w2"),
        sol.Waste(1, THIRTEEN),
        sol.Waste(1, THIRTEEN, layout=sol.Layout.SIDEWAYS),
        triangle(UPRIGHT),
        sol.Discard(alone=sol.Rank.KING),
        RefillFromBottom("w1", "w2"),
        PairWithin("w2"),
        shape="""
            w2v s w1 . t1 . . x .
                    t2-t3
                    t4-t6
                    t7-t10
                   t11-t15
                   t16-t21
                   t22-t28
        """,
    )
