"""What was once public stays so. `pytest tests/compat --pin` adds what is new to the pins."""

import json
import re
from pathlib import Path

import pytest

from support import ROOT
from support.surface import SURFACES

PINS = Path(__file__).with_name("pins")


def read(surface):
    return json.loads((PINS / f"{surface}.json").read_text("utf-8"))


def write(surface, pins):
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(pins[name])}" for name in sorted(pins))
    (PINS / f"{surface}.json").write_text(f"{{\n{lines}\n}}\n", "utf-8", newline="\n")


def lacking(these, wanted):
    """The names that are missing, and the facts that are missing under the others."""
    return {
        name: [fact for fact in facts if fact not in these.get(name, ())]
        for name, facts in wanted.items()
        if name not in these or not set(facts) <= set(these[name])
    }


@pytest.mark.parametrize("surface", SURFACES)
def test_all_that_is_pinned_holds_and_all_that_is_public_is_pinned(surface, request):
    now = dict(SURFACES[surface]())
    assert lacking(now, read(surface)) == {}, "This breaks a release. The pins must not change."
    if request.config.getoption("--pin"):
        write(surface, now)
    assert lacking(read(surface), now) == {}, "If this is meant to be public, run with --pin."


@pytest.mark.parametrize(
    ("surface", "pages"),
    [("api", ["api", "writing-a-game"]), ("hooks", ["api"]), ("commands", ["*"])],
)
def test_all_that_is_pinned_is_in_the_manual(surface, pages):
    text = " ".join(
        path.read_text("utf-8") for page in pages for path in ROOT.glob(f"docs/{page}.md")
    )
    code = " ".join(re.findall(r"(?s)```.*?```|`.*?`", text))
    words = set(re.findall(r"[\w-]+|\?", code))
    names = {name: re.split(r"[. ]", name)[-1] for name in read(surface)}
    assert [name for name, word in names.items() if word not in words and word[:2] != "__"] == []
