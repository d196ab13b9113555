"""The commands that are chosen. tests/program/test_packaging.py runs each installer for real."""

import os
import shlex
from pathlib import Path
from urllib.request import url2pathname

import pytest

from sol_solitaire import SolError
from sol_tool_installer.arguments import Arguments, parse
from sol_tool_installer.base import NO_DOWNGRADE
from sol_tool_installer.installers import Pip, UvPip, detect
from sol_tool_installer.naming import listed_in, name_of
from support.wheels import UV

RECEIPT = """
[tool]
requirements = [
    { name = "sol-solitaire", extras = ["cluster"], git = "https://example.org/sol?rev=v1" },
    { name = "sol-game-a", specifier = ">=2" },
    { name = "sol-game-b", editable = "." },
]
"""


@pytest.fixture
def uv_tool(tmp_path, monkeypatch):
    """What uv is given for some words, less the file that keeps sol from being downgraded."""
    for name in ("UV_CONSTRAINT", "UV_INDEX", "UV_INDEX_URL", "UV_DEFAULT_INDEX", "UV_FIND_LINKS"):
        monkeypatch.delenv(name, raising=False)

    def given(line, receipt="", action="install"):
        (tmp_path / "uv-receipt.toml").write_text(RECEIPT + receipt)
        installer, words = detect(tmp_path, tmp_path), shlex.split(line)
        (command,) = (
            installer.install(words) if action == "install" else [installer.uninstall(words, [])]
        )
        *rest, option, file = command.words
        assert option == "--constraints"
        assert Path(url2pathname(file.removeprefix("file:"))).read_text() == NO_DOWNGRADE
        return rest

    return given


def test_pips_arguments_are_sorted():
    words = ["-U", "a", "-e", "./b", "--requirement=more.txt", "-f", "wheels", "c>=2"]
    options = [("--upgrade", None), ("--find-links", "wheels")]
    assert parse(words) == Arguments(["a", "c>=2"], ["./b"], ["more.txt"], [], options)
    assert parse(["-Ue./b", "a", "--find-l", "wheels"]) == Arguments(
        ["a"], ["./b"], [], [], options
    )
    with pytest.raises(SolError, match="-e needs a value"):
        parse(["-e"])
    with pytest.raises(SolError, match="--pre takes no value"):
        parse(["a", "--pre=yes"])
    with pytest.raises(SolError, match="Name a plugin"):
        parse(["--log", "out.txt"])


@pytest.mark.parametrize("installer", [Pip, UvPip])
@pytest.mark.parametrize("line", ["golf --log out.txt", "a --novel value b", "-e a -r b -q c"])
def test_pip_gets_its_words_in_order(installer, line, tmp_path):
    (command,) = installer(tmp_path, tmp_path).install(line.split())
    assert f" {line}" in " ".join(command.words)
    assert NO_DOWNGRADE in command.words


def test_pip_is_not_asked_to_upgrade_sol_with_a_plugin(tmp_path):
    (command,) = Pip(tmp_path, tmp_path).install(["-U", "golf"])
    assert command.words[-3:] == ["install", "-U", "golf"]


def test_pipx_takes_no_value_for_a_plugin(tmp_path):
    (tmp_path / "pipx_metadata.json").write_text("{}")
    (command,) = detect(tmp_path, tmp_path).install(["--progress-bar", "off", "golf"])
    assert command.words[3:] == ["--pip-args=--progress-bar off", tmp_path.name, "golf"]


@pytest.mark.parametrize("sign", ["pipx_metadata.json", "uv-receipt.toml"])
def test_an_unknown_option_is_refused_where_it_cannot_just_be_passed_on(sign, tmp_path):
    (tmp_path / sign).write_text(RECEIPT)
    with pytest.raises(SolError, match="does not know the option --novel"):
        detect(tmp_path, tmp_path).install(["--novel", "value", "golf"])


HOST = ["uv", "tool", "install", "sol-solitaire[cluster] @ git+https://example.org/sol@v1"]
A, B = ["--with", "sol-game-a>=2"], ["--with-editable", "."]


def test_uv_tool_is_told_of_every_plugin_each_time(uv_tool):
    assert uv_tool("c") == [*HOST, *A, *B, "--with", "c"]
    assert uv_tool("sol-game-a", action="uninstall") == [*HOST, *B]


