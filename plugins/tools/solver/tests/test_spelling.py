"""A game has the same analysis whether its rules are keywords or words."""

from copy import copy
from dataclasses import replace

import pytest

from sol_solitaire import Lift, Pile, PileKind, Rank, Rules, Start, game, load_game
from sol_solitaire import primitives as p
from sol_solitaire.vocabulary import CardsHome, Cleared, Objective, Refill, SpacesTake, Word
from sol_tool_solver.analysis import Role, analysis_of
from sol_tool_solver.analysis.proofs import EVERY_PRUNING, Pruning
from sol_tool_solver.autoplay import safe_moves
from sol_tool_solver.dispatch import encoding_of, engine_for
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.evaluation.weights import shape_of, style_of
from sol_tool_solver.kernel.evaluators.tables import GameTables, WeightTables
from sol_tool_solver.kernel.successors.prunings import Prunings
from support.sample import KERNEL_SAMPLE

KEYWORDS = ["build", "start", "sources", "capacity", "takes_groups", "refill", "turns_up"]
KEYWORDS += ["covered_by", "lift"]


def moved(part, piles):
    """A primitive, about the like piles of another game."""
    match part:
        case Pile():
            return list(piles)[part.index]
        case tuple() | frozenset():
            return type(part)(moved(each, piles) for each in part)
        case p.Clause() | p.Condition() | p.Measure() | p.Effect() | p.Look() if (
            part is not p.NEVER
        ):
            vars(part := copy(part)).update({k: moved(v, piles) for k, v in vars(part).items()})
    return part


def in_one_word(usual):
    """The game on bare piles, whose letters say nothing, with a stranger's word for every rule."""
    *clauses, win = usual.program.clauses

    class Everything(Word):
        replaces = KEYWORDS

        def select(self, piles, names=None):
            return tuple(piles)

        def lower(self, piles):
            return [moved(clause, piles) for clause in clauses]

    class Goal(Objective):
        def won(self, piles):
            return moved(win.when, piles)

        def progress(self, piles):
            return moved(win.progress, piles)

    class Dealt(Rules):
        def lay_out(self, table, cards):
            for pile, own in zip(table.piles, usual.deal(1).cards, strict=True):
                table.put(pile, own)

    def bare(pile):
        kind = pile.kind
        facts = dict(letter="y", home=kind.home, out_of_play=kind.out_of_play)
        facts["hides_if_squared"] = kind.hides_if_squared
        return type("Bare", (PileKind,), facts)(lift=Lift.NONE, layout=kind.layout)

    rules = usual.rules
    whole = dict(pack=rules.pack, redeals=rules.redeals or 0, reshuffles=rules.reshuffles)
    Goal.words = "it is won"
    return game("respelt")(
        lambda: Dealt(*map(bare, usual.piles), Everything(), goal=Goal(), **whole)
    )()


def tables(played):
    """All that a search is told of a game."""
    analysis = analysis_of(played, played.deal(1))
    prunings = Prunings(analysis, encoding_of(played), EVERY_PRUNING, streamlined=False)
    weight_tables = WeightTables(analysis, style_of(analysis).solving)
    told = vars(prunings) | vars(GameTables(analysis)) | vars(weight_tables)
    return told | {"earned": analysis.proofs.earned, "shape": shape_of(analysis)}


@pytest.mark.parametrize("id", KERNEL_SAMPLE)
def test_a_strangers_word_earns_all_that_the_keywords_do(id):
    usual = load_game(id)
    assert tables(in_one_word(usual)) == tables(usual)


def respelt(id, *words, goal=None, **tableau):
    rules = load_game(id).rules
    kinds = (replace(kind, **tableau) if kind.letter == "t" else kind for kind in rules.kinds)
    return game(id)(lambda: Rules(*kinds, *words, goal=goal or rules.goal))()


@pytest.mark.parametrize(
    ("id", "other"),
    [
        ("storehouse", lambda id: respelt(id, Refill("t", "r"), refill="")),
        ("klondike", lambda id: respelt(id, SpacesTake("t", [Rank.KING]), start=Start.ANY)),
        ("klondike", lambda id: respelt(id, SpacesTake("t2 t5", [Rank.KING]))),
        ("klondike", lambda id: respelt(id, goal=CardsHome(52, "all are home"))),
        ("golf", lambda id: respelt(id, goal=Cleared("t", "it is clear"))),
    ],
)
def test_a_word_of_the_vocabulary_is_searched_just_as_its_keyword_is(id, other):
    def searches(played):
        for opening in map(played.deal, range(4)):
            engine = engine_for(played, opening, 16 * MEGABYTE)
            engine.start(opening)
            yield engine.run(300), engine.states, safe_moves(played, opening)

    usual, other = load_game(id), other(id)
    assert tables(other) == tables(usual)
    assert list(searches(other)) == list(searches(usual))


def test_a_strangers_own_rule_keeps_the_prunings_that_it_does_not_spoil():
    class NoQueens(Word):
        def lower(self, piles):
            queens = [card for card in piles.pack if card.rank is Rank.QUEEN]
            return (p.Forbid(cell, cards=queens) for cell in self.select(piles))

    mine = respelt("freecell", NoQueens("c"))
    proofs = analysis_of(mine, mine.deal(1)).proofs
    assert proofs.earned == Pruning.SAFE_HOME | Pruning.SYMMETRY
    assert len(set(proofs.classes)) == 3


@pytest.mark.parametrize(("id", "cells"), [("freecell", 4), ("gaps", 0)])
def test_a_place_for_one_card_is_a_cell_only_if_it_takes_most_cards(id, cells):
    played = load_game(id)
    assert len(analysis_of(played, played.deal(1)).piles_in_role(Role.CELL)) == cells
