"""A search reads few saves, and its cache is never believed over them."""

import json
import os
import random
import shutil

import pytest

from sol_solitaire.storage import saves
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.plays import pick_up
from sol_solitaire.storage.search import Search, summaries, unfinished
from sol_solitaire.tools import Play, find_game
from support.shelves import fill, put_save

LARGE, CACHE = 60, "saves/unfinished.cache"


@pytest.fixture
def shelf(home):
    paths = fill(home, LARGE)
    assert every_seed() == [*range(LARGE, 0, -1)]
    return paths


def newest():
    return next(unfinished(report=pytest.fail)).seed


def every_seed(report=pytest.fail):
    search = Search([saves.UNFINISHED])
    return [each.seed for each in summaries(search, report=report)]


def test_playing_reads_only_the_newest_saves_of_a_large_shelf(shelf, monkeypatch):
    opened, read = set(), saves.read
    monkeypatch.setattr(saves, "read", lambda path: opened.add(path) or read(path))
    game = find_game("klondike")
    for recorder in (pick_up(game, {}, []), Recorder(Play(game(), 5000))):
        assert recorder.save() == []
        recorder.announce()
        recorder.close(for_good=True)
    assert newest() == LARGE - 1
    assert opened & set(shelf) == set(shelf[-2:])


def test_a_full_list_reads_no_old_save_twice(shelf, monkeypatch):
    opened, read = set(), saves.read
    monkeypatch.setattr(saves, "read", lambda path: opened.add(path) or read(path))
    assert len(every_seed()) == LARGE
    assert opened.isdisjoint(shelf[:20])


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


def test_options_find_a_save_that_the_cache_has_not_read(shelf, home):
    put_save(home, 5000, age=10**7, options={"draw": "1"}, moves=[])
    (home / CACHE).unlink()
    recorder = pick_up(find_game("klondike"), {"draw": 1}, [])
    recorder.close()
    assert recorder.play.seed == 5000


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_text("not a cache" * 99),
        lambda path: os.truncate(path, path.stat().st_size // 2),
        lambda path: (path.unlink(), path.mkdir()),
    ],
)
def test_a_spoilt_cache_loses_nothing(shelf, home, terminal, sol, spoil):
    spoil(home / CACHE)
    assert f"deal {LARGE} " in terminal("play", "klondike").type("d").text
    done = sol("resume", "--list", "--json")
    assert [each["move_count"] for each in json.loads(done.stdout)] == [2] + [1] * (LARGE - 1)
    assert not done.stderr


def test_the_list_is_right_whichever_bytes_of_the_cache_change(home):
    fill(home, 35)
    expected, dice = every_seed(), random.Random(1)
    path = home / CACHE
    sound = path.read_bytes()
    used = [place for place, byte in enumerate(sound) if byte]
    for place in dice.sample(used, 30):
        path.write_bytes(sound[:place] + bytes([dice.randrange(256)]) + sound[place + 1 :])
        assert every_seed() == expected, place


def test_a_cache_from_a_backup_is_not_believed(shelf, home):
    backup = shutil.copy(path := home / CACHE, "backup")
    recorder = Recorder(Play(find_game("klondike")(), 5000))
    recorder.save()
    recorder.close()
    shutil.copy(backup, path)
    assert newest() == 5000
