"""Finding a position in which the obvious move loses, and only one or two others win.

A careless player takes over a won game some way from its end. Wherever they lose it, the position
before is tried as a puzzle, as it is and then with a few cards exchanged. Then they are given a
move of the win, and go on.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from math import log2
from random import Random
from typing import Literal, NamedTuple, TypeVar

from sol_solitaire import DEAL, Game, IllegalMoveError, Layout, Move, MoveError, Position
from sol_solitaire.tools import Solution, like_moves, move_file
from sol_tool_coach.effort import Effort, patience
from sol_tool_coach.glance import appeal, obvious
from sol_tool_coach.lines import path
from sol_tool_coach.odds import awaits_a_shuffle

T = TypeVar("T")
Slot = tuple[str, int]
Grade = Literal["easy", "medium", "hard"]
GRADES: Sequence[Grade] = ("easy", "medium", "hard")
_MOST_ANSWERS, _FEWEST_MOVES_LEFT = 2, 6
_SHORT_SEEDS, _USES_OF_A_WIN = 10**9, 8
_A_STRETCH, _STRETCHES = 12, 14
"""The careless player's moves between two solves, and how many such runs they make."""
_EXCHANGES, _FEWEST_CHOICES, _MOST_TO_TIGHTEN = 20, 3, 8
"""The exchanges that are tried in a near miss, and the choices that it may have."""
_MOVES_LEFT = (45, 60, 80)
"""About how far from the end of a win the careless player takes over, for each grade."""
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


