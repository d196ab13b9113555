"""What the solver does not know must keep a game out of the kernel, and its prunings off."""

import inspect
import json
from dataclasses import dataclass, fields

import pytest

import sol_solitaire
from sol_solitaire import (
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    Goal,
    Lift,
    PileKind,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    pack,
    primitives,
)
from sol_solitaire.primitives import CardCount, Condition, Empty, Forbid, ForbidDeal, Lock
from sol_solitaire.tools import solve
from sol_solitaire.vocabulary import Reshuffle, Word
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.analysis.forms import KNOWN
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.dispatch import kernel_is_compiled, obstacle
from sol_tool_solver.kernel.encoding import ENCODERS
from support.wheels import game_source

DOWN = Build.down(ANY_SUIT)
KINDS = [
    each
    for each in vars(sol_solitaire).values()
    if inspect.isclass(each) and issubclass(each, PileKind) and each is not PileKind
]


def declared(*parts, rules=Rules, tableau=None, **keywords):
    piles = Stock(), Waste(), Foundations(), tableau or Tableau(4, DOWN, cards=1)
    return game("mine")(lambda: rules(*piles, *parts, **keywords))()


def obstacle_in(mine):
    cause = obstacle(mine, mine.deal(1))
    return None if cause and "C compiler" in cause else cause


def proved_in(mine):
    return analysis_of(mine, mine.deal(1)).proofs.earned


def word(clause):
    return type("Mine", (Word,), {"lower": lambda self, piles: [clause(piles)]})()


def test_every_keyword_is_lowered_or_is_known_to_be_no_rule():
    """A new keyword fails here. Give it a word in `lowering`, unless it is no rule of play."""
    lowered = {"build", "lift", "run", "start", "start_sources", "sources", "refill", "capacity"}
    lowered |= {"covered_by", "turns_up", "onto", "turn", "redeals", "into_spaces", "alone"}
    lowered |= {"in_lots", "gather", "crossing"}
    others = {"count", "cards", "face_down", "laid_out", "to_bottom", "layout", "columns"}
    assert {field.name for kind in KINDS for field in fields(kind)} == lowered | others
    of_rules = {"kinds", "pack", "goal", "redeals", "reshuffles", "scoring", "shape"}
    assert set(inspect.signature(Rules).parameters) == of_rules


@pytest.mark.parametrize(
    ("keyword", "value"),
    [(keyword, each) for keyword, enum in (("lift", Lift), ("start", Start)) for each in enum],
)
def test_every_value_of_a_keyword_is_lowered(keyword, value):
    mine = declared(tableau=Tableau(4, DOWN, cards=1, **{keyword: value}))
    own = [c for c in mine.program.clauses if getattr(c, "pile", None) is mine.piles["t1"]]
    lowered = {"lift": primitives.Lifts, "start": primitives.Takes}[keyword]
    found = [c for c in own if isinstance(c, lowered) and getattr(c, "space", True)]
    assert bool(found) == (value is not Lift.NONE)
    assert obstacle_in(mine) is None
    assert Pruning.SYMMETRY in proved_in(mine)


@pytest.mark.parametrize("goal", Goal)
def test_every_goal_is_lowered(goal):
    assert obstacle_in(declared(goal=goal)) is None


def test_the_kernel_knows_every_primitive_and_every_field_of_each():
    bases = (primitives.Clause, Condition, primitives.Measure, primitives.Effect)

    def descendants(cls):
        for each in cls.__subclasses__():
            yield from [each] * (not each.__subclasses__() or each in ENCODERS)
            yield from descendants(each)

    own = {cls for base in bases for cls in descendants(base) if "sol_solitaire" in cls.__module__}
    assert own | {primitives.Look} == set(ENCODERS) == KNOWN
    for cls, encoder in ENCODERS.items():
        names = list(inspect.signature(encoder).parameters)[1:]
        assert sorted(inspect.signature(cls).parameters) == sorted(names), cls
        assert cls.__name__ in primitives.__all__


class Reshuffled(Rules):
    """An override that has been moved in among sol's own rules."""

    __module__ = Rules.__module__

    def deal(self, table):
        table.use_redeal()
        cards = table.reshuffled(table.cards_in("t"))
        for place, pile in enumerate(table.select("t")):
            table.put(pile, cards[place * 3 : place * 3 + 3])


