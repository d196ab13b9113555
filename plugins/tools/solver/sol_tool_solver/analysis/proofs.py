"""The prunings that a game's facts prove. Each loses no win, in the games that it is found for."""

from collections import Counter
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property, reduce
from itertools import combinations
from operator import or_

from sol_solitaire import Card, Pile, Position
from sol_solitaire import primitives as p
from sol_tool_solver.analysis.facts import Facts, PileFacts
from sol_tool_solver.analysis.forms import parts_of, piles_in
from sol_tool_solver.analysis.pairing import Pairing, pairing_of
from sol_tool_solver.analysis.symmetry import pile_classes


class Pruning(Flag):
    """The ways to search less."""

    SAFE_HOME = auto()
    SYMMETRY = auto()
    WHOLE_RUNS = auto()
    DEAD_ENDS = auto()
    STOCK_CYCLE = auto()
    TWINS = auto()
    """It needs WHOLE_RUNS."""
    ENDS_MEET = auto()
    DEAL_FIRST = auto()
    CONNECTED = auto()
    PARTNERS = auto()
    SINGLES = auto()
    ROTATION = auto()


EVERY_PRUNING = ~Pruning(0)


@dataclass(frozen=True)
class HomeRule:
    """What is needed to tell that a card can go home without loss."""

    before: dict[Card, Card]
    """The card that each follows on its foundation. A starter has none."""
    children: dict[Card, frozenset[Card]]
    """The cards that could be built on each."""
    sources: frozenset[Pile]
    """The piles from which a card may be sent early."""
    cards_return: bool
    children_go_home: bool
    """Whether a child that could go home instead has no need of its parent."""


