"""The index spares sol reading the saves, and is never believed over them."""

import json
import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from sol_solitaire.storage import index, saves
from sol_solitaire.storage.autosave import Recorder, pick_up
from sol_solitaire.storage.search import Search
from sol_solitaire.tools import Play, find_game
from support.shelves import fill, put_save

LARGE = index.SMALL_SHELF + 20


@pytest.fixture
def shelf(home):
    paths = fill(home, LARGE)
    assert newest() == LARGE
    return paths


def newest():
    return next(saves.unfinished(report=pytest.fail)).seed


def every_seed(report=pytest.fail):
    search = Search([saves.UNFINISHED], thorough=True)
    return [each.seed for each in saves.summaries(search, report=report)]


def test_playing_neither_lists_a_large_shelf_nor_reads_its_old_saves(shelf, monkeypatch):
    opened, read, scandir = set(), saves.read, os.scandir
    monkeypatch.setattr(saves, "read", lambda path: opened.add(path) or read(path))
    monkeypatch.setattr(os, "scandir", lambda path: opened.add(path) or scandir(path))
    game = find_game("klondike")
    for recorder in (pick_up(game, {}, []), Recorder(Play(game(), 5000))):
        assert recorder.save() == []
        recorder.announce()
        recorder.close(for_good=True)
    assert newest() == LARGE - 1
    assert opened & {*shelf, shelf[0].parent} == set(shelf[-2:])


def test_a_file_copied_in_or_removed_is_noticed_at_once(shelf, home):
    for seed in range(5000, 5020):
        path = put_save(home, seed)
        assert newest() == seed
        path.unlink()
        assert newest() == LARGE


def test_a_file_copied_in_between_two_moves_is_noticed(shelf, home, terminal):
    screen = terminal("play", "spider").type("d")
    put_save(home, 5000, age=100)
    screen.type("d").finish()
    assert "deal 5000 " in terminal("play", "klondike").text


def test_a_crash_before_the_index_is_told(shelf, home):
    path = home / "saves/unfinished" / f"klondike.{5000:012x}.toml"

    def crash():
        with saves.index().changing(path):
            put_save(home, 5000)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        crash()
    assert newest() == 5000


def test_a_file_rewritten_in_place(shelf):
    shelf[-1].write_text(shelf[-1].read_text().replace("hints", 'result = "won"\nhints'))
    assert newest() == LARGE - 1
    shelf[0].write_text(shelf[0].read_text().replace("seed = 1\n", "seed = 5000\n"))
    assert 5000 in every_seed()


def test_a_damaged_save_is_named_each_time_until_it_is_mended(shelf):
    text, faults = shelf[5].read_text(), []
    shelf[5].write_text("oops")
    assert [len(every_seed(faults.append)) for _ in range(2)] == [LARGE - 1] * 2
    assert [shelf[5].name in fault for fault in faults] == [True, True]
    shelf[5].write_text(text)
    assert len(every_seed()) == LARGE


def test_options_find_a_save_that_the_index_has_not_read(shelf, home):
    put_save(home, 5000, age=10**7, options={"draw": "1"}, moves=[])
    (home / "saves" / index.FILE_NAME).unlink()
    recorder = pick_up(find_game("klondike"), {"draw": 1}, [])
    recorder.close()
    assert recorder.play.seed == 5000


def without_tables(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("DROP TABLE saves")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_text("not a database" * 99),
        lambda path: os.truncate(path, path.stat().st_size // 2),
        lambda path: (path.unlink(), path.mkdir()),
        without_tables,
    ],
)
def test_a_spoilt_index_loses_nothing(shelf, home, terminal, sol, spoil):
    spoil(home / "saves" / index.FILE_NAME)
    assert f"deal {LARGE} " in terminal("play", "klondike").type("d").text
    done = sol("resume", "--list", "--json")
    assert [each["move_count"] for each in json.loads(done.stdout)] == [2] + [1] * (LARGE - 1)
    assert not done.stderr


def test_the_list_is_right_whichever_bytes_of_the_index_change(home):
    fill(home, 10)
    expected, dice = every_seed(), random.Random(1)
    path = home / "saves" / index.FILE_NAME
    sound = path.read_bytes()
    used = [place for place, byte in enumerate(sound) if byte]
    for place in dice.sample(used, 150):
        path.write_bytes(sound[:place] + bytes([dice.randrange(256)]) + sound[place + 1 :])
        assert every_seed() == expected, place


def test_an_index_that_another_copy_has_locked_stops_nothing(shelf, home):
    recorder = Recorder(Play(find_game("klondike")(), 5000))
    with closing(sqlite3.connect(home / "saves" / index.FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert recorder.save() == []
    recorder.close()
    assert newest() == 5000


def test_an_index_from_a_backup_is_not_believed(shelf, home):
    backup = shutil.copy(path := home / "saves" / index.FILE_NAME, "backup")
    recorder = Recorder(Play(find_game("klondike")(), 5000))
    recorder.save()
    recorder.close()
    shutil.copy(backup, path)
    assert newest() == 5000
