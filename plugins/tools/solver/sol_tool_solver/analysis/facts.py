"""A game's clauses, folded into facts about each pile, the deal and the goal.

Only the usual forms of clause become plain facts. Any other marks its pile, or the deal, as
`restricted` if it can only take moves away, and else as `irregular`.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from sol_solitaire import Build, Card, Pile
from sol_solitaire import primitives as p
from sol_tool_solver.analysis.forms import NOTHING, Forms, Needs, parts_of


@dataclass(eq=False)
class PileFacts:
    """What the clauses about one pile come to."""

    pile: Pile
    starters: frozenset[Card] = frozenset()
    """The cards that it takes when it is empty."""
    build: Build | None = None
    """What it takes on its top card."""
    looks: list[p.Look] = field(default_factory=list)
    """Any other looks that give it cards to take."""
    acts_as_space: bool = False
    takes_groups: bool = True
    capacity: int | None = None
    bans: list[p.Forbid] = field(default_factory=list)
    """The moves onto it that are always refused, for their source, their card or being too long."""
    covered_by: frozenset[Pile] = frozenset()
    is_closed: bool = False
    """Whether the player can never put a card there."""
    lifts: p.Lifts | None = None
    """What may be picked up, if that has anywhere to go."""
    run: Build | None = None
    """What a group must follow to be picked up."""
    supermove: p.Supermove | None = None
    receives: list[p.Receive] = field(default_factory=list)
    turns_up: list[Needs] = field(default_factory=list)
    settles: list[p.Settle] = field(default_factory=list)
    refill: list[Pile] = field(default_factory=list)
    """The piles that fill it whenever it is empty, in order."""
    restricted: bool = False
    irregular: bool = False

    @property
    def takes_cards(self) -> bool:
        """Whether the player might ever put a card there."""
        return not self.is_closed and bool(self.starters or self.build or self.irregular)

    @property
    def only_refills(self) -> bool:
        """Whether no card moves there, or from there, by itself but in a refill."""
        return len(self.settles) == len(self.refill)

    @property
    def gathers(self) -> p.TakeRun | None:
        """How whole runs come to it by themselves, if that is all that it settles."""
        match self.settles:
            case [p.Settle(effects=[p.TakeRun(target=self.pile) as taking])]:
                return taking
        return None

    @property
    def merges_into(self) -> tuple[Pile, ...]:
        """The piles that its cards go to by themselves when they fit, if that is all it settles."""
        match self.settles:
            case [p.Settle(effects=[p.Spread(source=self.pile, targets=(), homes=homes)])]:
                return homes
        return ()

    @property
    def removes_pairs(self) -> bool:
        """Whether a card that is played on it takes the one below away."""
        moves = (effect for each in self.receives for effect in each.effects)
        return any(isinstance(move, p.Transfer) and move.source is self.pile for move in moves)

    def bans_on(self, source: Pile) -> list[p.Forbid]:
        """Those of its bans that bear on a pile's cards."""
        return [ban for ban in self.bans if ban.sources is None or source in ban.sources]


@dataclass(eq=False)
class Dealing:
    """What `deal` does. Unless it is `irregular`, it turns cards and may gather them again."""

    clauses: list[p.Deal]
    """Those that can be used."""
    stock: Pile | None = None
    onto: tuple[Pile, ...] = ()
    turn: int = 1
    """How many cards each of those piles gets."""
    redeals: int | None = 0
    """None for no limit."""
    needs_room: bool = False
    """Whether it waits while one of those piles is full."""
    needs_cards: bool = False
    """Whether it waits while one of them is empty."""
    restricted: bool = False
    irregular: bool = False