class Proofs:
    """Which prunings a game gets, each worked out when it is first asked for."""

    def __init__(self, facts: Facts, is_orderly: bool) -> None:
        self._facts, self._dealing, self._is_orderly = facts, facts.dealing, is_orderly
        self._homes = [facts[pile] for pile in facts.game.piles.home]
        self._in_play = [each for each in facts.piles if not each.pile.kind.home]

    @cached_property
    def earned(self) -> Pruning:
        """The prunings that apply to the game."""
        applies = {
            Pruning.SAFE_HOME: self.home_rule,
            Pruning.SYMMETRY: self._facts.is_known,
            Pruning.WHOLE_RUNS | Pruning.TWINS: self.runs_stay_whole,
            Pruning.DEAD_ENDS: self.can_find_dead_ends or self.only_target,
            Pruning.STOCK_CYCLE: self.stock_is_a_cycle,
            Pruning.ROTATION: self.rotated,
            Pruning.ENDS_MEET: self.ends_meet,
            Pruning.DEAL_FIRST | Pruning.CONNECTED: self.is_a_line,
            Pruning.PARTNERS: self.pairing
            and len(self._facts.cards) == len(self._facts.game.rules.pack),
            Pruning.SINGLES: self.pairing and self.pairing.singles_go_at_once,
        }
        return reduce(or_, (pruning for pruning in applies if applies[pruning]), Pruning(0))

    @cached_property
    def classes(self) -> list[int]:
        """For each pile, a number that it shares with the piles that it is interchangeable with."""
        facts = self._facts
        if facts.is_known and (self._is_orderly or not any(each.gathers for each in facts.piles)):
            return pile_classes(facts)
        return list(range(len(facts.piles)))

    @cached_property
    def home_order(self) -> dict[Card, Card] | None:
        """The card before each, if every card has one way home and all must get there."""
        facts, before, starters = self._facts, dict[Card, Card](), set[Card]()
        copies, *others = set(Counter(facts.game.rules.pack).values())
        if others or not self._all_go_home_by_hand or any(each.settles for each in self._homes):
            return None
        alike = Counter((each.starters, each.build, each.capacity) for each in self._homes)
        for (firsts, build, capacity), count in alike.items():
            if count != len(firsts) * copies or firsts & {*starters, *before}:
                return None
            starters |= firsts
            for card in firsts:
                for _ in range((len(facts.cards) + 1 if capacity is None else capacity) - 1):
                    if not (following := facts.followers(build, card)):
                        break
                    if len(following) > 1 or following & {*starters, *before}:
                        return None
                    before[min(following)], card = card, min(following)
        return before if {*starters, *before} == facts.cards else None

    @cached_property
    def home_rule(self) -> HomeRule | None:
        """How to tell a safe move home, if playing a card sooner can spoil nothing else."""
        facts, dealing = self._facts, self._dealing
        if self.home_order is None or not self._way_home_is_open or not self._timing_is_free:
            return None
        if any(each.restricted for each in facts.piles):
            return None
        cards_return = any(each.lifts for each in self._homes)
        # A card that lies on another without being its child can be moved by way of it.
        tangled = {each.pile for each in facts.piles if not self._lifts_only_children(each)}
        if (cards_return and tangled) or tangled & set(dealing.onto):
            return None
        turned = dealing.onto if dealing.turn > 1 else ()
        sources = frozenset(facts.game.piles.in_play) - {dealing.stock, *turned}
        return HomeRule(self.home_order, facts.children, sources, cards_return, not tangled)

    @cached_property
    def runs_stay_whole(self) -> bool:
        """Whether a run need only be split between piles to free a card for home.

        It is then all one which of two like cards a run lies on. If one of them is bare the run can
        cross over, and if neither is then neither can be used.
        """
        facts, onto = self._facts, self._dealing.onto
        building = [facts[pile] for pile in facts.building]
        if self.home_rule is None or len(onto) > 1 or set(onto) & set(facts.building):
            return False
        are_free = all(
            each.lifts
            and each.run is each.build
            and each.takes_groups
            and not (each.lifts.whole or each.supermove or each.bans or each.is_closed)
            and each.capacity is None
            for each in building
        )
        others = (each for each in self._in_play if each not in building)
        children = set(facts.children.values())
        return (
            are_free
            and len({(each.build, each.starters) for each in building}) == 1
            and not any(each.takes_cards or each.run for each in others)
            and not any(each.refill or each.covered_by for each in facts.piles)
            and all(one.isdisjoint(other) for one, other in combinations(children, 2))
            and not self._runs_come_round
        )

    @cached_property
    def ends_meet(self) -> bool:
        """Whether each suit goes home from both ends, so that no card is worth keeping out.

        The only card that could go on an end card is the next, which could follow it home.
        """
        facts, homes = self._facts, self._homes
        if not self._all_go_home_by_hand or not self._way_home_is_open or self._dealing.clauses:
            return False
        if any(each.restricted or each.covered_by for each in facts.piles):
            return False
        in_play_is_plain = all(
            each.lifts and each.build and not (each.run or each.starters or each.settles)
            for each in self._in_play
        )
        homes_are_plain = not any(
            each.lifts
            or (each.settles and not each.merges_into)
            or not all(pile.kind.home for pile in each.merges_into)
            for each in homes
        )
        ranks = sorted({card.rank for card in facts.cards})
        suits = {card.suit for card in facts.cards}

        def step(card: Card, by: int) -> set[Card]:
            return {c for c in facts.cards if c.suit is card.suit and c.rank == card.rank + by}

        def ways(end: int, by: int) -> int:
            return sum(
                each.starters == {card for card in facts.cards if card.rank == ranks[end]}
                and (each.capacity is None or each.capacity >= len(ranks))
                and all(facts.followers(each.build, c) == step(c, by) for c in facts.cards)
                for each in homes
            )

        return (
            in_play_is_plain
            and homes_are_plain
            and len(facts.game.rules.pack) == len(facts.cards) == len(ranks) * len(suits)
            and all(facts.children[card] <= step(card, 1) | step(card, -1) for card in facts.cards)
            and ways(0, 1) == ways(-1, -1) == len(suits) == len(homes) / 2
        )

    @cached_property
    def is_a_line(self) -> bool:
        """Whether cards are dealt to the end of a line of piles that must all become one.

        There they are in the way of no move.
        """
        facts, stock, line = self._facts, self._dealing.stock, self._dealing.onto
        if not (facts.is_known and self._is_orderly and stock and len(self._dealing.clauses) == 1):
            return False
        form, (deal,) = facts.forms.form, self._dealing.clauses
        has_a_place = ~p.Empty([stock]) & p.PilesInUse(line).at_most(len(line) - 1)
        return (
            form(deal)
            == form(p.Deal([p.Spread(stock, line, turns=1, spaces=True)], only_if=has_a_place))
            and form(facts.win.when) == form(p.Empty([stock]) & p.PilesInUse(line).exactly(1))
            and not any(isinstance(clause, p.ForbidDeal) for clause in facts.clauses)
            and len(facts.piles) - 1 == len(set(line)) == len(line) >= len(facts.game.rules.pack)
            and _is_inert(facts[stock])
            and not facts[stock].lifts
            and all(self._moves_whole(facts[pile]) for pile in line)
        )

    @cached_property
    def pairing(self) -> Pairing | None:
        """How the cards pair, if that is all that they do."""
        return pairing_of(self._facts) if self._is_orderly else None

    @cached_property
    def can_find_dead_ends(self) -> bool:
        """Whether cards can be shown to be stuck for good. Where spaces take any card, few are."""
        facts = self._facts
        roomy = any(each.starters == facts.cards or each.settles for each in facts.piles)
        # A card that is played on a waste would come round again, free of those that lay on it.
        comes_round = self._regathers_rows or self._waste_is_played_on_and_gathered
        return self.home_order is not None and not (roomy or comes_round)

    @cached_property
    def only_target(self) -> Pile | None:
        """The one pile that all cards are played on, if each card there is built on only once."""
        facts = self._facts
        if not self._moves_are_plain or facts.must_empty is None or self._dealing.redeals != 0:
            return None
        match [each for each in facts.piles if each.takes_cards or each.settles]:
            case [PileFacts(lifts=None, settles=[], acts_as_space=False) as target]:
                one_by_one = not target.takes_groups or not any(each.run for each in facts.piles)
                if one_by_one and target.pile not in {self._dealing.stock, *facts.must_empty}:
                    return target.pile
        return None

    @cached_property
    def stock_is_a_cycle(self) -> bool:
        """Whether turning cards is free, and matters only to the next play from the waste."""
        facts, dealing = self._facts, self._dealing
        if not facts.is_known or dealing.irregular or dealing.redeals is not None:
            return False
        if dealing.restricted or dealing.needs_room or dealing.needs_cards or not dealing.stock:
            return False
        if len(dealing.onto) > 1 or any(each.receives for each in facts.piles):
            return False
        stock, waste = facts[dealing.stock], facts[dealing.onto[0]]
        both = {stock.pile, waste.pile}
        return (
            _is_inert(stock)
            and _is_inert(waste)
            and not (stock.lifts or stock.turns_up or waste.run or waste.pile.kind.home)
            and waste.lifts is not None
            and self._only_the_deal_reads(both)
            and len(both & facts.goal.empty) != 1
        )

    @cached_property
    def rotated(self) -> frozenset[Pile]:
        """The piles whose every card is within reach, since a free deal only rotates them."""
        facts, dealing = self._facts, self._dealing
        if not facts.is_known or len(dealing.clauses) != 1 or dealing.redeals is not None:
            return frozenset()
        form, (deal,) = facts.forms.form, dealing.clauses
        named = (part for part in parts_of(deal.effects) if isinstance(part, Pile))
        piles = list(dict.fromkeys(named))
        turns = [p.UseRedeal(), *(p.Transfer(pile, pile, p.Amount.BOTTOM) for pile in piles)]
        is_free = (
            form(deal) == form(p.Deal(turns, only_if=p.RedealsLeft().at_least(1)))
            and not any(isinstance(clause, p.ForbidDeal | p.Receive) for clause in facts.clauses)
            and all(_only_gives_its_top_card(facts[pile]) for pile in piles)
            and self._only_the_deal_reads(set(piles))
        )
        return frozenset(piles if is_free else ())

    def _only_the_deal_reads(self, piles: set[Pile]) -> bool:
        """Whether no other rule names some piles, but to ban them as sources or want them empty."""
        facts = self._facts
        reading = [
            clause.when if isinstance(clause, p.Forbid) else clause
            for clause in facts.clauses
            if not isinstance(clause, p.Deal | p.Win) and getattr(clause, "pile", None) not in piles
        ]
        return piles.isdisjoint(piles_in((*reading, facts.goal.occupied, facts.goal.other)))

    @cached_property
    def _moves_are_plain(self) -> bool:
        """Whether cards only land where builds and starters say, and are dealt as is usual."""
        facts = self._facts
        are_regular = not any(each.irregular or each.receives for each in facts.piles)
        stock_is_apart = not self._dealing.stock or not facts[self._dealing.stock].takes_cards
        return facts.is_known and are_regular and stock_is_apart and not self._dealing.irregular

    @cached_property
    def _all_go_home_by_hand(self) -> bool:
        """Whether the goal is to play every card to a foundation, one at a time."""
        facts, dealing = self._facts, self._dealing
        has_groups = any(each.run for each in facts.piles)
        return (
            self._moves_are_plain
            and self._is_orderly
            and facts.must_empty == frozenset(facts.game.piles.in_play)
            and len(facts.game.piles.in_play) == len(self._in_play)
            and not any(
                each.acts_as_space or each.is_closed or (each.takes_groups and has_groups)
                for each in self._homes
            )
            and not any(pile.kind.home for pile in (*dealing.onto, dealing.stock) if pile)
            and not any(each.run for each in self._homes)
            and all(each.only_refills and not each.acts_as_space for each in self._in_play)
            and not any(source.kind.home for each in self._in_play for source in each.refill)
        )

    @cached_property
    def _way_home_is_open(self) -> bool:
        """Whether a foundation takes a card that fits from wherever it is."""
        sources = [each.pile for each in self._in_play if each.lifts]
        return not any(home.covered_by or any(map(home.bans_on, sources)) for home in self._homes)

    @property
    def _runs_come_round(self) -> bool:
        """Whether a card could be built on the end of a run that once lay on it."""
        facts, cards = self._facts, self._facts.cards
        if all(home.pile in facts.forms.anchored for home in self._homes):
            cards = cards.difference(*(home.starters for home in self._homes))
        in_play = cards
        for _ in in_play:
            cards = in_play & {child for card in cards for child in facts.children[card]}
        return bool(cards)

    @property
    def _waste_is_played_on_and_gathered(self) -> bool:
        takes_cards = any(self._facts[pile].takes_cards for pile in self._dealing.onto)
        return takes_cards and self._dealing.redeals != 0

    @property
    def _regathers_rows(self) -> bool:
        return len(self._dealing.onto) > 1 and self._dealing.redeals != 0

    @cached_property
    def _timing_is_free(self) -> bool:
        """Whether sending a card home sooner leaves the deals and the refills as good."""
        facts, dealing = self._facts, self._dealing
        if self._regathers_rows or dealing.restricted or dealing.needs_cards:
            return False
        # In turns of several cards, one card more or less in the waste changes which come up.
        if dealing.turn > 1 and (dealing.needs_room or self._waste_is_played_on_and_gathered):
            return False
        return not any(each.refill for each in facts.piles) or self._refills_only_come_sooner

    @property
    def _refills_only_come_sooner(self) -> bool:
        """Whether a card is as well off in a pile that it has refilled as it was in its reserve."""
        facts = self._facts
        refilled = [each for each in facts.piles if each.refill]
        if len({self.classes[each.pile.index] for each in refilled}) > 1:
            return False
        pile, (source, *others) = refilled[0].pile, refilled[0].refill
        reserve, dealt = facts[source], {self._dealing.stock, *self._dealing.onto}
        targets = (each for each in facts.piles if each.takes_cards)
        return (
            not (others or reserve.takes_cards or reserve.run or reserve.refill)
            and refilled[0].lifts is not None
            and dealt.isdisjoint([source, pile])
            and not any(each.covered_by for each in facts.piles)
            and all(each.bans_on(pile) == each.bans_on(source) for each in targets)
        )

    def _lifts_only_children(self, pile: PileFacts) -> bool:
        facts = self._facts
        return all(facts.followers(pile.run, card) <= facts.children[card] for card in facts.cards)

    def _moves_whole(self, pile: PileFacts) -> bool:
        """Whether a pile of the line takes a whole pile on its top card, and the line closes up."""
        effects = [
            p.Transfer(p.Origin.SOURCE, pile.pile, p.Amount.ALL),
            p.CloseUp(self._dealing.onto),
        ]
        form = self._facts.forms.form
        return (
            form(tuple(pile.receives)) == form((p.Receive(pile.pile, effects),))
            and not (pile.starters or pile.run or pile.settles or pile.covered_by)
            and not (pile.irregular or pile.restricted or pile.acts_as_space)
            and pile.capacity is None
        )


