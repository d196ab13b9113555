"""The Moves section of the rules page: the sentences of the rules that are in force, by pile."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sol_solitaire.rules.game import Game
from sol_solitaire.rules.lowering import KEYWORDS
from sol_solitaire.rules.overrides import own_sentences
from sol_solitaire.rules.primitives.clauses import Deal, Takes
from sol_solitaire.rules.rules import goal_of
from sol_solitaire.rules.table import Pile
from sol_solitaire.rules.terms import Start
from sol_solitaire.rules.vocabulary.building import Building, Discarding
from sol_solitaire.rules.vocabulary.dealing import (
    Dealer,
    Dealing,
    DealToSpace,
    Redeal,
    how_often,
    redeal_sentence,
)
from sol_solitaire.rules.vocabulary.goals import Objective
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import heading
from sol_solitaire.text.rulespage_layout import only_deals

_ORDER = (
    *("opening", "onto", "redeal", "build", "pairs", "capacity", "sources", "crossing"),
    *("takes_groups", "refill", "start", "alone", "covered_by", "lift", "turns_up"),
    *("", "docstring"),
)
"""The topics of a paragraph. Most are keywords, and a word that names none comes late."""

_TOPICS = {word: name for name, word in KEYWORDS.items()} | {Dealing: "onto", Discarding: "alone"}


class RuleSentence(NamedTuple):
    """Something that the rules page says, and the piles and the keyword that it is about."""

    piles: tuple[Pile, ...]
    """Those that it is about, in pile order. With none, it is about the game."""
    topic: str
    text: str


def rule_sentences(game: Game) -> list[RuleSentence]:
    """The goal, and each sentence of the rules page about moves."""
    goal = RuleSentence((), "goal", goal_of(game.rules).sentence(game.piles))
    return [goal, *_about_moves(game)]


def moves_paragraphs(game: Game) -> Iterator[str]:
    """A paragraph for each group of piles, and then the game's own sentences and its redeal."""
    rules = _about_moves(game)
    yield from (rule.text for rule in rules if not rule.piles and rule.topic == "opening")
    yield from _by_pile([rule for rule in rules if rule.piles])
    yield from (rule.text for rule in rules if not rule.piles and rule.topic != "opening")


def _about_moves(game: Game) -> list[RuleSentence]:
    words = [word for word in game.program.words if _is_in_force(word, game)]
    # A keyword's sentence leads those of the words that add to it.
    words.sort(key=lambda word: not isinstance(word, Keyword))
    given = [word for word in words if not isinstance(word, Keyword)]
    redeals = [word for word in given if isinstance(word, Redeal)]
    rules = [
        *_pairs_once([rule for word in words for rule in _rules_of(word, game, given)]),
        *_about_the_stock(game, words),
        *_about_the_base(game, given),
    ]
    for kind, piles in groupby(game.piles, key=lambda pile: pile.kind):
        rules.append(RuleSentence(tuple(piles), "docstring", " ".join(own_sentences(kind))))
    says_how_often = any(rule.topic == "redeal" for rule in rules)
    rules = sorted((rule for rule in rules if rule.text), key=lambda rule: _ORDER.index(rule.topic))
    rules += (RuleSentence((), "docstring", text) for text in own_sentences(game.rules))
    if game.rules.redeals != 0 and not says_how_often:
        how = [word.sentence(game.piles) for word in redeals]
        how.append(f'You may redeal {how_often(game.rules.redeals)}, by typing "deal".')
        rules.append(RuleSentence((), "redeal", " ".join(how)))
    return rules


def _by_pile(rules: Sequence[RuleSentence]) -> Iterator[str]:
    """The paragraphs in pile order. Neighbours that would say the same thing share one."""
    texts: dict[tuple[Pile, ...], list[str]] = {}
    for rule in rules:
        texts.setdefault(rule.piles, []).append(rule.text)

    pairing = {rule.piles for rule in rules if rule.topic == "pairs"}

    def place(piles: tuple[Pile, ...]) -> tuple[int, ...]:
        """A rule for a few piles, or for several kinds, follows the paragraph of its last kind."""
        first, last = piles[0], piles[-1]
        if piles in pairing and first.kind is not last.kind:
            return (0,)  # It is the heart of the game.
        is_one_kind = first.kind is last.kind and len(piles) == last.kind.count
        return last.index - last.place + last.kind.count, not is_one_kind, first.index

    ordered = sorted(texts, key=place)
    for _, group in groupby(ordered, key=lambda piles: (piles[0].letter, texts[piles])):
        alike = list(group)
        yield f"{heading(pile for each in alike for pile in each)}: {' '.join(texts[alike[0]])}"


def _is_in_force(word: Word, game: Game) -> bool:
    """Whether it has a part in play, which no subclass says that it replaces."""
    if isinstance(word, Keyword):
        return _topic(word) not in (*word.kind.replaces, *game.rules.replaces)
    return not isinstance(word, Objective)


