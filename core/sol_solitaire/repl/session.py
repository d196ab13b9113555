"""Carrying out typed lines on a play. This is a script's session: it stores nothing unasked."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from operator import is_

from sol_solitaire.model.errors import (
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    SolError,
    did_you_mean,
)
from sol_solitaire.model.moves import DEAL, Move, Turn
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.detours import Detour, Key, Page
from sol_solitaire.plugins.extensions import prompt_commands
from sol_solitaire.plugins.faults import debugging, trace
from sol_solitaire.plugins.hooktypes import Hint
from sol_solitaire.plugins.manager import explain, instance_of
from sol_solitaire.plugins.prompt_commands import AddedCommand
from sol_solitaire.repl import commands
from sol_solitaire.repl.choosing import Choice
from sol_solitaire.repl.display import Display
from sol_solitaire.repl.reply import Reply
from sol_solitaire.storage.saves import Save
from sol_solitaire.text.commands import Command, split_commands
from sol_solitaire.text.header import LATE_HEADER, header_field
from sol_solitaire.text.notation import canonical_move, read_move
from sol_solitaire.text.plain import quoted
from sol_solitaire.text.shorthand import shorthand
from sol_solitaire.text.speech import hidden_cards
from sol_solitaire.text.syntax import parse_request

_ELSEWHERE = {"draw": "deal", "turn": "deal", "flip": "deal", "home": "menu"}
"""What other programs call some of the commands."""
_MOST_DEALS = 999
_FREE_HINTS = 3
"""A play that goes on after more is assisted."""


class Session:
    """A play, and the commands that work on it."""

    for_a_person = False

    def __init__(self, play: Play, display: Display | None = None, *, strict: bool = False) -> None:
        self.play = play
        self.display = display or Display()
        self.strict = strict
        self.over = False
        self.exported: set[str] = set()
        self.last_said: Sequence[str] = ()
        self.detour: Detour | None = None
        self.page: Page | None = None
        """What the detour last had to show."""
        self.has_a_view = False
        """Whether a plugin has taken the screen over, as a home screen would."""
        self.loaded_at = time.time()
        """When the rules were last read."""
        self._is_all_a_detour = False
        self._plugin_commands: dict[str, dict[str, AddedCommand]] = {}

    def run(self, line: str) -> Reply:
        """Do what a line says. The first refusal stops it, and says what was not done."""
        reply, waiting = Reply(), []
        try:
            waiting = split_commands(line)[::-1]
            while waiting and not self.over:
                self._do_in_any_detour(waiting.pop(), reply)
        except SolError as error:
            if waiting and isinstance(error, MoveError):
                undone = quoted("; ".join(map(str, reversed(waiting))))
                error.args = (f"{error} Not done: {undone}.",)
            reply.error = explain(error)
        except (Exception, SystemExit) as error:
            if debugging():
                raise
            reply.error = explain(error)
        self._finish_line(reply)
        if reply.said or reply.error:
            self.last_said = reply.said or [str(reply.error)]
        return reply

    def make(self, moves: Iterable[Move], reply: Reply, *, follows: bool = False) -> None:
        """Play moves that one undo takes back; with `follows`, along with the move before."""
        for move in moves:
            self.after_move(self.play.move(move, follows=follows), reply)
            follows = True

    def make_chosen(self, move: Move, reply: Reply) -> None:
        """Play a move that the line names."""
        self.make([move], reply)
        reply.chosen = len(reply.played)

    def after_move(self, turn: Turn, reply: Reply) -> None:
        """Take note of a move that was made, or made again."""
        reply.played.append(turn)
        self.play.assisted |= self.play.hints > _FREE_HINTS or self.play.proofs.is_shown

    def hint(self) -> Hint:
        """Advice on the next move, which is counted."""
        hint = advice.explained(self.play, advice.hint(self.play))
        self.play.hints += self.play.status == "playing"
        return hint

    def restart(self) -> None:
        """Go back to the opening."""
        self.play.restart()

    def undo_restart(self) -> bool:
        """Take back a `restart` that was the last thing done, and say whether there was one."""
        return False

    def deal_anew(self, play: Play, reply: Reply) -> None:
        """Give this play up for another."""
        self.play = play
        reply.said.append(f"Deal {play.seed}.")

    def deal_again(self, play: Play) -> None:
        """Put in this play's place its deal under edited rules. That is no loss."""
        self.play = play
        self._plugin_commands.clear()

    def resume(self, save: Save | None, reply: Reply) -> None:
        """Go on with a save; or with None, with the play that was left last."""
        if save is None:
            raise InvalidMoveError("A script resumes only a named save: resume NAME.")
        self.play, notice = save.restore()
        reply.said.append(notice or f"Resumed at move {len(self.play.turns)}.")

    def switch(self, choice: Choice, reply: Reply) -> None:
        """Leave this play as it stands, for the one chosen."""
        raise InvalidMoveError("A script stays with its game.")

    def go_home(self, reply: Reply) -> None:
        """Leave this play as it stands, to choose a game."""
        raise InvalidMoveError("A script stays with its game.")

    def pause(self, reply: Reply) -> None:
        """Stop the clock until the next line."""
        raise InvalidMoveError("A script has no clock.")

    def take_detour(self, detour: Detour, *, is_all: bool = False) -> None:
        """Put a detour in the play's place. If it `is_all` that was asked for, sol ends with it."""
        detour.begin(self.for_a_person)
        is_all |= self._is_all_a_detour
        self.end_detour()
        self.detour, self._is_all_a_detour = detour, is_all
        self.turn_page()

    def end_detour(self) -> None:
        """Have any detour stop its work."""
        detour, self.detour, self.page, self._is_all_a_detour = self.detour, None, None, False
        if detour and not detour.is_over:
            detour.end()

    def turn_page(self) -> list[str]:
        """Ask the detour what it shows now, and give the words of that."""
        assert self.detour
        try:
            self.page = instance_of(Page)(self.detour.page())
        except (Exception, SystemExit) as error:
            trace(error)
            self.page = Page([str(explain(error))], [Key("Esc", "leave", "close")])
        self.play = self.detour.play
        self.play.assisted = True  # It may be saved under a name, and go on as a game.
        if not self.page.reveals:
            return [*self.page.said]
        game, between = self.play.game, ", " if self.display.spoken else " "
        table = game.table(self.play.position)
        hidden = hidden_cards(game, table, between, only_squared=self.has_a_view)
        return [*self.page.said, *filter(None, [hidden])]

    def first_page(self) -> Reply:
        """What a detour says as it begins."""
        return Reply(said=self.turn_page(), redraw=True, has_page=True)

    def plugin_commands(self) -> dict[str, AddedCommand]:
        """The commands that plugins add to the game in play."""
        if (game := self.play.game.id) not in self._plugin_commands:
            self._plugin_commands[game] = plugin_prompt_commands(game)
        return self._plugin_commands[game]

    def advice_on(self, unknown: str) -> str:
        """What to say after refusing a command."""
        known = [each.name for each in commands.built_in(self)] + ["deal", *self.plugin_commands()]
        return did_you_mean(_ELSEWHERE.get(unknown, unknown), known) or " Type help."

    def permit(self, built_in: commands.BuiltInCommand, arguments: Sequence[str]) -> None:
        """Raise an error for a command that this session does not take."""

    def _do_in_any_detour(self, command: Command, reply: Reply) -> None:
        if not (detour := self.detour):
            self._do(command, reply)
            return
        before = self.play, self.play.position
        if detour.take(command.words):
            reply.has_page = True
        else:
            self._do(command, reply)
            if detour is self.detour:
                with self._noting_moves(reply):
                    detour.follow()
        if detour is self.detour and detour.is_over:
            self._come_back(detour.next_play, reply)
        elif detour is self.detour:
            self.play = detour.play
            reply.redraw |= reply.has_page and before != (self.play, self.play.position)

    def _come_back(self, next_play: Play | None, reply: Reply) -> None:
        """A script takes a detour only if that is all that it does."""
        self.over = True

    def _finish_line(self, reply: Reply) -> None:
        if self.detour and not self.over and (reply.has_page or reply.played or reply.redraw):
            reply.said += self.turn_page()
            reply.has_page = True

    def _do(self, command: Command, reply: Reply) -> None:
        text, name, arguments = str(command), command.name, command.words[1:]
        if move := canonical_move(self.play.game, text):
            try:
                self.make_chosen(move, reply)
            except IllegalMoveError:
                if self.strict or len(arguments) != 1:
                    raise
                self._do_short_form(text, reply)  # `t3 t1` may stand for a longer group.
        elif self._is_a_run_of_deals(name, arguments):
            self._deal_times(int(arguments[0]), reply)
        elif (built_in := self._built_in(name)) and not self._is_a_pair(text):
            self.permit(built_in, arguments)
            built_in.run(self, arguments, reply)
        elif header_field(text):
            raise SolError(LATE_HEADER)
        elif _is_a_word(text) and (name in self.plugin_commands() or not self._is_shorthand(text)):
            self._do_plugin_command(name, arguments, reply)
        else:
            self._do_short_form(text, reply)

    def _is_a_run_of_deals(self, name: str, arguments: Sequence[str]) -> bool:
        is_deal = name in ("deal", "d") and name not in self.play.game.piles and not self.strict
        return is_deal and len(arguments) == 1 and bool(re.fullmatch("[0-9]{1,9}", arguments[0]))

    def _deal_times(self, count: int, reply: Reply) -> None:
        """Deal so often, or not at all."""
        if not 0 < count <= _MOST_DEALS:
            raise InvalidMoveError(f"That is typed as: deal N, from 1 to {_MOST_DEALS}")
        game, position = self.play.game, self.play.position
        for made in range(count):
            if reason := game.refusal(position, DEAL):
                raise IllegalMoveError(f"Deal {made + 1} of {count} would fail. {reason}")
            position = game.play(position, DEAL)
        for _ in range(count):
            self.make_chosen(DEAL, reply)

    def _built_in(self, name: str) -> commands.BuiltInCommand | None:
        found = commands.BY_NAME.get(name)
        return found if found and (self.for_a_person or not found.for_people) else None

    def _is_a_pair(self, text: str) -> bool:
        """Whether it is two ranks, such as `q a`, whose first is also a command's short name."""
        return text[:2].lower() in ("q ", "a ") and self._is_shorthand(text)

    def _is_shorthand(self, text: str) -> bool:
        return bool(shorthand(self.play.game, text))

    def _do_short_form(self, text: str, reply: Reply) -> None:
        if self.strict:
            raise InvalidMoveError(f"{quoted(text)} is not a canonical move, as --strict requires.")
        self.make_chosen(read_move(self.play.game, self.play.position, text), reply)

    def _do_plugin_command(self, name: str, arguments: Sequence[str], reply: Reply) -> None:
        if name not in self.plugin_commands():
            raise InvalidMoveError(f"Unknown command {quoted(name)}.{self.advice_on(name)}")
        with self._noting_moves(reply):
            answer = self.plugin_commands()[name](self.play, arguments)
        if not isinstance(answer, Detour):
            reply.said += str(answer or "").split("\n")
        elif self.for_a_person or self.detour:
            self.take_detour(answer)
            reply.redraw = reply.has_page = True
        elif answer.play.opening != self.play.opening:
            raise InvalidMoveError("A script stays with its game.")
        else:
            self.play.assisted |= self.play.status != "won"  # A review looks at the unseen cards.
            answer.begin(for_a_person=False)
            reply.said += answer.page().said
            answer.end()

    @contextmanager
    def _noting_moves(self, reply: Reply) -> Iterator[None]:
        """Take note of whatever a plugin does to the play meanwhile."""
        play, before, earlier = self.play, self.play.position, self.play.turns.copy()
        try:
            yield
        finally:
            kept = sum(1 for _ in takewhile(bool, map(is_, earlier, play.turns)))
            for turn in play.turns[kept:]:
                self.after_move(turn, reply)
            reply.redraw |= play.position != before


