"""`sol train`, and the files that it leaves."""

import json
import sys
from contextvars import copy_context
from pathlib import Path
from textwrap import dedent

import pytest

from sol_solitaire import FileError, Rules, game, load_game
from sol_solitaire.vocabulary import KeepBottom
from sol_tool_solver.analysis import opening_analysis
from sol_tool_solver.dispatch import kernel_is_compiled
from sol_tool_solver.evaluation import records
from sol_tool_solver.evaluation.records import strategy_for_shape, strategy_of
from sol_tool_solver.evaluation.strategy import Planning, Strategy
from sol_tool_solver.evaluation.weights import shape_of, styles
from sol_tool_solver.kernel.evaluators.features import FEATURES
from sol_tool_solver.solving import portfolio_for
from sol_tool_solver.survey.task import Limits, Task
from support import KERNEL_IDS
from support.cluster import dask_cluster
from support.training import untrained_ids

needs_the_kernel = pytest.mark.skipif(
    not kernel_is_compiled(), reason="there is no C compiler here"
)
BRIEFLY = "--effort", 0.002
LEARNED = Strategy(
    {"best first": 1, "learned beam": 3},
    Planning("beam", "table", size=8),
    tuple(feature % 7 - 3 for feature in range(FEATURES)),
)
WICK = """
    import sol_solitaire as sol
    @sol.game("wick")
    def wick():
        "A short game."
        tableau = sol.Tableau(3, sol.Build.down(sol.{suits}), cards=2, face_down=1)
        homes, pack = sol.Foundations(capacity=6), sol.pack(ranks=list(sol.Rank)[:6])
        return sol.Rules(sol.Stock(), sol.Waste(), homes, tableau, pack=pack)
"""


@pytest.fixture
def wick(plugin):
    """Install a stranger's game, and give the folder that its module is in."""
    return plugin("sol-game-wick", WICK.format(suits="SAME_SUIT"), games={"wick": "wick"})


def kept_by(done):
    return Path(done.stdout.split("That is kept in ")[1].strip())


def strategy(id, **options):
    return strategy_of(opening_analysis(load_game(id, **options)))


@pytest.mark.slow
def test_every_shape_has_a_strategy():
    shapes = {shape_of(opening_analysis(load_game(id))) for id in KERNEL_IDS} | set(styles())
    assert all(strategy_for_shape(shape).shares for shape in shapes)


@pytest.mark.slow
def test_every_game_of_ours_is_trained_for_its_present_rules():
    assert untrained_ids() == [], "Run `make training`."


def test_an_untrained_variant_borrows_from_its_original_if_they_have_one_shape():
    def variant(id):
        kinds = load_game(id).rules.kinds
        mine = game("mine", variant_of="klondike")(lambda: Rules(*kinds, KeepBottom("f")))()
        return opening_analysis(mine)

    assert strategy_of(variant("klondike")) == strategy("klondike")
    other = variant("freecell")
    assert strategy_of(other) == strategy_for_shape(shape_of(other)) != strategy("klondike")


def test_training_goes_by_the_clauses_and_other_options_borrow_the_defaults(request):
    request.addfinalizer(records._trained.cache_clear)
    for id in ("spider-two-suits", "klondike"):
        records.keep(load_game(id), LEARNED, records.own_folder())
    assert strategy("spider", suits=2) == LEARNED != strategy("spider")
    assert strategy("klondike", draw=1) == LEARNED != strategy("saratoga")


def test_games_with_the_same_rules_each_keep_a_file_and_the_files_agree(tmp_path):
    first = records.keep(load_game("spider-two-suits"), strategy_for_shape("runs"), tmp_path)
    second = records.keep(load_game("spider", suits=2), LEARNED, tmp_path)
    assert first != second
    assert records.read(first) == records.read(second) == LEARNED


@needs_the_kernel
def test_a_worker_solves_by_the_strategy_that_came_with_each_job():
    game = load_game("freecell")

    def strategy_used(given):
        Task(game, "solver", Limits(), given)([1])
        with portfolio_for(game, game.deal(1)) as portfolio:
            return portfolio.strategy

    for given in (strategy_for_shape("cells"), LEARNED):
        assert copy_context().run(strategy_used, given) == given


@needs_the_kernel
def test_training_is_the_same_on_any_workers_and_is_used_until_the_rules_change(wick, sol):
    def player_version():
        line = sol("survey", "wick", "--player", "hint", "--deals", 1, "--out", "-").stdout
        return json.loads(line)["player_version"]

    untrained = player_version()
    own = kept_by(sol("train", "wick", *BRIEFLY, "--jobs", 1))
    with dask_cluster(sys.executable) as address:
        shipped = kept_by(sol("train", "wick", *BRIEFLY, "--ship", "--scheduler", address))
    assert shipped.parent == wick / "sol_game_wick.training"
    assert own.read_bytes() == shipped.read_bytes()
    own.unlink()
    records.write(shipped, LEARNED)
    assert player_version() != untrained
    (wick / "sol_game_wick.py").write_text(dedent(WICK.format(suits="ALTERNATING_COLOURS")))
    assert player_version() == untrained
    again = kept_by(sol("train", "wick", *BRIEFLY, "--ship"))
    assert list(shipped.parent.iterdir()) == [again] != [shipped]


def test_what_cannot_be_trained_is_refused_with_its_cause(sol):
    assert "because of the override" in sol("train", "poker-squares", status=2).stderr
    assert "from 0.001 to 1000, not nan" in sol("train", "golf", "--effort", "nan", status=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_strategy_reads_back_however_its_file_is_saved_again(encoding, tmp_path):
    records.write(path := tmp_path / "wick.json", LEARNED)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert records.read(path) == LEARNED


def test_best_first_still_starts_when_a_formatter_has_sorted_the_keys(tmp_path):
    records.write(path := tmp_path / "wick.json", strategy_for_shape("rows"))
    path.write_text(json.dumps(json.loads(path.read_text()), sort_keys=True, indent=2))
    assert list(records.read(path).shares) == ["best first", "scouts", "beam"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "needs a newer sol"),
        ('"shares"', '"shared"', "it has no 'shares'"),
        ('"best first": 1', '"scouts": 1', "none of its searches is best first"),
        ('"best first": 1', '"depth first": 1', "none of its searches is best first"),
        ('"learned beam": 3', '"learned beam": 0', "its shares"),
        ('"size": 8', '"size": 5000', '"size" cannot be 5000'),
        ('"size"', '"width"', '"width" is not a part of planning'),
        ('"format": 1', '"format": "1"', "its format is not a whole number"),
        ('"table": {', '"chair": {', "it has no 'table'"),
        ('"bias": [', '"bias": [1,', '"bias" is not a row'),
        ("[-3,", "[-30000,", "is not a row"),
        ("\n}\n}", "", "It is damaged"),
    ],
)
def test_a_damaged_strategy_is_refused_with_its_cause(old, new, cause, tmp_path):
    records.write(path := tmp_path / "wick.json", LEARNED)
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(FileError, match=cause):
        records.read(path)
