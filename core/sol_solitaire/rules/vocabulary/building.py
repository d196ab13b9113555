"""Words for the cards that a pile wants: on a card, in a space, or by a look at other piles."""

from collections.abc import Iterable, Iterator

from sol_solitaire.model.cards import (
    EVERY_CARD,
    JOKER,
    NO_CARDS,
    SUIT_LENGTH,
    Card,
    Rank,
    cards_named,
    of_rank,
)
from sol_solitaire.model.errors import RulesError
from sol_solitaire.model.phrases import any_of, listed, one
from sol_solitaire.rules.build import (
    ANY_SUIT,
    Anything,
    Build,
    Either,
    Ladder,
    Pairs,
    Relation,
    Wild,
)
from sol_solitaire.rules.primitives.clauses import ActsAsSpace, Clause, Narrows, Receive, Takes
from sol_solitaire.rules.primitives.conditions import AnyOf, Empty, InOrder, Look, Place
from sol_solitaire.rules.primitives.effects import Origin, Transfer
from sol_solitaire.rules.table import Drop, Pile, Piles, Table
from sol_solitaire.rules.terms import Lift, Start
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.piles import Foundations
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.rules.vocabulary.wording import are_empty, called, not_for_the_space, not_wanted

_MOST_CARDS_NAMED = 8


class SameRank(Build):
    """A card goes on another of its rank."""

    words = "on the same rank"

    def fits(self, below: Card, card: Card) -> bool:
        return below.rank is card.rank


class RankPairs(SameRank):
    """Two cards of one rank both go to the discard pile."""

    words = "in pairs of the same rank"
    removes_pairs = True


class SameSuit(Build):
    """A card goes on any other of its suit."""

    words = "on any card of the same suit"

    def fits(self, below: Card, card: Card) -> bool:
        return below.suit is card.suit


_SAME_RANK = SameRank()
_OTHER_SUIT = Relation("", lambda below, card: below.suit is not card.suit)


def _places(pile: Pile) -> list[int]:
    """Where in its ranks each card of a foundation comes, if that is fixed and none repeats."""
    kind = pile.kind
    build, start, most = kind.build, kind.start, kind.capacity
    is_fixed = kind.home and not pile._referee.has_own_placing
    if not (is_fixed and most and isinstance(build, Ladder) and len(build.steps) == 1):
        return []
    if most > len(build.ranks) or not isinstance(start, Rank) or start not in build.ranks:
        return []
    return [build.ranks.index(start) + turn * build.steps[0] for turn in range(most)]


def ranks_in_turn(pile: Pile) -> list[Rank]:
    """The rank of each card of a foundation, if that is fixed and none repeats."""
    if not isinstance(build := pile.kind.build, Ladder):
        return []
    places = (n for n in _places(pile) if build.wrap or 0 <= n < len(build.ranks))
    return [build.ranks[place % len(build.ranks)] for place in places]


