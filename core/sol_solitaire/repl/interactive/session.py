"""A person's session: saved after every line, with auto-play, observers and endings."""

import gc
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from sol_solitaire.model.errors import InvalidMoveError, SolError
from sol_solitaire.model.moves import DEAL, Move, Turn
from sol_solitaire.model.phrases import listed
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.detours import Key
from sol_solitaire.plugins.faults import debugging
from sol_solitaire.plugins.hooktypes import Hint
from sol_solitaire.plugins.manager import explain, plugins
from sol_solitaire.repl.choosing import Choice
from sol_solitaire.repl.display import Display
from sol_solitaire.repl.interactive import endings
from sol_solitaire.repl.interactive.clock import Clock
from sol_solitaire.repl.interactive.enter import (
    enter_advice,
    enter_move,
    hand_needs_a_card,
    hand_was_filled,
)
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.session import Session
from sol_solitaire.storage.autosave import NoRecorder, Recorder
from sol_solitaire.storage.plays import Plays
from sol_solitaire.storage.saves import Save
from sol_solitaire.storage.settings import Stored
from sol_solitaire.text.commands import Command
from sol_solitaire.text.lines import checked
from sol_solitaire.text.plain import quoted
from sol_solitaire.text.syntax import DEAL_WORDS

_GOING_ON = ("", "pause", "resume")
"""The lines that only end a pause."""
_SHORT_PASTE = 10
"""A play that has moves from a paste of more lines is assisted."""


