import sol_solitaire as sol
from sol_family_odd_foundations.words import RunsAndHome
from sol_solitaire.vocabulary import SpacesTake

ROCK = sol.pack(suits=[sol.Suit.CLUBS, sol.Suit.HEARTS, sol.Suit.SPADES])


class ThroughRock(sol.Build):
    words = "down in any suit but diamonds"

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        return below in ROCK and card in ROCK and card.rank == below.rank - 1


@sol.game(
    "diamond-mine",
    family="Odd foundations",
    skill="balanced",
    advice="See as many diamonds as you can before you choose the first.",
)
def diamond_mine() -> sol.Rules:
    """Diamonds cannot be moved, only mined in order. The other suits are the rock that you
    shift."""
    return sol.Rules(
        sol.Foundations(1, sol.Build.up(sol.SAME_SUIT, wrap=True)),
        sol.Tableau(13, ThroughRock(), cards=4, face_down=3, lift=sol.Lift.RUN),
        SpacesTake("f", sol.pack(suits=[sol.Suit.DIAMONDS]), "any diamond"),
        SpacesTake("t", ROCK, "any card but a diamond"),
        goal=RunsAndHome(
            "t", 3, "the diamonds are home, and each other suit is one pile from king down to ace"
        ),
    )
