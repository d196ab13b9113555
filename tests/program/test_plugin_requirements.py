"""Plugins' names, and their bounds on sol's version."""

import json

import pytest
from packaging.utils import canonicalize_name

from sol_solitaire.plugins import requirements
from sol_solitaire.plugins.requirements import is_newer, names_needed, normalised, unmet_bounds

TOO_NEW = [">0.2.0", ">0.2", ">=0.2.1", ">=0.10", "~=0.3", "==0.3.*", "===0.3", " (>=0.1,>=0.3)"]
TOO_NEW += [">=0.2.0.post1", ">=1!0.1", ">=v0.3", ">=0.2.0.0.1", "[cluster]>=0.3rc1", ">=9 or so"]
TOO_NEW += [">=0.3; python_version >= '3'"]
MET = [
    "",
    ">0.1.0",
    ">=0.2",
    ">=0.2.0rc1",
    "==0.2.*",
    "==0.1.0",
    "<0.1",
    "!=0.3",
    ">=0",
    "-more>=9",
]
MET += [">=9; python_version < '3'", ">=9; extra == 'new'", " @ file:///sol>=9", ">=0.1.*"]


@pytest.fixture
def release(monkeypatch):
    monkeypatch.setattr(requirements, "__version__", "0.2.0")


@pytest.mark.parametrize("bound", TOO_NEW + MET)
def test_every_kind_of_lower_bound_is_checked(bound, release):
    lines = ["sol-solitaire>=0.1", f"Sol_Solitaire{bound}"]
    assert bool(list(unmet_bounds(lines))) == (bound in TOO_NEW)


def test_names_and_versions_are_as_packaging_has_them():
    for name in ("A", "a_b", "a.-_B", "a--b", "a1.2"):
        assert normalised(name) == canonicalize_name(name)
    assert is_newer("0.1.0", "0.1.0rc1")
    assert not is_newer("0.1.0", "?")
    lines = ["A_b>1", "c; python_version > '3'", "d; extra == 'x'", "not one at all"]
    assert names_needed(lines) == ["a-b", "c"]


def test_an_entry_point_is_disabled_by_its_own_spelling(plugin, sol, home):
    site = plugin("sol-tool-kit", "1 / 0", tool=True)
    points = next(site.glob("*/entry_points.txt"))
    points.write_text("[sol.plugins]\nMy_tool = sol_tool_kit\n")

    def health():
        found = json.loads(sol("plugins", "--json").stdout)
        return next(each["health"] for each in found if each["name"] == "sol-tool-kit")

    sol("plugins", "disable", "My_tool")
    assert health() == "disabled"
    (home / "plugins.toml").write_text('format = 1\ndisabled = ["My_tool", "my-tool"]')
    sol("plugins", "enable", "my_tool")
    assert health() == "broken"
