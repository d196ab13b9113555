"""Games in which cards only ever leave, in pairs or alone, and never move from pile to pile."""

from typing import NamedTuple

from sol_solitaire import Card, Pile
from sol_solitaire import primitives as p
from sol_tool_solver.analysis.facts import Facts, PileFacts


class Pairing(NamedTuple):
    """What such a game's clauses come to. They may allow less than this says, but never more."""

    partners: dict[Card, frozenset[Card]]
    """The cards that each could leave with."""
    singles: frozenset[Card]
    """The cards that could leave alone."""
    dealt: frozenset[Pile]
    """The piles whose cards a deal may move."""
    covers: dict[Pile, frozenset[Pile]]
    """For each other pile in play, those of them that must be empty before it is free."""
    singles_go_at_once: bool
    """Whether a single is never worth keeping."""


def pairing_of(facts: Facts) -> Pairing | None:
    """A game's pairing, if it is such a game, and is won by emptying piles."""
    dealing = facts.dealing
    if not facts.is_known or facts.must_empty is None or dealing.irregular:
        return None
    match [each for each in facts.piles if each.pile.kind.home]:
        case [PileFacts(lifts=None, build=None, irregular=False, receives=[], settles=[]) as home]:
            in_play = [each for each in facts.piles if each is not home]
        case _:
            return None
    dealt = frozenset(pile for pile in (dealing.stock, *dealing.onto) if pile)
    if home.pile in dealt | facts.must_empty or not any(each.build for each in in_play):
        return None
    if not all(_only_pairs(facts, each, home.pile) for each in in_play):
        return None
    partners = facts.neighbours
    covers = {
        each.pile: each.covered_by - dealt - {home.pile}
        for each in in_play
        if each.pile not in dealt
    }
    is_plain = (
        home.acts_as_space
        and not (home.is_closed or home.covered_by or home.capacity is not None)
        and not any(home.bans_on(each.pile) for each in in_play)
        and not any(each.restricted or home.pile in each.covered_by for each in facts.piles)
        and not any(partners[card] for card in home.starters)
    )
    # In turns of several cards, or in rows, one card less changes how the rest come up.
    deals_singly = dealing.turn == 1 and len(dealing.onto) <= 1
    waits = dealing.restricted or dealing.needs_cards or dealing.needs_room
    is_unread = not any(each.covered_by & dealt for each in in_play)
    at_once = is_plain and deals_singly and not waits and is_unread and bool(home.starters)
    return Pairing(partners, home.starters, dealt, covers, at_once)


def _only_pairs(facts: Facts, pile: PileFacts, home: Pile) -> bool:
    """Whether a pile takes no card, but to send it home with its own top card."""
    if pile.irregular or pile.starters or pile.settles or pile.run or pile.acts_as_space:
        return False
    both = p.Transfer(pile.pile, home), p.Transfer(p.Origin.SOURCE, home)
    whens = p.ALWAYS, ~p.Empty([pile.pile])
    ways = (
        facts.forms.form((p.Receive(pile.pile, effects, when),))
        for effects in (both, both[::-1])
        for when in whens
    )
    return not pile.build or facts.forms.form(tuple(pile.receives)) in ways
