"""A player's moves are kept, and resume opens the game that they mean."""

import json
import re
import shutil

import pytest

from sol_solitaire import load_game
from sol_solitaire.storage import saves
from sol_solitaire.storage.search import Search, matching
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play, move_file
from support import WINNING_MOVES
from support.shelves import put_save

PLAY = ("play", "storehouse", "--seed", "1")


@pytest.fixture(autouse=True)
def no_auto_play(home):
    home.mkdir()
    (home / "settings.toml").write_text('auto-play = "off"\n')


@pytest.fixture
def listed(sol):
    return lambda: json.loads(sol("resume", "--list", "--json").stdout)


@pytest.fixture
def unfinished(listed):
    return lambda: [(each["seed"], each["move_count"]) for each in listed() if not each["name"]]


def showing(screen):
    """The deal and the move count on the latest board."""
    return tuple(map(int, re.findall(r"deal (\d+) .*move (\d+) ", screen.text)[-1]))


def set_disk(screen, *, full):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs to limit a running process")
    most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.prlimit(screen.process.pid, resource.RLIMIT_FSIZE, (0 if full else most, most))


@pytest.mark.parametrize(("back", "left"), [("restart", 0), ("u 2", 3), ("restart; redo", 1)])
def test_moves_that_were_taken_back_can_be_redone_after_quitting(terminal, back, left):
    terminal(*PLAY).type("d;d;d;d;d", back).finish()
    terminal("resume").finish()
    screen = terminal("resume")
    assert showing(screen) == (1, left)
    assert showing(screen.type("n", "resume", "redo 99")) == (1, 5)


def test_redo_keeps_a_move_together_with_what_followed():
    game = load_game("storehouse")
    play = Play(game, 1)
    for follows in (False, False, True, False):
        play.move(game.moves(play.position)[-1], follows=follows)
    play.restart()
    saves.write(path := saves.folder(saves.UNFINISHED) / "x.toml", saves.table_of(play))
    again, notice = saves.read(path).restore()
    assert (notice, again.undos) == (None, 1)
    assert [len(turns) for turns in iter(again.redo, [])] == [1, 2, 1]


def test_undone_moves_that_no_longer_replay_stay_in_the_old_file(terminal, home):
    path = put_save(home, 1, undone=["deal", "f1 t1"])
    old, screen = path.read_text(), terminal("resume")
    assert "Not all that was undone can be redone: move 3" in screen.words
    assert showing(screen.type("redo 9")) == (1, 2)
    assert (home / "saves/finished" / path.name).read_text() == old


def test_a_save_that_lost_its_history_is_not_taken_for_an_untouched_deal(
    terminal, home, unfinished
):
    put_save(home, 1, moves=["f1 t1"])
    terminal("resume").finish()
    terminal("play", "klondike", "--seed", 2).finish()
    assert unfinished() == [(2, 0), (1, 0)]


def test_going_back_to_a_named_save_leaves_no_stale_copy(terminal, unfinished):
    screen = terminal(*PLAY).type(";".join(WINNING_MOVES[:20]), "save cp")
    screen.type("d", "resume cp", "d", "resume cp")
    assert unfinished() == [(1, 20)]
    screen.type(";".join(WINNING_MOVES[20:]), "n")
    assert "no other game" in screen.type("resume").text
    screen.finish()
    assert (1, 21) not in unfinished()
    assert showing(terminal("play", "storehouse"))[0] != 1


def test_the_moves_after_a_named_save_can_be_had_back(terminal, unfinished):
    terminal(*PLAY).type("d", "save cp", "d;d").finish()
    screen = terminal("resume", "cp")
    command = re.search(r"To go back to move 3: (resume \S+)", screen.words)[1]
    assert unfinished() == [(1, 1)]
    assert showing(screen.type(command)) == (1, 3)
    assert unfinished() == [(1, 3)]
    assert showing(screen.type("resume")) == (1, 1)


def test_a_stale_copy_from_the_first_release_is_not_offered(terminal, sol, home, unfinished):
    stale = put_save(home, 11, age=200, id="same")
    put_save(home, 11, "finished", age=100, id="same", result="won")
    assert unfinished() == []
    assert "Picking up" not in terminal("play", "klondike").text
    assert "after 1 move" in sol("resume", stale).stdout


@pytest.mark.parametrize("deals", [("n", "n"), ("n 7", "n", "n 8")])
def test_resume_passes_over_untouched_deals(terminal, unfinished, deals):
    assert showing(terminal(*PLAY).type("d;d;d;d;d", *deals, "resume")) == (1, 5)
    assert unfinished() == [(1, 5)]


def test_resume_goes_to_and_fro_between_two_games(terminal):
    screen = terminal(*PLAY).type("d", "n 2", "d;d", "n", "n")
    assert [showing(screen.type("resume")) for _ in range(3)] == [(2, 2), (1, 1), (2, 2)]


def test_a_lost_game_is_not_picked_up_but_can_be_resumed(terminal, unfinished):
    assert "No moves left" in terminal("play", "golf", "--seed", 2).type(lose("golf", 2)).words
    ((_, moves),) = unfinished()
    for _ in range(2):
        screen = terminal("play", "golf")
        assert showing(screen)[1] == 0
        assert "No moves left" not in screen.words
        screen.finish()
    assert (2, moves) in unfinished()
    screen = terminal("play", "golf")
    assert showing(screen.type("resume")) == (2, moves)
    screen.type("restart").finish()
    assert showing(terminal("play", "golf")) == (2, 0)


