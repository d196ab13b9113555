"""Move files and JSON, against what the release that wrote `scripts/runs.json` made of them."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).with_name("scripts")
RUNS = json.loads((SCRIPTS / "runs.json").read_text("utf-8"))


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
