"""Fan, and the other relatives of La Belle Lucie."""

from functools import partial
from typing import Annotated, Literal

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Layout,
    Lift,
    Rank,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import KeepBottom, Reshuffle, SpacesTake

THREES = [3] * 17 + [1]

fan_game = partial(game, family="Fan", skill="mostly skill")
fans = partial(Tableau, start=Start.NEVER, layout=Layout.SIDEWAYS)


@fan_game(
    "fan",
    aliases=["The Fan"],
    advice="A card can move only once, so clear what lies under its parent first.",
    solver_win_percent=50,
    solver_loss_percent=50,
    hint_win_percent=50,
    deals_surveyed=50,
)
def fan() -> Rules:
    """La Belle Lucie with no redeal, but with spaces for kings. It is a pure puzzle, and half can
    be solved."""
    return Rules(
        Foundations(4, lift=Lift.TOP),
        fans(18, Build.down(SAME_SUIT), cards=THREES, start=Rank.KING),
    )


@fan_game(
    "scotch-patience",
    advice="An empty fan is lost for good, so leave its last card while you can build on it.",
    solver_win_percent=60,
    solver_loss_percent=0,
    hint_win_percent=60,
    deals_surveyed=50,
)
def scotch_patience(
    colours: Annotated[
        Literal["foundations", "tableau"], "Where the colours must alternate."
    ] = "foundations",
) -> Rules:
    """Fans that ignore suits, under foundations that alternate in colour. There is a choice at
    every step."""
    home, away = (
        (ALTERNATING_COLOURS, ANY_SUIT)
        if colours == "foundations"
        else (SAME_SUIT, ALTERNATING_COLOURS)
    )
    return Rules(
        Foundations(4, Build.up(home), lift=Lift.TOP, sources="f t", start_sources="t"),
        fans(18, Build.down(away), cards=THREES),
    )


@fan_game(
    "bear-river",
    advice="Empty the three short fans first. They are the only spaces that you will get.",
    solver_win_percent=52,
    solver_loss_percent=46,
    hint_win_percent=52,
    deals_surveyed=50,
)
def bear_river() -> Rules:
    """Bruce and Joel Levin's game, in which no fan holds more than three cards. Room is what you
    play for."""
    return Rules(
        Foundations(
            4, Build.up(SAME_SUIT, wrap=True), start=Start.BASE, laid_out=True, lift=Lift.TOP
        ),
        fans(18, Build.up_or_down(SAME_SUIT, wrap=True), cards=[3, 3, 3, 3, 3, 2] * 3, capacity=3),
        SpacesTake("t6 t12 t18", Rank),
        KeepBottom("f"),
    )


@fan_game(
    "trefoil",
    skill="balanced",
    advice="Before a redeal only the cards that reach home count, so take any risk for one more.",
    solver_win_percent=92,
    solver_loss_percent=0,
    hint_win_percent=10,
    deals_surveyed=50,
)
def trefoil() -> Rules:
    """La Belle Lucie with the aces already home, which makes it the better one to begin with."""
    return Rules(
        Foundations(4, lift=Lift.TOP, laid_out=True),
        fans(16, Build.down(SAME_SUIT), cards=3),
        KeepBottom("f"),
        Reshuffle("t", size=3, times=2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [fan, scotch_patience, bear_river, trefoil]
