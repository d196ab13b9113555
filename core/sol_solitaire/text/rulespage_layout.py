"""The Layout section of the rules page: where the cards lie when play starts."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, groupby, takewhile

from sol_solitaire.model.cards import EVERY_CARD, JOKER, Cards, Rank, Suit
from sol_solitaire.model.phrases import any_of, counted, listed, one
from sol_solitaire.model.position import Position
from sol_solitaire.rules import opening
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.overrides import overrides, own_classes
from sol_solitaire.rules.rules import opening_of
from sol_solitaire.rules.table import Pile, pile_ranges
from sol_solitaire.rules.terms import Layout, Start
from sol_solitaire.rules.vocabulary.openings import (
    HomeAsDealt,
    Opening,
    SpreadAll,
    Starters,
)
from sol_solitaire.rules.vocabulary.piles import Stock
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import heading, so_many_cards

_SAMPLE_DEALS = 12
_MOST_SHARES = 3
_PACKS = {2: "Two packs", 3: "Three packs", 4: "Four packs"}


def only_deals(word: Word, game: Game) -> bool:
    """Whether the word is an opening with no part in play, whose sentence belongs here."""
    return isinstance(word, Opening) and word not in game.program.clauses.values()


def layout_paragraphs(game: Game) -> Iterator[str]:
    """The pack, a paragraph for each group of piles, and whatever else the opening does."""
    word = opening_of(game.rules)
    note = word.sentence(game.piles) if type(word) is not Opening and only_deals(word, game) else ""
    noted = tuple(dict.fromkeys(word.select(game.piles))) if note else ()
    note = "" if type(word) is Starters else note  # Each group says which of them it has.
    # Only sol's own openings are known to deal what the piles declare.
    by_sight = "lay_out" in overrides(game.rules) or any(
        "lay_out" in vars(cls) for cls in own_classes(type(word))
    )
    deals = [game.deal(seed) for seed in game.type.seeds[: _SAMPLE_DEALS if by_sight else 1]]

    yield _pack(game.rules.pack)
    for piles in _groups(game):
        has_note = bool(note) and set(noted) == set(piles)
        if isinstance(piles[0].kind, Stock):
            cards = _stock(game, piles[0], deals)
        elif by_sight:
            cards = _as_seen(piles, deals)
        else:
            cards = _as_declared(piles, deals[0], word, noted)
        if not (cards or has_note):
            continue
        if cards:
            text = f"{cards} {note}" if has_note else cards
        else:
            text = note if note[1:2].isupper() else note[:1].lower() + note[1:]
        yield f"{_name(piles)}: {text}"
        if has_note:
            note = ""
    if note:
        yield f"{heading(noted)}: {note}" if noted else note


def _pack(pack: Cards) -> str:
    if jokers := pack.count(JOKER):
        others = _pack(tuple(card for card in pack if card is not JOKER))
        return f"{others[:-1]}, and {counted(jokers, 'joker')}."
    ranks, suits = {card.rank for card in pack}, sorted({card.suit for card in pack})
    copies = len(pack) // len(EVERY_CARD)
    if sorted(pack) == sorted([*EVERY_CARD] * copies):
        several = _PACKS.get(copies, f"{copies} packs")
        return f"{several}, {len(pack)} cards in all." if copies > 1 else "One pack of 52 cards."
    only = f", all {listed(suit.word for suit in suits)}" if len(suits) < len(Suit) else ""
    if missing := [f"{rank.word}s" for rank in Rank if rank not in ranks]:
        only += f", with no {listed(missing, 'or')}"
    return f"{counted(len(pack), 'card')}{only}."


def _groups(game: Game) -> list[list[Pile]]:
    """The piles that are described together. The stock is last, as it has what is left."""

    def look(pile: Pile) -> object:
        kind = pile.kind
        if opening.starter_of(pile) and kind.count == 1 and not kind.cards:
            return kind.letter, kind.noun
        if kind.laid_out or kind.covered_by:
            return kind
        dealing = kind.cards, kind.face_down, kind.turns_up, kind.to_bottom
        evenly = isinstance(kind.cards, int) and isinstance(kind.face_down, int)
        shape = (kind.layout, kind.columns) if kind.cards or kind.letter == "t" else None
        return (kind.letter, kind.noun, dealing, shape) if evenly else kind

    piles = sorted(game.piles, key=lambda pile: isinstance(pile.kind, Stock))
    return [list(alike) for _, alike in groupby(piles, key=look)]


def _stock(game: Game, stock: Pile, deals: Sequence[Position]) -> str:
    sizes, cards = {len(dealt[stock.name]) for dealt in deals}, deals[0][stock.name]
    if sizes == {0}:
        return "empty."
    faces = "face down but for the top one" if cards and cards[-1].face_up else "face down"
    if len(sizes) > 1:
        return f"the rest of the pack, {faces}."
    if len(cards) == len(game.rules.pack):
        return f"all {len(cards)} cards, {faces}."
    return f"the other {counted(len(cards), 'card') if len(cards) > 1 else 'card'}, {faces}."


def _as_declared(piles: Sequence[Pile], dealt: Position, word: Word, noted: Sequence[Pile]) -> str:
    """What the keywords deal. It is nothing where the opening's own sentence says it all."""
    kind = piles[0].kind
    if kind.start is Start.BASE and kind.laid_out and piles[0].name == "f1" and not kind.cards:
        return "one card on f1. Its rank is the base rank."
    counts = {pile: opening.dealt_to(pile) for pile in piles}
    starters = _starters(piles, word, noted)
    if not any(counts.values()):
        if starters:
            return f"{starters}.{_empty_ones(piles, dealt)}"
        if set(noted) >= set(piles):
            return ""
        if own := [pile for pile in piles if pile in noted]:
            return f"empty, except for {pile_ranges(own)}."
        if type(word) is Opening:
            return _as_seen(piles, [dealt])
        fills = kind.home and (isinstance(word, HomeAsDealt | SpreadAll) or dealt.cards_in(piles))
        return "empty before the deal." if fills else "empty."
    hidden = {pile: _face_down(pile, counts[pile], dealt[pile.name]) for pile in piles}
    # An opening may turn down cards that the keywords deal face up, and its sentence says which.
    turned = any(
        not card.face_up for pile in piles if not hidden[pile] for card in dealt[pile.name]
    )
    text = f"{_counts(counts)}." if turned and noted else _cards(counts, hidden)
    if starters:
        text = f"{starters}, and then {text.replace('. The bottom', '. Of those, the bottom')}"
    if not all(counts.values()):
        text += _empty_ones([pile for pile in piles if not counts[pile]], dealt)
    if kind.to_bottom:
        text += f" Any {kind.to_bottom.word} is moved to the bottom of its pile."
    return text


