"""What follows from a game's clauses: facts, the prunings that they prove, and some estimates."""

from collections import Counter
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from sol_solitaire import Build, Card, Game, Pile, Position, Rank
from sol_solitaire import primitives as p
from sol_tool_solver.analysis.facts import Facts, PileFacts, all_covers
from sol_tool_solver.analysis.forms import Forms, disturbed_by, is_known, parts_of
from sol_tool_solver.analysis.proofs import Proofs, is_orderly


class Role(Enum):
    """The part that a pile plays, whatever the game calls it."""

    HOME = auto()
    ASIDE = auto()
    STOCK = auto()
    WASTE = auto()
    RESERVE = auto()
    CELL = auto()
    TABLEAU = auto()


class Analysis:
    """A game's facts and proofs, with estimates that only ever guide a search."""

    def __init__(self, facts: Facts, proofs: Proofs) -> None:
        self.facts, self.proofs, self.game = facts, proofs, facts.game
        self.piles = list(facts.game.piles)

    @cached_property
    def roles(self) -> dict[Pile, Role]:
        """The part that each pile plays."""
        return {each.pile: self._role(each) for each in self.facts.piles}

    def piles_in_role(self, *roles: Role) -> list[Pile]:
        """The piles that play any of some parts."""
        return [pile for pile in self.piles if self.roles[pile] in roles]

    @cached_property
    def has_usual_goal(self) -> bool:
        """Whether the goal is to empty piles, among them all but a stock and a waste."""
        laid_out = self.piles_in_role(Role.RESERVE, Role.CELL, Role.TABLEAU)
        return self.facts.must_empty is not None and self.facts.must_empty >= set(laid_out)

    @cached_property
    def to_empty(self) -> list[Pile]:
        """The piles whose cards stand between the player and the goal."""
        must_empty = self.facts.must_empty if self.has_usual_goal else None
        return [
            pile for pile in self.game.piles.in_play if must_empty is None or pile in must_empty
        ]

    @cached_property
    def winning_run(self) -> Build | None:
        """What the runs must follow, in a game that is won by whole runs and not card by card."""
        progress = self.facts.win.progress
        counts = progress.added if isinstance(progress, p.Total) else ()
        links = [each.build for each in counts if isinstance(each, p.Links)]
        gathered = (each.gathers.build for each in self.facts.piles if each.gathers)
        run = links[0] if links and len(links) == len(counts) else next(gathered, None)
        return self.facts.forms.build(run)

    @property
    def gathers_runs(self) -> bool:
        """Whether it is such a game."""
        return self.winning_run is not None

    @cached_property
    def follows_progress(self) -> bool:
        """Whether the game measures progress in its own way, not by cards gone or whole runs."""
        progress = self.facts.win.progress
        parts = progress.added + progress.taken if isinstance(progress, p.Total) else [progress]
        counts_gone = self.has_usual_goal and all(isinstance(each, p.CardCount) for each in parts)
        counts_home = isinstance(progress, p.CardCount) and self.game.piles.home
        return not (counts_gone or counts_home or self.gathers_runs)

    @cached_property
    def runs(self) -> dict[Pile, Build | None]:
        """For each pile, what its cards must follow to be a tidy run."""

        def run(pile: PileFacts) -> Build | None:
            if pile.build and self.winning_run:
                return self.winning_run
            if pile.supermove and pile.supermove.unit:
                return pile.supermove.unit
            return pile.run if pile.run and not self.facts.is_anything(pile.run) else pile.build

        return {each.pile: run(each) for each in self.facts.piles}

    @cached_property
    def series(self) -> dict[Pile, dict[Card, int]]:
        """For each foundation, the first place on it that each card could have."""
        places_on = cache(self._places_from)

        def starters(home: PileFacts) -> frozenset[Card]:
            """A foundation that is laid out, and built in suit, is taken to keep that suit."""
            laid = frozenset(first_deal(self.game).cards[home.pile.index][:1])
            is_set = self.sorts_in_suit and laid and laid <= home.starters and not home.looks
            return laid if is_set else home.starters

        homes = (self.facts[pile] for pile in self.facts.foundations)
        return {home.pile: places_on(starters(home), home.build) for home in homes}

    def comes_after(self, home: Pile, card: Card, later: Card) -> bool:
        """Whether a foundation that has one card on top could go on to take another."""
        return self._places_from(frozenset([card]), self.facts[home].build).get(later, 0) > 0

    def _places_from(self, cards: frozenset[Card], build: Build | None) -> dict[Card, int]:
        found: dict[Card, int] = {}
        for place in range(len(Rank)):
            found |= dict.fromkeys(cards - found.keys(), place)
            cards = frozenset(then for card in cards for then in self.facts.followers(build, card))
        return found

    @cached_property
    def sorts(self) -> bool:
        """Whether any card goes on any other in the tableau, so that the play is in the placing."""
        builds = [self.facts[pile].build for pile in self.piles_in_role(Role.TABLEAU)]
        return any(builds) and all(map(self.facts.is_anything, filter(None, builds)))

    @cached_property
    def sorts_in_suit(self) -> bool:
        """Whether it sorts cards for foundations that are built in suit."""
        facts = self.facts
        builds = {facts[pile].build for pile in facts.foundations}
        steps = ((c, then) for b in builds for c in facts.cards for then in facts.followers(b, c))
        return self.sorts and all(card.suit is then.suit for card, then in steps)

    @cached_property
    def places(self) -> dict[Card, float]:
        """Roughly when each card goes home, from 0."""
        facts = self.facts
        if self.gathers_runs:
            return {card: card.rank - 1 for card in facts.cards}
        for home in () if facts.foundations else self.game.piles.home:
            for look in facts[home].looks:
                return {card: len(look.build.followers(card)) for card in facts.cards}
        ways = {id(places): places for places in self.series.values()}.values()
        found = {card: [each[card] for each in ways if card in each] for card in facts.cards}
        return {card: sum(each) / len(each) if each else 0 for card, each in found.items()}

    @cached_property
    def urgency(self) -> dict[Card, int]:
        """From 16 for the cards that go home first, to 0 for those that go last."""
        last = max(self.places.values()) or 1
        return {card: round(16 * (1 - place / last)) for card, place in self.places.items()}

    @cached_property
    def piles_covered(self) -> Counter[Pile]:
        """How many piles each one covers, directly or through others."""
        covers = {each.pile: each.covered_by for each in self.facts.piles}
        return Counter(cover for pile in covers for cover in all_covers(pile, covers))

    @property
    def dealing_waits_for_spaces(self) -> bool:
        """Whether spaces may have to be filled before a deal."""
        is_banned = any(isinstance(clause, p.ForbidDeal) for clause in self.facts.clauses)
        return is_banned or self.facts.dealing.needs_cards

    @cached_property
    def suits_matter_only_at_home(self) -> bool:
        """Whether it is worth a try to take cards of one rank as alike. That proves no loss."""
        children = self.facts.children.values()
        is_blind = all(len({child.suit for child in each}) in (0, 4) for each in children)
        return is_blind and bool(self.facts.building) and self.proofs.home_order is not None

    @cached_property
    def gains_by_streamlining(self) -> bool:
        """Whether ignoring suits, or sending every card home at once, would search much less."""
        has_choices = any(len(each) > 1 for each in self.facts.children.values())
        return self.suits_matter_only_at_home or bool(self.proofs.home_rule and has_choices)

    def _role(self, facts: PileFacts) -> Role:
        pile, dealing = facts.pile, self.facts.dealing
        if pile.kind.home or pile.kind.out_of_play:
            return Role.HOME if pile.kind.home else Role.ASIDE
        is_hidden = not (facts.turns_up or facts.takes_cards)
        if pile is dealing.stock or is_hidden or self._is_drawn_from(facts):
            return Role.STOCK
        waste = dealing.onto if len(dealing.onto) == 1 else ()
        if pile in waste:
            return Role.WASTE
        takes_most_cards = 2 * len(facts.starters) > len(self.facts.cards)
        if facts.capacity == 1 and takes_most_cards and not (facts.refill or facts.irregular):
            return Role.CELL
        if facts.takes_cards or set(self.facts.building) <= set(waste):
            return Role.TABLEAU
        return Role.WASTE if pile in dealing.onto else Role.RESERVE

    def _is_drawn_from(self, facts: PileFacts) -> bool:
        """Whether it holds most of the pack, to be played card by card and not dealt."""
        held = len(first_deal(self.game).cards[facts.pile.index])
        return bool(facts.lifts) and not facts.takes_cards and 2 * held > len(self.game.rules.pack)


