"""`sol run` on a save."""

from pathlib import Path

import pytest


@pytest.fixture
def save(sol, home):
    sol("play", "freecell", "--seed", 1, input="1 c\n2 c\nsave mine")
    (path,) = home.glob("saves/named/*.toml")
    return path.read_text()


def test_moves_that_no_longer_replay_are_reported(sol, save):
    Path("save.toml").write_text(save.replace("t2 c2", "t2 c1"))
    done = sol("run", "save.toml")
    assert "save.toml: The save opens where it left off" in done.stderr
    assert "move 2 is refused" in done.stderr


@pytest.mark.parametrize("first", ['game = "freecell"', "seed = 1", 'name = "mine"'])
def test_its_keys_may_come_in_any_order(sol, save, first):
    assert f"\n{first}\n" in save
    text = f"{first}\n" + save.replace(f"\n{first}\n", "\n")
    Path("save.toml").write_text(text)
    done = sol("run", "save.toml", "-", input=text)
    assert (done.stdout.count("playing after 2 moves"), done.stderr) == (2, "")
