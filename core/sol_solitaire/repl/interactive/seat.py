"""A person's place at a game, as a view plugin has it: lines go in, and answers come out."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from sol_solitaire.model.cards import Card
from sol_solitaire.model.errors import InvalidMoveError
from sol_solitaire.model.moves import Move, Turn
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.detours import Key, Page
from sol_solitaire.plugins.manager import instance_of, plugins
from sol_solitaire.repl.display import Display, looks_of
from sol_solitaire.repl.interactive import completion, narration
from sol_solitaire.repl.interactive.endings import game_over_message
from sol_solitaire.repl.interactive.keys import fitted_keys, key_bar
from sol_solitaire.repl.interactive.session import InteractiveSession
from sol_solitaire.repl.reply import Reply
from sol_solitaire.storage.autosave import NoRecorder
from sol_solitaire.text.board import building_rule, draw
from sol_solitaire.text.commands import split_commands
from sol_solitaire.text.movefile import options_text
from sol_solitaire.text.sight import Sight, revealing, sight_of

_SEARCHING_WORDS = ("hint", "h", "watch", "new", "n", "play")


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
    win: Sequence[Move] = ()
    """The moves that `watch` has just found."""
    moved: bool = False
    """Whether the line made a move."""
    redraw: bool = False
    """Whether the whole position should be shown again, as after `undo` or `look`."""
    ended: bool = False
    """Whether it says that the game is won or lost."""
    reminder: str = ""
    """The game's rules in one line, when the player has just come to that game."""
    turns: Sequence[Turn] = ()
    """The moves that the line made."""
    automatic: int = 0
    """How many of them, at the end, sol chose."""
    hint_line: str = ""
    """What to enter to take the hint, which may be a run of deals."""


