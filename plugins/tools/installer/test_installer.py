"""The commands that are chosen. tests/program/test_packaging.py runs each installer for real."""

import pytest

from sol_solitaire import SolError
from sol_tool_installer.arguments import Arguments, parse
from sol_tool_installer.installers import detect

RECEIPT = """
[tool]
requirements = [
    { name = "sol-solitaire", extras = ["cluster"], git = "https://example.org/sol?rev=v1" },
    { name = "sol-game-a", specifier = ">=2" },
    { name = "sol-game-b", editable = "/games/b" },
]
"""


def test_pips_arguments_are_sorted():
    words = ["-U", "a", "-e", "./b", "--requirement=more.txt", "-f", "wheels", "c>=2"]
    assert parse(words) == Arguments(["a", "c>=2"], ["./b"], ["more.txt"], ["-U", "-f", "wheels"])
    with pytest.raises(SolError, match="-e needs a value"):
        parse(["-e"])


def test_uv_tool_is_told_of_every_plugin_each_time(tmp_path):
    (tmp_path / "uv-receipt.toml").write_text(RECEIPT)
    host = ["uv", "tool", "install", "sol-solitaire[cluster] @ git+https://example.org/sol@v1"]
    a, b = ["--with", "sol-game-a>=2"], ["--with-editable", "/games/b"]
    assert detect(tmp_path).install(parse(["c"])) == [[*host, *a, *b, "--with", "c"]]
    assert detect(tmp_path).uninstall(["sol-game-a"]) == [*host, *b]


def test_a_receipt_that_cannot_be_read_stops_the_install(tmp_path):
    (tmp_path / "uv-receipt.toml").write_text("[tool")
    with pytest.raises(SolError, match="other plugins could be lost"):
        detect(tmp_path).install(parse(["c"]))


@pytest.mark.parametrize(
    ("name", "cause"), [("nope", "no plugin"), ("sol_solitaire", "sol itself")]
)
def test_uninstall_takes_only_plugins(sol, name, cause):
    assert cause in sol("uninstall", name, status=2).stderr