class Building(Keyword):
    """`build=`: which card goes on which, and whether the two then leave as a pair."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        build = self.kind.build
        yield Takes(pile, Look(pile, build) if build else NO_CARDS, space=False)
        if self.kind.removes_pairs:
            both = [Transfer(pile, piles["x"]), Transfer(Origin.SOURCE, piles["x"])]
            yield Receive(pile, both, when=~Empty([pile]))

    def describe(self, piles: Piles) -> str:
        kind, build = self.kind, self.kind.build
        if build is None:
            plain = kind.letter == "t" and kind.capacity != 1
            return "Nothing is built here." if plain else ""
        if isinstance(build, Wild):
            jokers = " A joker goes on any card, and any card on a joker." * (JOKER in piles.pack)
            return self._sentence(build.build) + jokers
        return self._sentence(build)

    def _sentence(self, build: Build) -> str:
        if isinstance(build, Anything):
            return "Any card goes on any other."
        if isinstance(build, Ladder):
            return f"Build {build.words}{self._order(build)}."
        if isinstance(build, Either):
            return f"Build {build.words}."
        if isinstance(build, Pairs):
            courts = ", a jack 11, a queen 12 and a king 13" if build.total > Rank.JACK else ""
            return f"Cards go {build.words}. An ace counts 1{courts}."
        return f"Cards go {build.words}."

    def _order(self, build: Ladder) -> str:
        """What a build's words leave out: the order of its ranks, and what follows the last."""
        ranks, step, places = build.ranks, build.steps[0], _places(self.own[0])
        if step == 0:
            return ""
        if places and abs(step) > 1:
            return f", in the order {' '.join(rank.symbol for rank in ranks_in_turn(self.own[0]))}"
        # A foundation may be complete before it gets to the corner.
        wraps = build.wrap and not (places and 0 <= places[-1] < len(ranks))
        ordered = ranks if step > 0 else ranks[::-1]
        if ranks != tuple(Rank):
            again = " and then round again" if wraps else ""
            return f", in the order {' '.join(rank.symbol for rank in ordered)}{again}"
        if not wraps:
            return ""
        if len(build.steps) > 1:
            return ", with king and ace as neighbours"
        return f", going on from {ordered[-1].word} to {ordered[0].word}"

    def refusal(self, table: Table, drop: Drop) -> str:
        card, target, onto, kind = drop.card, drop.target, drop.onto, self.kind
        if reason := never_played(drop) or _not_home_yet(table, drop):
            return reason
        if kind.build is None or onto is None or not onto.face_up:
            return f"{card} cannot go to {target}: nothing is built there."
        wanted = table.wanted(target)
        if kind.removes_pairs:
            needs = f"{onto} needs {any_of(wanted)}" if wanted else f"{onto} has no partner"
            return f"{card} cannot pair with {onto}: cards go {kind.build.words}, so {needs}."
        takes = f", so {target} takes {any_of(wanted)}" if len(wanted) <= _MOST_CARDS_NAMED else ""
        rule = f"the {kind.noun} goes" if kind.count == 1 else f"{kind.noun}s go"
        return f"{card} cannot go on {onto}: {rule} {kind.build.words}{takes}."


class Starting(Keyword):
    """`start=`: what an empty pile takes."""

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        match self.kind.start:
            case Rank() as rank:
                yield Takes(pile, of_rank(rank), space=True)
            case Start.ANY:
                yield Takes(pile, piles.any_card, space=True)
            case Start.NEVER:
                yield Takes(pile, NO_CARDS, space=True)
            case Start.BASE:
                yield Takes(pile, Look(piles["f1"], _SAME_RANK, Place.BOTTOM), space=True)
                if pile.name == "f1":
                    yield Takes(pile, EVERY_CARD, space=True, when=Empty([pile]))

    def describe(self, piles: Piles) -> str:
        kind = self.kind
        if kind.laid_out and kind.start is not Start.BASE and kind.lift is Lift.NONE:
            return ""
        if kind.start is Start.NEVER:
            if kind.letter != "t" or (kind.covered_by and kind.lift is Lift.TOP):
                return ""
            return f"You may not move a card to a space{' yourself' if kind.refill else ''}."
        card = one(kind.start) if isinstance(kind.start, Rank) else kind.start.value
        if kind.takes_groups and kind.build is None and kind.lift not in (Lift.NONE, Lift.TOP):
            card += ", alone or at the head of a group"
        if kind.start_sources:
            card += f" from {called(piles.select(kind.start_sources), piles)}"
        if kind.refill:
            return f"Once {are_empty(piles.select(kind.refill), piles)}, a space takes {card}."
        if kind.letter == "c" or (len(self.own) == 1 and not kind.home):
            return f"An empty {kind.noun} takes {card}."
        return f"A space takes {card}."

    def refusal(self, table: Table, drop: Drop) -> str:
        if reason := never_played(drop) or _not_home_yet(table, drop):
            return reason
        wanted = table.wanted(drop.target)
        takes = f"takes only {any_of(wanted)}" if wanted else "takes no card"
        is_usual = wanted == drop.target._referee.usual.starters(table)
        taker = f"an empty {self.kind.noun}" if is_usual else "that space"
        return f"{drop.card} cannot go to {drop.target}: {taker} {takes}."


