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
from sol_solitaire.repl.left import LeftPlays
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.session import Session
from sol_solitaire.storage import saves
from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.saves import Save
from sol_solitaire.storage.search import Search, State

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
        self._left = LeftPlays()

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
            # In this order, so that the play in hand is the latest.
            reply.said += self._left.save() + self.recorder.save()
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
        self._left.add(self.recorder, for_good=True)
        self._take(Recorder(play))
        reply.said.append("A new deal." + " resume brings the last one back." * given_up)

    def resume(self, save: Save | None, reply: Reply) -> None:
        if save and self.recorder.holds(save):
            reply.said.append("That is the game that you are playing.")
            return
        reply.said += self.recorder.save()
        recorder, notices = self._recorder_for(save, reply)
        old = self.recorder
        # A copy that is saved is put away by the play that replaces it, once that is saved too.
        replaced = bool(old.fault) and old.play.id == recorder.play.id
        self._left.add(old, for_good=replaced or not old.begun, offered=old.begun)
        reply.said += notices or [f"Resumed at move {len(recorder.play.turns)}."]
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
            left.play.result = None
        return left, []

    def _last_played(self, reply: Reply) -> Save:
        search = Search([saves.UNFINISHED, saves.FINISHED], (State.PLAYING, State.DEAD, State.LOST))
        for save in saves.matching(search, report=reply.said.append):
            if not self.recorder.holds(save):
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
