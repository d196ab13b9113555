import sol_solitaire as sol
from sol_family_klondike.shared import Redeals, staircase, stock
from sol_solitaire.vocabulary import SameRank


@sol.game(
    "batsford",
    family="Klondike",
    variant_of="gargantua",
    skill="balanced",
    presets={"Batsford Again": {"redeals": 1}},
    advice="Park a king only when it hides a face-down card or blocks the waste.",
)
def batsford(redeals: Redeals = 0) -> sol.Rules:
    """Gargantua on ten piles in one pass, with a reserve in which three kings may wait."""
    return sol.Rules(
        stock(1, redeals),
        sol.Waste(),
        sol.Reserve(1, SameRank(), layout=sol.Layout.SIDEWAYS, capacity=3, start=sol.Rank.KING),
        sol.Foundations(8, lift=sol.Lift.TOP),
        staircase(10),
        pack=sol.pack(2),
        shape="""
            s . . . f1-f8
            wv rv t1-t10
        """,
    )
