"""How a stored file is written, and how its text is read."""

import os
import signal
import stat
import sys
from pathlib import Path

import pytest

from sol_solitaire import FileError
from sol_solitaire.storage import atomic, files
from support.shelves import put_save

posix = pytest.mark.skipif(os.name != "posix", reason="needs modes, signals and users")

KILLED_IN_MID_WRITE = """
import os, sys
os.fsync = lambda descriptor: os.kill(os.getpid(), 9)
from sol_solitaire.cli.main import main
main()
"""


@posix
@pytest.mark.parametrize("line", ["save mine", "seed mine", "export out.sol"])
def test_a_killed_writers_draft_is_removed(sol, terminal, tmp_path, line):
    dying = [sys.executable, "-c", KILLED_IN_MID_WRITE]
    sol("play", "spider", input=line, command=dying, status=-signal.SIGKILL)
    assert len(list(tmp_path.rglob(".sol-*.tmp"))) == 1
    terminal("play", "spider").type("export other.sol").finish()
    assert not list(tmp_path.rglob(".sol-*.tmp"))


def test_a_draft_that_is_being_written_is_left(tmp_path, monkeypatch):
    (other := tmp_path / ".sol-notes.tmp").touch()
    monkeypatch.setattr(os, "fsync", lambda descriptor: atomic.sweep(tmp_path))
    files.write_text(tmp_path / "file", "text")
    assert set(tmp_path.iterdir()) == {other, tmp_path / "file"}


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_rewrite_keeps_a_files_mode(sol, terminal, home, mode):
    put_save(home, 1)
    sol("config", "keys", "no")
    sol("play", "spider", input="save mine\nseed one\n")
    for path in home.rglob("*.toml"):
        path.chmod(mode)
    sol("config", "keys", "yes")
    terminal("resume").type("d", "save mine", "seed two").finish()
    assert [stat.S_IMODE(path.stat().st_mode) for path in home.rglob("*.toml")] == [mode] * 5


@posix
def test_the_folder_is_synced_after_the_rename(tmp_path, monkeypatch):
    path, synced = tmp_path / "file", []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((os.fstat(fd).st_ino, path.exists())))
    files.write_text(path, "text")
    assert synced == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


@pytest.mark.parametrize(("refusals", "text"), [(3, "new"), (99, "old")])
def test_a_rename_that_windows_refuses_is_tried_again(tmp_path, monkeypatch, refusals, text):
    (path := tmp_path / "file").write_text("old")
    replace, tries = Path.replace, []

    def while_open_elsewhere(source, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", while_open_elsewhere)
    monkeypatch.setattr(atomic.time, "sleep", lambda seconds: None)
    if text == "new":
        files.write_text(path, "new")
    else:
        with pytest.raises(FileError, match="Access is denied"):
            files.write_text(path, "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == [text]


@posix
def test_a_home_under_an_unknown_user(sol, terminal, monkeypatch):
    monkeypatch.setenv("SOL_HOME", "~nosuchuser/x")
    cause = 'SOL_HOME is "~nosuchuser/x", but no home folder is ~nosuchuser.'
    for command in ("seeds", "resume --list", "config keys no", "stats"):
        assert sol(*command.split(), status=2).stderr == cause + "\n"
    assert not sol("deal", "spider", "--seed", 1).stderr
    screen = terminal("play", "storehouse", "--seed", 1, rows=60)
    assert f"not being saved. {cause}" in screen.words
    assert "Resumed at move 1." in screen.type("d", "n", "resume").text


def test_no_break_spaces_in_strings_are_kept():
    assert files.parse_toml('"a\xa0=" = "b\xa0=\xa0c"', "file") == {"a\xa0=": "b\xa0=\xa0c"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = 1\nb\xa0= 2\n", r"line 2, column 2.*U\+00A0 no-break space"),
        ("a = 1\n\nb =\u202f2\n", r"line 3, column 4.*U\+202F"),
        ("a = 1\nb = [\n1,\n", "line 3, where the file ends"),
    ],
)
def test_bad_toml_is_reported_with_its_line(text, cause):
    with pytest.raises(FileError, match=cause):
        files.parse_toml(text, "file")
