"""Forty and Eight, and the other close relatives of Forty Thieves."""

from functools import partial
from typing import Annotated

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)

IN_SUIT, ALTERNATING = Build.down(SAME_SUIT), Build.down(ALTERNATING_COLOURS)

thieves_game = partial(game, family="Forty Thieves", skill="mostly skill")


def thieves(piles: Tableau, redeals: int = 0) -> Rules:
    return Rules(
        Stock(redeals=redeals), Waste(), Foundations(8, lift=Lift.TOP), piles, pack=pack(2)
    )


@thieves_game(
    "forty-and-eight",
    title="Forty and Eight",
    tags=["popular"],
    advice="Use the first pass to get the low cards home and to win spaces.",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=84,
    deals_surveyed=50,
)
def forty_and_eight() -> Rules:
    """Forty Thieves on eight piles, with a second pass to put your first mistakes right."""
    return thieves(Tableau(8, IN_SUIT, cards=4), redeals=1)


@thieves_game(
    "lucas",
    advice="Join runs to make spaces, and fill them from the waste.",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=98,
    deals_surveyed=50,
)
def lucas(groups: Annotated[bool, "Whether a run may move as one."] = True) -> Rules:
    """Forty Thieves with half the cards on the table, and runs that move. It gives planning more
    room."""
    return thieves(Tableau(13, IN_SUIT, cards=4, lift=Lift.RUN if groups else Lift.TOP))


@thieves_game(
    "maria",
    aliases=["Maria Luisa"],
    advice="A long run moves only card by card, so do not build one over a low card.",
    solver_win_percent=68,
    solver_loss_percent=0,
    hint_win_percent=30,
    deals_surveyed=50,
)
def maria() -> Rules:
    """Nine piles in alternating colours. It is Streets with one pile fewer, and you will miss
    it."""
    return thieves(Tableau(9, ALTERNATING, cards=4))


@thieves_game(
    "limited",
    advice="The piles are shallow, so get two spaces before you turn many cards.",
    solver_win_percent=94,
    solver_loss_percent=0,
    hint_win_percent=80,
    deals_surveyed=50,
)
def limited() -> Rules:
    """Forty Thieves on twelve piles of three, where spaces come soon enough to be used."""
    return thieves(Tableau(12, IN_SUIT, cards=3))


@thieves_game(
    "streets",
    advice="Let high cards go to the waste early, and keep the table for low ones.",
    solver_win_percent=90,
    solver_loss_percent=0,
    hint_win_percent=50,
    deals_surveyed=50,
)
def streets() -> Rules:
    """Forty Thieves in alternating colours, which doubles the places that each card can go."""
    return thieves(Tableau(10, ALTERNATING, cards=4))


@thieves_game(
    "rank-and-file",
    title="Rank and File",
    aliases=["Dress Parade"],
    skill="balanced",
    advice="Turn the hidden cards up early, before the waste grows long.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=82,
    deals_surveyed=50,
)
def rank_and_file() -> Rules:
    """Forty Thieves with hidden cards and runs that move, so that it feels like a large
    Klondike."""
    return thieves(Tableau(10, ALTERNATING, cards=4, face_down=3, lift=Lift.RUN))


@thieves_game(
    "diplomat",
    advice="Build down from the kings, and keep one space for working in.",
    solver_win_percent=94,
    solver_loss_percent=0,
    hint_win_percent=86,
    deals_surveyed=50,
)
def diplomat() -> Rules:
    """Forty Thieves built in any suit. It is the most forgiving of the family."""
    return thieves(Tableau(8, Build.down(ANY_SUIT), cards=4))


@hookimpl
def sol_games() -> list[GameType]:
    return [forty_and_eight, lucas, maria, limited, streets, rank_and_file, diplomat]
