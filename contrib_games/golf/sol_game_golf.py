"""Golf, a game for sol."""

from collections.abc import Sequence
from typing import Annotated, Literal

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Card,
    GameType,
    Goal,
    Lift,
    Position,
    Rank,
    Rules,
    Scoring,
    Start,
    Stock,
    Tableau,
    Turn,
    Waste,
    game,
    hookimpl,
)


class KingsStop(Build):
    """Up or down, except from a king."""

    words = "up or down in any suit, but nothing goes on a king"

    def fits(self, below: Card, card: Card) -> bool:
        return below.rank != Rank.KING and abs(below.rank - card.rank) == 1


class Strokes(Scoring):
    """Your score is the number of cards left in the tableau or, once that is clear, minus the
    number left in the stock. By custom nine deals make a round, with a par of 45.
    """

    lower_is_better = True

    def opening(self, position: Position) -> int:
        return strokes(position)

    def after(self, score: int, turns: Sequence[Turn]) -> int:
        return strokes(turns[-1].after)


def strokes(position: Position) -> int:
    return len(position.cards_in("t")) or -len(position["s"])


@game(
    "golf",
    title="Golf",
    family="Golf",
    skill="balanced",
    tags=["popular"],
    advice="Trace the longest chain before you play a card, and save queens to reach the kings.",
    solver_win_percent=24,
    solver_loss_percent=74,
    hint_win_percent=0,
    deals_surveyed=50,
)
def golf(
    kings: Annotated[
        Literal["stop", "queen", "wrap"],
        "Whether a king stops play, takes a queen, or is also next to the ace.",
    ] = "stop",
) -> Rules:
    """Clear seven piles onto the waste, one rank up or down at a time."""
    build = KingsStop() if kings == "stop" else Build.up_or_down(ANY_SUIT, wrap=kings == "wrap")
    return Rules(
        Stock(),
        Waste(1, build, cards=1, lift=Lift.NONE),
        Tableau(7, cards=5, start=Start.NEVER),
        goal=Goal.CLEAR,
        scoring=Strokes(),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [golf]
