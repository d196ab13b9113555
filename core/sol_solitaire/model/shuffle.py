"""The shuffle. Stored seeds depend on it, so it must never change."""

from collections.abc import Iterable, Iterator
from operator import index
from typing import SupportsIndex, TypeVar

from sol_solitaire.model.errors import SolError

T = TypeVar("T")

SEEDS = range(2**53)
_WORD = 2**64


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = mixed = (state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        yield mixed ^ mixed >> 31


def shuffled(items: Iterable[T], seed: int) -> list[T]:
    """A Fisher-Yates shuffle, from the last item down, driven by SplitMix64."""
    result = list(items)
    numbers = _splitmix64(seed)
    for last in range(len(result) - 1, 0, -1):
        other = next(numbers) % (last + 1)
        result[last], result[other] = result[other], result[last]
    return result


def key_of(seed: int) -> int:
    """The key that a deal's later shuffles are made from."""
    return next(_splitmix64(seed + len(SEEDS))) % len(SEEDS)


def redeal_seed(key: int, redeals_left: int) -> int:
    """The seed of the shuffle in one redeal."""
    return key + redeals_left * len(SEEDS)


def whole_seed(seed: SupportsIndex) -> int:
    """A seed as an `int`, from any kind of whole number, such as NumPy's."""
    if not hasattr(seed, "__index__"):
        raise SolError(f"A seed is a whole number, not {seed!r}.")
    return index(seed)