def test_an_override_among_sols_own_rules_is_still_an_override():
    ranks = list(Rank)[:3]

    def fans(rules, *words):
        piles = Foundations(), Tableau(4, Build.down(SAME_SUIT), cards=3, start=Start.NEVER)
        keywords = dict(pack=pack(ranks=ranks), redeals=1, reshuffles=True)
        return game("fans")(lambda: rules(*piles, *words, **keywords))()

    moved, in_words = fans(Reshuffled), fans(Rules, Reshuffle("t", size=3, times=1))
    assert obstacle_in(moved) == "the override Reshuffled.deal"
    assert proved_in(moved) == Pruning(0)
    verdicts = [[solve(g, g.deal(n), 60).verdict for n in range(8)] for g in (moved, in_words)]
    assert verdicts[0] == verdicts[1]
    assert "winnable" in verdicts[0]


class Static(Tableau):
    settle = staticmethod(lambda table, pile: None)


class Loose(Build):
    words = "anyhow"

    def fits(self, below, card):
        return True

    def run_length(self, cards):
        return min(len(cards), 2)


class Tuesday(Condition):
    def holds(self, table):
        return False


class Weaker(Empty):
    def holds(self, table):
        return False


def patched():
    tableau = Tableau(4, DOWN, cards=1)
    tableau.check_drop = lambda table, drop: None
    return tableau


def with_a_field(piles):
    lock = Lock(piles["t1"])
    lock.on_sundays = False
    return lock


@pytest.mark.parametrize(
    ("mine", "cause"),
    [
        (lambda: declared(tableau=Static(4, DOWN, cards=1)), "the override Static.settle"),
        (lambda: declared(tableau=patched()), "the override Tableau.check_drop"),
        (lambda: declared(tableau=Tableau(4, Loose(), cards=1)), "the override Loose.run_length"),
        (
            lambda: declared(word(lambda _: ForbidDeal(Tuesday()))),
            "the word Mine, for its own Tuesday",
        ),
        (
            lambda: declared(word(lambda _: ForbidDeal(Weaker([])))),
            "the word Mine, for its own Weaker",
        ),
        (lambda: declared(word(with_a_field)), "the word Mine, for the field Lock.on_sundays"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_understood_is_named_and_still_searched(mine, cause):
    mine = mine()
    assert obstacle_in(mine) == cause
    assert proved_in(mine) == Pruning(0)
    solution = solve(mine, mine.deal(1), 0.01)
    assert (solution.engine, cause in solution.engine_note) == ("general", True)


def test_a_games_own_field_changes_no_rule_by_itself():
    @dataclass(eq=False, kw_only=True)
    class Polite(Tableau):
        tone: str = "Sorry."

    mine = declared(tableau=Polite(4, DOWN, cards=1))
    assert (obstacle_in(mine), proved_in(mine)) == (None, proved_in(declared()))


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        (dict(tableau=Tableau(58)), None),
        (dict(tableau=Tableau(59)), "its 65 piles, as the kernel has 64"),
        (dict(pack=pack(4)[:159]), None),
        (dict(pack=pack(4)[:160]), "its 160 cards, as the kernel holds 159"),
    ],
)
def test_a_game_that_is_too_large_is_refused(keywords, cause):
    assert obstacle_in(declared(**keywords)) == cause


def test_a_rule_that_depends_on_other_piles_keeps_only_the_prunings_that_cannot_mind():
    def limit(piles):
        return Forbid(piles["t1"], when=CardCount(piles.home).at_least(4))

    assert Pruning.SAFE_HOME in proved_in(declared())
    mine = declared(word(limit))
    assert (obstacle_in(mine), proved_in(mine)) == (None, Pruning.SYMMETRY)
    assert len(set(analysis_of(mine, mine.deal(1)).proofs.classes[-4:])) == 2


def test_solve_and_check_name_a_strangers_override(plugin, sol):
    extra = '''
    class Strict(Rules):
        """No rule at all."""
        def check_move(self, table, drop):
            return None
    '''
    plugin("sol-game-mine", game_source("mine", extra, "Strict"), games=["mine"])
    note = "The kernel is not used, because of the override Strict.check_move."
    answer = json.loads(sol("solve", "mine", "--time", 0.1, "--json").stdout)
    assert (answer["engine"], answer["engine_note"]) == ("general", note)
    assert f"solver: general. {note}" in sol("check", "mine", "--deals", 1, "--time", 0).stdout
    if kernel_is_compiled():
        assert "solver: kernel\n" in sol("check", "clock", "--deals", 1, "--time", 0).stdout
