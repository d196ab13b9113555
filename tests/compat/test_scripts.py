"""Move files and JSON, against what the release that wrote `scripts/runs.json` made of them."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).with_name("scripts")
RUNS = json.loads((SCRIPTS / "runs.json").read_text("utf-8"))
DEAL = {"game": str, "options": dict, "seed": int}
KEYS = {
    "list storehouse": [
        {"tags": list, "difficulty": str, "solver_win_percent": int, "hint_win_percent": int}
    ],
    "deal gaps --seed 1": DEAL | {"redeals": int, "shuffle": int, "piles": dict, "text": str},
    "rules golf": {
        **dict.fromkeys(["game", "title", "summary", "family"], str),
        "aliases": list,
        "options": dict,
        "available_options": [dict.fromkeys(["name", "default", "allowed", "help"], str)],
        "piles": [{"name": str, "kind": str}],
        "sections": dict,
    },
    "solve wall --seed 1 --time 0.1": {"engine_note": str},
    "resume --list": [DEAL | {"id": str, "name": str, "result": str | None, "move_count": int}],
    "seeds": {"named": [DEAL | {"name": str}], "recent": [DEAL | {"result": str}]},
    "stats": {
        "games": [{"assisted_wins": int, "bank": int | None}],
        "daily": dict,
        "recent": [{"assisted": bool}],
    },
}


def as_far_as(known, value):
    """The value less any keys that have been added since. `<str>` stands for any text."""
    if isinstance(known, dict) and isinstance(value, dict):
        return {key: as_far_as(known[key], value[key]) for key in known if key in value}
    if isinstance(known, list) and isinstance(value, list) and len(known) == len(value):
        return list(map(as_far_as, known, value))
    return known if known == f"<{type(value).__name__}>" else value


@pytest.fixture(autouse=True)
def scripts(home):
    shutil.copytree(SCRIPTS, ".", dirs_exist_ok=True)


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run["command"])
def test_a_command_gives_the_same_json_and_status(run, sol):
    done = sol(*shlex.split(run["command"]), input="\n".join(run["input"]), status=run["status"])
    assert (
        as_far_as(run["prints"], list(map(json.loads, done.stdout.splitlines()))) == run["prints"]
    )


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("deal storehouse --seed 7", "opening.sol"),
        ("deal freecell --seed 24 --format fc-solve", "24.board"),
    ],
)
def test_a_position_is_written_the_same(command, file, sol):
    assert sol(*command.split()).stdout.splitlines() == Path(file).read_text().splitlines()


def test_a_survey_goes_on_from_its_file(sol):
    before = Path("survey.jsonl").read_text()
    sol("survey", "golf", "--deals", 4, "--out", "survey.jsonl")
    (added,) = Path("survey.jsonl").read_text().removeprefix(before).splitlines()
    assert json.loads(added).keys() >= json.loads(before.splitlines()[0]).keys()


def test_the_keys_of_a_plugin(sol):
    found = {each["name"]: each for each in json.loads(sol("plugins", "--json").stdout)}
    known = {"version": "<str>", "origin": "installed", "provides": ["golf"], "health": "ok"}
    assert as_far_as(known | {"notes": []}, found["sol-game-golf"]) == known | {"notes": []}


def has(shape, value):
    """Whether a value has these keys and types. A list must have some item that does."""
    if isinstance(shape, dict):
        return all(key in value and has(each, value[key]) for key, each in shape.items())
    if isinstance(shape, list):
        return any(has(shape[0], item) for item in value)
    return isinstance(value, shape)


@pytest.mark.parametrize("command", KEYS)
def test_a_command_still_prints_its_keys(command, sol, home):
    shutil.copytree(SCRIPTS.with_name("stored-later"), home)
    assert has(KEYS[command], json.loads(sol(*command.split(), "--json").stdout))
