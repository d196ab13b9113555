import json
import random
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sol_solitaire.storage import saves
from sol_solitaire.storage.search import Search, matching
from support import SOL, WINNING_MOVES

PLAY = ("play", "storehouse", "--seed", "1")


def only_save(home):
    (path,) = home.glob("saves/unfinished/*.toml")
    return path


def last_move_shown(screen):
    return int(re.findall(rb"move (\d+)   ", screen.raw)[-1])


def test_a_kill_at_any_moment_loses_at_most_the_move_in_flight(terminal, request, home):
    dice, shown = random.Random(1), 0
    terminal("play", "canfield", "--seed", 1).finish()
    for _ in range(request.config.getoption("kills")):
        screen = terminal("resume")
        assert last_move_shown(screen) - shown in (0, 1)
        screen.process.send("d\r" * 40)
        until = time.monotonic() + dice.uniform(0, 0.15)
        while time.monotonic() < until:
            screen.read(0.001)
        screen.process.kill(signal.SIGKILL)
        screen.wait(lambda screen=screen: not screen.read())
        screen.process.close()
        shown = last_move_shown(screen)
    assert shown > 0
    assert saves.read(only_save(home)).move_count - shown in (0, 1)


def test_a_closed_terminal(terminal, sol):
    screen = terminal(*PLAY, command=["sh", "-c", 'exec "$@" 2>errors', "-", *SOL]).type("d")
    screen.process.ptyproc.fileobj.close()
    screen.process.ptyproc.wait()
    assert Path("errors").read_text() == "The terminal was closed. Saved. sol resume picks it up.\n"
    assert "1 move" in sol("resume", "--list").stdout


def test_a_full_disk_keeps_the_last_save_and_play_goes_on(terminal, home):
    terminal(*PLAY).type("d").finish()
    before = only_save(home).read_bytes()
    screen = terminal("resume", command=["sh", "-c", 'ulimit -f 1; exec "$@"', "-", *SOL])
    assert "The game is not being saved." in screen.words
    assert "File too large" in screen.words
    assert "move 2 " in screen.type("d").text
    screen.finish()
    assert "The game was not saved." in screen.words
    assert only_save(home).read_bytes() == before
    assert not list(home.rglob("*.tmp"))


def test_a_home_that_cannot_be_written(terminal, sol, home):
    home.write_text("a file is in the way")
    screen = terminal(*PLAY)
    assert "Not a directory" in screen.words
    assert "move 1 " in screen.type("d").text
    assert "Resumed at move 1." in screen.type("n", "resume").text
    home.unlink()
    screen.type("d").finish()
    assert "2 moves" in sol("resume", "--list").stdout


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "\0" * 100, "not text"),
        (lambda text: "x = " + "[" * 5000, "damaged"),
        (lambda text: text.replace('t1 = "7D"', 't1 = "9C"'), "9♣ appears 2 times"),
        (lambda text: text.replace("format = 1", "format = 2"), "needs a newer sol"),
    ],
)
def test_a_damaged_save_is_named_and_kept(terminal, home, spoil, cause):
    terminal(*PLAY).type("d").finish()
    path = only_save(home)
    path.write_text(damaged := spoil(path.read_text()))
    screen = terminal("play", "storehouse", rows=40)
    assert cause in screen.words
    assert path.name in screen.text.replace("\n", "")
    screen.type("d").finish()
    assert path.read_text() == damaged


def test_a_named_save_that_is_damaged_is_never_overwritten(sol, home):
    sol(*PLAY, input="save mine\n")
    (path,) = home.glob("saves/named/*.toml")
    path.write_text("format = 99\n")
    assert "newer sol" in sol(*PLAY, input="save mine\n", status=2).stderr
    assert path.read_text() == "format = 99\n"


def test_reusing_a_name_keeps_the_game_that_had_it(sol):
    sol(*PLAY, input="d\nsave mine\n")
    kept = re.search('kept in "(.*)"', sol("play", "spider", input="save mine\n").stdout)[1]
    assert "after 1 move" in sol("resume", kept).stdout


