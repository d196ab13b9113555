"""Choosing a player's next puzzle: a blunder of theirs that is due, or one at their level."""

import random
from collections.abc import Sequence

from sol_solitaire import Game, Move, SolError, load_game
from sol_solitaire.tools import Play, prove, warn
from sol_tool_coach.appraisal import catch_up
from sol_tool_coach.daily import in_turn
from sol_tool_coach.notebook import Blunder, Notebook
from sol_tool_coach.puzzles.composing import GRADES, Puzzle
from sol_tool_coach.puzzles.numbered import numbered

_GAMES = "freecell black-hole bakers-game golf seahaven-towers fan tripeaks beleaguered-castle"
"""Where no game is named. In each, a puzzle is soon found and easily read."""
_STEPS_A_GRADE, _STEPS_BACK = 3, 2
_CATCHING_UP_SECONDS, _BLUNDER_SECONDS = 0.4, 1.5
_SHORT_SEEDS = 10**6


def next_puzzle(game: Game | None, seed: int | None = None) -> Puzzle:
    """The puzzle with a number, or else the one that the player needs. Raises SolError."""
    if seed is None:
        level = 0
        try:
            catch_up(notebook := Notebook(), _CATCHING_UP_SECONDS)
            for blunder in notebook.due_blunders(game):
                if puzzle := _of_blunder(blunder):
                    return puzzle
                notebook.retry(blunder.id, is_solved=False)
                break
            level = level_after(notebook.attempts())
        except SolError as error:
            warn(error)
        seed = random.randrange(_SHORT_SEEDS // len(GRADES)) * len(GRADES) + level
    game = game or _game_of(seed)
    if puzzle := numbered(game, seed):
        return puzzle
    raise SolError(
        f"No puzzle was found in {game.title} with seed {seed}. A game has few or none if it"
        " leaves few choices, seldom punishes them, is seldom won, or is too big to solve."
    )


def level_after(attempts: Sequence[bool]) -> int:
    """The number of the player's grade. Each right answer is a step up, and each miss two down."""
    steps, most = 0, _STEPS_A_GRADE * len(GRADES) - 1
    for is_solved in attempts:
        steps = min(most, steps + 1) if is_solved else max(0, steps - _STEPS_BACK)
    return steps // _STEPS_A_GRADE


def _game_of(seed: int) -> Game:
    if id := in_turn(_GAMES.split(), seed // len(GRADES)):
        return load_game(id)
    raise SolError("Name a game: sol puzzle GAME")


def _of_blunder(blunder: Blunder) -> Puzzle | None:
    game, position = blunder.game, blunder.position
    play, moves = Play(game, None, position), game.moves(position)
    prove(play, _BLUNDER_SECONDS / 2)
    seconds = _BLUNDER_SECONDS / 2 / len(moves)
    solutions = {move: prove(play, seconds, game.play(position, move)) for move in moves}
    wins: dict[Move, Sequence[Move]] = {
        move: each.moves for move, each in solutions.items() if each.verdict == "winnable"
    }
    undecided = [m for m in moves if solutions[m].verdict == "unknown" and m != blunder.move]
    if not wins or blunder.move in wins:
        return None
    return Puzzle(game, position, wins, blunder.move, blunder=blunder.id, undecided=undecided)