def test_under_uv_tool_a_plugin_takes_the_place_of_its_older_self(uv_tool):
    assert uv_tool("Sol_Game_A==1") == [*HOST, *B, "--with", "Sol_Game_A==1"]
    assert uv_tool("sol-game-b") == [*HOST, *A, *B, "--with", "sol-game-b"]
    upgrade = ["--upgrade-package", "sol-game-b", "--with", "sol-game-b"]
    assert uv_tool("-U sol-game-b") == [*HOST, *A, *upgrade]
    newer = "sol_solitaire-9-py3-none-any.whl"
    assert uv_tool(newer) == [*HOST[:3], newer, *A, *B, "--with", "sol-solitaire[cluster]"]


def test_under_uv_tool_pips_options_are_spelled_as_uvs(uv_tool):
    given = " ".join(uv_tool("c --pre --no-binary a,b --only-binary :all:"))
    assert "--prerelease allow --no-binary-package a --no-binary-package b --no-build " in given


def test_what_is_typed_or_set_comes_before_the_receipt(uv_tool, monkeypatch):
    recorded = '[tool.options]\nindex-url = "file:///old"\nexclude-newer = "2020-01-01T00:00:00Z"\n'
    recorded += 'exclude-newer-span = "P3D"'
    assert uv_tool("c", recorded)[-4:] == ["--index-url", "file:///old", "--exclude-newer", "P3D"]
    assert "file:///old" not in uv_tool("c -i file:///new", recorded)
    assert "--no-index" in uv_tool("c", "[tool.options]\nno-index = true")
    assert "--no-index" not in uv_tool("c -i file:///new", "[tool.options]\nno-index = true")
    monkeypatch.setenv("UV_DEFAULT_INDEX", "file:///new")
    assert "file:///old" not in uv_tool("c", recorded)


def test_a_file_that_has_gone_with_its_plugin_is_named(tmp_path):
    gone = RECEIPT.replace('editable = "."', 'editable = "moved"')
    (tmp_path / "uv-receipt.toml").write_text(gone)
    with pytest.raises(SolError, match="sol-game-b came from moved, which has gone"):
        detect(tmp_path, tmp_path).install(["c"])


@pytest.mark.parametrize(
    "word",
    [
        *("My_Game", "my.game[x]>=1", "my-game @ file:///a", "./folder", "./folder[x]"),
        *("my_game-1-py3-none-any.whl", "file:///my_game-1%2Bb-py3-none-any.whl"),
    ],
)
def test_a_plugin_is_named_however_it_is_given(word):
    Path("folder").mkdir()
    Path("folder/pyproject.toml").write_text('[project]\nname = "My-Game"')
    assert name_of(word) == "my-game"


def test_under_uv_tool_a_folder_that_must_be_built_to_be_named_replaces_its_older_self(
    uv_tool, monkeypatch
):
    monkeypatch.setenv("PATH", str(Path(UV).parent), prepend=os.pathsep)
    Path("folder").mkdir()
    Path("folder/setup.py").write_text("import setuptools; setuptools.setup(name='sol_game_a')")
    assert uv_tool("./folder") == [*HOST, *B, "--with", "./folder"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_requirements_file_is_read_as_pip_reads_it(encoding):
    text = "a==1 \\\n --hash=sha256:0 # café\n\n--no-index\n-e ./b\n-r inner.txt\n"
    Path("outer.txt").write_text(text, encoding)
    Path("inner.txt").write_text("c")
    assert [word.strip() for word in listed_in(Path("outer.txt"))] == ["a==1", "./b", "c"]
    Path("inner.txt").write_text("-r outer.txt")
    with pytest.raises(SolError, match="includes itself"):
        list(listed_in(Path("outer.txt")))


def test_help_is_given_only_for_a_whole_h(sol):
    assert "Usage: sol install" in sol("install", "-h").stdout
    assert "Name a plugin" in sol("install", "-fwheels", status=2).stderr


def test_a_receipt_that_cannot_be_read_stops_the_install(tmp_path):
    (tmp_path / "uv-receipt.toml").write_text("[tool")
    with pytest.raises(SolError, match="other plugins could be lost"):
        detect(tmp_path, tmp_path).install(["c"])


@pytest.mark.parametrize(
    ("name", "cause"), [("nope", "no plugin"), ("sol_solitaire", "sol itself")]
)
def test_uninstall_takes_only_plugins(sol, name, cause):
    assert cause in sol("uninstall", name, status=2).stderr