class Replay(Session):
    """The session of a stranger's file: it writes nothing, and never changes its meaning."""

    def plugin_commands(self) -> dict[str, AddedCommand]:
        return {}

    def advice_on(self, unknown: str) -> str:
        known = [each.name for each in commands.BUILT_IN if each.in_files] + ["deal"]
        guess = did_you_mean(_ELSEWHERE.get(unknown, unknown), known)
        return f" A move file takes no plugin's word.{guess}"

    def permit(self, built_in: commands.BuiltInCommand, arguments: Sequence[str]) -> None:
        if not built_in.in_files or (built_in.name == "seed" and arguments):
            raise InvalidMoveError(
                f"{built_in.name} cannot stand in a move file, which only moves and prints."
            )


def plugin_prompt_commands(game: str) -> dict[str, AddedCommand]:
    """The commands that plugins add, less any that would hide a move or a built-in one."""
    return prompt_commands(game, commands.BY_NAME, _Moves())


class _Moves:
    def __contains__(self, name: object) -> bool:
        return not _is_a_word(str(name)) or " " in str(name)


def _is_a_word(text: str) -> bool:
    """Whether the text starts like a command, and not like a move."""
    name = text.lower().split(" ")[0]
    if len(name) < 2 or not name.replace("-", "").isalpha():
        return False
    first = name.replace("-", " ").split()[0]
    return first != "deal" and parse_request(first) is None