class Facts:
    """All that the solver knows of a game's rules. Nothing here shows how a rule was written."""

    def __init__(self, forms: Forms, is_known: bool) -> None:
        self.forms, self.game, self.cards = forms, forms.game, forms.cards
        self.is_known = is_known
        """Whether the clauses are all of known kinds, and no override adds to them."""
        self.clauses = [clause for clause in self.game.program.clauses if self._applies(clause)]
        self.piles = [PileFacts(pile) for pile in self.game.piles]
        for clause in self.clauses:
            if isinstance(pile := getattr(clause, "pile", None), Pile):
                self._fold(clause, self[pile])
        for facts in self.piles:
            self._simplify(facts)
        for facts in self.piles:
            if not any(other.takes_cards for other in self.piles if other is not facts):
                facts.lifts = facts.run = None
        self.win = next(each for each in self.game.program.clauses if isinstance(each, p.Win))
        self.goal = forms.needs(self.win.when) or Needs(other=(self.win.when,))
        self.must_empty = None if self.goal.occupied or self.goal.other else self.goal.empty
        """The piles to empty, if that is the whole of the goal."""
        self.dealing = self._dealing()

    def __getitem__(self, pile: Pile) -> PileFacts:
        return self.piles[pile.index]

    def followers(self, build: Build | None, card: Card) -> frozenset[Card]:
        """The cards of the pack that a build lets go on a card."""
        return build.followers(card) & self.cards if build else frozenset()

    def is_anything(self, build: Build) -> bool:
        """Whether a build lets any card go on any other."""
        return all(self.followers(build, card) == self.cards for card in self.cards)

    @cached_property
    def building(self) -> list[Pile]:
        """The piles that cards are built on, other than at home."""
        return [each.pile for each in self.piles if each.build and not each.pile.kind.home]

    @cached_property
    def foundations(self) -> list[Pile]:
        """The piles at home that keep their cards in an order."""
        return [pile for pile in self.game.piles.home if not self[pile].acts_as_space]

    @cached_property
    def children(self) -> dict[Card, frozenset[Card]]:
        """The cards that could be built on each, anywhere but at home."""
        builds = {self[pile].build for pile in self.building}
        return {
            card: frozenset[Card]().union(*(self.followers(build, card) for build in builds))
            for card in self.cards
        }

    @cached_property
    def has_pairs(self) -> bool:
        """Whether any pile takes a card only to remove it with its own."""
        return any(each.removes_pairs for each in self.piles)

    @cached_property
    def neighbours(self) -> dict[Card, frozenset[Card]]:
        """The cards that could go on each, or that it could go on."""
        children = self.children
        return {
            card: children[card] | {other for other in children if card in children[other]}
            for card in children
        }

    def _applies(self, clause: p.Clause) -> bool:
        if isinstance(clause, p.Takes) and self.forms.fixed_cards(clause.cards) == frozenset():
            return False
        return self.forms.needs(getattr(clause, "when", p.ALWAYS)) is not None

    def _fold(self, clause: p.Clause, facts: PileFacts) -> None:
        needs = self.forms.needs(getattr(clause, "when", p.ALWAYS)) or NOTHING
        always = needs == NOTHING
        match clause:
            case p.Takes():
                self._fold_takes(clause, facts, always)
            case p.Lifts() if not facts.lifts:
                facts.lifts, facts.run = clause, self.forms.build(clause.run)
                facts.restricted |= clause.unbroken or bool(clause.breaks)
            case p.Supermove() if not facts.supermove:
                facts.supermove = clause
                facts.restricted |= bool(clause.unit)
            case p.Lifts() | p.Supermove():
                pass  # Only the first counts.
            case p.ActsAsSpace():
                facts.acts_as_space = True
            case p.OneAtATime():
                facts.takes_groups = False
            case p.Capacity():
                most = facts.capacity
                facts.capacity = clause.most if most is None else min(most, clause.most)
            case p.Forbid() if always and clause.most >= len(self.game.rules.pack):
                facts.bans.append(clause)
            case p.Lock() if always:
                facts.is_closed = True
                facts.restricted |= clause.lifting
            case p.Lock(lifting=True) if needs == Needs.cards_in(*chain(*needs.occupied)):
                facts.covered_by = facts.covered_by.union(*needs.occupied)
            case p.Forbid() | p.Lock() | p.Narrows() | p.Pin() | p.Beneath() | p.LiftsOneSort():
                facts.restricted = True
            case p.Receive():
                facts.receives.append(clause)
            case p.TurnsUp():
                facts.turns_up.append(needs)
            case p.Settle():
                facts.settles.append(clause)
                source = refill_source(clause)
                if source and needs == Needs.no_cards_in(facts.pile):
                    facts.refill.append(source)
            case _:
                facts.irregular = True

    def _fold_takes(self, takes: p.Takes, facts: PileFacts, always: bool) -> None:
        fixed, look = self.forms.fixed_cards(takes.cards), takes.cards
        if fixed is not None:
            facts.starters |= fixed if takes.space and always else frozenset()
            facts.irregular |= not (takes.space and always)
            return
        assert isinstance(look, p.Look)
        is_on_top = not takes.space and (look.pile, look.place) == (facts.pile, p.Place.TOP)
        if is_on_top and not facts.build:
            facts.build = self.forms.build(look.build)
            facts.irregular |= not always
            return
        facts.irregular = True
        facts.looks.append(look)
        if takes.space:  # They are only for now, which is enough to guide a search.
            facts.starters |= self.forms.present_cards(look) or frozenset()

    def _simplify(self, facts: PileFacts) -> None:
        """Put each ban that says what another fact could in that fact's terms."""
        others = set(self.game.piles) - {facts.pile}
        for ban in list(facts.bans):
            cards, from_all = ban.cards & self.cards, ban.sources is None or ban.sources >= others
            if from_all and ban.least <= 1 and ban.space is not False and not facts.acts_as_space:
                facts.starters -= cards
                is_absorbed = bool(ban.space) or not (facts.build or facts.irregular)
            else:
                is_absorbed = from_all and (ban.least, cards, ban.space) == (2, self.cards, None)
                facts.takes_groups &= not is_absorbed
            if is_absorbed or not cards:
                facts.bans.remove(ban)
        usual = (NOTHING, Needs(facts.covered_by))
        facts.restricted |= any(needs not in usual for needs in facts.turns_up)

    def _dealing(self) -> Dealing:
        deals = [clause for clause in self.clauses if isinstance(clause, p.Deal)]
        last = next((n for n, d in enumerate(deals) if self.forms.needs(d.when) == NOTHING), None)
        deals = deals if last is None else deals[: last + 1]
        while deals and self.forms.needs(deals[-1].only_if) is None:
            deals.pop()
        dealing = Dealing(deals)
        dealing.restricted = any(isinstance(each, p.ForbidDeal) for each in self.clauses)
        if any(isinstance(effect, p.UseRedeal) for deal in deals for effect in deal.effects):
            dealing.redeals = self.game.rules.redeals or None  # With no count there is no limit.
        for deal in deals:
            match deal.effects:
                case [p.Spread(targets=[_, *_] as onto, homes=()) as spread]:
                    dealing.stock, dealing.onto = spread.source, onto
                    dealing.turn = (len(onto) if spread.turns is None else spread.turns) // len(
                        onto
                    )
                case [p.Transfer(source=Pile() as stock, target=Pile() as waste)]:
                    dealing.stock, dealing.onto, dealing.turn = stock, (waste,), 1
        dealing.irregular = bool(deals) and not self._is_usual(dealing)
        if dealing.irregular:
            _estimate_piles(dealing)
        if dealing.stock:
            self._fold_waiting(dealing, dealing.stock)
        return dealing

    def _is_usual(self, dealing: Dealing) -> bool:
        """Whether it turns cards evenly, and at the stock's end does nothing or gathers them."""
        stock, onto, (turning, *rest) = dealing.stock, dealing.onto, dealing.clauses
        if not stock or len({stock, *onto}) <= len(onto) or dealing.turn < 1 or len(rest) > 1:
            return False
        ways: list[p.Effect] = [p.Spread(stock, onto, turns=len(onto) * dealing.turn)]
        if dealing.turn == 1:
            ways += [p.Spread(stock, onto), *(p.Transfer(stock, w) for w in onto if len(onto) == 1)]
        form, needs = self.forms.form, self.forms.needs
        if form(turning.effects) not in [form((way,)) for way in ways]:
            return False
        if not rest:
            return needs(turning.when) in (NOTHING, Needs.cards_in(stock))
        again = (p.UseRedeal(), p.Gather(onto, stock), *(turning.effects if onto[1:] else ()))
        allowed = ~p.Empty(onto) & p.RedealsLeft().at_least(1)
        whens = (Needs.cards_in(stock), NOTHING), (Needs.cards_in(stock), Needs.no_cards_in(stock))
        is_in_turn = (needs(turning.when), needs(rest[0].when)) in whens
        return is_in_turn and form((rest[0].effects, rest[0].only_if)) == form((again, allowed))

    def _fold_waiting(self, dealing: Dealing, stock: Pile) -> None:
        """Note what the first deal waits for, besides a card in the stock."""
        needs = self.forms.needs(dealing.clauses[0].only_if) or Needs(other=(p.NEVER,))
        full = [
            self.forms.form(~p.CardCount([pile]).exactly(most))
            for pile in dealing.onto
            if (most := self[pile].capacity) is not None
        ]
        has_room = [self.forms.form(each) in full for each in needs.other]
        dealing.needs_room = any(has_room)
        dealing.needs_cards = bool(needs.occupied - {frozenset([stock])})
        dealing.restricted |= bool(needs.empty) or not all(has_room)


