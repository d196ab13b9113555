import subprocess
import sys
from pathlib import Path

import pytest
from sol_solitaire import DEAL, IllegalMoveError, Move, load_game, tools
from sol_solitaire.testing import arrange, check_game, outline, replay

import sol_tool_logbook as logbook

WIN = Path(__file__).with_name("lighthouse.sol")


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SOL_HOME", str(tmp_path))


def sol(*words: str, typed: str = "") -> str:
    command = [sys.executable, "-m", "sol_solitaire", *words]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("name", logbook.OURS)
def test_conforms(name: str) -> None:
    check_game(name, deals=1, moves=40)


def test_the_move_file_wins() -> None:
    play = replay(WIN)
    assert (play.status, play.score, len(play.moves)) == ("won", 38, 37)


def test_the_beacon_and_the_rocks() -> None:
    game = load_game("lighthouse", height=6, draw=2)
    position = arrange(game, t1="AC 3H", t2="4S", t3="4H", t4="6C 5D 3S")
    with pytest.raises(IllegalMoveError, match="only a red card"):
        game.play(position, Move("t2", "b1"))
    assert game.refusal(position, Move("t1", "t3")) == "3H cannot go on its own suit."
    assert game.refusal(position, Move("t4", "t2", 3)) == "3 cards are too heavy: lift one or two."
    position = game.play(game.play(position, Move("t1", "b1")), Move("t2", "b1"))
    assert [str(card) for card in position.cards_in("b")] == ["4S", "3H"]
    assert str(position.top("f1")) == "AC"


def test_a_redeal_in_fog_reshuffles_and_costs_five() -> None:
    play = tools.Play(load_game("lighthouse-fog", second_tide=True), seed=1)
    assert outline(play.position) == "s [12], w 0, f1-f4 0, t1-t4 [1]+1, b1 0"
    for _ in range(13):
        play.move(DEAL)
    stock = " ".join(str(card.up) for card in play.position["s"])
    assert stock == "2H AH 4D AD 4S 3S AS 3C 5D 3H 3D AC"
    assert (play.position.redeals, play.score) == (1, -5)


def test_the_hooks_answer_for_our_games_only() -> None:
    game = load_game("lighthouse", height=4)
    piles = {"f1": "AC 2C 3C 4C", "f2": "AD 2D 3D 4D", "f3": "AH 2H 3H 4H", "f4": "AS 2S"}
    position = game.position({**piles, "t1": "4S 3S"})
    line = [Move("t1", "f4")] * 2
    solution = tools.solve(game, position, seconds=5)
    assert (solution.verdict, list(solution.moves), solution.engine) == (
        "winnable",
        line,
        "logbook",
    )
    assert tools.hint(tools.Play(game, opening=position)).reason == "It feeds the lamp."
    assert logbook.sol_sure_win(game, position) == line
    assert logbook.sol_hint(tools.Play(load_game("klondike"), seed=1)) is None


def test_the_format_reads_what_it_writes() -> None:
    game, signals = load_game("lighthouse-fog"), tools.find_format("signals")
    assert signals.read_position(game, signals.write_position(game, game.deal(7))) == game.deal(7)


def test_the_command_and_the_word() -> None:
    assert sol("logbook", "pharos", "--seed", "1", "-o", "height=6").split()[:2] == ["s", "12"]
    sol("play", "lighthouse", "--seed", "1", typed="note calm sea\n")
    assert (tools.data_folder() / "logbook.txt").read_text() == "lighthouse 1 calm sea\n"