def _as_seen(piles: Sequence[Pile], deals: Sequence[Position]) -> str:
    """What some deals have in common, for an opening that the keywords do not describe."""
    sizes = {tuple(len(dealt[pile.name]) for pile in piles) for dealt in deals}
    if len(sizes) > 1:
        return "the number of cards varies from deal to deal."
    cards = {pile: deals[0][pile.name] for pile in piles}
    if not any(cards.values()):
        return "empty."
    counts = {pile: len(own) for pile, own in cards.items()}
    hidden = {pile: sum(not card.face_up for card in own) for pile, own in cards.items()}
    lowest = {p: len([*takewhile(lambda card: not card.face_up, own)]) for p, own in cards.items()}
    if hidden != lowest:
        return f"{_counts(counts)}, some of them face down."
    return _cards(counts, hidden)


def _empty_ones(piles: Sequence[Pile], dealt: Position) -> str:
    empty = [pile for pile in piles if not dealt[pile.name]]
    which = "is" if len(empty) == 1 else f"{piles[0].kind.noun}s are"
    return f" The other {which} empty." if empty else ""


def _starters(piles: Sequence[Pile], word: Word, noted: Sequence[Pile]) -> str:
    """`an ace on each`, `a 2, a 4 and a 6, in that order`, `QD on f1 and JD on f5`."""
    names = {
        pile: str(card) if isinstance(pile.kind.laid_out, Suit) else one(card.rank)
        for pile in piles
        if (card := opening.starter_of(pile))
    }
    if type(word) is Starters:
        laid = list(zip(cycle(noted), map(any_of, word.cards)))
        names |= {p: listed(name for at, name in laid if at is p) for p in piles if p in dict(laid)}
    if 0 < len(names) < len(piles):
        return listed(f"{name} on {pile}" for pile, name in names.items())
    if len(set(names.values())) > 1:
        return f"{listed(names.values())}, in that order"
    return names[piles[0]] + (" on each" if len(names) > 1 else "") if names else ""