class _Outline(NamedTuple):
    """What a game's analysis depends on, besides its clauses."""

    is_known: bool
    looks: tuple[p.Look, ...]
    """Those at a bottom card that say what some pile takes, as a base rank does."""
    anchors: frozenset[Pile]
    """The piles whose bottom card can never leave, and is worth knowing to be there."""


def analysis_of(game: Game, position: Position) -> Analysis:
    """The analysis from a position on. That depends only on a few cards that stay, and on order."""
    outline, table = _outline(game), game.table(position)
    anchored = frozenset(
        pile for pile in outline.anchors if table[pile][:1] and table[pile][0].face_up
    )
    facts = _facts(game, anchored, tuple(look.cards(table) for look in outline.looks))
    return _analysis(facts, is_orderly(facts, position))


@lru_cache(maxsize=32)
def first_deal(game: Game) -> Position:
    """The deal that stands for all of a game's, where only the layout matters."""
    return game.deal(game.type.seeds[0])


def opening_analysis(game: Game) -> Analysis:
    """The analysis of a game's first deal."""
    return analysis_of(game, first_deal(game))


def is_settled(game: Game, position: Position) -> bool:
    """Whether nothing automatic is waiting to happen, as it may be in a position made by hand."""
    table = game.table(position)
    for pile in game.piles:
        pile.kind.settle(table, pile)
    game.rules.settle(table)
    return table.position() == position


@lru_cache(maxsize=32)
def _outline(game: Game) -> _Outline:
    clauses = tuple(game.program.clauses)
    parts = list(parts_of(clauses))
    taken = (each.cards for each in clauses if isinstance(each, p.Takes))
    looks = tuple(
        each for each in taken if isinstance(each, p.Look) and each.place is p.Place.BOTTOM
    )
    settled = parts_of(tuple(each for each in clauses if isinstance(each, p.Settle)))
    watched = {look.pile for look in looks}
    watched.update(home for part in settled if isinstance(part, p.Spread) for home in part.homes)
    watched.update(pile for pile in game.piles.home if first_deal(game)[pile.name])
    known = not game.program.unlowered and all(map(is_known, parts))
    disturbed = {pile for part in parts for pile in disturbed_by(part)}
    return _Outline(known, looks, frozenset(watched - disturbed if known else ()))


@lru_cache(maxsize=32)
def _facts(game: Game, anchored: frozenset[Pile], seen: tuple[frozenset[Card], ...]) -> Facts:
    outline = _outline(game)
    return Facts(
        Forms(game, anchored, dict(zip(outline.looks, seen, strict=True))), outline.is_known
    )


@lru_cache(maxsize=32)
def _analysis(facts: Facts, is_orderly: bool) -> Analysis:
    return Analysis(facts, Proofs(facts, is_orderly))