@pytest.mark.parametrize("name", ["../x", "/tmp/x", "con", "a\\b:c", "..", "字" * 64])
def test_a_name_is_only_ever_a_name(sol, home, tmp_path, name):
    sol(*PLAY, input=f"d\nsave {name}\n")
    assert [path.parent for path in tmp_path.rglob("*.toml")] == [home / "saves/named"]
    assert "after 1 move" in sol("resume", name).stdout


def test_a_save_whose_moves_no_longer_replay_opens_where_it_was(terminal, home):
    terminal(*PLAY).type("d", "d").finish()
    path = only_save(home)
    path.write_text(old := path.read_text().replace('"deal"', '"t1 t2"', 1))
    screen = terminal("resume")
    assert "Its moves do not replay" in screen.words
    assert "w 6♠ (2)" in screen.text
    assert (home / "saves/finished" / path.name).read_text() == old


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_hand_edited_files_load(terminal, home, encoding):
    terminal(*PLAY).type("d").finish()
    path = only_save(home)
    path.write_text("# mine\n" + path.read_text(), encoding, newline="\r\n")
    (home / "settings.toml").write_text("symbols = false\n", encoding, newline="\r\n")
    assert "w AD (1)" in terminal("resume").text


@pytest.mark.parametrize("file", ["settings.toml", "seeds.toml", "plugins.toml", "stats.sqlite"])
def test_any_other_damaged_file_is_named_and_kept(terminal, sol, home, file):
    home.mkdir()
    (home / file).write_text(damaged := "this is [not what it should be" * 20)
    screen = terminal(*PLAY, columns=400, rows=60).type("seed mine", "d", "n")
    assert f"{file}: It is damaged" in screen.words
    assert "A new deal." in screen.text
    writer = {
        "settings.toml": "config keys no",
        "seeds.toml": "seeds add a spider 1",
        "plugins.toml": "plugins disable spider",
        "stats.sqlite": "stats",
    }
    assert "damaged" in sol(*writer[file].split(), status=2).stderr
    assert (home / file).read_text() == damaged


def test_eight_copies_at_once_lose_no_save_seed_or_result(terminal, sol, home):
    sol("config", "auto-play", "off")
    first = terminal(*PLAY).type(WINNING_MOVES[0])
    second = terminal("play", "storehouse")
    assert "you play a copy" in second.text
    others = [terminal("play", "canfield", "--seed", seed, wait=False) for seed in range(6)]

    def play(numbered):
        number, screen = numbered
        moves = WINNING_MOVES[1:] if number < 2 else ["d"] * number
        screen.ready().type(f"seed seed{number}", ";".join(moves), f"save save{number}", "n")
        return screen.finish()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(play, enumerate([first, second, *others]))) == [0] * 8
    assert len(re.findall(r"seed\d", sol("seeds").stdout)) == 8
    counts = [saves.find_named(f"save{number}").move_count for number in range(8)]
    assert counts == [len(WINNING_MOVES)] * 2 + [2, 3, 4, 5, 6, 7]
    games = json.loads(sol("stats", "--json").stdout)["games"]
    assert [(each["game"], each["played"], each["won"]) for each in games] == [
        ("canfield", 6, 0),
        ("storehouse", 2, 2),
    ]
    assert (
        len(
            [
                save
                for save in matching(Search([saves.FINISHED], stale=True), report=pytest.fail)
                if save.begun
            ]
        )
        == 8
    )


def test_a_name_typed_into_the_seeds_in_windows_1252_survives_a_rewrite(sol, home):
    sol("seeds", "add", "café", "golf", 1)
    (path,) = home.glob("seeds.toml")
    path.write_bytes(path.read_text("utf-8").encode("cp1252"))
    sol("seeds", "add", "other", "golf", 2)
    path.write_text(path.read_text("cp1252"), "utf-8")
    assert "café" in sol("seeds").stdout
