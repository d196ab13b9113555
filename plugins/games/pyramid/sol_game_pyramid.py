"""Pyramid: pair cards that add up to 13."""

from typing import Annotated, Literal

from sol_solitaire import (
    Build,
    Discard,
    GameType,
    Goal,
    Layout,
    Lift,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)

THIRTEEN = Build.pairs(13)
ROW_OF = [row for row in range(1, 7) for _ in range(row)]
COVERED_BY = {place: (place + row, place + row + 1) for place, row in enumerate(ROW_OF, start=1)}


@game(
    "pyramid",
    family="Pairing",
    skill="mostly luck",
    tags=["popular"],
    advice="Pair two cards of the pyramid before using the waste, and look for a card whose"
    " partners all lie above it.",
    solver_win_percent=64,
    solver_loss_percent=2,
    hint_win_percent=56,
    deals_surveyed=50,
)
def pyramid(
    stock: Annotated[
        Literal["closed", "open"], "Whether the stock's top card is in play."
    ] = "closed",
    redeals: Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."] = 2,
) -> Rules:
    """Take a pyramid of 28 cards apart, in pairs that add up to 13."""
    times = None if redeals == "unlimited" else redeals
    open_stock = Stock(1, THIRTEEN, redeals=times, lift=Lift.TOP, turns_up=True)
    return Rules(
        open_stock if stock == "open" else Stock(redeals=times),
        Waste(1, THIRTEEN),
        Tableau(
            28, THIRTEEN, cards=1, start=Start.NEVER, covered_by=COVERED_BY, layout=Layout.PYRAMID
        ),
        Discard(alone=Rank.KING),
        goal=Goal.CLEAR,
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [pyramid]
