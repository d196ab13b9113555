"""A game's fixed list of actions: every move that its clauses could ever allow."""

from functools import cache

from sol_solitaire import DEAL, Build, Card, Game, Move, Pile, pack
from sol_solitaire import primitives as p
from sol_solitaire.tools import overrides

_EVERY_CARD = frozenset(pack(jokers=1))


def actions_of(game: Game) -> list[Move]:
    """`deal`, and then the moves by source, target and size."""
    about: dict[Pile, list[p.Clause]] = {pile: [] for pile in game.piles}
    for clause in game.program.clauses:
        if pile := getattr(clause, "pile", None):
            about[pile].append(clause)
    cards = len(game.rules.pack)
    lifted = {pile: _most_lifted(pile, clauses, cards) for pile, clauses in about.items()}
    return [DEAL] + [
        Move(source.name, target.name, size + 1)
        for source in game.piles
        for target in game.piles
        if source is not target
        for size in range(min(lifted[source], _most_taken(target, about[target], source, cards)))
    ]


def _most_lifted(pile: Pile, clauses: list[p.Clause], cards: int) -> int:
    if "check_lift" in overrides(pile.kind):
        return cards
    runs = (each.run for each in clauses if isinstance(each, p.Lifts))
    return max((_longest_run(run, cards) if run else 1 for run in runs), default=0)


def _most_taken(pile: Pile, clauses: list[p.Clause], source: Pile, cards: int) -> int:
    if overrides(pile.kind) & {"check_drop", "starters"}:
        return cards
    states = {each.space for each in clauses if isinstance(each, p.Takes) and each.cards}
    if any(isinstance(each, p.ActsAsSpace) for each in clauses):
        states = {True, False}
    for clause in clauses:
        match clause:
            case p.OneAtATime():
                cards = min(cards, 1)
            case p.Capacity():
                cards = min(cards, clause.most)
            case p.Forbid() if _bars_everything_from(clause, source, cards):
                states -= {True, False} if clause.space is None else {clause.space}
    return cards if states else 0


def _bars_everything_from(ban: p.Forbid, source: Pile, cards: int) -> bool:
    is_whole = ban.cards >= _EVERY_CARD and ban.least <= 1 and ban.most >= cards
    is_plain = type(ban) is p.Forbid and ban.when is p.ALWAYS
    return is_whole and is_plain and (ban.sources is None or source in ban.sources)


@cache
def _longest_run(build: Build, most: int) -> int:
    """A build that can come round to the card where it began has no limit but the pack."""
    ends: frozenset[Card] = _EVERY_CARD
    for length in range(most):
        if not ends:
            return length
        ends = frozenset().union(*map(build.followers, ends))
    return most