class Discarding(Keyword):
    """`Discard(alone=)`: the rank that is discarded without a partner."""

    @property
    def _alone(self) -> Rank | None:
        return self.kind.start if isinstance(self.kind.start, Rank) else None

    def lower_for(self, pile: Pile, piles: Piles) -> Iterator[Clause]:
        yield Takes(pile, of_rank(self._alone) if self._alone else NO_CARDS, space=True)
        yield ActsAsSpace(pile)

    def sentence(self, piles: Piles) -> str:
        if not self._alone:
            return ""
        sources = piles.select(self.kind.start_sources or self.kind.sources)
        only = f" from {called(sources, piles)}" if sources else ""
        return f"You may discard {one(self._alone)}{only} on its own."

    def refusal(self, table: Table, drop: Drop) -> str:
        only = f"only {self._alone.word}s go alone" if self._alone else "cards go in pairs"
        return f"{drop.card} cannot be discarded by itself: {only}."


class DiscardBeaten(Word):
    """A card may be discarded while a higher one of its suit tops one of the piles named `by`."""

    replaces = ("alone",)

    def __init__(self, *, by: str) -> None:
        super().__init__("x")
        self.by = by

    def lower(self, piles: Piles) -> Iterator[Clause]:
        def height(card: Card) -> int:
            return Rank.KING + 1 if card.rank is Rank.ACE else card.rank

        beats = Relation("", lambda top, card: top.suit is card.suit and height(top) > height(card))
        yield ActsAsSpace(piles["x"])
        for pile in self.select(piles, self.by):
            yield Takes(piles["x"], Look(pile, beats), space=True)

    def sentence(self, piles: Piles) -> str:
        return (
            "You may discard a top card while a higher card of its suit tops another pile."
            " Aces are highest."
        )

    def refusal(self, table: Table, drop: Drop) -> str:
        card = drop.card
        if card.rank is Rank.ACE:
            return f"{card} is never discarded: aces are highest."
        return f"{card} cannot be discarded until a higher card in {card.suit.word} tops a pile."


class KeepDirection(Word):
    """In piles that build up or down, the first two cards settle which.

    With `together`, the first pile to have two cards settles it for them all.
    """

    in_reminder = True
    said_with = "build"

    def __init__(self, piles: str, *, together: bool = False) -> None:
        super().__init__(piles)
        self.together = together

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        for way in (Build.up(ANY_SUIT, wrap=True), Build.down(ANY_SUIT, wrap=True)):
            goes = {pile: InOrder([pile], EVERY_CARD, way, 2).exactly(2) for pile in own}
            any_goes = AnyOf(goes.values())
            for pile in own:
                when = ~Empty([pile]) & any_goes if self.together else goes[pile]
                yield Narrows(pile, Look(pile, way), when)

    def sentence(self, piles: Piles) -> str:
        noun = self.select(piles)[0].kind.noun
        if self.together:
            return f"The first {noun} to get a second card sets the direction for them all."
        return f"A {noun} keeps the direction of its first two cards."

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{not_wanted(table, drop)} {self.sentence(table.piles)}"


class SpacesTake(Word):
    """These piles take only some cards when they are empty. `words` name the cards."""

    replaces = ("start",)

    def __init__(self, piles: str, cards: Iterable[Card | Rank], words: str = "") -> None:
        super().__init__(piles)
        named = ([each] if isinstance(each, Card) else of_rank(each) for each in cards)
        self.cards = frozenset(card for each in named for card in each)
        self.words = words or any_of(self.cards)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        return (Takes(pile, self.cards, space=True) for pile in self.select(piles))

    def sentence(self, piles: Piles) -> str:
        return f"A space takes {self.words}."

    def refusal(self, table: Table, drop: Drop) -> str:
        return f"{drop.card} cannot go to {drop.target}: that space takes {self.words}."


