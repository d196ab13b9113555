"""A person's place at a game, as a view plugin has it: lines go in, and answers come out."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sol_solitaire.model.cards import Card
from sol_solitaire.model.errors import InvalidMoveError
from sol_solitaire.model.moves import Move
from sol_solitaire.model.phrases import counted
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.repl import completion, narration
from sol_solitaire.repl.display import MANY_COLOURS, Screen, colours
from sol_solitaire.repl.interactive import InteractiveSession
from sol_solitaire.repl.narration import Key
from sol_solitaire.repl.reply import Reply
from sol_solitaire.text.board import building_rule, draw
from sol_solitaire.text.commands import split_commands
from sol_solitaire.text.movefile import options_text
from sol_solitaire.text.sight import Sight, sight_of

if TYPE_CHECKING:
    from sol_solitaire.repl.verdict import LiveVerdict

_SEARCHING_WORDS = ("hint", "h", "watch", "new", "n", "play")
_VERDICTS = {"winnable": "winnable", "unwinnable": "not winnable", "unknown": "cannot tell"}


@dataclass(frozen=True)
class Looks:
    """The player's settings, as far as the terminal allows them."""

    symbols: bool
    colour: bool
    four_colours: bool
    keys: bool
    mouse: bool
    many_colours: bool = True
    """Whether there are 256 colours, and not only the basic eight."""


def looks_of(screen: Screen) -> Looks:
    """What a screen allows."""
    style, settings = screen.style, screen.settings
    cards = style.symbols, style.colour, style.four_colours
    return Looks(*cards, settings.keys, settings.mouse, colours() == MANY_COLOURS)


@dataclass(frozen=True)
class Answer:
    """sol's answer to a line: what it `said`, any `hint`, and whether it `refused`."""

    said: Sequence[str] = ()
    found: frozenset[Card] = frozenset()
    """The cards that `find` asks to have marked."""
    hint: Move | None = None
    refused: bool = False
    watching: bool = False
    """Whether `watch` has moves left, which `Seat.watch_next` makes."""


