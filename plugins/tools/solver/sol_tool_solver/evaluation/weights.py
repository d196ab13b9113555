"""The weights that order a search. Each shape of game has its own, in weights.toml."""

import random
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from sol_tool_solver.analysis import Analysis, Role

FILE = Path(__file__).with_suffix(".toml")


class Weights(NamedTuple):
    """The cost of each thing that stands in the way. A search cannot tell costs within 4 apart."""

    in_tableau: int = 16
    """For each card that must still leave such a pile."""
    in_cell: int = 24
    in_reserve: int = 40
    in_waste: int = 20
    in_stock: int = 20
    covering: int = 0
    """For a card, times the piles that its own pile covers."""
    step: int = 16
    """For each step of progress that is still to be made, in a game with a goal of its own."""
    uneven: int = 0
    """For a foundation, times a sixteenth of the square of what it lacks."""
    filled: int = 16
    """For a pile in use, if it would take cards when empty."""
    cramped: int = 0
    """For having no cell or space free. It halves for each that is."""
    tall: int = 0
    """For a pile, times a sixteenth of the square of its height."""
    unrelated_tops: int = 0
    """For sixteen pairs of top cards that could not go one on the other."""
    stranded: int = 0
    """For each card that would be left if the stock were turned to its end, playing what fits."""

    face_down: int = 24
    deep: int = 0
    """For a face-down card, times a quarter of the cards under it."""
    hiding: int = 0
    """For a pile with any card face down."""
    over_face_down: int = 0
    blocks: int = 8
    """For a card that lies over one that goes home sooner."""
    blocks_own_suit: int = 8
    blocks_unbuilt: int = 0
    """For such a card that does not follow the one under it."""
    inverted: int = 0
    """For such a card that lies directly on it."""
    buries_parent: int = 0
    """For a card that lies over one that it could go on."""
    buries_early: int = 0
    """For a card, times a quarter for each first-needed card under it, and less for later ones."""
    buries_next: int = 4
    """For a card over one that could go home now."""
    low_base: int = 0
    """For a pile whose lowest card is needed first, and less for later ones."""
    unbuilt: int = 4
    """For a card that does not follow the one under it."""
    broken_run: int = 0
    """For a card that cannot be moved along with the one under it."""
    waste_order: int = 16
    """How many sixteenths of these costs of order count in a waste."""
    reserve_order: int = 16

    series_deadlock: int = 0
    """Where each card is meant for one foundation: for one over a card that must go there first."""
    series_skip: int = 0
    """For one that is not the very next before the card under it."""
    series_gap: int = 0
    """For each turn between the two."""
    series_floor: int = 0
    """For each turn by which a pile's lowest card is not the last."""
    series_crossing: int = 0
    """For two that are meant for different foundations."""
    series_close: int = 0
    """For each turn by which the upper of those is wanted less than three turns sooner."""
    series_late: int = 0
    """For each turn by which it is wanted later."""

    crowding: int = 8
    """For each doubling of the states already met that look the same."""
    repeats: int = 0
    """For each doubling of the times that the same move was met at the same stage."""
    noise: int = 0
    """The most that is added at random."""
    moves: int = 8
    """For each eight moves made."""
    turns: int = 4
    """How many expansions in eight go round the stages of the game, and not to the best of all."""

    deal: int = 16
    """In a plan, for ending with a deal."""
    deal_haste: int = 0
    """For each move of such a plan."""
    haste: int = 0
    """For each move of any other plan."""
    last_pass: int = 0
    """For having no redeal left, so that a plan does not squander them. Each one halves it."""


NO_WEIGHTS = Weights(*[0] * len(Weights._fields))


class Style(NamedTuple):
    """The weights for one shape of game."""

    solving: Weights
    planning: Weights
    """For choosing between lines that end at an unknown card."""
    sprint: Weights | None = None
    """For one short try before any other search, in a shape where that wins most deals."""


def shape_of(analysis: Analysis) -> str:
    """What kind of game it is, as far as a search cares."""
    facts, dealing = analysis.facts, analysis.facts.dealing
    tableau = [facts[pile] for pile in analysis.piles_in_role(Role.TABLEAU) if facts[pile].build]
    is_tangled = any(
        each.lifts and not each.lifts.whole and each.run and facts.is_anything(each.run)
        for each in tableau
    )
    reserves = set(analysis.piles_in_role(Role.RESERVE))
    if analysis.proofs.is_a_line:
        return "line"
    if analysis.gathers_runs:
        return "tangled runs" if is_tangled else "runs"
    if analysis.follows_progress:
        return "own goal"
    if not facts.foundations and len(analysis.to_empty) == len(analysis.game.piles.in_play):
        return "pairs" if facts.has_pairs else "discards"
    if not tableau:
        if len(facts.foundations) <= 1:
            return "one pile"
        return "built waste" if facts.building else "other"
    if analysis.sorts:
        return "sorting in suit" if analysis.sorts_in_suit else "sorting"
    if is_tangled:
        return "tangled"
    if not dealing.onto:
        if analysis.piles_in_role(Role.CELL):
            return "cells"
        return (
            "open"
            if 2 * sum(t.starters == facts.cards for t in tableau) >= len(tableau)
            else "fans"
        )
    if analysis.roles[dealing.onto[0]] is Role.TABLEAU:
        return "rows"
    if any(reserves.intersection(each.refill) for each in tableau):
        return "reserve"
    if reserves and not any(each.starters for each in tableau):
        return "terrace"
    if dealing.redeals is None:
        return "cycle"
    return "two packs" if len(analysis.game.rules.pack) > len(facts.cards) else "other"


@cache
def styles() -> dict[str, Style]:
    """Each shape's style. Where it has no weights for planning, those for solving are used."""
    found = {}
    for shape, table in tomllib.loads(FILE.read_text(encoding="utf-8")).items():
        solving = Weights(**table.get("solving", {}))
        usual = {"planning": solving._replace(turns=0, stranded=0)}
        own = {purpose: Weights(**weights) for purpose, weights in table.items()}
        found[shape] = Style(**{"solving": solving} | usual | own)
    return found


@lru_cache(maxsize=32)
def style_of(analysis: Analysis) -> Style:
    """The weights for a game, by the shape of its rules."""
    return styles().get(shape_of(analysis)) or Style(Weights(), Weights(turns=0))


def weights_for_table(price: int = 0, deal_price: int = 0) -> Weights:
    """The weights that a search needs when a learned table is its evaluator."""
    return Weights(crowding=16, repeats=8, moves=4, haste=price, deal_haste=price, deal=deal_price)


@lru_cache(maxsize=256)
def varied(weights: Weights, attempt: int) -> Weights:
    """Other weights near these, and always the same for the same attempt."""
    dice = random.Random(attempt)
    near = Weights(*(round(weight * dice.lognormvariate(0, 0.5)) for weight in weights))
    return near._replace(turns=min(near.turns, 8), noise=near.noise + dice.randrange(8))
