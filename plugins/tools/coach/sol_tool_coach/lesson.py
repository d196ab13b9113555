"""A lesson: an easy win that stops at each new kind of move, and gives the rule for it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from sol_solitaire import DEAL, Action, Game, Move, Turn
from sol_solitaire.tools import (
    Detour,
    Key,
    Page,
    Play,
    RuleSentence,
    Solution,
    described,
    like_moves,
    remember,
    rule_sentences,
)
from sol_solitaire.wording import called, capitalised
from sol_tool_coach.effort import Effort, SpentError, patience
from sol_tool_coach.glance import obvious
from sol_tool_coach.lines import steer

_STATES, _DEALS_COMPARED = 1_500_000, 6
_MOST_STOPS, _MOST_LETTERS, _MOST_GUESSES = 9, 170, 80
# The topics of the rules that each part of a move can bring up. An odd rule has no keyword.
_ODD = ("", "docstring", "opening")
_LANDING = ("alone", "sources", "capacity", *_ODD)
_ON_A_CARD, _IN_A_SPACE = ("build", "pairs", *_LANDING), ("start", *_LANDING)
_LEAVING = ("covered_by", *_ODD)
_LIFTING, _FOLLOWING = ("lift", "takes_groups", *_LEAVING), ("refill", "turns_up", *_ODD)
_CLOSE = Key("Esc", "leave", "close")


class _Stop(NamedTuple):
    """A move for the player to make, by the number of moves before it, with what it teaches."""

    made: int
    rules: list[str]


class Lesson(Detour):
    """The goal, and then one stop after another. sol makes the moves between them."""

    def __init__(self, game: Game) -> None:
        self._rules = rule_sentences(game)
        seed, self._moves, self._wins = _easy_line(game, self._rules)
        super().__init__("Lesson", Play(game, seed))
        self._stops = _stops(Play(game, seed), self._moves, self._rules)
        self._next, self._remark = -1, ""
        """The number of the stop that is shown, which is -1 for the goal."""

    def as_json(self) -> dict[str, object]:
        """The lesson, for a program."""
        game = self.play.game
        steps = [
            {"after": made, "move": str(self._moves[made]), "rules": rules}
            for made, rules in self._stops
        ]
        deal = {"game": game.id, "options": game.options, "seed": self.play.seed}
        line = {"wins": self._wins, "moves": list(map(str, self._moves))}
        return deal | {"goal": self._rules[0].text, "steps": steps} | line

    def page(self) -> Page:
        game, position = self.play.game, self.play.position
        if self._next < 0:
            deal = (
                "This deal can be won."
                if self._wins
                else "No easy win was found, so this deal may be lost."
            )
            said = f"{game.type.summary} {self._rules[0].text} {deal}"
            return Page([said], [Key("Enter", "begin", "next"), _CLOSE])
        if self._next >= len(self._stops):
            return self._last_page()
        made, rules = self._stops[self._next]
        move = self._moves[made]
        task = f"{self._remark}Type {move} ({described(game, position, move)})."
        keys = Key("Enter", "make the move", str(move)), Key("rules", "in full", "rules"), _CLOSE
        facts = [f"step {self._next + 1} of {len(self._stops)}"]
        return Page([" ".join(rules), task], keys, move, facts=facts)

    def take(self, words: Sequence[str]) -> bool:
        line = " ".join(words).lower()
        if line == "next" and self._next < 0:
            self._go_on()
            return True
        # Until the last stop, the lesson's own move is the only advice that fits.
        return (line in ("h", "hint", "watch") and not self.auto_plays) or super().take(words)

    def follow(self) -> None:
        play = self.play
        if self._next >= len(self._stops):
            return
        made = self._stops[self._next].made if self._next >= 0 else 0
        if play.moves == self._moves[:made]:
            return
        if len(play.turns) < made:  # The player has undone or restarted.
            self._next = sum(each.made <= len(play.turns) for each in self._stops[1:]) - 1
            self._go_on()
            return
        wanted, tried = self._moves[made], play.moves[made:]
        if tried[:1] != [wanted] or len(tried) > 1:
            steer(play, self._moves[:made], follows=True)
            alike = next(each for each in like_moves(play.game, play.position) if wanted in each)
            if self._next < 0 or not (tried and tried[0] in alike):
                self._remark = "That is legal, but the lesson needs another. " if tried else ""
                return
            play.move(wanted)
        self._go_on()

    def _go_on(self) -> None:
        self._next, self._remark = self._next + 1, ""
        if self._next < len(self._stops):
            steer(self.play, self._moves[: self._stops[self._next].made], follows=True)
        elif self._wins:
            rest = self._moves[len(self.play.turns) :]
            remember(self.play, self.play.position, Solution("winnable", rest))
            self.play.proofs.is_shown = True
        self.auto_plays = self._next >= len(self._stops)

    def _last_page(self) -> Page:
        keys = Key("n", "a real game", "n"), Key("h", "hint", "h"), Key("watch", "the win", "watch")
        if self.play.status == "won":
            return Page(["That is the win. Type n for a real game."], [keys[0], _CLOSE])
        if len(self.play.turns) > self._stops[-1].made + 1 if self._stops else self.play.turns:
            return Page([], [*keys, _CLOSE])
        advice = self.play.game.type.advice or ""
        said = f"Those are the moves. {advice} Finish this deal, or type n for a real game."
        return Page([" ".join(said.split())], [*keys, _CLOSE])


def _easy_line(game: Game, rules: Sequence[RuleSentence]) -> tuple[int, Sequence[Move], bool]:
    """A seed and moves from it, and whether they win.

    Of the first few wins, it is the one that has most to teach for the length that it must go.
    """
    effort, wins = Effort(game, _STATES), dict[int, Solution]()
    with suppress(SpentError):
        for seed in game.type.seeds[1:] or game.type.seeds:
            if (solution := effort.solve(game.deal(seed), patience(game))).moves:
                wins[seed] = solution
            if len(wins) == _DEALS_COMPARED:
                break
    if not wins:
        lines = {seed: _at_a_glance(Play(game, seed)) for seed in game.type.seeds[:_DEALS_COMPARED]}
        seed = max(lines, key=lambda seed: len(lines[seed]))
        return seed, lines[seed], False

    def merit(seed: int) -> tuple[int, int, int]:
        stops = _stops(Play(game, seed), wins[seed].moves, rules)
        taught = sum(len(each.rules) for each in stops)
        return taught, wins[seed].moves[0] != DEAL, -stops[-1].made if stops else 0

    easiest = sorted(wins, key=lambda seed: wins[seed].states)[: _DEALS_COMPARED // 2]
    seed = max(easiest, key=merit)
    return seed, wins[seed].moves, True


def _at_a_glance(play: Play) -> list[Move]:
    """The moves of a player who always makes the obvious one."""
    game = play.game
    while len(play.turns) < _MOST_GUESSES:
        moves = game.moves(here := play.position)
        if not (new := [move for move in moves if not play.visited(game.play(here, move))]):
            break
        play.move(obvious(game, here, new)[0])
    return play.moves


def _stops(play: Play, moves: Sequence[Move], rules: Sequence[RuleSentence]) -> list[_Stop]:
    """The moves that bring up a rule which has not been said yet."""
    said, stops = set[str](), list[_Stop]()
    for made, move in enumerate(moves):
        new: list[str] = []
        for subject, rule in _rules_for(play.game, play.move(move), rules):
            if (key := f"{subject}: {rule}") not in said and len("".join(new)) < _MOST_LETTERS:
                said.add(key)
                is_named = not subject or any(each.startswith(f"{subject}:") for each in new[-1:])
                new.append(rule if is_named else key)
        stops += [_Stop(made, new)] if new else []
    return stops[:_MOST_STOPS]


def _rules_for(game: Game, turn: Turn, rules: Sequence[RuleSentence]) -> Iterator[tuple[str, str]]:
    """The sentences that a move rests on, each with the piles that it is about."""
    move, topics = turn.move, list[tuple[str, Sequence[str]]]()
    if move == DEAL:
        is_redeal = any(step.action in (Action.REDEAL, Action.GATHER) for step in turn.steps)
        topics.append(("s", ("redeal", *_ODD) if is_redeal else ("onto", *_ODD)))
    else:
        source = game.piles[move.source]
        is_plain = move.size == 1 and source.letter == "t"
        topics.append((move.target, _ON_A_CARD if turn.before[move.target] else _IN_A_SPACE))
        topics.append((move.source, _LEAVING if is_plain else _LIFTING))
        topics += [(step.target, _FOLLOWING) for step in turn.steps[1:] if step.target]
    for name, wanted in topics:
        for rule in rules:
            if rule.topic in wanted and not rule.piles:
                yield "", rule.text
            elif rule.topic in wanted and name in map(str, rule.piles):
                yield capitalised(called(rule.piles, game.piles, "and")), rule.text
