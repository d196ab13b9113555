"""Diamond Mine: dig out one suit, and sort the other three."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Card,
    Foundations,
    GameType,
    Lift,
    Rules,
    Suit,
    Tableau,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import RunsAndHome, SpacesTake

ROCK = pack(suits=[Suit.CLUBS, Suit.HEARTS, Suit.SPADES])


class ThroughRock(Build):
    words = "down in any suit but diamonds"

    def fits(self, below: Card, card: Card) -> bool:
        return below in ROCK and card in ROCK and card.rank == below.rank - 1


@game(
    "diamond-mine",
    family="Odd foundations",
    skill="balanced",
    advice="See as many diamonds as you can before you choose the first.",
    solver_win_percent=18,
    solver_loss_percent=0,
    hint_win_percent=6,
    deals_surveyed=50,
)
def diamond_mine() -> Rules:
    """Diamonds cannot be moved, only mined in order. The other suits are the rock that you
    shift."""
    return Rules(
        Foundations(1, Build.up(SAME_SUIT, wrap=True)),
        Tableau(13, ThroughRock(), cards=4, face_down=3, lift=Lift.RUN),
        SpacesTake("f", pack(suits=[Suit.DIAMONDS]), "any diamond"),
        SpacesTake("t", ROCK, "any card but a diamond"),
        goal=RunsAndHome(
            "t", 3, "the diamonds are home, and each other suit is one pile from king down to ace"
        ),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [diamond_mine]
