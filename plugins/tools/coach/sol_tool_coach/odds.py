"""Weighing a move on the cards that the player has seen, and on nothing else.

The unseen cards are dealt in many ways, and each of those samples is solved. A rival to the move is
a plan that goes as far as the next unseen card, since a player must choose before seeing that.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import comb
from typing import Literal, NamedTuple

from sol_solitaire import Game, Move, Position
from sol_solitaire.tools import Play, Solution, samples
from sol_tool_coach.effort import Effort, SpentError
from sol_tool_coach.lines import path

_SAMPLES, _MORE_SAMPLES = 24, 60
_WITNESSES, _RIVALS, _SEARCHES = 8, 3, 120
_BY_CHANCE = 0.02
"""A rival is better if so large a lead would come about this seldom between equal moves."""


class Odds(NamedTuple):
    """In how many samples a win was found after a move, and after its best rival."""

    samples: int
    wins: int
    undecided: int
    rival: Sequence[Move] = ()
    rescued: int = 0
    """The samples that only the rival wins."""
    forfeited: int = 0
    """The samples that only the move wins."""

    @property
    def rival_wins(self) -> int:
        """The samples that the rival wins."""
        return self.wins + self.rescued - self.forfeited

    @property
    def is_worse(self) -> bool:
        """Whether the rival's lead is too large for chance, by a sign test."""
        differing = self.rescued + self.forfeited
        ways = sum(comb(differing, count) for count in range(self.forfeited + 1))
        return bool(ways <= _BY_CHANCE * 2**differing)

    @property
    def judgement(self) -> Literal["blunder", "bad luck"] | None:
        """What the move was, given that it lost the game; or None if the samples do not say."""
        if self.samples == 1 or self.is_worse:
            return "blunder"
        return "bad luck" if self.wins and 2 * self.undecided <= self.samples else None


def odds_of(play: Play, move: Move, states: int, check: Callable[[], None] = lambda: None) -> Odds:
    """Weigh a legal move with about so many states. `check` may raise, before any search."""
    effort, solved = Effort(play.game, states), dict[Position, Solution]()

    def solution(position: Position) -> Solution:
        if position not in solved:
            check()
            solved[position] = effort.solve(position, states // _SEARCHES)
        return solved[position]

    odds = Odds(_SAMPLES, 0, _SAMPLES)
    with suppress(SpentError):
        odds = _weighed(play.game, samples(play, _SAMPLES), move, solution)
        is_suspect = odds.rival_wins - odds.wins > min(2, odds.wins // 3)
        if is_suspect and not odds.is_worse:
            odds = _weighed(play.game, samples(play, _MORE_SAMPLES), move, solution)
    check()
    return odds


def awaits_a_shuffle(game: Game, position: Position) -> bool:
    """Whether a shuffle is still to come, so that showing every card would not show all."""
    key = position.shuffle_key
    return key is not None and samples(Play(game, None, position), 1)[0].shuffle_key != key


def _weighed(
    game: Game, dealt: Sequence[Position], move: Move, solution: Callable[[Position], Solution]
) -> Odds:
    def winners(line: Sequence[Move], among: Sequence[Position]) -> list[Position]:
        return [
            each for each in among if solution(path(game, each, line)[-1]).verdict == "winnable"
        ]

    won = winners([move], dealt)
    failed = [each for each in dealt if each not in won]
    undecided = sum(solution(game.play(each, move)).verdict == "unknown" for each in failed)
    best = Odds(len(dealt), len(won), undecided)
    wins = (win for each in failed if (win := solution(each).moves) and win[0] != move)
    for plan in _likeliest(_foreseeable(game, dealt, wins)):
        rescued = len(winners(plan, failed))
        if rescued > best.rival_wins - best.wins:
            forfeited = len(won) - len(winners(plan, won))
            odds = best._replace(rival=plan, rescued=rescued, forfeited=forfeited)
            best = max(best, odds, key=lambda each: (each.is_worse, each.rival_wins))
    return best


def _foreseeable(
    game: Game, dealt: Sequence[Position], wins: Iterator[Sequence[Move]]
) -> Iterator[tuple[Move, ...]]:
    """A few wins, each as far as the first move after which the samples look different."""
    for win in islice(wins, _WITNESSES):
        positions, made = dealt, 0
        while made < len(win) and len({_as_seen(game, each) for each in positions}) == 1:
            positions, made = [game.play(each, win[made]) for each in positions], made + 1
        yield tuple(win[:made])


def _likeliest(plans: Iterator[tuple[Move, ...]]) -> list[tuple[Move, ...]]:
    """The plans that came up most often, and of those the shortest."""
    counts = Counter(plans)
    return sorted(counts, key=lambda plan: (-counts[plan], len(plan)))[:_RIVALS]


def _as_seen(game: Game, position: Position) -> tuple[object, ...]:
    seen = (pile.kind.seen(position[pile]) for pile in game.piles)
    return tuple(tuple(card if card.face_up else None for card in cards) for cards in seen)
