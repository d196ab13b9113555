"""Which piles the clauses treat alike, so that their cards could change places."""

from collections import Counter
from collections.abc import Hashable, Mapping
from itertools import chain, pairwise

from sol_solitaire import Pile, pack
from sol_solitaire import primitives as p
from sol_tool_solver.analysis.facts import Facts, PileFacts, refill_source
from sol_tool_solver.analysis.forms import NOTHING, piles_in

_FIRST_COUNTS = (p.Lifts, p.Supermove, p.Receive, p.Settle, p.Deal)
"""The clauses whose order matters."""


def pile_classes(facts: Facts) -> list[int]:
    """For each pile, a number that it shares with the piles that it is interchangeable with."""
    if _runs_are_gathered_alike(facts):
        classes = _classes(facts, in_any_order=True)
        if len({classes[each.pile.index] for each in facts.piles if each.gathers}) == 1:
            return classes
    return _classes(facts, in_any_order=False)


def _classes(facts: Facts, *, in_any_order: bool) -> list[int]:
    rules = _rules(facts, in_any_order)
    naming: dict[Pile, list[Hashable]] = {each.pile: [] for each in facts.piles}
    for rule in rules:
        for pile in piles_in(rule):
            naming[pile].append(rule)
    classes = list(range(len(facts.piles)))
    # Only neighbours are tried, since no other pile settles between them.
    for left, right in pairwise(facts.piles):
        swap = {left.pile: right.pile, right.pile: left.pile}
        if (
            _look_alike(left.pile, right.pile)
            and all(_swapped(rule, swap) in rules for pile in swap for rule in naming[pile])
            and (in_any_order or _may_settle_first(facts, left, right.pile))
            and not any(right.pile in piles_in(needs) for needs in left.turns_up)
        ):
            classes[right.pile.index] = classes[left.pile.index]
    return classes


def _rules(facts: Facts, in_any_order: bool) -> set[Hashable]:
    """Each clause's form, with its place among its like where that matters."""
    rules: set[Hashable] = set()
    met = Counter[Hashable]()
    for clause in facts.clauses:
        pile = getattr(clause, "pile", None)
        if in_any_order and isinstance(clause, p.Settle) and (run := facts[clause.pile].gathers):
            rules.add((p.TakeRun, pile, frozenset(run.sources)))
        else:
            like = type(clause).__name__, pile
            met[like] += isinstance(clause, _FIRST_COUNTS)
            rules.add((met[like], facts.forms.form(clause)))
    return rules


def _swapped(form: Hashable, swap: Mapping[Pile, Pile]) -> Hashable:
    if isinstance(form, tuple | frozenset):
        parts = (_swapped(part, swap) for part in form)
        return tuple(parts) if isinstance(form, tuple) else frozenset(parts)
    return swap.get(form, form) if isinstance(form, Pile) else form


def _look_alike(one: Pile, other: Pile) -> bool:
    """Whether they count and show alike, which the clauses do not say."""
    kinds = one.kind, other.kind
    return len({(kind.home, kind.out_of_play, kind.showing(pack())) for kind in kinds}) == 1


def _may_settle_first(facts: Facts, own: PileFacts, twin: Pile) -> bool:
    """Whether it is all one which of two like piles has its automatic steps first."""
    if not own.settles:
        return True
    if any(piles_in(needs) - {own.pile} for needs in own.turns_up):
        return False
    if own.merges_into:
        return _merges_never_vie(facts)
    # A refill acts only on an empty pile, and two empty piles are the same either way round.
    needs = (facts.forms.needs(settle.when) or NOTHING for settle in own.settles)
    only_if_empty = all(own.pile in each.empty for each in needs)
    refills = all(refill_source(each) and twin not in piles_in(each) for each in own.settles)
    return only_if_empty and refills


def _merges_never_vie(facts: Facts) -> bool:
    """Whether each card that goes by itself has one place, which no other card could take."""
    settling = [each for each in facts.piles if each.settles]
    homes = [facts[home] for each in settling for home in each.merges_into]
    is_plain = all(
        each.merges_into and facts.forms.needs(each.settles[0].when) == NOTHING for each in settling
    ) and all(
        home.pile in facts.forms.anchored
        and home.build is homes[0].build
        and not (home.irregular or home.restricted or home.acts_as_space or home.covered_by)
        for home in homes
    )
    if not is_plain or len(facts.cards) < len(facts.game.rules.pack):
        return False
    followers = [facts.followers(homes[0].build, card) for card in facts.cards]
    return (
        all(len(each) < 2 for each in followers)
        and max(Counter(chain(*followers)).values(), default=1) == 1
    )


def _runs_are_gathered_alike(facts: Facts) -> bool:
    """Whether all that settles is that each finished run leaves, for any of enough places."""
    places = [each for each in facts.piles if each.settles]
    runs = [each.gathers for each in places if each.gathers and each.is_closed]
    if not runs or len(runs) < len(places):
        return False
    for number, place in enumerate(places):
        needs = facts.forms.needs(place.settles[0].when) or NOTHING
        earlier = {frozenset([each.pile]) for each in places[:number]}
        if needs.empty != {place.pile} or needs.other or not needs.occupied <= earlier:
            return False
    ways = {(frozenset(run.sources), run.size, facts.forms.build(run.build)) for run in runs}
    turn_plainly = all(needs == NOTHING for each in facts.piles for needs in each.turns_up)
    return (
        len(ways) == 1 and turn_plainly and len(runs) * runs[0].size >= len(facts.game.rules.pack)
    )
