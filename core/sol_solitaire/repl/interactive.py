"""A person's session: saved after every move, with auto-play, observers and endings."""

import gc
import time
from collections.abc import Sequence

from sol_solitaire.model.errors import SolError
from sol_solitaire.model.moves import DEAL, Turn
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.advice import home_moves
from sol_solitaire.plugins.faults import debugging
from sol_solitaire.plugins.manager import explain, plugins
from sol_solitaire.repl import narration
from sol_solitaire.repl.display import Screen
from sol_solitaire.repl.enter import enter_advice, enter_move
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.session import Session
from sol_solitaire.storage import saves
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.saves import Save

_LONGEST_THOUGHT = 600
"""A longer pause, in seconds, is taken for a break and does not go on the clock."""


class InteractiveSession(Session):
    """Whatever goes wrong in a line, the play is saved before anything is shown."""

    def __init__(self, recorder: Recorder, screen: Screen, *, strict: bool = False) -> None:
        super().__init__(recorder.play, screen, strict=strict)
        self.recorder = recorder
        self._clock = time.monotonic()
        self._warned_of_dead_end = False
        self._record: Sequence[str] = ()
        """What the observers said of the last win."""
        self._left: Recorder | None = None
        """The play that `new` last left, which `resume` brings back even if it was not saved."""

    def run(self, line: str) -> Reply:
        now, reply = time.monotonic(), Reply()
        if not self.play.result:
            self.play.seconds += min(now - self._clock, _LONGEST_THOUGHT)
        self._clock, before = now, self.play.position
        try:
            reply = super().run(line) if line.strip() else self._enter()
            self._follow_up(reply)
        except KeyboardInterrupt:
            reply.error, reply.redraw = SolError("Stopped."), self.play.position != before
        except (Exception, SystemExit) as error:
            if debugging():
                raise
            reply.error = explain(error)
        finally:
            reply.said += self.recorder.save()
        return reply

    def warm_up(self) -> None:
        """Have plugins load what a move needs while the player is still looking at the cards."""
        advice.safe_moves(self.play.game, self.play.position)
        advice.dead_end(self.play)
        gc.freeze()  # Otherwise a move now and then waits while all that is loaded is swept.

    def standing(self) -> list[str]:
        """What there is to say of a game that is over; nothing while it goes on."""
        status = self.play.status
        if status == "won":
            return ["The game is won.", self._choices(narration.CHOICES_WHEN_WON)]
        return self._lost(narration.stuck_message(self.play)) if status == "stuck" else []

    def note(self, turn: Turn, reply: Reply) -> None:
        """A win is recorded at once, whatever else is on the line."""
        super().note(turn, reply)
        plugins().tell("sol_move_played", play=self.play, turn=turn)
        if self.play.game.is_won(turn.after):
            self._record = self.recorder.end("won")

    def deal_anew(self, play: Play, reply: Reply) -> None:
        given_up = self.play.begun and not self.play.result
        if given_up:
            reply.said += self.recorder.end("lost")
        reply.said += self.recorder.save()
        self._left = None if self.play.result == "won" else self.recorder
        self.recorder.close(for_good=True)
        self._take(Recorder(play))
        reply.said.append("A new deal." + " resume brings the last one back." * given_up)

    def resume(self, save: Save | None, reply: Reply) -> None:
        left, self._left = self._left, None
        if save is None and left and left.fault:
            left.play.result = None
            recorder, notices = Recorder(left.play), list[str]()
        else:
            recorder, notices = Recorder.of_save(save or self._last_left(left, reply))
        reply.said += self.recorder.save()
        self.recorder.close(for_good=not self.play.begun)
        self._take(recorder)
        reply.said += notices or [f"Resumed at move {len(self.play.turns)}."]

    def _last_left(self, left: Recorder | None, reply: Reply) -> Save:
        for save in saves.latest(saves.UNFINISHED, saves.FINISHED, report=reply.said.append):
            open_to_play = save.begun and save.result != "won" and not self.recorder.holds(save)
            if left.holds(save) if left else open_to_play:
                return save
        raise SolError("There is no other game to go back to.")

    def _take(self, recorder: Recorder) -> None:
        self.recorder, self.play = recorder, recorder.play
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

    def _follow_up(self, reply: Reply) -> None:
        play = self.play
        moved = bool(reply.played and play.turns and reply.played[-1] is play.turns[-1])
        if moved and not reply.error and not play.can_redo:
            self._play_automatically(reply)
        if not moved:
            self._warned_of_dead_end &= not reply.redraw
        elif play.status == "won":
            reply.said += narration.win_message(play, self._record)
            reply.said += ["", self._choices(narration.CHOICES_WHEN_WON)]
        else:
            reply.said += self.standing() or self._dead_end()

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

    def _dead_end(self) -> list[str]:
        reason, warned = advice.dead_end(self.play), self._warned_of_dead_end
        self._warned_of_dead_end = warned or reason is not None
        return self._lost(reason) if reason and not warned else []

    def _lost(self, reason: str) -> list[str]:
        return [
            reason,
            self._choices(narration.choices_when_lost("solve" in self.plugin_commands())),
        ]

    def _choices(self, choices: Sequence[str]) -> str:
        return ". ".join(choices) if self.screen.spoken else "   ".join(choices)