class Seat:
    """A person's play, as a view has it. It takes their lines, and says what there is to show."""

    def __init__(self, session: InteractiveSession, greeting: Sequence[str]) -> None:
        self._session = session
        self._style = replace(session.screen.style, colour=False)
        self._last_sight: tuple[object, Sight] | None = None
        self._win: deque[Move] = deque()
        self._plugins_facts: list[str] = []
        self._verdict: LiveVerdict | None = None
        self._wanted_a_view = session.screen.wants_a_view
        self.looks = looks_of(session.screen)
        reminder = [] if greeting and session.play.begun else self._reminder()
        self.greeting = Answer([self._style(line) for line in [*greeting, *reminder]])
        """What there is to say before the first line."""

    @property
    def play(self) -> Play:
        """The play in hand, which a line such as `new` replaces. Only read it."""
        return self._session.play

    @property
    def over(self) -> bool:
        """Whether the view must return: the player is leaving, or has changed how things look."""
        screen = self._session.screen
        has_changed = (screen.wants_a_view, looks_of(screen)) != (self._wanted_a_view, self.looks)
        return self._session.over or has_changed

    @property
    def seconds(self) -> float:
        """The time on the play's clock."""
        return self._session.seconds

    def enter(self, *lines: str) -> Answer:
        """Carry out lines as if they were typed, up to the first refusal, and answer the last.

        An empty line is the Enter key. Several lines count as a paste.
        """
        answer, game = Answer(), self.play.game.id
        for reply in self._session.run_entered(lines):
            if game != (game := self.play.game.id):
                reply.said += self._reminder()
            self._win = deque(reply.win)
            if reply.win and not reply.error:
                reply.said = [f"The solver wins in {counted(len(reply.win), 'move')}."]
            answer = self._answer(reply)
        return answer

    def watch_next(self) -> Answer:
        """Make the next move of the win that is being watched. Any line ends the watching."""
        return self._answer(self._session.run_solvers_move(self._win.popleft()))

    def _reminder(self) -> list[str]:
        return [*filter(None, [building_rule(self.play.game)])] if self.looks.keys else []

    def _answer(self, reply: Reply) -> Answer:
        said = [self._style(line) for line in narration.message(self._session, reply)]
        hint, refused = reply.hint.move if reply.hint else None, bool(reply.error)
        self._ask_plugins()
        return Answer(said, reply.marked, hint, refused, bool(self._win) and not refused)

    def _ask_plugins(self) -> None:
        self._plugins_facts = plugins().tell("sol_play_facts", play=self.play)
        if not self._session.screen.settings.live_verdict:
            self._close()
        elif not self._verdict:
            from sol_solitaire.repl.verdict import LiveVerdict

            self._verdict = LiveVerdict()

    def sight(self, position: Position | None = None) -> Sight:
        """What the player may see now, or of another of the game's positions."""
        game, marks = self.play.game, self._session.screen.settings.marks
        if position is not None:
            return sight_of(game, position, marks=marks)
        key = game, self.play.position
        if not self._last_sight or self._last_sight[0] != key:
            self._last_sight = key, sight_of(*key, marks=marks)
        return self._last_sight[1]

    def names(self) -> list[str]:
        """Words for the title: the game, the deal and any options that were changed."""
        play = self.play
        deal = f"deal {play.seed}" * play.from_seed
        return [*filter(None, (play.game.title, deal, options_text(play.game.changed_options)))]

    def facts(self) -> list[str]:
        """More words for the title: the move, and any score, plugins' facts and live verdict."""
        play = self.play
        facts = [f"move {len(play.turns)}", *[f"score {play.score}"] * (play.score is not None)]
        facts += map(self._style, self._plugins_facts)
        if self._verdict and not play.result:
            verdict = self._verdict.of(play)
            play.assisted = True
            facts.append(_VERDICTS[verdict] if verdict else "thinking")
        return facts

    def keys(self, width: int, first: Sequence[Key] = ()) -> list[Key]:
        """The keys that matter now, after any of the view's own: as many as fit on a line."""
        # The view's own keys take the room of the examples.
        usual = (key for key in narration.key_bar(self.play) if key.line is not None or not first)
        return narration.fitted_keys([*first, *usual], width, 2)

    def plain_board(self, width: int, height: int) -> list[str]:
        """The board in plain text, less its title, for a window too small for anything else."""
        frame = replace(self._session.screen.frame(self.play), width=width, height=height + 1)
        return [self._style(line) for line in draw(self.play.game, self.play.position, frame)[1:]]

    def completions(self, typed: str) -> tuple[str, list[str]]:
        """The end of a line that is being typed, and the moves and commands that start with it."""
        return completion.offers(self._session, typed)

    def plays_at_once(self, typed: str) -> bool:
        """Whether the player has chosen `instant`, and no further key could change the answer."""
        session = self._session
        if self.objection(typed):  # Otherwise the rest of the move would be taken for another.
            return completion.is_whole_move(session, typed)
        return session.screen.settings.instant and completion.means_one_move(session, typed)

    def objection(self, typed: str) -> str | None:
        """If the player has chosen `instant`, why no move starts with these keys."""
        instant = self._session.screen.settings.instant
        reason = completion.objection(self._session, typed) if instant else None
        return reason and self._style(reason)

    def may_be_slow(self, line: str) -> bool:
        """Whether a line may start a search, which Ctrl-C should be able to stop."""
        with suppress(InvalidMoveError):
            return any(
                each.name in _SEARCHING_WORDS or each.name in self._session.plugin_commands()
                for each in split_commands(line)
            )
        return False

    def warm_up(self) -> None:
        """Load what the first move needs. Call it once the cards are showing."""
        self._session.warm_up()
        self._ask_plugins()

    def _close(self) -> None:
        """Stop what runs in the background."""
        if self._verdict:
            self._verdict.close()
            self._verdict = None
