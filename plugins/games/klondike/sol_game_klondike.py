"""Klondike, and its two-pack variants."""

from collections.abc import Sequence
from typing import Annotated, Literal

from sol_solitaire import (
    ALTERNATING_COLOURS,
    Action,
    Build,
    Foundations,
    GameType,
    Lift,
    Position,
    Rank,
    Rules,
    Scoring,
    Step,
    Stock,
    Tableau,
    Turn,
    Waste,
    game,
    hookimpl,
    pack,
)

Draw = Annotated[Literal[1, 3], "How many cards the stock turns at a time."]
Redeals = Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."]


class Standard(Scoring):
    """A card scores 10 for going home, 5 for going from the waste to a pile and 5 for turning up.
    Taking one back from a foundation costs 15, and a redeal 20 (100 when turning one). The score
    never falls below 0."""

    def __init__(self, draw: int) -> None:
        self.redeal = -100 if draw == 1 else -20

    def after(self, score: int, turns: Sequence[Turn]) -> int:
        return max(0, score + sum(map(self.points, turns[-1].steps)))

    def points(self, step: Step) -> int:
        if step.action is Action.MOVE:
            return {"wf": 10, "tf": 10, "wt": 5, "ft": -15}.get(step.source[0] + step.target[0], 0)
        return {Action.TURN_UP: 5, Action.REDEAL: self.redeal}.get(step.action, 0)


class Vegas(Scoring):
    """The pack costs 52, and each card on the foundations pays 5. Your winnings add up from deal to
    deal. A casino also limits the redeals: to two when turning three, and to none when turning one.
    To play that way, set the option redeals."""

    banked = True

    def opening(self, position: Position) -> int:
        return 5 * len(position.cards_in("f")) - 52

    def after(self, score: int, turns: Sequence[Turn]) -> int:
        return self.opening(turns[-1].after)


def staircase(
    *, piles: int, packs: int, draw: int, redeals: Redeals, scoring: Scoring | None = None
) -> Rules:
    return Rules(
        Stock(turn=draw, redeals=None if redeals == "unlimited" else redeals),
        Waste(),
        Foundations(4 * packs, lift=Lift.TOP),
        Tableau(
            piles,
            Build.down(ALTERNATING_COLOURS),
            cards=range(1, piles + 1),
            face_down=True,
            lift=Lift.RUN,
            start=Rank.KING,
        ),
        pack=pack(packs),
        scoring=scoring,
    )


@game(
    "klondike",
    aliases=["Solitaire", "Patience"],
    family="Klondike",
    skill="balanced",
    tags=["popular", "first"],
    advice="Turn up cards in the deepest piles first, and empty a pile only with a king to hand.",
    solver_win_percent=84,
    solver_loss_percent=12,
    hint_win_percent=50,
    deals_surveyed=50,
)
def klondike(
    draw: Draw = 3,
    redeals: Redeals = "unlimited",
    scoring: Annotated[Literal["standard", "vegas"], "How the score is kept."] = "standard",
) -> Rules:
    """The game that most people mean by solitaire."""
    score = Standard(draw) if scoring == "standard" else Vegas()
    return staircase(piles=7, packs=1, draw=draw, redeals=redeals, scoring=score)


@game(
    "double-klondike",
    family="Klondike",
    skill="balanced",
    advice="Most cards have four places to go, so choose the move that turns a card up.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=92,
    deals_surveyed=50,
)
def double_klondike(draw: Draw = 3, redeals: Redeals = "unlimited") -> Rules:
    """Klondike with two packs on nine piles."""
    return staircase(piles=9, packs=2, draw=draw, redeals=redeals)


@game(
    "gargantua",
    aliases=["Jumbo"],
    family="Klondike",
    skill="balanced",
    advice="Use the first pass to turn up the tableau, and the second to collect what is left.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=86,
    deals_surveyed=50,
)
def gargantua() -> Rules:
    """Double Klondike in two passes, a card at a time."""
    return staircase(piles=9, packs=2, draw=1, redeals=1)


@hookimpl
def sol_games() -> list[GameType]:
    return [klondike, double_klondike, gargantua]