def _face_down(pile: Pile, count: int, dealt: Cards) -> int:
    """How many of a pile's cards are face down once a top card has turned itself up."""
    hidden = min(opening.face_down_in(pile), count)
    return hidden - (0 < hidden == count == len(dealt) and dealt[-1].face_up)


def _cards(counts: Mapping[Pile, int], hidden: Mapping[Pile, int]) -> str:
    """How many cards the piles have, and which way up."""
    text, used = _counts(counts), [pile for pile, count in counts.items() if count]
    kind, showing = used[0].kind, {pile: counts[pile] - hidden[pile] for pile in used}
    if not any(hidden.values()):
        squared = kind._shows_only_its_top and max(counts.values()) > 1
        return f"{text}, {'of which only the top one shows' if squared else 'face up'}."
    if not any(showing.values()):
        return f"{text}, face down."
    if kind.covered_by and max(counts.values()) == 1:
        return f"{text}, face down until it is uncovered."
    if set(showing.values()) == {1}:
        return f"{text}, with only the top card face up."
    backs = [pile for pile in used if hidden[pile]]
    if not any(showing[pile] for pile in backs):
        return f"{text}. Those in {pile_ranges(backs)} are face down, and the rest are face up."
    if len({hidden[pile] for pile in backs}) > 1:
        return f"{text}. Face down at the bottom are {_shares(hidden)}. The rest are face up."
    number = hidden[backs[0]]
    which = (
        "each" if backs == used else f"{'each of ' if len(backs) > 1 else ''}{pile_ranges(backs)}"
    )
    where = f" in {which}" if len(counts) > 1 else ""
    lowest = f"bottom card{where} is" if number == 1 else f"lowest {number} cards{where} are"
    return f"{text}. The {lowest} face down, and the rest are face up."


def _counts(counts: Mapping[Pile, int]) -> str:
    """`4 cards each`, `1, 2, 3 and 4 cards`, or the shares."""
    numbers = set(counts.values())
    if len(numbers) == 1:
        return so_many_cards(numbers.pop()) + (" each" if len(counts) > 1 else "")
    in_turn = list(takewhile(bool, counts.values()))
    if len(numbers) > _MOST_SHARES and sum(in_turn) == sum(counts.values()):
        return listed([*in_turn[:-1], counted(in_turn[-1], "card")])
    return _shares(counts)


def _shares(counts: Mapping[Pile, int]) -> str:
    """`7 cards each in t1 to t4, and 6 each in t5 to t8`."""
    shares: list[str] = []
    for number in dict.fromkeys(filter(None, counts.values())):
        alike = [pile for pile, count in counts.items() if count == number]
        amount = str(number) if shares else counted(number, "card")
        shares.append(f"{amount}{' each' if len(alike) > 1 else ''} in {pile_ranges(alike)}")
    *others, last = shares
    return ", ".join([*others, f"and {last}"]) if others else last


def _name(piles: Sequence[Pile]) -> str:
    """The piles, with how they lie where the rules may depend on it."""
    kind = piles[0].kind
    rows, rest = divmod(len(piles), kind.columns)
    shapes = {
        Layout.GRID: f"in {rows} rows of {kind.columns}" if rows > 1 and not rest else "",
        Layout.BRICKS: f"in rows of {kind.columns} and {kind.columns - 1} by turns",
        Layout.LINE: "in a line",
        Layout.PYRAMID: "in overlapping rows",
        Layout.DIAL: "round a dial",
    }
    shape = shapes.get(kind.layout) if len(piles) > 1 else ""
    name = heading(piles)
    name = f"Tableau {name.lower()}" if kind.letter == "t" else name
    return f"{name}, {shape}" if shape else name