class Seat:
    """A person's play, as a view has it. It takes their lines, and says what there is to show."""

    def __init__(self, session: InteractiveSession, greeting: Sequence[str]) -> None:
        self._session = session
        self._style = replace(session.display.style, colour=False)
        self._last_sight: tuple[object, Sight] | None = None
        self._win: deque[Move] = deque()
        self._plugins_facts: list[str] = []
        self._shown_as = session.display.wants_a_view, session.display.spoken
        self.looks = looks_of(session.display)
        ending = [] if session.detour else game_over_message(self.play)
        greeting = session.turn_page() if session.detour else greeting
        self._said_of_page = session.page and session.page.said
        said = [self._style(line) for line in [*greeting, *ending]]
        reminder = "" if session.detour or (said and self.play.begun) else self._reminder()
        self.greeting = Answer(said, redraw=True, ended=bool(ending), reminder=reminder)
        """What there is to say before the first line."""

    @property
    def play(self) -> Play:
        """The play in hand, which a line such as `new` replaces. Only read it."""
        return self._session.play

    @property
    def over(self) -> bool:
        """Whether the view must return: the player is leaving it, or has changed its looks."""
        return self._session.over or self._session.wants_home or self._is_outdated

    @property
    def paused(self) -> bool:
        """Whether the player has paused, so that the cards should be covered. Any line goes on."""
        return self._session.clock.is_stopped

    @property
    def page(self) -> Page | None:
        """What a detour shows besides the cards, while one is in the game's place."""
        return self._session.page

    @property
    def outcome(self) -> Literal["won", "solved", "lost"] | None:
        """How the play has ended, if it has. It is `solved` if `watch` made the winning move."""
        play, detour = self.play, self._session.detour
        if detour and not detour.auto_plays:
            return None
        if play.status == "won":
            return "solved" if self._session.solver_moved_last else "won"
        return "lost" if play.status == "stuck" or play.result == "lost" else None

    @property
    def seconds(self) -> float:
        """The time on the play's clock."""
        return self._session.clock.seconds(self.play)

    def enter(self, *lines: str) -> Answer:
        """Carry out lines as if they were typed, up to the first refusal, and answer the last.

        An empty line is the Enter key. Several lines count as a paste.
        """
        return [Answer(), *self.answers(*lines)][-1]

    def answers(self, *lines: str) -> Iterator[Answer]:
        """Do as `enter` does, but answer each line as it is carried out."""
        game = self.play.game.id
        for reply in self._session.run_entered(lines):
            self._win = deque(reply.win)
            is_another = game != (game := self.play.game.id)
            yield self._answer(reply, self._reminder() if is_another and not self.page else "")

    def news(self) -> Answer | None:
        """An answer in place of the last, if that was a detour's page and more is known now."""
        said = self._session.turn_page() if self.page else ()
        if not self.page or self._said_of_page in (None, self.page.said):
            return None
        self._said_of_page = self.page.said
        return Answer([self._style(line) for line in said], redraw=True)

    def shortcut(self, key: str) -> str | None:
        """The line that a key such as `Left` or `Space` stands for, on a detour's page."""
        return self._session.shortcut(key)

    def watch_next(self) -> Answer:
        """Make the next move of the win that is being watched. Any line ends the watching."""
        return self._answer(self._session.run_solvers_move(self._win.popleft()))

    def sight(self, position: Position | None = None) -> Sight:
        """What the player may see now, or of another of the game's positions."""
        game, marks = self.play.game, self._display.settings.marks
        reveals = bool(self.page and self.page.reveals)

        def seen(position: Position) -> Sight:
            sight = sight_of(game, position, marks=marks)
            return revealing(sight, game.table(position)) if reveals else sight

        if position is not None:
            return seen(position)
        key = game, self.play.position, reveals
        if not self._last_sight or self._last_sight[0] != key:
            self._last_sight = key, seen(self.play.position)
        return self._last_sight[1]

    def names(self) -> list[str]:
        """Words for the title: the game, the deal and any options that were changed."""
        play = self.play
        detour, title = self._session.detour, play.game.title
        deal = f"deal {play.seed}" if play.from_seed else ""
        if play.daily:
            title, deal = f"Daily {title}", f"{play.daily.day.day} {play.daily.day:%b}"
        title = self._style(f"{detour.name}: {title}") if detour else title
        return [*filter(None, (title, deal, options_text(play.game.changed_options)))]

    def facts(self) -> list[str]:
        """More words for the title: the move, and any score, plugins' facts and live verdict."""
        play = self.play
        facts = [f"move {len(play.turns)}"]
        if self.page:
            return list(map(self._style, [*facts, *self.page.facts]))
        if play.daily and play.daily.par is not None:
            facts.append(f"par {play.daily.par}")
        if play.score is not None:
            facts.append(f"score {play.score}")
        facts += self._plugins_facts
        is_asked = self._display.settings.live_verdict and not play.result
        if is_asked and (
            verdict := plugins().first("sol_live_verdict", instance_of(str), play=play)
        ):
            play.assisted = True
            facts.append(verdict)
        return list(map(self._style, facts))

    def keys(self, width: int, first: Sequence[Key] = ()) -> list[Key]:
        """The keys that matter now, after any of the view's own: as many as fit on a line."""
        # The view's own keys take the room of the examples.
        bar = key_bar(self.play, self._session.offered_at_the_end)
        bar = [*self.page.keys, Key("q", "quit", "q")] if self.page and self.page.keys else bar
        usual = (key for key in bar if key.line is not None or not first)
        return fitted_keys([*first, *usual], width, 2)

    def plain_board(self, width: int, height: int) -> list[str]:
        """The board in plain text, less its title, for a window too small for anything else."""
        frame = replace(self._display.frame(self.play), width=width, height=height + 1)
        return [self._style(line) for line in draw(self.play.game, self.play.position, frame)[1:]]

    def completions(self, typed: str) -> tuple[str, list[str]]:
        """The end of a line that is being typed, and the moves and commands that start with it."""
        return completion.offers(self._session, typed)

    def plays_at_once(self, typed: str) -> bool:
        """Whether the player has chosen `instant`, and no further key could change the answer."""
        session = self._session
        if self.objection(typed):  # Otherwise the rest of the move would be taken for another.
            return completion.is_whole_move(session, typed)
        return session.display.settings.instant and completion.means_one_move(session, typed)

    def objection(self, typed: str) -> str | None:
        """If the player has chosen `instant`, why no move starts with these keys."""
        instant = self._display.settings.instant
        reason = completion.objection(self._session, typed) if instant else None
        return reason and self._style(reason)

    def may_be_slow(self, line: str) -> bool:
        """Whether a line may start a search, which Ctrl-C should be able to stop."""
        if self.page or self._display.settings.guard:
            return True
        with suppress(InvalidMoveError):
            return any(
                each.name in _SEARCHING_WORDS or each.name in self._session.plugin_commands()
                for each in split_commands(line)
            )
        return False

    def warm_up(self) -> None:
        """Load what the first move needs. Call it once the cards are showing."""
        self._session.warm_up()
        self._ask_for_facts()

    def _ask_for_facts(self) -> None:
        self._plugins_facts = [] if self.page else plugins().tell("sol_play_facts", play=self.play)

    @property
    def _display(self) -> Display:
        return self._session.display

    @property
    def _is_outdated(self) -> bool:
        """Whether the player has changed how things look since the view began."""
        shown_as = self._display.wants_a_view, self._display.spoken
        return (shown_as, looks_of(self._display)) != (self._shown_as, self.looks)

    @property
    def _has_nothing_to_show(self) -> bool:
        """Whether a detour has ended that had no game behind it."""
        return not self.page and isinstance(self._session.plays.current, NoRecorder)

    def _reminder(self) -> str:
        return self._style(building_rule(self.play.game)) if self.looks.keys else ""

    def _answer(self, reply: Reply, reminder: str = "") -> Answer:
        said = narration.message(self.play, reply, self._display.settings)
        self._session.last_said = said or self._session.last_said
        self._said_of_page = self.page.said if self.page and reply.has_page else None
        self._ask_for_facts()
        return Answer(
            said=[self._style(line) for line in said],
            found=reply.marked,
            hint=reply.hint.move if reply.hint else None,
            refused=bool(reply.error),
            watching=bool(self._win) and not reply.error,
            win=reply.win,
            moved=bool(reply.played),
            redraw=reply.redraw,
            ended=reply.ended,
            reminder=reminder,
            turns=reply.played,
            automatic=len(reply.played) - reply.chosen,
            hint_line=reply.hinted_line if reply.hint else "",
        )