class InteractiveSession(Session):
    """A person's session. Whatever goes wrong in a line, the play is saved before it is shown."""

    for_a_person = True

    def __init__(self, recorder: Recorder, display: Display, *, strict: bool = False) -> None:
        super().__init__(recorder.play, display, strict=strict)
        self.plays, self.clock = Plays(recorder), Clock()
        self.last_win: Sequence[str] = ()
        """All that was said of the win of the play in hand."""
        self._followed = recorder.play
        self.wants_home = False
        """Whether the view must make way for the home screen."""
        self._solvers_turn: Turn | None = None
        self._said_by_observers: Sequence[str] = ()
        self._hints_given: list[Move] = []
        self._nudged: Position | None = None
        self._moves_before_restart = 0
        self._is_warm = self._is_pasting = False

    @property
    def solver_moved_last(self) -> bool:
        """Whether the last move was one of a win that was being watched."""
        return bool(self.play.turns) and self.play.turns[-1] is self._solvers_turn

    def run_entered(self, lines: Sequence[str]) -> Iterator[Reply]:
        """Run lines up to the first refusal, since the rest were meant for another position."""
        self._is_pasting = len(lines) > _SHORT_PASTE
        for done, text in enumerate(lines, 1):
            line = checked(0, text)
            reply = Reply(error=InvalidMoveError(line.fault)) if line.fault else self.run(line.text)
            if reply.error and lines[done:]:
                undone = quoted("; ".join(lines[done:]))
                reply.error.args = (f"{reply.error} The paste stops before {undone}.",)
            yield reply
            if reply.error or self.over or self.wants_home:
                return

    def run(self, line: str) -> Reply:
        if self.clock.is_stopped and line.strip().lower() in _GOING_ON:
            return self._guarded(lambda: Reply(said=["The clock is running again."], redraw=True))
        line = line if line.strip() else self.shortcut("Enter") or ""
        return self._guarded(partial(super().run, line) if line else self._enter)

    def shortcut(self, key: str) -> str | None:
        """The line that a key such as `Left` stands for, on a detour's page."""
        keys = self.page.keys if self.page else ()
        return next((each.line for each in keys if each.name == key), None)

    def offered_at_the_end(self) -> list[Key]:
        """The plugins' words that are worth offering when a game has ended."""
        first = {each: name for name, each in reversed(self.plugin_commands().items())}
        return [Key(name, each.at_the_end, name) for each, name in first.items() if each.at_the_end]

    def run_solvers_move(self, move: Move) -> Reply:
        """Make one move of a win that is being watched. Auto-play would take the next's cards."""

        def make() -> Reply:
            self.make([move], reply := Reply())
            self._solvers_turn = reply.played[-1]
            if self.detour:
                self.detour.follow()
            return reply

        return self._guarded(make, auto_play=False)

    def go_to(self, chosen: Choice | Save) -> Reply:
        """Take up what was chosen at the home screen."""

        def go() -> Reply:
            reply = Reply(redraw=True)
            self.switch(chosen, reply) if isinstance(chosen, Choice) else self.resume(chosen, reply)
            return reply

        return self._guarded(go)

    def warm_up(self) -> None:
        """Have plugins load what a move needs while the player is still looking at the cards."""
        if self._is_warm:
            return
        self._is_warm = True
        self.plays.current.announce()
        advice.safe_moves(self.play.game, self.play.position)
        endings.judge_loss(self.plays.current, moved=False)
        gc.freeze()  # Otherwise a move now and then waits while all that is loaded is swept.

    def leave(self) -> None:
        """Put the last thought on the clock, and tell the observers."""
        self.clock.charge(self.play)
        self._follow_plays()
        self.plays.current.save()
        self.plays.current.leave()

    def after_move(self, turn: Turn, reply: Reply) -> None:
        """Tell the observers, and record a win at once, whatever else is on the line."""
        super().after_move(turn, reply)
        self._hints_given, self._moves_before_restart = [], 0
        self._solvers_turn = None
        if self.detour:
            return
        # Like a file's, the moves of a long paste may be anyone's, and take no time.
        self.play.assisted |= self._is_pasting or self.display.settings.guard
        plugins().tell("sol_move_played", play=self.play, turn=turn)
        if self.play.game.is_won(turn.after):
            self._said_by_observers = self.plays.current.end("won")

    def hint(self) -> Hint:
        """The best hint not yet given in this position, or after the last, the first again."""
        play, was_nudged = self.play, self._nudged is self.play.position
        hint = advice.hint(play, self._hints_given)
        if self._hints_given and not hint.move:
            self._hints_given.clear()
            hint = advice.hint(play)
        # A nudge and the hint that it leads to count as one.
        play.hints += play.status == "playing" and not (was_nudged and not self._hints_given)
        hint = hint if self._hints_given else advice.explained(play, hint)
        if self.display.settings.nudge and hint.nudge and not (was_nudged or self._hints_given):
            self._nudged = play.position
            return Hint(None, f"{hint.nudge} Type h again for the move.")
        self._hints_given += filter(None, [hint.move])
        return hint

    def restart(self) -> None:
        self._moves_before_restart = len(self.play.turns)
        super().restart()

    def undo_restart(self) -> bool:
        if self.play.turns or not (made := self._moves_before_restart):
            return False
        while len(self.play.turns) < made and self.play.redo():
            pass
        return True

    def deal_anew(self, play: Play, reply: Reply) -> None:
        given_up = self.plays.current.begun and not self.plays.current.play.result
        reply.said += self.plays.give_up_for(play)
        self._follow_plays()
        said = "A new deal."
        if given_up:
            offers = listed((key.name for key in self.offered_at_the_end()), "or")
            said += " resume brings the last one back." + (f" Or type {offers}." if offers else "")
        reply.said.append(said)

    def deal_again(self, play: Play) -> None:
        super().deal_again(play)
        self.plays.replace_with(play)
        self._follow_plays()

    def resume(self, save: Save | None, reply: Reply) -> None:
        if save and self.plays.current.holds(save):
            self._follow_plays()
            reply.said.append("That is the game that you are playing.")
            return
        reply.said += self.plays.current.save()
        notices = self.plays.resume(save, reply.said.append)
        self._follow_plays()
        reply.said += notices or [f"Resumed at move {len(self.play.turns)}."]

    def switch(self, choice: Choice, reply: Reply) -> None:
        reply.said += self.plays.current.save()
        current = self.plays.current
        is_open = not (current.play.result or isinstance(current, NoRecorder))
        if choice.means(current.play) and is_open:
            self._follow_plays()
            reply.said.append("That is the game that you are playing. n deals a new one.")
            return
        notices: list[str] = []
        stored = Stored(notices.append)
        stored.settings = self.display.settings
        self.plays.turn_to(choice.open(stored, notices))
        self._follow_plays()
        if choice.winnable:
            self.display = self.display.changed(winnable=True)
        reply.said += notices or [f"{self.play.game.title}, deal {self.play.seed}."]

    def go_home(self, reply: Reply) -> None:
        if self.has_a_view and plugins().implementations("sol_home"):
            self.wants_home = self.clock.is_stopped = True
            return
        if favourites := Stored(reply.said.append).favourites:
            reply.said.append(f"Your favourites: {listed(favourites)}.")
        reply.said.append("The home screen needs the table. Type play GAME, or play random.")

    def pause(self, reply: Reply) -> None:
        self.clock.is_stopped = True
        reply.said.append("Paused. Press Enter to go on.")

    def _follow_plays(self) -> None:
        """Have the player's own game on the table."""
        self.end_detour()
        self.play, self._moves_before_restart = self.plays.current.play, 0
        if self._followed is not self.play:
            self._followed, self.last_win = self.play, ()

    def _come_back(self, next_play: Play | None, reply: Reply) -> None:
        self.over = self._is_all_a_detour and not next_play
        reply.said += self.plays.go_on_with(next_play) if next_play else ()
        self._follow_plays()
        reply.has_page, reply.redraw = False, True
        reply.said.append(f"{'On from' if next_play else 'Back at'} move {len(self.play.turns)}.")

    def _finish_line(self, reply: Reply) -> None:
        """The page waits for auto-play."""

    def _do(self, command: Command, reply: Reply) -> None:
        if str(command).lower() in DEAL_WORDS and hand_was_filled(self.play):
            # Moves that are typed from habit or from a list have this deal in them.
            reply.said.append(f"{self.play.position.top('w')} is already turned.")
        else:
            super()._do(command, reply)

    def _do_in_any_detour(self, command: Command, reply: Reply) -> None:
        self.clock.is_stopped = False
        before, told = (self.play, self.play.position), len(reply.said)
        super()._do_in_any_detour(command, reply)
        if before != (self.play, self.play.position):  # Earlier advice is for another position.
            if reply.win:
                del reply.said[:told]
            reply.win, reply.hint, self._hints_given, self._nudged = (), None, [], None

    def _guarded(self, action: Callable[[], Reply], *, auto_play: bool = True) -> Reply:
        self.clock.charge(self.play)
        reply, before = Reply(), self.play.position
        try:
            reply = action()
            self._follow_up(reply, auto_play and (not self.detour or self.detour.auto_plays))
            super()._finish_line(reply)
        except KeyboardInterrupt:
            reply.error, reply.redraw = SolError("Stopped."), self.play.position != before
        except (Exception, SystemExit) as error:
            if debugging():
                raise
            reply.error = explain(error)
        finally:
            reply.said += self.plays.save()
            self.plays.current.report_changes()
        return reply

    def _enter(self) -> Reply:
        if self.detour and not self.detour.auto_plays:
            return Reply(has_page=True)
        if said := endings.game_over_message(self.play):
            return Reply(said=said, ended=True)
        reply = Reply()
        if move := enter_move(self.play):
            self.make_chosen(move, reply)
            return reply
        sentence, reply.redraw = enter_advice(self.play)
        if reply.redraw and self.display.spoken:
            reply = super().run("tops")
        reply.said += filter(None, [sentence])
        return reply

    def _follow_up(self, reply: Reply, auto_play: bool) -> None:
        play = self.play
        moved = bool(reply.played and play.turns and reply.played[-1] is play.turns[-1])
        is_advised = reply.win or reply.hint  # Auto-play would leave the advice behind.
        if moved and auto_play and not (reply.error or play.can_redo or is_advised):
            self._play_automatically(reply)
            while hand_needs_a_card(play):
                self.make([DEAL], reply, follows=True)
                self._play_automatically(reply)
        if self.detour:
            return
        ending: Sequence[str] = ()
        if moved and play.status == "won":
            ending = self.last_win = endings.win_message(
                play, self._said_by_observers, by_solver=self.solver_moved_last
            )
        elif moved or reply.redraw:
            ending = endings.judge_loss(self.plays.current, moved=moved)
        if moved and self.display.settings.guard and not play.result:
            reply.said += filter(None, [advice.guard(play)])
        reply.said += ending
        reply.ended |= bool(ending)

    def _play_automatically(self, reply: Reply) -> None:
        play, mode = self.play, self.display.settings.auto_play
        last = play.turns[-1].move
        if last != DEAL and play.game.piles[last.source].kind.home:
            return  # The player has just taken a card back.
        if mode != "off":
            self.make(
                advice.home_moves(play.game, play.position, mode == "all"), reply, follows=True
            )
        if rest := advice.sure_win(play.game, play.position):
            if mode == "off":
                reply.said.append("The rest plays itself. Type finish.")
            else:
                self.make(rest, reply, follows=True)
