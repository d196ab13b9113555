"""Moves in fewer keys: two places run together, and a rank in place of a card.

Only text that means nothing in the usual notation is read this way.
"""

from collections.abc import Iterator
from itertools import product

from sol_solitaire.model.cards import EVERY_CARD, Rank, of_rank
from sol_solitaire.rules.game import Game
from sol_solitaire.text.syntax import RANK_WORDS, Place, Request, parse_place, parse_request

_LONGEST = 16


def shorthand(game: Game, text: str) -> list[Request]:
    """Each way of reading the text as shorthand, the likeliest first."""
    words, usual = text.lower().split(), parse_request(text)
    if len(text) > _LONGEST or (
        usual and _exists(game, usual.source) and _exists(game, usual.target)
    ):
        return []
    if len(words) == 2:
        return list(_pairs(game, *words))
    if len(words) != 1:
        return []
    (word,) = words
    if alone := [Request(rank, None, None) for rank in _places(game, word)]:
        return alone
    pairs = (pair for cut in range(1, len(word)) for pair in _pairs(game, word[:cut], word[cut:]))
    # Digits that are run together are piles.
    return [
        pair
        for pair in pairs
        if not word.isdigit() or all(isinstance(end, str) for end in pair[:2])
    ]


def _pairs(game: Game, source: str, target: str) -> Iterator[Request]:
    return (Request(*ends, None) for ends in product(_places(game, source), _places(game, target)))


def _places(game: Game, word: str) -> list[Place | Rank]:
    place, rank = parse_place(word), RANK_WORDS.get(word)
    named: list[Place | Rank] = [place] if place and _exists(game, place) else []
    # Beside a rank, as in `j 2`, a number is more likely a rank than a pile.
    is_rank = rank and (word.isdigit() or not named) and _only_ranks_matter(game)
    return [rank, *named] if rank and is_rank else named


def _exists(game: Game, place: Place | Rank | None) -> bool:
    return not isinstance(place, str) or bool(game.piles.select(place))


def _only_ranks_matter(game: Game) -> bool:
    builds = {kind.build for kind in game.rules.kinds if kind.build}
    followers = {build.followers(card) for build in builds for card in EVERY_CARD}
    return all(of_rank(card.rank) <= cards for cards in followers for card in cards)
