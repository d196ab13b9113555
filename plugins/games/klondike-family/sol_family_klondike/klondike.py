from collections.abc import Sequence
from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_klondike.shared import Draw, Redeals, staircase, stock


class Standard(sol.Scoring):
    """A card scores 10 for going home, 5 for going from the waste to a pile and 5 for turning up.
    Taking one back from a foundation costs 15, and a redeal 20 (100 when turning one). The score
    never falls below 0."""

    def __init__(self, draw: int) -> None:
        self.redeal = -100 if draw == 1 else -20

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        return max(0, score + sum(map(self.points, turns[-1].steps)))

    def points(self, step: sol.Step) -> int:
        if step.action is sol.Action.MOVE:
            return {"wf": 10, "tf": 10, "wt": 5, "ft": -15}.get(step.source[0] + step.target[0], 0)
        return {sol.Action.TURN_UP: 5, sol.Action.REDEAL: self.redeal}.get(step.action, 0)


class Vegas(sol.Scoring):
    """The pack costs 52, and each card on the foundations pays 5. Your winnings add up from deal to
    deal. A casino also limits the redeals: to two when turning three, and to none when turning one.
    To play that way, set the option redeals."""

    banked = True

    def opening(self, position: sol.Position) -> int:
        return 5 * len(position.cards_in("f")) - 52

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        return self.opening(turns[-1].after)


@sol.game(
    "klondike",
    aliases=["Solitaire", "Patience"],
    family="Klondike",
    skill="balanced",
    tags=["popular", "first"],
    presets={
        "Casino Klondike": {"draw": 1, "redeals": 2, "scoring": "vegas"},
        "Vegas Klondike": {"draw": 1, "redeals": 0, "scoring": "vegas"},
    },
    advice="Turn up cards in the deepest piles first, and empty a pile only with a king to hand.",
)
def klondike(
    draw: Draw = 3,
    redeals: Redeals = "unlimited",
    scoring: Annotated[Literal["standard", "vegas"], "How the score is kept."] = "standard",
) -> sol.Rules:
    """The game that most people mean by solitaire."""
    return sol.Rules(
        stock(draw, redeals),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        staircase(7),
        scoring=Standard(draw) if scoring == "standard" else Vegas(),
    )