def lose(id, seed):
    play = Play(load_game(id), seed)
    while moves := play.game.moves(play.position):
        play.move(moves[-1])
    return ";".join(map(str, play.moves))


def test_a_proved_dead_end_is_passed_over_for_a_game_that_can_go_on(terminal, home, tmp_path):
    put_save(home, 5, age=100)
    game = load_game("klondike")
    tops = dict(t1="KC", t2="KD", t3="KH", t4="KS", t5="5C", t6="5D", t7="5H")
    dead = arrange(game, rest="t1", s="[9C]", **tops)
    (tmp_path / "dead.sol").write_text(move_file(game, dead))
    screen = terminal("play", "klondike", "--position", "dead.sol").type("d")
    assert "gives no move" in screen.words
    screen.finish()
    assert showing(terminal("play", "klondike")) == (5, 1)


@pytest.mark.parametrize("lines", [("n", "resume"), ("n",), ("resume cp",), ("n", "d", "n")])
def test_a_full_disk_never_takes_a_save_off_the_list(terminal, unfinished, lines):
    screen = terminal(*PLAY).type("d", "save cp", "d")
    set_disk(screen, full=True)
    screen.type(*lines).finish()
    assert unfinished() == [(1, 2)]


def test_a_play_stays_one_save_when_there_is_room_again(terminal, home, unfinished):
    screen = terminal(*PLAY).type("d")
    set_disk(screen, full=True)
    assert showing(screen.type("d", "n", "n", "resume")) == (1, 2)
    set_disk(screen, full=False)
    screen.type("d").finish()
    assert unfinished() == [(1, 3)]
    assert len(list(home.glob("saves/*/*.toml"))) == 1


def test_plays_left_on_a_full_disk_are_saved_once_there_is_room(terminal):
    screen = terminal(*PLAY)
    set_disk(screen, full=True)
    screen.type("d", "n 2", "d;d", "n 3")
    set_disk(screen, full=False)
    screen.type("look").finish()
    stored = matching(Search([saves.FINISHED], stale=True), report=pytest.fail)
    assert {(save.seed, save.move_count) for save in stored} == {(1, 1), (2, 2)}


@pytest.mark.parametrize(("meanwhile", "expected"), [("", [(1, 3)]), ("d", [(1, 3), (1, 2)])])
def test_a_save_that_could_not_be_locked_at_first(terminal, home, unfinished, meanwhile, expected):
    path = put_save(home, 1)
    (obstacle := path.with_name(f".{path.name}.lock")).mkdir()
    screen = terminal("resume").type("d")
    assert "not being saved" in screen.words
    obstacle.rmdir()
    if meanwhile:
        terminal("resume").type(meanwhile).finish()
    assert ("you play a copy" in screen.type("d").words) == bool(meanwhile)
    assert unfinished() == expected


def test_a_backup_put_back_does_not_overwrite_the_finished_game(terminal, home):
    path = put_save(home, 1)
    backup = shutil.copy(path, "backup")
    terminal("resume").type("d", "n").finish()
    shutil.copy(backup, path)
    terminal("resume").type("n").finish()
    stored = matching(Search([saves.FINISHED], stale=True), report=pytest.fail)
    assert sorted(save.move_count for save in stored if save.seed == 1) == [1, 2]


def test_the_list_has_ids_that_resume_takes(sol, home, listed):
    assert listed() == []
    put_save(home, 7)
    sol(*PLAY, input="d\nd\nsave my game\n")
    named, other = listed()
    assert (named["name"], named["game"], named["move_count"]) == ("my game", "storehouse", 2)
    assert other == {
        "id": "klondike.000000000007",
        "name": None,
        "game": "klondike",
        "options": load_game("klondike").options,
        "seed": 7,
        "result": None,
        "move_count": 1,
    }
    for each, row in zip(listed(), sol("resume", "--list").stdout.splitlines(), strict=True):
        assert row.split()[-1] == each["id"]
        assert f"after {each['move_count']} move" in sol("resume", each["id"]).stdout
    for wrong in ("../unfinished/" + other["id"], "klondike"):
        assert "No save or file" in sol("resume", wrong, status=2).stderr
    assert "--list" in sol("resume", "--json", status=2).stderr


def test_seeds_as_json(sol, home):
    assert json.loads(sol("seeds", "--json").stdout) == {"named": [], "recent": []}
    sol("seeds", "add", "lucky", "klondike", "42")
    for seed in range(1, 21):
        put_save(home, seed, "finished", age=100 - seed, result="lost")
    deal = {"game": "klondike", "options": load_game("klondike").options}
    for flags, oldest in (([], 6), (["--all"], 1)):
        assert json.loads(sol("seeds", "--json", *flags).stdout) == {
            "named": [deal | {"name": "lucky", "seed": 42}],
            "recent": [deal | {"seed": n, "result": "lost"} for n in range(20, oldest - 1, -1)],
        }
