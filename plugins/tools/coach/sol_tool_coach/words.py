"""The coach's words at the prompt. They are listed at every line, so each imports what it needs."""

from collections.abc import Sequence

from sol_solitaire import SolError, load_game
from sol_solitaire.tools import Detour, Play, prompt_command, read_move


@prompt_command(at_the_end="the game")
def review(play: Play, words: Sequence[str]) -> Detour:
    """where was it lost?"""
    from sol_tool_coach.review.walk import Review, past_game

    past = play if play.turns and not words else past_game(" ".join(words) or None)
    return Review(play if (past.id, past.moves) == (play.id, play.moves) else past)


def why(play: Play, words: Sequence[str]) -> str:
    """judge a move: why 3 1"""
    from sol_tool_coach.advice import judged
    from sol_tool_coach.lines import last_choice, replayed

    if words:
        said = judged(play, read_move(play.game, play.position, " ".join(words)))
    elif play.turns:
        made = last_choice(play)
        said = f"Of your last move: {judged(replayed(play, made), play.turns[made].move)}"
    else:
        raise SolError("You have made no move yet. To have one judged, type it after why.")
    play.hints += 1
    return said


def puzzle(play: Play, words: Sequence[str]) -> Detour:
    """find the move that wins"""
    from sol_tool_coach.puzzles.sitting import Sitting

    return Sitting(load_game(" ".join(words)) if words else play.game)


def learn(play: Play, words: Sequence[str]) -> Detour:
    """a lesson in this game"""
    from sol_tool_coach.lesson import Lesson

    return Lesson(load_game(" ".join(words)) if words else play.game)
