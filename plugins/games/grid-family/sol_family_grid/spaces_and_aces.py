import sol_solitaire as sol
from sol_solitaire.vocabulary import FollowLeft, Relation, RowsInOrder

HIGHER = Relation(
    "upwards in suit",
    lambda left, card: card.suit is left.suit and card.rank > left.rank,
)


class AnyHigher(FollowLeft):
    def sentence(self, piles: sol.Piles) -> str:
        return (
            "A gap at the start of a row takes any ace. Any other gap takes any higher card of the"
            " same suit as the card on its left, so a gap after a king or a gap takes nothing."
        )


@sol.game(
    "spaces-and-aces",
    title="Spaces and Aces",
    family="Grid",
    variant_of="blue-moon",
    inventor="Robert Harbin",
    skill="skill",
    advice="Move the kings to the ends of the rows early, where no gap can fall behind them.",
)
def spaces_and_aces() -> sol.Rules:
    """Blue Moon with no redeal, in which a gap takes any higher card of the suit on its left."""
    return sol.Rules(
        sol.Tableau(56, cards=([0] + [1] * 13) * 4, capacity=1, layout=sol.Layout.GRID, columns=14),
        AnyHigher("t", HIGHER, first=sol.Rank.ACE),
        goal=RowsInOrder(FollowLeft("t", sol.Build.up(sol.SAME_SUIT), first=sol.Rank.ACE)),
    )
