import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from support import SOL, WIN, WINNING_MOVES

PLAY = ("play", "storehouse", "--seed", "1")


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_winning_file_exits_0(sol):
    assert sol("run", WIN).stdout.endswith(f"won after {len(WINNING_MOVES)} moves.\n")


def test_a_spoiled_move_exits_1_with_its_line_and_reason(sol):
    lines = WIN.read_text().splitlines()
    lines[3] = "t3 t4"
    Path("spoiled.sol").write_text("\n".join(lines))
    assert sol("run", "spoiled.sol", status=1).stderr == (
        "spoiled.sol:4: 4D cannot go on 8H: piles go down in suit, so t4 takes 7H.\n"
    )


def test_run_goes_on_after_a_failure_and_exits_with_the_worst(sol):
    Path("bad.sol").write_text("game: storehouse\nseed: 1\nd\n3 4\nd\n")
    bad, missing, won = replies(sol("run", "bad.sol", "missing.sol", WIN, "--json", status=2))
    assert (bad["ok"], bad["error_kind"], bad["line"], bad["move_count"]) == (
        False,
        "illegal",
        4,
        1,
    )
    assert (missing["ok"], won["ok"], won["status"], won["moves"]) == (False, True, "won", [])
    assert replies(sol("run", "bad.sol", "--json", "--keep-going", status=1))[0]["move_count"] == 2


def test_flags_supply_what_a_file_lacks(sol):
    flags = ("--game", "klondike", "--seed", "3", "-o", "draw=1")
    assert "deal: " in sol("run", "-", *flags, "--verbose", input="d\n").stdout
    Path("start.sol").write_text(sol("deal", "klondike", *flags[2:]).stdout + "d\n")
    (state,) = replies(sol("run", "-", "--position", "start.sol", "--json", input="d\n"))
    assert (len(state["piles"]["w"]), state["options"]["draw"]) == (2, "1")


def test_a_file_with_no_moves_ends_at_the_opening_that_the_flags_give(sol):
    assert (
        "after 0 moves" in sol("run", "-", "--game", "golf", "--seed", 1, input="# none\n").stdout
    )


def test_run_takes_a_save_that_starts_with_a_comment(sol, home):
    sol(*PLAY, input="d\nsave mine\n")
    text = "# mine\n" + next(home.glob("saves/named/*.toml")).read_text()
    assert "after 1 move" in sol("run", "-", input=text).stdout


def test_strict_takes_only_canonical_moves(sol):
    assert "<stdin>:2: " in sol(*PLAY, "--strict", input="deal\nd\n", status=1).stderr


def test_piped_play_takes_a_header_and_a_last_line_with_no_newline(sol):
    text = WIN.read_text().removesuffix("\nexpect won\n")
    assert sol("play", "storehouse", input=text).stdout.splitlines()[-1].startswith("Won after")


def test_scripts_ignore_preferences_and_store_nothing_unasked(sol, home):
    sol("config", "klondike.draw", "1")
    sol("config", "auto-play", "all")
    before = sorted(home.rglob("*"))
    assert replies(sol("play", "klondike", "--json"))[0]["options"]["draw"] == "3"
    assert "draw=3" in sol("deal", "klondike").stdout
    assert replies(sol(*PLAY, "--json", input="\n".join(WINNING_MOVES)))[-1]["status"] == "won"
    sol("play", "storehouse", input=WIN.read_text())
    assert sorted(home.rglob("*")) == before


def test_export_and_save_round_trip(sol):
    sol(*PLAY, input='d; d\nexport "a #1;.sol"\nsave ../x\nseed mine\n')
    (state,) = replies(sol("run", "a #1;.sol", "--json"))
    assert (state["seed"], state["played"]) == (1, ["deal", "deal"])
    assert "after 3 moves" in sol("resume", "../x", input="d\n").stdout
    assert "mine  storehouse  1" in sol("seeds").stdout


def test_export_replaces_a_file_only_if_nothing_is_lost(sol):
    Path("notes.txt").write_text("precious")
    sol(*PLAY, input="export mine.sol\nd\nexport mine.sol\n")
    assert Path("mine.sol").read_text().endswith("deal\n")
    assert "exists" in sol(*PLAY, input="export mine.sol\n", status=2).stderr
    sol(*PLAY, input="d; d\nexport mine.sol\nundo\nexport mine.sol\n")
    assert "exists" in sol(*PLAY, input="export notes.txt\n", status=2).stderr
    assert Path("notes.txt").read_text() == "precious"