class SpacesTakeInTurn(Word):
    """Each of these piles takes its own `cards` when it is empty.

    They are a word for each pile: a card such as `QH`, a rank such as `Q`, or a suit such as `H`.
    """

    replaces = ("start",)

    def __init__(self, piles: str, cards: str) -> None:
        super().__init__(piles)
        self.cards = cards_named(cards)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        if len(own) != len(self.cards):
            raise RulesError(f"SpacesTakeInTurn(...) needs a word for each of {len(own)} piles.")
        return (Takes(pile, cards, space=True) for pile, cards in zip(own, self.cards, strict=True))

    def sentence(self, piles: Piles) -> str:
        first, *others = zip(self.select(piles), map(any_of, self.cards), strict=True)
        each = listed([f"{first[0]} takes {first[1]}", *(f"{p} {cards}" for p, cards in others)])
        return f"While it is empty, {each}."

    def refusal(self, table: Table, drop: Drop) -> str:
        return not_for_the_space(table, drop)


class OnePerSuit(Word):
    """No two of these piles may start with the same suit."""

    said_with = "start"

    def sentence(self, piles: Piles) -> str:
        return "No two of them may start with the same suit."

    def lower(self, piles: Piles) -> Iterator[Clause]:
        own = self.select(piles)
        for pile in own:
            for other in (each for each in own if each is not pile):
                look = Look(other, _OTHER_SUIT, Place.BOTTOM)
                yield Narrows(pile, look, Empty([pile]) & ~Empty([other]))


class StartBelowBase(Word):
    """A space takes only a card one rank below the base rank, or a king if the base is an ace."""

    replaces = ("start",)

    def lower(self, piles: Piles) -> Iterator[Clause]:
        last_home = Look(piles["f1"], Build.down(ANY_SUIT, wrap=True), Place.BOTTOM)
        return (Takes(pile, last_home, space=True) for pile in self.select(piles))

    def refusal(self, table: Table, drop: Drop) -> str:
        return not_for_the_space(table, drop)


def never_played(drop: Drop) -> str | None:
    """The refusal for a pile that takes no card from the player at any time."""
    kind = drop.target.kind
    if kind.build is None and kind.start is Start.NEVER:
        return f"{drop.card} cannot go to {drop.target}: no card is played there."
    return None


def cards_to_come(table: Table, pile: Pile) -> Iterator[frozenset[Card]]:
    """What a foundation could take next, then what could follow that, until it is full."""
    cards, build = table.wanted(pile), pile.kind.build
    for _ in range(len(table[pile]), pile.kind.capacity or SUIT_LENGTH):
        if not cards:
            return
        yield cards
        cards = frozenset(later for card in cards if build for later in build.followers(card))


def _not_home_yet(table: Table, drop: Drop) -> str | None:
    """The refusal for a card that fits none of several foundations."""
    card, target, homes = drop.card, drop.target, table.select("f")
    if not isinstance(target.kind, Foundations) or len(homes) == 1 or drop.source.kind.home:
        return None
    future = list(cards_to_come(table, target))
    if not future or any(card in table.wanted(pile) for pile in homes):
        return None
    yet = " yet" if any(card in cards for cards in future) else ""
    reason = f"{card} cannot go home{yet}: {target} needs {any_of(future[0])}."
    ranks = [{later.rank for later in cards} for cards in future]
    if card.rank is Rank.ACE and ranks[-2:] == [{Rank.KING}, {Rank.ACE}]:
        return f"{reason} In this game aces go last, after kings."
    return reason
