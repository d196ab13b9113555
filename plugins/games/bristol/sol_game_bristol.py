"""Bristol: eight fans and three waste piles, with suits ignored."""

from typing import Annotated

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Layout,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)


@game(
    "bristol",
    family="Fan",
    skill="balanced",
    advice="A king dealt to the waste blocks its pile until a foundation reaches a queen, so run"
    " one foundation well ahead of the rest.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=82,
    deals_surveyed=50,
)
def bristol(
    waste_building: Annotated[bool, "Whether cards may be built on the waste piles."] = False,
) -> Rules:
    """Ignore the suits, and keep three waste piles from burying the low cards."""
    down = Build.down(ANY_SUIT)
    return Rules(
        Stock(),
        Waste(3, down if waste_building else None, layout=Layout.SIDEWAYS),
        Foundations(4, Build.up(ANY_SUIT)),
        Tableau(8, down, cards=3, to_bottom=Rank.KING, start=Start.NEVER),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [bristol]
