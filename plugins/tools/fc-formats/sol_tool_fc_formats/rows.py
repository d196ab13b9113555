"""Telling a board that was typed in rows, as it looks on a screen, from one with a line a pile."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from operator import gt
from typing import NamedTuple

from sol_solitaire import Card, FileError, Game, Pile

_NARROWEST_HOLE = 3
_TELLING_LINKS = 4


class CardLine(NamedTuple):
    """A line of the tableau. One without cards may stand for an empty pile."""

    number: int
    text: str
    cards: list[Card]

    @property
    def marked(self) -> bool:
        """Whether it starts with the colon that fc-solve puts before a pile."""
        return self.text.lstrip().startswith(":")


def columns_of(game: Game, lines: Sequence[CardLine]) -> list[list[Card]]:
    """The tableau's piles. Only an opening is read in rows, since its shape leaves no doubt."""
    piles = game.piles.select("t")
    opening = game.deal(game.type.seeds[0])
    depths = [len(opening[pile.name]) for pile in piles]
    filled = [line for line in lines if line.cards]
    lengths = [len(line.cards) for line in filled]
    marked = sum(line.marked for line in lines)
    if marked < len(piles) and lengths != depths and _could_be_rows(lengths, len(piles)):
        places = [
            [place for place, depth in enumerate(depths) if depth > row]
            for row in range(max(depths))
        ]
        if lengths == list(map(len, places)) and not marked:
            columns: list[list[Card]] = [[] for _ in piles]
            for row, line in zip(places, filled, strict=True):
                for place, card in zip(row, line.cards, strict=True):
                    columns[place].append(card)
            return columns
        if _looks_like_rows(piles, depths, filled):
            raise FileError(
                "",
                filled[0].number,
                "This looks like a board in rows, as on a screen, and only an opening is read that"
                f' way. Give each of the {len(piles)} piles a line that starts with ":".',
            )
    kept = list(lines)
    # Blank lines are only piles if the game has room for them.
    while kept and not kept[-1].text.strip():
        kept.pop()
    blanks = [line.number for line in kept if not line.text.strip()]
    surplus = set(blanks[: max(0, len(kept) - len(piles))])
    kept = [line for line in kept if line.number not in surplus]
    if extra := [line for line in kept[len(piles) :] if line.cards]:
        cause = f"{game.title} has {len(piles)} tableau piles, but this line would be one more."
        raise FileError("", extra[0].number, cause)
    return [line.cards for line in kept]


def _could_be_rows(lengths: list[int], width: int) -> bool:
    return bool(lengths) and lengths[0] <= width and lengths == sorted(lengths, reverse=True)


def _looks_like_rows(piles: Sequence[Pile], depths: list[int], lines: list[CardLine]) -> bool:
    along = [line.cards for line in lines]
    if len(lines) > len(piles) or _has_holes(lines):
        return True
    has_empty_piles = len(lines) < lines[-1].number - lines[0].number + 1 <= len(piles)
    if has_empty_piles:
        return False
    if len(lines) == 1 or len(along[0]) == 1:
        # So few cards have no shape, and only room left before one shows a row.
        return any(re.search(r"\s{4}\S", line.text.expandtabs()) for line in lines)
    if not (build := piles[0].kind.build):
        return len(lines) < len(piles) and len(along[0]) == len(piles)
    # Whatever lies deeper than the deal reaches was built there.
    dealt = sorted(len(cards) - build.run_length(tuple(cards)) + 1 for cards in along)
    if any(map(gt, dealt, sorted(depths)[-len(dealt) :])):
        return True

    def links(groups: list[list[Card]]) -> int:
        return sum(card in build.followers(under) for g in groups for under, card in pairwise(g))

    across = [[card for card in column if card] for column in zip_longest(*along)]
    # Runs read along a pile, and across rows. A few come about by chance in any deal.
    return links(across) - links(along) >= (0 if len(lines) < len(piles) else _TELLING_LINKS)


def _has_holes(lines: list[CardLine]) -> bool:
    """Whether room is left for a missing card, as it is in a row below a short pile."""
    texts = [line.text.expandtabs().rstrip() for line in lines]
    indents = [len(text) - len(text.lstrip()) for text in texts]
    gaps = [len(gap) for text in texts for gap in re.findall(r"(?<=\S)\s+", text)]
    return any(max(each) - min(each) >= _NARROWEST_HOLE for each in (indents, gaps) if each)
