"""From a game's declaration to its words and their clauses, with all that those cannot say."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import listed
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.overridden import OverriddenGame, OverriddenPile
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.rules.primitives import clauses as kinds_of_clause
from sol_solitaire.rules.primitives.clauses import Clause, PileClause
from sol_solitaire.rules.referee import GameReferee, PileReferee
from sol_solitaire.rules.rules import Rules, goal_of
from sol_solitaire.rules.table import Pile, PileKind, Piles
from sol_solitaire.rules.vocabulary.building import Building, Discarding, Starting
from sol_solitaire.rules.vocabulary.dealing import Dealing
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.lifting import Lifting
from sol_solitaire.rules.vocabulary.piles import Discard, FinishedRuns, Stock
from sol_solitaire.rules.vocabulary.placing import Covering, Crossing, Grouping, Holding, Sources
from sol_solitaire.rules.vocabulary.settling import FinishingRuns, Refilling, TurningUp
from sol_solitaire.rules.vocabulary.word import Word

KEYWORDS: dict[str, type[Keyword]] = {
    "build": Building,
    "sources": Sources,
    "crossing": Crossing,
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
        given = [word for word in rules.words if word is not goal_of(rules)]
        keywords = [
            word
            for kind, own in groupby(piles, key=lambda pile: pile.kind)
            for word in _keywords(kind, list(own), given, piles)
        ]
        self.words: Sequence[Word] = [*given, *keywords, goal_of(rules)]
        """The words that the game was given, those that its keywords stand for, and its goal."""
        self.clauses = _lowered(self.words, piles)
        """Each clause, with the word that it came from. Where order matters, the first counts."""
        self.unlowered = list(dict.fromkeys(_unlowered(rules)))
        """Each override that the clauses leave out. With none, they say everything."""
        replacing: list[Rules | PileKind | Word] = [rules, *rules.kinds, *rules.words]
        for rule in replacing:
            _check_replaces(rule)
        is_overridden = overrides(rules) or overrides(rules.stock)
        self._referee = piles._referee = (
            OverriddenGame(rules, self.clauses) if is_overridden else GameReferee(self.clauses)
        )
        self._pile_referees = []
        by_pile = _by_pile(self.clauses)
        for pile in piles:
            sort = OverriddenPile if overrides(pile.kind) else PileReferee
            pile._referee = referee = sort(pile, by_pile.get(pile, {}))
            self._pile_referees.append(referee)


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


def _check_replaces(rule: Rules | PileKind | Word) -> None:
    for name in sorted(set(rule.replaces) - _REPLACEABLE):
        known = listed(sorted(_REPLACEABLE))
        raise RulesError(f'{type(rule).__name__} replaces "{name}", which is none of {known}.')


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