def test_json_gives_exactly_one_reply_for_each_line(sol):
    lines = ["", "# note", "d; 3 4; d", "x" * 9000, "\0", "udno", "undo", "status", "quit", "d"]
    start, blank, note, partial, long, zero, slip, undone, status, last = replies(
        sol(*PLAY, "--json", input="\n".join(lines))
    )
    assert list(start) == [
        "ok",
        "game",
        "options",
        "seed",
        "status",
        "redeals",
        "score",
        "progress",
        "assisted",
        "hints",
        "move_count",
        "repeats",
        "played",
        "piles",
        "moves",
    ]
    assert start == blank == note == last
    assert undone == start | {"message": "Took back deal."}
    assert (start["piles"]["r"][-2:], start["redeals"], start["score"]) == (["??", "4H"], 2, None)
    assert (partial["ok"], partial["error_kind"], partial["played"]) == (False, "illegal", ["deal"])
    assert partial["error"].endswith('Not done: "d".')
    assert [each["error_kind"] for each in (long, zero, slip)] == ["invalid"] * 3
    assert "4,096" in long["error"]
    assert "2 redeals left" in status["message"]


def test_json_lists_choices_and_counts_repeats(sol):
    reply = replies(sol("play", "calculation", "--seed", "1", "--json", input="d\nw t1\nd\nw t\n"))[
        -1
    ]
    assert (reply["error_kind"], reply["choices"]) == ("ambiguous", ["w t1", "w t2"])
    assert replies(sol("play", "canfield", "--json", input="d;" * 26))[-1]["repeats"] == 2


def test_json_takes_a_header(sol):
    text = sol("deal", "klondike", "--seed", "5", "-o", "draw=1").stdout.replace("seed: 5\n", "")
    answers = replies(sol("play", "klondike", "--json", input=text + "d\nseed: 1\n"))
    expected = replies(
        sol("play", "klondike", "--seed", "5", "-o", "draw=1", "--json", input="d\n")
    )
    assert answers[-2]["piles"] == expected[-1]["piles"]
    assert [each["ok"] for each in answers] == [True] * (len(answers) - 1) + [False]


def test_json_never_plays_on_from_a_start_that_was_not_meant(sol):
    bad, seeded = replies(sol("play", "klondike", "--json", input="options: draw=7\nseed: 42\n"))[
        1:
    ]
    assert (bad["ok"], seeded["ok"], seeded["seed"]) == (False, True, 42)
    moves = replies(sol("play", "klondike", "--json", input="t1: 7C\nd\nd\n"))[2:]
    assert ["missing" in each["error"] for each in moves] == [True, True]


def test_a_bot_gets_each_reply_before_it_sends_the_next_line():
    with subprocess.Popen([*SOL, *PLAY, "--json"], stdin=PIPE, stdout=PIPE) as bot:
        for count in range(3):
            state = json.loads(bot.stdout.readline())
            assert state["move_count"] == count
            bot.stdin.write(state["moves"][0].encode() + b"\r\n")
            bot.stdin.flush()
        bot.communicate()
    assert bot.returncode == 0


@pytest.mark.parametrize("arguments", [("run", WIN), PLAY, (*PLAY, "--json"), ("deal", "spider")])
def test_scripts_never_import_prompt_toolkit(sol, arguments):
    done = sol(
        *arguments, command=[sys.executable, "-X", "importtime", "-m", "sol_solitaire"], input="d\n"
    )
    assert "typer" in done.stderr
    assert "prompt_toolkit" not in done.stderr


def test_escape_codes_in_a_file_never_reach_the_terminal(sol):
    Path("evil.sol").write_text(
        "game: storehouse\nseed: 1\n\x1b[2J\x9b1m\x07\nfind \x1b]0;x\n", "utf-8"
    )
    Path("key.sol").write_text("game: \x1b[31m\n")
    done = sol("run", "evil.sol", "key.sol", "\x1b[2J.sol", "--keep-going", status=2)
    assert len(done.stderr.splitlines()) == 4
    assert not set(done.stdout + done.stderr) & set("\x1b\x9b\x07")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")
class TestInterruptions:
    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run([*SOL, "list"], stdout=writer, stderr=PIPE)
        os.close(writer)
        assert (done.returncode, done.stderr) == (141, b"The output was closed.\n")

    def test_ctrl_c(self):
        with subprocess.Popen([*SOL, *PLAY, "--json"], stdin=PIPE, stdout=PIPE, stderr=PIPE) as bot:
            bot.stdout.readline()
            bot.send_signal(signal.SIGINT)
            assert (bot.wait(), bot.stderr.read()) == (130, b"Interrupted.\n")

    def test_no_standard_input_at_all(self, sol):
        assert (
            "after 0 moves" in sol(*PLAY, command=["sh", "-c", 'exec "$@" <&-', "-", *SOL]).stdout
        )


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
@pytest.mark.parametrize(
    ("source", "arguments", "limit"),
    [
        ("yes | tr -d '\\n'", "run -", "4,096 characters"),
        ("yes | tr -d '\\n'", "play storehouse", "4,096 characters"),
        ("yes | tr -d '\\n'", "play storehouse --json", "4,096 characters"),
        ("yes '# a comment that goes on and on'", "run - --game canfield --seed 1", "4 MiB"),
        ("true", "play storehouse --position /dev/zero", "4 MiB"),
        ("true", "resume /dev/zero", "4 MiB"),
    ],
)
def test_the_limits_hold_for_an_endless_stream(sol, source, arguments, limit):
    script = f'ulimit -v 300000; ulimit -t 20; {source} 2>/dev/null | "$@"'
    done = sol(*arguments.split(), command=["sh", "-c", script, "-", *SOL], status=2)
    assert limit in done.stderr


