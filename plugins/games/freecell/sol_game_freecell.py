"""FreeCell, with the deal numbers of Microsoft FreeCell and FreeCell Pro."""

from collections.abc import Iterator
from typing import Annotated

from sol_solitaire import (
    ALTERNATING_COLOURS,
    Build,
    Card,
    Cards,
    Cells,
    Foundations,
    GameType,
    Lift,
    Rules,
    SolError,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import Opening


class MicrosoftDeals(Opening):
    """A seed is the deal's number in Microsoft FreeCell, or in FreeCell Pro."""

    def shuffle(self, pack: Cards, seed: int) -> list[Card]:
        left = sorted(pack, key=lambda card: (card.rank, card.suit))
        dealt, draws = [], _draws(seed)
        while left:
            place = next(draws) % len(left)
            left[place], left[-1] = left[-1], left[place]
            dealt.append(left.pop())
        return dealt


def _draws(seed: int) -> Iterator[int]:
    """Microsoft's generator. FreeCell Pro alters each draw, to get new deals from 2**31 on."""
    state = seed
    while True:
        state = (214013 * state + 2531011) % 2**32
        draw = state >> 16
        if seed < 2**31:
            yield draw % 2**15
        elif seed < 2**32:
            yield draw % 2**15 + 2**15
        else:
            yield draw + 1


@game(
    "freecell",
    title="FreeCell",
    family="FreeCell",
    skill="skill",
    tags=["popular", "first"],
    advice="Find the aces and twos before you move, and never fill the last cell without a way"
    " to empty one.",
    seeds=range(1, 2**33),
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def freecell(
    cells: Annotated[int, "How many free cells there are, from 0 to 10."] = 4,
    piles: Annotated[int, "How many piles there are, from 4 to 13."] = 8,
) -> Rules:
    """Every card shows, four cells hold one each, and nearly every deal can be won."""
    if not (0 <= cells <= 10 and 4 <= piles <= 13):
        raise SolError("FreeCell has from 0 to 10 cells, and from 4 to 13 piles.")
    cards = [len(range(pile, 52, piles)) for pile in range(piles)]
    return Rules(
        *[Cells(cells)] * bool(cells),
        Foundations(4),
        Tableau(piles, Build.down(ALTERNATING_COLOURS), cards=cards, lift=Lift.SUPERMOVE),
        MicrosoftDeals(),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [freecell]
