"""Spanish Patience, and the other relatives of Baker's Dozen."""

from functools import partial
from typing import Annotated, Literal

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)

DOWN = Build.down(ANY_SUIT)

dozen_game = partial(game, family="Baker's Dozen", skill="mostly skill")


@dozen_game(
    "spanish-patience",
    advice="A card may fit two foundations. Choose the one whose next card you can reach.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def spanish_patience(
    foundations: Annotated[
        Literal["alternate", "suit"], "How the foundations are built."
    ] = "alternate",
    spaces: Annotated[Literal["none", "any"], "What a space takes."] = "none",
) -> Rules:
    """Baker's Dozen with foundations in alternating colours, so that most cards have two ways
    home."""
    up = Build.up(ALTERNATING_COLOURS if foundations == "alternate" else SAME_SUIT)
    start = Start.ANY if spaces == "any" else Start.NEVER
    return Rules(
        Foundations(4, up, lift=Lift.TOP, sources="f t", start_sources="t"),
        Tableau(13, DOWN, cards=4, to_bottom=Rank.KING, start=start),
    )


@dozen_game(
    "castles-in-spain",
    title="Castles in Spain",
    aliases=["Castles of Spain"],
    skill="balanced",
    advice="Dig one pile to the bottom, since a space is worth more than several cards turned up.",
    solver_win_percent=94,
    solver_loss_percent=6,
    hint_win_percent=66,
    deals_surveyed=50,
)
def castles_in_spain(
    open: Annotated[bool, "Whether the tableau is dealt face up."] = False,
) -> Rules:
    """Thirteen small piles with their cards hidden. There is always another to turn up."""
    return Rules(
        Foundations(4, lift=Lift.TOP),
        Tableau(
            13, Build.down(ALTERNATING_COLOURS), cards=4, face_down=not open, lift=Lift.SUPERMOVE
        ),
    )


@dozen_game(
    "portuguese-solitaire",
    advice="Count the kings that lie over low cards: each will need a space.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def portuguese_solitaire() -> Rules:
    """Baker's Dozen in which the kings lie where they fall, and you must make spaces for them."""
    return Rules(Foundations(4, lift=Lift.TOP), Tableau(13, DOWN, cards=4, start=Rank.KING))


@hookimpl
def sol_games() -> list[GameType]:
    return [spanish_patience, castles_in_spain, portuguese_solitaire]
