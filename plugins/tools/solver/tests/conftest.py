import random

import pytest

from sol_solitaire.testing import replay
from sol_tool_solver.dispatch import kernel_is_compiled
from sol_tool_solver.hints import adviser as hints
from sol_tool_solver.kernel.codes import SIDES
from sol_tool_solver.kernel.encoding import Encoding, encoded
from support import RECORDED_WINS


@pytest.fixture
def wander():
    """Positions along seeded random play that leans towards progress."""

    def positions(game, seed, length, start=None):
        position, dice, seen = start or game.deal(seed), random.Random(seed), set()
        for _ in range(length):
            yield position
            seen.add(position)
            moves = game.moves(position)
            # A few moves and the deal, which is listed last, so that long games reach their ends.
            tried = dice.sample(moves, min(len(moves), 3)) + moves[-1:]
            after = [game.play(position, move) for move in tried]
            if not (fresh := [each for each in after if each not in seen] or after):
                return
            position = max(fresh, key=lambda each: game.progress(each) + 3 * dice.random())

    return positions


@pytest.fixture
def quick(monkeypatch):
    """Hints that search very little."""
    strategy_of = hints.strategy_of

    def small(analysis):
        strategy = strategy_of(analysis)
        size = 2 if strategy.planning.method == "beam" else 60
        planning = strategy.planning._replace(size=size, plans=2, samples=2, trial_size=size // 2)
        return strategy._replace(planning=planning)

    monkeypatch.setattr(hints, "strategy_of", small)
    monkeypatch.setattr(hints, "OPEN_EFFORT", 1)
    monkeypatch.setattr(hints, "ENDING_EFFORT", 1)


@pytest.fixture
def win(id):
    """The game's recorded win, as a play."""
    return replay(RECORDED_WINS[id])


@pytest.fixture
def hold_kernel_to():
    """A check that, in each position, the kernel has the game's moves, results and verdict."""
    if not kernel_is_compiled():
        pytest.skip("there is no C compiler here")
    from sol_tool_solver.kernel.joined import Board, Referee

    def check(game, positions, played=lambda position, moves: moves):
        encoding = Encoding(game)
        board = Board(len(game.piles), list(range(SIDES)))
        kernel = Referee(encoding, board)
        for position in positions:
            board.load(encoded(position))
            codes = kernel.legal_moves()
            moves = dict(zip(map(encoding.decoded, codes), codes, strict=True))
            assert list(moves) == game.moves(position), position
            assert kernel.is_won() == game.is_won(position), position
            for move in played(position, list(moves)):
                board.load(encoded(position))
                kernel.play(moves[move])
                assert board.encoded() == encoded(game.play(position, move)), (position, move)
        assert not kernel.gave_up

    return check
