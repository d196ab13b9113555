"""Finding a position in which the obvious move loses, and only one or two others win.

A careless player takes over a won game some way from its end. Wherever they lose it, the position
before is tried as a puzzle. Then they are given a move of the win, and go on.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import log2
from random import Random
from typing import Literal, NamedTuple

from sol_solitaire import Game, Move, Position
from sol_solitaire.tools import Play, Solution, like_moves, move_file, samples
from sol_tool_coach.effort import Effort, SpentError
from sol_tool_coach.glance import Appeal, appeal, obvious
from sol_tool_coach.lines import path

Grade = Literal["easy", "medium", "hard"]
GRADES: Sequence[Grade] = ("easy", "medium", "hard")
_STATES, _STATES_TO_BE_CHOOSY = 900_000, 600_000
_STATES_A_DEAL, _STATES_A_POSITION = 100_000, 8000
_MOST_ANSWERS, _FEWEST_MOVES_LEFT, _A_STRETCH, _STRETCHES = 2, 6, 16, 14
_MOVES_LEFT = {"easy": 35, "medium": 50, "hard": 70}
"""About how far from the end of a win the careless player takes over."""
_GRADE_LIMITS = (5, 8.5)


class Puzzle(NamedTuple):
    """A position, with a win after each move that keeps it."""

    game: Game
    position: Position
    wins: dict[Move, Sequence[Move]]
    trap: Move
    """The obvious move, or the one that the player made."""
    grade: Grade | None = None
    seed: int | None = None
    blunder: int | None = None
    """If it is one of the player's blunders, the notebook's number for that."""
    undecided: Sequence[Move] = ()

    @property
    def choices_that_win(self) -> int:
        """How many answers there are, counting moves to like places as one."""
        return sum(any(map(self.wins.__contains__, alike)) for alike in like_moves(*self[:2]))

    @property
    def best_win(self) -> list[Move]:
        """The shortest of the wins."""
        return min(([move, *rest] for move, rest in self.wins.items()), key=len)

    def as_json(self) -> dict[str, object]:
        """The puzzle, for a program."""
        return {
            "game": self.game.id,
            "options": self.game.options,
            "seed": self.seed,
            "grade": self.grade,
            "position": move_file(self.game, self.position),
            "answers": list(map(str, self.wins)),
            "obvious": str(self.trap),
            "win": list(map(str, self.best_win)),
            "own_blunder": self.blunder is not None,
            "undecided": list(map(str, self.undecided)),
        }


def compose(game: Game, seed: int) -> Puzzle | None:
    """The puzzle with a number. Its remainder by three asks for a grade, and gets the nearest."""
    wanted, effort, found = seed % len(GRADES), Effort(game, _STATES), list[Puzzle]()

    def distance(puzzle: Puzzle) -> int:
        return abs(GRADES.index(puzzle.grade or "easy") - wanted)

    with suppress(SpentError):
        for puzzle in _Composer(game, seed, effort).puzzles(_MOVES_LEFT[GRADES[wanted]]):
            if not found:
                effort.left -= _STATES - _STATES_TO_BE_CHOOSY
            found.append(puzzle)
            if not distance(puzzle):
                break
    return min(found, key=distance)._replace(seed=seed) if found else None


class _Composer:
    def __init__(self, game: Game, seed: int, effort: Effort) -> None:
        # Of Random's methods, only random() is promised to stay as it is in later Pythons.
        self._game, self._effort, self._chance = game, effort, Random(seed).random
        self._solved: dict[Position, Solution] = {}
        self._tried: set[Position] = set()

    def puzzles(self, moves_left: int) -> Iterator[Puzzle]:
        """Puzzles from one deal after another, until the effort is spent."""
        game, seeds = self._game, self._game.type.seeds[: 10**9]
        while True:
            opening = game.deal(seeds[int(self._chance() * len(seeds))])
            if not (win := self._effort.solve(opening, _STATES_A_DEAL).moves):
                continue
            self._effort.charge(len(win))
            positions = path(game, opening, win)
            for attempt in range(1, 4):
                made = max(0, len(win) - int(moves_left * attempt * (0.7 + 0.6 * self._chance())))
                self._solved[positions[made]] = Solution("winnable", win[made:])
                yield from self._along_the_brink(positions[made])
                if not made:
                    break

    def _along_the_brink(self, position: Position) -> Iterator[Puzzle]:
        met = {position}
        for _ in range(_STRETCHES):
            line = self._carelessly(position, met)
            low, high = 0, len(line)
            while high - low > 1:
                middle = high - 1 if high == len(line) else (low + high) // 2
                is_winnable = self._solution(line[middle]).verdict == "winnable"
                low, high = (middle, high) if is_winnable else (low, middle)
            position, win = line[low], self._solution(line[low]).moves
            if len(win) < _FEWEST_MOVES_LEFT:
                return
            met.update(line[: low + 2])
            if high < len(line) or len(line) == 1:
                yield from filter(None, [self._as_a_puzzle(position)])
                position = self._game.play(position, win[0])
                self._solved[position] = Solution("winnable", win[1:])

    def _carelessly(self, position: Position, met: set[Position]) -> list[Position]:
        """The positions after some moves that mostly look best at a glance."""
        game, line = self._game, [position]
        while len(line) <= _A_STRETCH:
            moves = game.moves(line[-1])
            self._effort.charge(3 + len(game.piles) // 4)
            ranks = {move: appeal(game, line[-1], move) + 2 * self._chance() for move in moves}
            tempting = sorted((m for m in moves if ranks[m] >= Appeal.PARKS), key=ranks.__getitem__)
            afters = (game.play(line[-1], move) for move in reversed(tempting))
            if not (after := next((p for p in afters if p not in met and p not in line), None)):
                break
            line.append(after)
        return line

    def _solution(self, position: Position) -> Solution:
        if position not in self._solved:
            self._solved[position] = self._effort.solve(position, _STATES_A_POSITION)
        return self._solved[position]

    def _as_a_puzzle(self, position: Position) -> Puzzle | None:
        game, choices = self._game, like_moves(self._game, position)
        if position in self._tried or len(choices) < 2:
            return None
        self._tried.add(position)
        traps = obvious(game, position, [alike[0] for alike in choices])
        wins: dict[Move, Sequence[Move]] = {}
        answers = 0
        # The moves that are likeliest to spoil it are tried first.
        for alike in sorted(
            choices, key=lambda m: (m[0] not in traps, appeal(game, position, m[0]))
        ):
            for move in alike:
                solution = self._solution(game.play(position, move))
                if solution.verdict == "winnable":
                    wins[move] = solution.moves
                answers += move in wins and sum(each in wins for each in alike) == 1
                is_obvious = move in wins and alike[0] in traps
                if solution.verdict == "unknown" or is_obvious or answers > _MOST_ANSWERS:
                    return None
        if not answers or not is_all_there(game, position):
            return None
        depth = self._solution(game.play(position, traps[0])).states
        score = (
            log2(2 + depth) / 2
            + log2(len(choices) / answers)
            + log2(len(self._solution(position).moves)) / 2
        )
        grade = GRADES[sum(score >= limit for limit in _GRADE_LIMITS)]
        in_order = {move: wins[move] for move in game.moves(position) if move in wins}
        return Puzzle(game, position, in_order, traps[0], grade)


def is_all_there(game: Game, position: Position) -> bool:
    """Whether showing every card shows all, as it does not if a shuffle is still to come."""
    is_shuffled = position.shuffle_key is not None
    return (
        not is_shuffled
        or samples(Play(game, None, position), 1)[0].shuffle_key == position.shuffle_key
    )
