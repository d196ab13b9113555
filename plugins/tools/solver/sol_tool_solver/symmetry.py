"""Whether the words that a game was given treat two piles alike."""

from collections.abc import Hashable, Mapping

from sol_solitaire import Card, Game, Pile
from sol_solitaire.primitives import Clause, Condition, Effect, Look, Measure


def given_clauses(game: Game) -> list[Clause]:
    """The clauses of those words, and not of keywords. Only a given word's term is its class."""
    program = game.program
    return [clause for clause, word in program.clauses.items() if type(word) in program.terms]


def are_interchangeable(game: Game, one: Pile, other: Pile) -> bool:
    """Whether those words' clauses are the same, taken together, when the two change places."""
    given, swap = given_clauses(game), {one: other, other: one}
    # The clauses about these two piles are the likeliest to differ, and the quickest to compare.
    own = [clause for clause in given if getattr(clause, "pile", None) in swap]
    return all(
        {_form(clause, swap) for clause in clauses} == {_form(clause, {}) for clause in clauses}
        for clauses in (own, given)
    )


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
