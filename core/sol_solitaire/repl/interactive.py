"""A person's session: saved after every move, with auto-play, observers and endings."""

import gc
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from sol_solitaire.model.errors import InvalidMoveError, SolError
from sol_solitaire.model.moves import DEAL, Move, Turn
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.advice import home_moves
from sol_solitaire.plugins.faults import debugging
from sol_solitaire.plugins.manager import explain, plugins
from sol_solitaire.repl import narration
from sol_solitaire.repl.choosing import Choice
from sol_solitaire.repl.display import Screen
from sol_solitaire.repl.enter import enter_advice, enter_move
from sol_solitaire.repl.left import LeftPlays
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.session import Session
from sol_solitaire.storage import saves
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.saves import Save
from sol_solitaire.storage.search import Search, State, matching
from sol_solitaire.storage.settings import Stored
from sol_solitaire.text.lines import checked
from sol_solitaire.text.plain import quoted

_LONGEST_THOUGHT = 600
"""A longer pause, in seconds, is taken for a break and does not go on the clock."""
_FREE_HINTS = 3
"""A play that goes on after more is assisted."""
_SHORT_PASTE = 10
"""So is one that has moves from a paste of more lines."""


class InteractiveSession(Session):
    """Whatever goes wrong in a line, the play is saved before anything is shown."""

    for_a_person = True

    def __init__(self, recorder: Recorder, screen: Screen, *, strict: bool = False) -> None:
        super().__init__(recorder.play, screen, strict=strict)
        self.recorder = recorder
        self._clock = time.monotonic()
        self._record: Sequence[str] = ()
        """What the observers said of the last win."""
        self.last_win: Sequence[str] = ()
        """All that was said of it."""
        self._left = LeftPlays()
        self._is_warm = self._is_pasting = False
        self.in_a_view = False
        """A view has its own way of showing what can be done once a game is over."""

    @property
    def seconds(self) -> float:
        """The play's time, with the thought since the last line."""
        thought = 0 if self.play.result else time.monotonic() - self._clock
        return self.play.seconds + min(thought, _LONGEST_THOUGHT)

    def run_entered(self, lines: Sequence[str]) -> Iterator[Reply]:
        """A refusal stops a paste, since the moves after it were meant for another position."""
        self._is_pasting = len(lines) > _SHORT_PASTE
        for done, text in enumerate(lines, 1):
            line = checked(0, text)
            reply = Reply(error=InvalidMoveError(line.fault)) if line.fault else self.run(line.text)
            if reply.error and lines[done:]:
                undone = quoted("; ".join(lines[done:]))
                reply.error.args = (f"{reply.error} The paste stops before {undone}.",)
            yield reply
            if reply.error or self.over:
                return

    def run(self, line: str) -> Reply:
        return self._guarded(partial(super().run, line) if line.strip() else self._enter)

    def run_solvers_move(self, move: Move) -> Reply:
        """One move of a win that is being watched. Auto-play would take the cards of the next."""
        return self._guarded(partial(super().run, str(move)), auto_play=False)

    def _guarded(self, action: Callable[[], Reply], *, auto_play: bool = True) -> Reply:
        self.play.seconds, self._clock = self.seconds, time.monotonic()
        reply, before = Reply(), self.play.position
        try:
            reply = action()
            self._follow_up(reply, auto_play)
        except KeyboardInterrupt:
            reply.error, reply.redraw = SolError("Stopped."), self.play.position != before
        except (Exception, SystemExit) as error:
            if debugging():
                raise
            reply.error = explain(error)
        finally:
            # In this order, so that the play in hand is the latest.
            reply.said += self._left.save() + self.recorder.save()
            self.recorder.report_changes()
        return reply

    def warm_up(self) -> None:
        """Have plugins load what a move needs while the player is still looking at the cards."""
        if self._is_warm:
            return
        self._is_warm = True
        self.recorder.announce()
        advice.safe_moves(self.play.game, self.play.position)
        self._judge(moved=False)
        gc.freeze()  # Otherwise a move now and then waits while all that is loaded is swept.

    def leave(self) -> None:
        """Put the last thought on the clock, and tell the observers."""
        self.play.seconds, self._clock = self.seconds, time.monotonic()
        self.recorder.save()
        self.recorder.leave()

    def standing(self) -> list[str]:
        """What there is to say of a game that is over; nothing while it goes on."""
        status = self.play.status
        if status == "won":
            return ["The game is won.", *self._choices(narration.CHOICES_WHEN_WON)]
        return self._lost(narration.stuck_message(self.play)) if status == "stuck" else []

    def note(self, turn: Turn, reply: Reply) -> None:
        """A win is recorded at once, whatever else is on the line."""
        super().note(turn, reply)
        # Like a file's, the moves of a long paste may be anyone's, and take no time.
        self.play.assisted |= self._is_pasting or self.play.hints > _FREE_HINTS
        plugins().tell("sol_move_played", play=self.play, turn=turn)
        if self.play.game.is_won(turn.after):
            self._record = self.recorder.end("won")

    def deal_anew(self, play: Play, reply: Reply) -> None:
        given_up = self.play.begun and not self.play.result
        if given_up or self.recorder.dead:
            reply.said += self.recorder.end("lost")
        reply.said += self.recorder.save()
        self._left.add(self.recorder, for_good=True)
        self._take(Recorder(play))
        reply.said.append("A new deal." + " resume brings the last one back." * given_up)

    def resume(self, save: Save | None, reply: Reply) -> None:
        if save and self.recorder.holds(save):
            reply.said.append("That is the game that you are playing.")
            return
        reply.said += self.recorder.save()
        recorder, notices = self._recorder_for(save, reply)
        reply.said += notices or [f"Resumed at move {len(recorder.play.turns)}."]
        self._turn_to(recorder)

    def switch(self, choice: Choice, reply: Reply) -> None:
        reply.said += self.recorder.save()
        notices: list[str] = []
        stored = Stored(notices.append)
        stored.settings = self.screen.settings
        if choice.means(self.play) and not self.play.result:
            reply.said.append("That is the game that you are playing. n deals a new one.")
            return
        recorder = choice.open(stored, notices)
        if choice.winnable:
            self.screen = self.screen.changed(winnable=True)
        reply.said += notices or [f"{recorder.play.game.title}, deal {recorder.play.seed}."]
        self._turn_to(recorder)

    def _turn_to(self, recorder: Recorder) -> None:
        old = self.recorder
        old.leave()
        if old.play.id == recorder.play.id:  # Going back to a save does not unlearn anything.
            recorder.play.assisted |= old.play.assisted
            recorder.play.hints = max(recorder.play.hints, old.play.hints)
        # A copy that is saved is put away by the play that replaces it, once that is saved too.
        replaced = bool(old.fault) and old.play.id == recorder.play.id
        self._left.add(old, for_good=replaced or not old.begun, offered=old.begun)
        self._take(recorder)

    def _recorder_for(self, save: Save | None, reply: Reply) -> tuple[Recorder, list[str]]:
        left = self._left.take_unsaved(save) if save else self._left.take_last()
        if not left:
            return Recorder.of_save(save or self._last_played(reply))
        if not (left.fault and left.begun):
            if stored := left.stored():
                return Recorder.of_save(stored)
            left = Recorder(left.play)
        if left.play.result == "lost":
            left.reopen()
        return left, []

    def _last_played(self, reply: Reply) -> Save:
        search = Search([saves.UNFINISHED, saves.FINISHED], (State.PLAYING, State.DEAD, State.LOST))
        for save in matching(search, report=reply.said.append):
            if not self.recorder.holds(save):
                return save
        raise SolError("There is no other game to go back to.")

    def _take(self, recorder: Recorder) -> None:
        self.recorder, self.play = recorder, recorder.play
        self.before_restart, self.last_win = 0, ()
        recorder.announce()

    def _enter(self) -> Reply:
        reply = Reply(said=self.standing())
        if reply.said:
            return reply
        if move := enter_move(self.play):
            self.make([move], reply)
            return reply
        said, redraw = enter_advice(self.play)
        if redraw and self.screen.spoken:
            reply = super().run("tops")
        reply.redraw = redraw and not self.screen.spoken
        reply.said += filter(None, [said])
        return reply

    def _follow_up(self, reply: Reply, auto_play: bool) -> None:
        play = self.play
        moved = bool(reply.played and play.turns and reply.played[-1] is play.turns[-1])
        is_advised = reply.win or reply.hint  # Auto-play would leave the advice behind.
        if moved and auto_play and not (reply.error or play.can_redo or is_advised):
            self._play_automatically(reply)
        if moved and play.status == "won":
            self.last_win = narration.win_message(play, self._record)
            reply.said += self.last_win
            choices = self._choices(narration.CHOICES_WHEN_WON)
            reply.said += ["", *choices] if choices else []
        elif moved or reply.redraw:
            reply.said += self._judge(moved)

    def _judge(self, moved: bool) -> list[str]:
        """Record a loss when no way forward is left, and take it back when undo finds one."""
        play, was_dead = self.play, self.recorder.dead
        stuck = play.status == "stuck"
        reason = narration.stuck_message(play) if stuck else advice.dead_end(play)
        if not reason:
            if was_dead and play.result == "lost":
                self.recorder.reopen()
                self.recorder.announce()
            self.recorder.dead = False
            return []
        counts = play.begun and play.result != "won"
        record = self.recorder.end("lost", dead=True) if counts else []
        is_news = moved and (stuck or not was_dead)
        return self._lost(reason, record) if is_news else []

    def _play_automatically(self, reply: Reply) -> None:
        play, mode = self.play, self.screen.settings.auto_play
        last = play.turns[-1].move
        took_back = last != DEAL and play.game.piles[last.source].kind.home
        if mode != "off" and not took_back:
            self.make(home_moves(play.game, play.position, mode == "all"), reply, follows=True)
        if not took_back and (rest := advice.sure_win(play.game, play.position)):
            if mode == "off":
                reply.said.append("The rest plays itself. Type finish.")
            else:
                self.make(rest, reply, follows=True)

    def _lost(self, reason: str, record: Sequence[str] = ()) -> list[str]:
        choices = narration.choices_when_lost("solve" in self.plugin_commands())
        return [reason, *record, *self._choices(choices)]

    def _choices(self, choices: Sequence[str]) -> list[str]:
        if self.in_a_view:
            return []
        return [". ".join(choices) if self.screen.spoken else "   ".join(choices)]