def test_export_takes_its_format_either_way_and_no_other_flag(sol):
    script = "1 c\nexport a --format fc-solve\nexport b --format=fc-solve\nexport c --fromat x"
    assert "That is typed as" in sol("play", "freecell", input=script, status=1).stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a": "1a\n", "b": "1a\n"}


def test_a_save_that_loses_its_name_is_kept_under_its_own_game(sol, home):
    for game in ("freecell", "spider"):
        sol("play", game, input="save mine")
    assert [path.name.split(".")[0] for path in home.glob("saves/finished/*")] == ["freecell"]


@pytest.mark.parametrize("file", ["missing.sol", "-"])
def test_sol_debug_shows_a_traceback_for_a_file_or_a_line(file, monkeypatch):
    monkeypatch.setenv("SOL_DEBUG", "1")
    script = b"game: storehouse\nseed: 1\n3 4"
    assert b"Traceback" in subprocess.run([*SOL, "run", file], input=script, stderr=PIPE).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("arguments", [("run", "-"), ("play", "klondike")])
def test_a_pipe_takes_every_encoding_that_a_file_does(sol, arguments, encoding):
    text = "Café\ngame:\xa0klondike\nseed: \u201c1\u201d\ndeal\nt1 \u2013 t1\n"
    assert sol(*arguments, input=text.encode(encoding), status=1).stderr.startswith("<stdin>:5: ")


@pytest.mark.parametrize(
    "line", ["seed café".encode("cp1252"), "6♠ 7♣".encode("euc-kr"), "6♦ 7♣".encode()[:-1]]
)
def test_a_bad_byte_that_matters_is_refused_with_its_line(sol, line):
    error = sol(*PLAY, input=b"# Jos\xe9\nd\n" + line, status=1).stderr
    assert error == "<stdin>:3: This line has a byte that is not UTF-8. Save the file as UTF-8.\n"


def test_utf_16_with_no_mark_is_named(sol):
    assert "If it is UTF-16" in sol(*PLAY, input="d\n".encode("utf-16-le"), status=2).stderr


@pytest.mark.parametrize("format", [(), ("--format", "fc-solve"), ("--format", "solvitaire")])
def test_a_position_may_come_from_standard_input_under_any_number_of_blank_lines(sol, format):
    board = sol("deal", "freecell", "--seed", 1, *format).stdout
    solved = sol("solve", "freecell", "--position", "-", "--json", input="\n" * 200_000 + board)
    assert json.loads(solved.stdout)["verdict"] == "winnable"


def test_a_bot_gets_one_answer_for_a_line_with_other_line_ends_in_it(sol):
    _, reply = replies(sol(*PLAY, "--json", input="d # first\u2028d\n"))
    assert reply["played"] == ["deal", "deal"]


def test_json_hides_the_covered_cards_of_a_squared_reserve(sol):
    (state,) = replies(sol("play", "canfield", "--seed", 1, "--json"))
    assert state["piles"]["r"][:-1] == ["??"] * 12
    assert state["piles"]["r"][-1] != "??"


def test_json_names_covered_cards_only_to_a_caller_who_wrote_them_out(sol, tmp_path):
    lines = sol("deal", "canfield", "--seed", 1).stdout.splitlines()
    (reserve,) = (line.split()[1:] for line in lines if line.startswith("r:"))
    for text, expected in (
        (lines, ["??"] * 12 + reserve[-1:]),
        ([line for line in lines if not line.startswith("seed:")], reserve),
    ):
        (tmp_path / "start.sol").write_text("\n".join(text))
        (state,) = replies(sol("play", "canfield", "--position", "start.sol", "--json"))
        assert state["piles"]["r"] == expected


def test_rules_as_json_say_what_the_page_says(sol):
    data = json.loads(sol("rules", "klondike", "-o", "draw=1", "--json").stdout)
    page = " ".join(sol("rules", "klondike", "-o", "draw=1").stdout.split())
    assert (data["game"], data["options"]["draw"]) == ("klondike", "1")
    assert data["available_options"][0]["default"] == "3"
    assert {"name": "w", "kind": "waste pile"} in data["piles"]
    told = (" ".join([heading, *texts]) for heading, texts in data["sections"].items())
    assert page.endswith(" ".join(told))