def _estimate_piles(dealing: Dealing) -> None:
    """Find where an irregular deal mostly takes cards from and to. That only guides a search."""
    deals = (d for d in dealing.clauses if not any(isinstance(e, p.UseRedeal) for e in d.effects))
    moves = [
        (part.source, target)
        for part in parts_of(tuple(deal.effects for deal in deals))
        if isinstance(part, p.Spread | p.Transfer)
        for target in (part.targets if isinstance(part, p.Spread) else [part.target])
        if isinstance(part.source, Pile) and isinstance(target, Pile) and target is not part.source
    ]
    if not dealing.stock and moves:
        ((dealing.stock, _),) = Counter(source for source, _ in moves).most_common(1)
        dealing.onto = tuple(target for source, target in moves if source is dealing.stock)
    dealing.onto = tuple(dict.fromkeys(dealing.onto))


def all_covers(pile: Pile, covers: Mapping[Pile, frozenset[Pile]]) -> set[Pile]:
    """The piles that cover one, directly or through others."""
    found, more = set[Pile](), set(covers[pile])
    while more:
        found |= more
        more = {cover for each in more for cover in covers[each]} - found
    return found


def refill_source(settle: p.Settle) -> Pile | None:
    """The pile whose top card an automatic step brings to its own pile, if it does only that."""
    match settle.effects:
        case [p.Transfer(source=Pile() as source, target=settle.pile, amount=p.Amount.TOP)]:
            return source
    return None
