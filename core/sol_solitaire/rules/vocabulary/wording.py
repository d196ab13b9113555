"""The phrases that the sentences and refusals of several words share."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from sol_solitaire.model.phrases import any_of, capitalised, counted, listed
from sol_solitaire.rules.table import Drop, Pile, Piles, Table, pile_ranges

_AS_ONE = {"t": "the tableau", "w": "the waste"}


def called(some: Iterable[Pile], piles: Piles, last: str = "or") -> str:
    """Piles as a player speaks of them: `the waste or the tableau`, or for a few, `t1 to t4`."""
    names = []
    for letter, group in groupby(some, key=lambda pile: pile.letter):
        alike = list(group)
        if len(alike) < len(piles.select(letter)):
            names.append(pile_ranges(alike, last))
        elif letter == "t" or alike[0].name == "w":
            names.append(_AS_ONE[letter])
        else:
            names.append(f"the {alike[0].kind.noun}{'s' if len(alike) > 1 else ''}")
    return listed(names, last)


def heading(some: Iterable[Pile]) -> str:
    """`Foundations f1 to f4`, `Waste pile w and piles t1 to t28`."""
    groups = [(noun, [*alike]) for noun, alike in groupby(some, key=lambda pile: pile.kind.noun)]
    names = (
        f"{noun}{'s' if len(alike) > 1 else ''} {pile_ranges(alike)}" for noun, alike in groups
    )
    return capitalised(listed(names))


def are_empty(some: Sequence[Pile], piles: Piles) -> str:
    """`the stock is empty`, `the waste and the stock are empty`."""
    name = called(some, piles, "and")
    return f"{name} {'is' if len(some) == 1 or name == _AS_ONE['t'] else 'are'} empty"


def so_many_cards(number: int) -> str:
    """`one card`, `3 cards`."""
    return "one card" if number == 1 else counted(number, "card")


def not_wanted(table: Table, drop: Drop) -> str:
    """The refusal for a card that a pile does not take, with those that it does."""
    takes = any_of(table.wanted(drop.target))
    return f"{drop.card} cannot go to {drop.target}, which takes {takes}."


def not_for_the_space(table: Table, drop: Drop) -> str:
    """The refusal for a card that a space does not take, with those that it does."""
    takes = any_of(table.wanted(drop.target))
    return f"{drop.card} cannot go to {drop.target}: that space takes {takes}."


def not_a_run(table: Table, pile: Pile, size: int) -> str:
    """The refusal for picking up cards that do not follow one another."""
    cards, longest = table[pile], pile.kind.liftable(table, pile)[-1]
    movable = f"{cards[-longest]}..{cards[-1]}" if longest > 1 else cards[-1]
    return (
        f"{cards[-size]} and the {counted(size - 1, 'card')} on it are not a run"
        f" {pile.kind.run_build.words}. Only {movable} can move from {pile}."
    )
