"""From a game's declaration to its words and their clauses, with all that those cannot say."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from inspect import get_annotations
from itertools import groupby

from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import listed
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.overrides import overrides, own_classes
from sol_solitaire.rules.primitives import clauses as kinds_of_clause
from sol_solitaire.rules.primitives.clauses import Clause, PileClause, Takes
from sol_solitaire.rules.referee import PileReferee, Referee
from sol_solitaire.rules.rules import Rules, goal_of
from sol_solitaire.rules.table import Pile, PileKind, PileRules, Piles
from sol_solitaire.rules.vocabulary.building import Building, Discarding, Starting
from sol_solitaire.rules.vocabulary.dealing import Dealing
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.lifting import Lifting
from sol_solitaire.rules.vocabulary.piles import Discard, FinishedRuns, Stock
from sol_solitaire.rules.vocabulary.placing import Covering, Grouping, Holding, Sources
from sol_solitaire.rules.vocabulary.settling import FinishingRuns, Refilling, TurningUp
from sol_solitaire.rules.vocabulary.word import Word

KEYWORDS: dict[str, type[Keyword]] = {
    "build": Building,
    "sources": Sources,
    "capacity": Holding,
    "takes_groups": Grouping,
    "refill": Refilling,
    "start": Starting,
    "turns_up": TurningUp,
    "covered_by": Covering,
    "lift": Lifting,
}
"""The word for each keyword that every kind has, in the order of the rules page."""

_REPLACEABLE = {*KEYWORDS, "onto", "alone"}

KNOWN_FIELDS: dict[type, set[str]] = {
    PileKind: {
        *KEYWORDS,
        *("run", "start_sources"),  # Read by the words for `lift` and `sources`.
        *("letter", "home", "out_of_play", "count"),  # They say which piles there are.
        *("cards", "face_down", "laid_out", "to_bottom"),  # Only the opening reads them.
        *("noun", "layout", "columns"),
    },
    Stock: {"onto", "turn", "redeals", "into_spaces"},
    Discard: {"alone"},
    Rules: {"kinds", "pack", "goal", "stock", "redeals", "reshuffles", "scoring", "_sol_words"},
}
"""The fields of sol's classes that the clauses account for. Any other is not lowered."""

_NOT_RULES = {"shuffle", "lay_out", "progress", "tally", "explain_misfit", "deal_summary"}
"""Methods that change neither what is legal nor what a move does."""

_CLAUSES = tuple(
    each
    for each in vars(kinds_of_clause).values()
    if isinstance(each, type) and issubclass(each, Clause) and each not in (Clause, PileClause)
)


class Program:
    """A game's rules as clauses, which is the form that `Game` and the solver's kernel run."""

    def __init__(self, rules: Rules, piles: Piles) -> None:
        given = [word for word in rules._sol_words if word is not goal_of(rules)]
        keywords = [
            word
            for kind, own in groupby(piles, key=lambda pile: pile.kind)
            for word in _keywords(kind, list(own), given, piles)
        ]
        self.words: Sequence[Word] = [*given, *keywords, goal_of(rules)]
        """The words that the game was given, those that its keywords stand for, and its goal."""
        self.clauses = _lowered(self.words, piles)
        """Each clause, with the word that it came from. Where order matters, the first counts."""
        in_play = [*self.clauses.values(), *keywords, *(word for word in given if word.replaces)]
        self.terms: frozenset[Hashable] = frozenset(word._term for word in in_play)
        """The name or value of each keyword, and the class of each given word that affects play."""
        self.unlowered = list(dict.fromkeys(_unlowered(rules)))
        """Each override or field that the clauses leave out. With none, they say everything."""
        self._placed_by_words = {
            clause.pile
            for clause, word in self.clauses.items()
            if isinstance(clause, Takes) and not isinstance(word, Keyword)
        }
        """The piles of which `build` and `start` do not say all that they want."""
        self._referee = piles._rules = Referee(self.clauses)
        by_pile = _by_pile(self.clauses)
        for pile in piles:
            own = PileReferee(pile, pile.kind, by_pile.get(pile, {}), self._referee)
            pile._rules = _ByKind(pile, piles, own)


class _ByKind(dict[PileKind, PileRules]):
    """A pile's rules. An override may also ask what some other kind would make of the pile."""

    def __init__(self, pile: Pile, piles: Piles, own: PileRules) -> None:
        super().__init__({pile.kind: own})
        self._pile, self._piles = pile, piles

    def __missing__(self, kind: PileKind) -> PileRules:
        clauses = _lowered(_keywords(kind, [self._pile], (), self._piles), self._piles)
        return PileReferee(self._pile, kind, clauses, Referee(clauses))


def _keywords(
    kind: PileKind, own: list[Pile], given: Sequence[Word], piles: Piles
) -> Iterator[Keyword]:
    words = KEYWORDS
    if isinstance(kind, Stock):
        words = {"onto": Dealing} | words
    elif isinstance(kind, Discard):
        words = {"alone" if name == "start" else name: each for name, each in words.items()}
        words["alone"] = Discarding
    elif isinstance(kind, FinishedRuns):
        words = words | {"build": FinishingRuns}
    for name, word in words.items():
        replaced = {pile for each in given if name in each.replaces for pile in each.select(piles)}
        if left := [pile for pile in own if pile not in replaced]:
            yield word(kind, left)


def _lowered(words: Iterable[Word], piles: Piles) -> dict[Clause, Word]:
    clauses = {}
    for word in words:
        word.select(piles)
        for name in sorted(set(word.replaces) - _REPLACEABLE):
            known = listed(sorted(_REPLACEABLE))
            raise RulesError(f'{type(word).__name__} replaces "{name}", which is none of {known}.')
        lowered = word.lower(piles)
        if not isinstance(lowered, Iterable):
            raise RulesError(f"{type(word).__name__}.lower() must yield its clauses.")
        for clause in lowered:
            if not isinstance(clause, _CLAUSES):
                raise RulesError(
                    f"{type(word).__name__}.lower() must give clauses, not {clause!r}."
                )
            clauses[clause] = word
    return clauses


def _by_pile(clauses: dict[Clause, Word]) -> dict[Pile, dict[Clause, Word]]:
    found: dict[Pile, dict[Clause, Word]] = {}
    for clause, word in clauses.items():
        if isinstance(clause, PileClause):
            found.setdefault(clause.pile, {})[clause] = word
    return found


def _unlowered(rules: Rules) -> Iterator[str]:
    builds = [build for kind in rules.kinds for build in (kind.build, kind.run) if build]
    for rule in (rules, *rules.kinds, *builds):
        harmless = {"fits"} if isinstance(rule, Build) else _NOT_RULES
        for name in sorted(overrides(rule) - harmless):
            yield f"the override {type(rule).__name__}.{name}"
    # Only a game's overrides and words can read a field of its own, so sol's classes are asked.
    for name in sorted(vars(Rules()).keys() - KNOWN_FIELDS[Rules]):
        yield f"the field Rules.{name}"
    for kind in rules.kinds:
        known = [names for cls, names in KNOWN_FIELDS.items() if isinstance(kind, cls)]
        sols = [cls for cls in type(kind).__mro__ if cls not in own_classes(type(kind))]
        for cls in sols:
            for name in sorted(set(get_annotations(cls)).difference(*known, ["_"])):
                yield f"the field {cls.__name__}.{name}"
