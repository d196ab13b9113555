"""Whether the foundations have a place for every card, in a game that is won by filling them."""

from collections.abc import Iterator

from sol_solitaire.model.cards import JOKER, Card
from sol_solitaire.model.phrases import counted, listed
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.rules.primitives.clauses import ActsAsSpace, Receive, Settle, Takes
from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.rules.terms import Start
from sol_solitaire.rules.vocabulary.goals import Goal
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.piles import Foundations

_CARDS_NAMED = 4


def lack_of_room(game: Game, opening: Position) -> str | None:
    """Why some card of a deal can never go home, with the remedy; or None."""
    table = game.table(opening)
    pack = [card.up for card in table.cards_in((*game.piles.home, *game.piles.in_play))]
    if not _keywords_say_all(game):
        return None
    if table.base_rank or all(pile.kind.start is not Start.BASE for pile in game.piles.home):
        return _lack_of_room(game, table, pack)
    for base in sorted(set(pack), key=lambda card: card.rank):  # The player chooses it.
        table.put("f1", [base])
        if cause := _lack_of_room(game, table, pack):
            return cause
    return None


def _lack_of_room(game: Game, table: Table, pack: list[Card]) -> str | None:
    rungs = {pile: list(_rungs(table, pile)) for pile in game.piles.home}
    room = sum(map(len, rungs.values()))
    homeless = sorted(set(pack).difference(*(rung for each in rungs.values() for rung in each)))
    if room >= len(pack) and not homeless:
        return None
    if JOKER in homeless:
        return "no foundation takes a joker. Give the game another goal=, such as Goal.CLEAR."
    for pile, each in rungs.items():
        if pile.kind.build and each and len(each) < (pile.kind.capacity or 0):
            first, last = (min(rung).rank.word for rung in (each[0], each[-1]))
            if len(each) == 1 or any(card.rank is not min(each[-1]).rank for card in homeless):
                return (
                    f"{pile} starts at the {first} and goes {pile.kind.build.words}, so it ends at"
                    f" the {last}, after {counted(len(each), 'card')}. Give its build wrap=True,"
                    " or give it another start=."
                )
    if room < len(pack):
        return (
            f"the foundations have room for {room} cards, but the pack has {len(pack)}."
            " Add foundations, or give them another capacity=."
        )
    return f"no foundation ever takes {listed(homeless[:_CARDS_NAMED], 'or')}. Check their builds."


def _keywords_say_all(game: Game) -> bool:
    """Whether a card can go home only as the foundations' keywords say. Words may forbid more."""
    rules, homes = game.rules, game.piles.home
    are_plain = all(isinstance(p.kind, Foundations) and not overrides(p.kind) for p in homes)
    return rules.goal is Goal.HOME and are_plain and not _has_another_way(game)


def _has_another_way(game: Game) -> bool:
    """Whether anything but a foundation's own build might take a card out of play."""
    rules, piles = game.rules, game.piles
    dealt_onto = piles.select(rules.stock.onto) if rules.stock else ()
    given = {c: word for c, word in game.program.clauses.items() if not isinstance(word, Keyword)}
    replaced = (pile for word in rules.words if word.replaces for pile in word.select(piles))
    return (
        any(overrides(each) & {"receive", "settle", "deal"} for each in (rules, *rules.kinds))
        or any(isinstance(each, (Receive, Settle)) for each in given)
        or any(isinstance(each, (Takes, ActsAsSpace)) and each.pile.kind.home for each in given)
        or any(pile.kind.home for pile in (*dealt_onto, *replaced))
        or any(pile.refill for pile in piles.home)
        or any(k.out_of_play and (k.build or k.start is not Start.NEVER) for k in rules.kinds)
    )


def _rungs(table: Table, pile: Pile) -> Iterator[frozenset[Card]]:
    """For each place in a foundation from its bottom, the cards that could lie there."""
    pack, kind = frozenset(table.piles.pack), pile.kind
    laid = (frozenset([card]) for card in table[pile])
    rung = next(laid, kind.starters(table, pile) & pack)
    for _ in range(kind.capacity or len(table.piles.pack)):
        if not rung:
            return
        yield rung
        followers = (kind.build.followers(card) for card in rung if kind.build)
        rung = next(laid, frozenset().union(*followers) & pack)