def _topic(word: Word) -> str:
    if isinstance(word, Keyword):
        return _TOPICS.get(type(word), "build")
    return word.said_with or next(iter(word.replaces), "")


def _rules_of(word: Word, game: Game, given: Sequence[Word]) -> Iterator[RuleSentence]:
    piles, topic = tuple(sorted(set(word.select(game.piles)), key=lambda p: p.index)), _topic(word)
    if isinstance(word, Redeal) or only_deals(word, game) or _is_idle(word, game):
        return
    rules = [RuleSentence(piles, topic, word.sentence(game.piles))]
    if not isinstance(word, Keyword):
        yield from rules
        return
    if isinstance(word, Building) and word.kind.removes_pairs:
        both = "Move one card onto the other, and both are discarded."
        rules.append(RuleSentence(piles, "pairs", both))
    spoken_for = {
        topic
        for other in given
        if set(piles) <= set(other.select(game.piles))
        for topic in other.speaks_for(word.kind)
    }
    yield from (rule for rule in rules if rule.topic not in spoken_for)


def _is_idle(word: Word, game: Game) -> bool:
    """Whether it allows a deal from a stock that has no cards, or a move with nowhere to go."""
    if isinstance(word, Dealing | DealToSpace):
        return game.rules.redeals == 0 and not game.deal(game.type.seeds[0])["s"]
    if not isinstance(word, Keyword) or _topic(word) != "lift":
        return False
    takers = {each.pile for each in game.program.clauses if isinstance(each, Takes) and each.cards}
    takers |= {pile for pile in game.piles if pile._referee.has_own_placing}
    if word.kind.crossing:
        away = (pile for pile in takers if not pile.kind.home)
        return not any(word.own[0] in pile.sources | pile.start_sources for pile in away)
    return len(word.own) == 1 and takers <= set(word.own)


def _pairs_once(rules: Sequence[RuleSentence]) -> Iterator[RuleSentence]:
    """The rules, with how cards pair said once for all the piles that share it."""

    def is_shared(rule: RuleSentence) -> bool:
        return rule.topic in ("build", "pairs") and bool(rule.piles and rule.piles[0].kind.build)

    pairing = [rule for rule in rules if is_shared(rule) and rule.piles[0].kind.removes_pairs]
    for rule in rules:
        alike = [other for other in pairing if other.text == rule.text]
        if rule not in alike:
            yield rule
        elif rule is alike[0]:
            yield rule._replace(piles=tuple(pile for other in alike for pile in other.piles))


def _about_the_stock(game: Game, words: Sequence[Word]) -> Iterator[RuleSentence]:
    """What the words for a deal leave unsaid: whether there is one at all, and the redeal."""
    rules, stock = game.rules, game.piles.select("s")
    dealers = (word for word in words if isinstance(word, Dealing) or "onto" in word.replaces)
    dealer = next(dealers, None)
    if not rules.stock or not dealer or _is_idle(dealer, game):
        return
    if any(
        "redeal" in word.speaks_for(rules.stock)
        for word in words
        if stock[0] in word.select(game.piles)
    ):
        yield RuleSentence(stock, "redeal", "")
        return
    own_deal = game._referee.has_own_deal
    is_usual = isinstance(dealer, Dealing | Dealer) and bool(rules.stock.onto or rules.stock.gather)
    if isinstance(dealer, Dealing) and not is_usual:
        if not own_deal and not any(_deals(word, game) for word in words if word is not dealer):
            yield RuleSentence(stock, "onto", "You never deal from it.")
    elif rules.redeals == 0:
        # A game's own word may go round for ever, and so need no count to redeal.
        is_silent = own_sentences(dealer) and not is_usual
        yield RuleSentence(stock, "redeal", "" if is_silent else "There is no redeal.")
    # A game that adds a shuffle to the deal has its own words for the redeal.
    elif _is_the_stocks_redeal(game, words) and not (own_deal and rules.reshuffles):
        how = redeal_sentence(game.piles) if is_usual else ""
        yield RuleSentence(
            stock, "redeal", f"{how} You may redeal {how_often(rules.redeals)}.".strip()
        )


def _is_the_stocks_redeal(game: Game, words: Sequence[Word]) -> bool:
    stock = game.rules.stock
    by_a_word = any(isinstance(word, Redeal) for word in words)
    return stock is not None and stock.redeals == game.rules.redeals and not by_a_word


def _deals(word: Word, game: Game) -> bool:
    lowered = game.program.clauses
    return any(isinstance(each, Deal) and source is word for each, source in lowered.items())


def _about_the_base(game: Game, given: Sequence[Word]) -> Iterator[RuleSentence]:
    """How the base rank comes about, if neither the opening nor a word settles it."""
    if "f1" not in game.piles or game.piles["f1"].kind.start is not Start.BASE:
        return
    is_settled = game.deal(game.type.seeds[0])["f1"] or any(_topic(w) == "opening" for w in given)
    if not is_settled and "start" not in game.piles["f1"].kind.replaces:
        yield RuleSentence((), "opening", "The first card that you move to f1 sets the base rank.")
