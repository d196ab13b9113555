from collections.abc import Iterator
from typing import Annotated

import sol_solitaire as sol
from sol_family_freecell.shared import Relaxed
from sol_solitaire.vocabulary import Opening


class MicrosoftDeals(Opening):
    """A seed is the deal's number in Microsoft FreeCell, or in FreeCell Pro."""

    def shuffle(self, pack: sol.Cards, seed: int) -> list[sol.Card]:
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


@sol.game(
    "freecell",
    title="FreeCell",
    family="FreeCell",
    inventor="Paul Alfille",
    skill="skill",
    tags=["popular", "first"],
    presets={
        "Relaxed FreeCell": {"relaxed": True},
        "Seven by Four": {"piles": 7},
        "Seven by Five": {"piles": 7, "cells": 5},
    },
    seeds=range(1, 2**33),
    advice="Find the aces and twos before you move, and never fill the last cell without a way to"
    " empty one.",
)
def freecell(
    cells: Annotated[int, "How many free cells there are, from 0 to 10."] = 4,
    piles: Annotated[int, "How many piles there are, from 4 to 13."] = 8,
    relaxed: Relaxed = False,
) -> sol.Rules:
    """Every card shows, four cells hold one each, and nearly every deal can be won."""
    if not (0 <= cells <= 10 and 4 <= piles <= 13):
        raise sol.SolError("FreeCell has from 0 to 10 cells, and from 4 to 13 piles.")
    cards = [len(range(pile, 52, piles)) for pile in range(piles)]
    lift = sol.Lift.RUN if relaxed else sol.Lift.SUPERMOVE
    return sol.Rules(
        sol.Cells(cells),
        sol.Foundations(4),
        sol.Tableau(piles, sol.Build.down(sol.ALTERNATING_COLOURS), cards=cards, lift=lift),
        MicrosoftDeals(),
    )
