"""Holding what the coach says against solves that share nothing with it."""

import random

from sol_solitaire import load_game
from sol_solitaire.testing import replay
from sol_solitaire.tools import Play, like_moves, solve
from sol_tool_coach.glance import obvious
from sol_tool_solver.survey.players import casually

SECONDS = 60


def lost_plays(id, first_seed):
    """Plays of winnable deals, by a casual player who now and then moves at random."""
    game = load_game(id)
    for seed in range(first_seed, first_seed + 2000):
        if solve(game, game.deal(seed), states=300_000).verdict == "winnable":
            play, dice = Play(game, seed), random.Random(seed)
            for move in casually(play):
                play.move(dice.choice(game.moves(play.position)) if dice.random() < 0.1 else move)
            if solve(game, play.position, states=300_000).verdict == "unwinnable":
                yield play


def faults_of_review(play, found):
    """What is wrong with the JSON of a review that names the move that lost."""
    game, turn = play.game, play.turns[found["lost_at"] - 1]
    (better,) = (move for move in game.moves(turn.before) if str(move) == found["better"])
    verdicts = {
        "after the better move": (game.play(turn.before, better), "winnable"),
        "after the move that lost": (turn.after, "unwinnable"),
    }
    return [where for where, (it, said) in verdicts.items() if verdict(game, it) != said]


def faults_of_puzzle(found, folder):
    """What is wrong with a puzzle's JSON."""
    (path := folder / "puzzle.sol").write_text(found["position"])
    play = replay(path)
    game, position = play.game, play.position
    faults = [
        str(move)
        for move in game.moves(position)
        if verdict(game, game.play(position, move))
        != ("winnable" if str(move) in found["answers"] else "unwinnable")
    ]
    choices = like_moves(game, position)
    right = [alike[0] for alike in choices if {*map(str, alike)} & {*found["answers"]}]
    if len(right) not in (1, 2):
        faults.append(f"{len(right)} answers")
    if set(right) & set(obvious(game, position, [alike[0] for alike in choices])):
        faults.append("an obvious answer")
    return faults


def verdict(game, position):
    return "winnable" if game.is_won(position) else solve(game, position, SECONDS).verdict
