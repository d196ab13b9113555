"""Whether the words that a game was given treat two piles alike."""

from collections.abc import Hashable, Mapping

from sol_solitaire import Card, Game, Lift, Pile
from sol_solitaire.primitives import (
    Clause,
    Condition,
    Effect,
    Look,
    Measure,
    Settle,
    Spread,
    Transfer,
)


def given_clauses(game: Game) -> list[Clause]:
    """The clauses of those words, and not of keywords. Only a given word's term is its class."""
    program = game.program
    return [clause for clause, word in program.clauses.items() if type(word) in program.terms]


def are_interchangeable(game: Game, one: Pile, other: Pile) -> bool:
    """Whether those words' clauses are the same, and in the same order, when the two swap."""
    by_pile: dict[Pile | None, list[Clause]] = {one: [], other: []}
    for clause in given_clauses(game):
        by_pile.setdefault(getattr(clause, "pile", None), []).append(clause)
    swap = {one: other, other: one}
    return all(_may_come_first(game, clause) for clause in by_pile[one]) and all(
        _form(tuple(clauses), swap) == _form(tuple(by_pile[pile and swap.get(pile, pile)]), {})
        for pile, clauses in by_pile.items()
    )


def _may_come_first(game: Game, clause: Clause) -> bool:
    """Piles settle in their order. That is harmless unless two of them could vie for a place."""
    match clause:
        case Settle(effects=[Transfer(target=target)]):
            return target is clause.pile
        case Settle(effects=[Spread(targets=(), homes=[home, *_] as homes)]):
            kind, pack = home.kind, game.rules.pack
            started = bool(kind.laid_out) and kind.lift is Lift.NONE
            alike = all(each.kind is kind for each in homes) and len(set(pack)) == len(pack)
            build = kind.build
            return started and alike and all(not build or len(build.followers(c)) < 2 for c in pack)
    return not isinstance(clause, Settle)


def _form(part: object, swap: Mapping[Pile, Pile]) -> Hashable:
    """A value that is equal for primitives which say the same thing."""
    match part:
        case Pile():
            return swap.get(part, part)
        case tuple():
            return tuple(_form(each, swap) for each in part)
        case frozenset() if not isinstance(next(iter(part), None), Card):
            return frozenset(_form(each, swap) for each in part)
        case Clause() | Condition() | Effect() | Look() | Measure():
            return _form((type(part), *vars(part).values()), swap)
    return part
