import sol_solitaire as sol
from sol_solitaire.vocabulary import SpacesTake, Starters


@sol.game(
    "alexander-the-great",
    title="Alexander the Great",
    family="Fan",
    variant_of="lucky-piles",
    inventor="Thomas Warfield",
    skill="mostly skill",
)
def alexander_the_great() -> sol.Rules:
    """Lucky Piles with the black suits going up from their aces and the red ones down from their
    kings. An ace or a king fills a space."""
    return sol.Rules(
        sol.Foundations(2, lift=sol.Lift.TOP, crossing=True, start_sources="t"),
        sol.Foundations(
            2, sol.Build.down(sol.SAME_SUIT), lift=sol.Lift.TOP, crossing=True, start_sources="t"
        ),
        sol.Tableau(12, sol.Build.up_or_down(sol.SAME_SUIT), cards=4),
        SpacesTake(
            "f1-f2", sol.pack(suits=[sol.Suit.CLUBS, sol.Suit.SPADES], ranks=[sol.Rank.ACE])
        ),
        SpacesTake(
            "f3-f4", sol.pack(suits=[sol.Suit.HEARTS, sol.Suit.DIAMONDS], ranks=[sol.Rank.KING])
        ),
        Starters("f", "AC AS KD KH"),
        SpacesTake("t", [sol.Rank.ACE, sol.Rank.KING]),
    )