def is_orderly(facts: Facts, position: Position) -> bool:
    """Whether a position is one that play could keep up, as one made by hand may not be.

    No pile is over its capacity, each foundation is in order, a line of piles has no gap, and
    in a game of pairs no pile has been cleared while it was covered.
    """
    for each in facts.piles if facts.has_pairs else ():
        if not position.cards[each.pile.index] and position.cards_in(each.covered_by):
            return False
    for pile in facts.foundations:
        own, cards = facts[pile], position.cards[pile.index]
        build = own.gathers.build if own.gathers else own.build
        in_order = build.run_length(cards) if build else 1
        if cards and (cards[0] not in own.starters or in_order < len(cards)):
            return False
        if own.gathers and len(cards) not in (0, own.gathers.size):
            return False
    line = [bool(position.cards[pile.index]) for pile in facts.dealing.onto if facts[pile].receives]
    fit = (
        len(position.cards[each.pile.index]) <= each.capacity
        for each in facts.piles
        if each.capacity is not None
    )
    return all(fit) and (not facts.dealing.irregular or line == sorted(line, reverse=True))


def _is_inert(pile: PileFacts) -> bool:
    """Whether a pile takes no card from the player, and has no rule but on what leaves it."""
    return not (pile.takes_cards or pile.settles or pile.restricted or pile.covered_by)


def _only_gives_its_top_card(pile: PileFacts) -> bool:
    return _is_inert(pile) and pile.lifts is not None and not (pile.run or pile.lifts.whole)