class Composer:
    """The search for one game's puzzles. The same seed and effort give the same ones."""

    def __init__(self, effort: Effort, seed: int, states_a_position: int = 8000) -> None:
        # Of Random's methods, only random() is promised to stay as it is in later Pythons.
        self._game, self._effort, self._chance = effort.game, effort, Random(seed).random
        self._states_a_position = states_a_position
        self._moves_left = float(_MOVES_LEFT[seed % len(GRADES)])
        self._solved: dict[Position, Solution] = {}
        self._tried: set[Position] = set()

    def puzzles(self) -> Iterator[Puzzle]:
        """Puzzles from one deal after another, until SpentError is raised."""
        game, effort, seeds = self._game, self._effort, self._game.type.seeds[:_SHORT_SEEDS]
        while True:
            before, win = effort.left, Solution("unknown").moves
            while not win:
                opening = game.deal(self._pick(seeds))
                win = effort.solve(opening, patience(game)).moves
            # A win that was hard to come by is used for longer.
            enough = effort.left - _USES_OF_A_WIN * (before - effort.left)
            effort.charge(len(win))
            positions = path(game, opening, win)
            while effort.left > enough:
                made = max(0, len(win) - int(self._moves_left * (0.7 + 0.6 * self._chance())))
                self._solved[positions[made]] = Solution("winnable", win[made:])
                yield from self._along_the_brink(positions[made])
                self._moves_left = max(
                    min(self._moves_left, 1.5 * len(win)), 2 * _FEWEST_MOVES_LEFT
                )

    def _along_the_brink(self, position: Position) -> Iterator[Puzzle]:
        met, stretch, whim = {position}, _A_STRETCH, 2 + 3 * self._chance()
        for _ in range(_STRETCHES):
            line = self._carelessly(position, met, stretch, whim)
            low, high = 0, len(line)
            while high - low > 1:
                middle = high - 1 if high == len(line) else (low + high) // 2
                is_winnable = self._solution(line[middle]).verdict == "winnable"
                low, high = (middle, high) if is_winnable else (low, middle)
            position, win = line[low], self._solution(line[low]).moves
            if len(win) < _FEWEST_MOVES_LEFT:
                self._moves_left *= 1.3  # Nothing can go wrong so late.
                return
            if high < len(line) and self._solution(line[high]).verdict == "unknown":
                self._moves_left /= 1.3  # Nothing can be proved so early.
                return
            met.update(line[: low + 2])
            stretch = 2 * stretch if high == len(line) else _A_STRETCH // 2
            if high < len(line) or len(line) == 1:
                yield from filter(None, [self.as_a_puzzle(position) or self._tightened(position)])
                position = self._game.play(position, win[0])
                self._solved[position] = Solution("winnable", win[1:])

    def _carelessly(
        self, position: Position, met: set[Position], most: int, whim: float
    ) -> list[Position]:
        """The positions after some moves that mostly look best at a glance."""
        game, line = self._game, {position: None}
        for _ in range(most):
            self._effort.charge(3 + len(game.piles) // 3)
            for move in self._by_appeal(position, whim):
                with suppress(IllegalMoveError):
                    if (after := game.play(position, move)) not in met and after not in line:
                        line[position := after] = None
                        break
            else:
                break
        return list(line)

    def _by_appeal(self, position: Position, whim: float) -> list[Move]:
        """The moves that look possible, roughly the best first. Legal ones are slow to list."""
        game, table = self._game, self._game.table(position)
        wanted = [(pile.name, cards) for pile in game.piles if (cards := table.wanted(pile))]
        moves = [DEAL] + [
            Move(source.name, target, size)
            for source in game.piles.in_play
            for size in source.kind.liftable(table, source)
            for target, cards in wanted
            if position[source][-size] in cards and target != source.name
        ]
        ranks = {move: appeal(game, position, move) + whim * self._chance() for move in moves}
        return sorted(moves, key=ranks.__getitem__, reverse=True)

    def _solution(self, position: Position) -> Solution:
        if position not in self._solved:
            self._solved[position] = self._effort.solve(position, self._states_a_position)
        return self._solved[position]

    def as_a_puzzle(self, position: Position) -> Puzzle | None:
        """The position as a puzzle, if it is one and has not been tried before."""
        if position in self._tried:
            return None
        self._tried.add(position)
        game, choices = self._game, like_moves(self._game, position)
        self._effort.charge(len(game.piles) + 3 * len(choices))
        traps = obvious(game, position, [alike[0] for alike in choices])
        returning = [alike[0] for alike in choices if self._can_return(position, alike[0])]
        if len(returning) > _MOST_ANSWERS or set(traps) & set(returning):
            return None
        wins: dict[Move, Sequence[Move]] = {}
        answers = 0
        # The moves that are likeliest to spoil it are tried first.
        for alike in sorted(choices, key=lambda m: (m[0] not in traps, m[0] not in returning)):
            for move in alike:
                solution = self._solution(game.play(position, move))
                if solution.verdict == "winnable":
                    answers += not any(each in wins for each in alike)
                    wins[move] = solution.moves
                is_obvious = move in wins and alike[0] in traps
                if solution.verdict == "unknown" or is_obvious or answers > _MOST_ANSWERS:
                    return None
        if not answers or awaits_a_shuffle(game, position):
            return None
        in_order = {move: wins[move] for alike in choices for move in alike if move in wins}
        puzzle = Puzzle(game, position, in_order, traps[0])
        states = self._solution(game.play(position, traps[0])).states
        grade = _grade(states, len(choices) / answers, len(puzzle.best_win))
        return puzzle._replace(grade="easy" if len(choices) == answers + 1 else grade)

    def _tightened(self, position: Position) -> Puzzle | None:
        """A puzzle made by exchanging cards, to take away the spare moves of a near miss."""
        game, moves = self._game, self._distinct_moves(position)
        traps = obvious(game, position, moves)
        trap = next((move for move in traps if self._loses(position, move)), None)
        for _ in range(_EXCHANGES if trap and len(moves) <= _MOST_TO_TIGHTEN else 0):
            assert trap
            spare = [move for move in moves if move not in (trap, DEAL)]
            loose = _loose_slots(game, position)
            ends = [end for move in spare for end in _ends(position, move) if end in loose]
            if not ends:
                break
            slots = self._pick(ends), self._pick(loose)
            cards = (position[pile][place] for pile, place in reversed(slots))
            changed = game.rearranged(position, dict(zip(slots, cards, strict=True)))
            left = self._distinct_moves(changed)
            if not (trap in left and _FEWEST_CHOICES <= len(left) <= len(moves)):
                continue
            if self._loses(changed, trap) and self._solution(changed).verdict == "winnable":
                position, moves = changed, left
                if puzzle := self.as_a_puzzle(position):
                    return puzzle
        return None

    def _distinct_moves(self, position: Position) -> list[Move]:
        choices = like_moves(self._game, position)
        self._effort.charge(len(self._game.piles) // 2 + len(choices))
        return [alike[0] for alike in choices]

    def _loses(self, position: Position, move: Move) -> bool:
        if self._can_return(position, move):
            return False
        return self._solution(self._game.play(position, move)).verdict == "unwinnable"

    def _pick(self, items: Sequence[T]) -> T:
        return items[int(self._chance() * len(items))]

    def _can_return(self, position: Position, move: Move) -> bool:
        """Whether a move can be taken back by another, so that it surely keeps the win."""
        with suppress(MoveError):
            back = Move(move.target, move.source, move.size)
            return move != DEAL and path(self._game, position, [move, back])[-1] == position
        return False


def _ends(position: Position, move: Move) -> tuple[Slot, Slot]:
    """Where the card lies that moves, and the one that it goes on."""
    source, target = (len(position[name]) for name in move[:2])
    return (move.source, source - move.size), (move.target, target - 1)


def _loose_slots(game: Game, position: Position) -> list[Slot]:
    """Where the cards lie that could as well be any others, since nothing is built with them."""
    slots: list[Slot] = []
    for pile in game.piles.in_play:
        cards, build = position[pile], pile.kind.build
        links = [
            bool(build and under.face_up and card in build.followers(under))
            for under, card in pairwise(cards)
        ]
        if pile.letter in "swr" or pile.kind.layout in (Layout.FAN, Layout.SIDEWAYS):
            places = range(len(cards))
            slots += ((pile.name, n) for n in places if not any(links[max(0, n - 1) : n + 1]))
    return slots


def _grade(states: int, choices: float, moves: int) -> Grade:
    """By the size of the obvious move's refutation, the choices for an answer, and the win."""
    score = log2(2 + states) / 2 + log2(choices) + log2(moves) / 2
    return GRADES[sum(score >= limit for limit in _GRADE_LIMITS)]
