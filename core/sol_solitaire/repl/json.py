"""The JSON protocol: one line of state for each line that is read."""

import json
from collections.abc import Iterable
from copy import deepcopy

from sol_solitaire import console
from sol_solitaire.model.errors import AmbiguousMoveError, InvalidMoveError, MoveError, SolError
from sol_solitaire.model.moves import Turn
from sol_solitaire.play import Play
from sol_solitaire.plugins.manager import explain
from sol_solitaire.repl.reply import Reply
from sol_solitaire.repl.session import Session
from sol_solitaire.request import PlayRequest
from sol_solitaire.text.header import Header, header_field
from sol_solitaire.text.labels import seen
from sol_solitaire.text.lines import Line
from sol_solitaire.text.plain import printable


def state_of(play: Play, played: Iterable[Turn] = ()) -> dict[str, object]:
    """Everything that a bot may know, as the JSON protocol gives it after some turns."""
    game, position = play.game, play.position
    table, moves = game.table(position), game.moves(position)
    # A position with no seed was written out by the caller, so what it has face up is no secret.
    written = play.seed is None
    piles = {pile.name: table[pile] if written else seen(table, pile) for pile in game.piles}
    return {
        "ok": True,
        "game": game.id,
        "options": game.options,
        "seed": play.seed,
        "status": "playing" if moves else play.status,
        "redeals": position.redeals,
        "score": play.score,
        "progress": game.progress(position),
        "assisted": play.assisted,
        "hints": play.hints,
        "move_count": len(play.turns),
        "repeats": play.repeats,
        "played": [str(turn.move) for turn in played],
        "piles": {name: list(map(str, cards)) for name, cards in piles.items()},
        "moves": list(map(str, moves)),
    }


def refusal_of(error: SolError) -> dict[str, object]:
    """What a refusal adds to the state."""
    kind = error.kind if isinstance(error, MoveError) else "invalid"
    choices = {"choices": error.choices} if isinstance(error, AmbiguousMoveError) else {}
    return {"ok": False, "error": printable(str(error)), "error_kind": kind, **choices}


def print_json(value: object) -> None:
    """Print one line of JSON, and flush it."""
    console.write(json.dumps(value) + "\n")


def answer(session: Session, reply: Reply) -> dict[str, object]:
    """The state after a line, with whatever the line said."""
    said = reply.said or (session.display.board(session.play) if reply.redraw else [])
    fields = state_of(session.play, reply.played)
    if said:
        fields["message"] = printable("\n".join(said))
    if reply.hint:
        fields["hint"] = reply.hint.move and str(reply.hint.move)
        fields["hint_line"] = reply.hinted_line or None
    return fields | (refusal_of(reply.error) if reply.error else {})


class JsonLoop:
    """The loop that answers a bot. Header lines may come first, and each restarts the play."""

    def __init__(self, session: Session, start: PlayRequest, file: str) -> None:
        self._session, self._start = session, start
        self._header: Header | None = Header(file)
        self._unfinished: SolError | None = None

    def run(self, lines: Iterable[Line]) -> None:
        """Answer until the input ends, or says quit."""
        print_json(answer(self._session, Reply()))
        for line in lines:
            try:
                reply = self._reply(line)
            except (Exception, SystemExit) as error:
                reply = Reply(error=explain(error))
            print_json(answer(self._session, reply))
            if self._session.over:
                return

    def _reply(self, line: Line) -> Reply:
        if line.fault:
            raise InvalidMoveError(line.fault)
        if self._header and (field := header_field(line.text)):
            self._take_header_line(deepcopy(self._header), line.number, *field)
            return Reply()
        words = line.text.partition("#")[0].lower().split()
        if self._unfinished and words not in ([], ["quit"], ["q"]):
            raise self._unfinished
        reply = self._session.run(line.text)
        if self._session.play.begun:
            self._header = None
        return reply

    def _take_header_line(self, header: Header, number: int, key: str, value: str) -> None:
        """A line that is refused leaves the header as it was."""
        header.add(number, key, value)
        start, seed = self._start.with_header(header), self._session.play.seed
        game = start.game()
        try:
            self._session.play = start.play(game) or Play(game, seed)
            self._unfinished = None
        except SolError as error:
            if header.lines.keys() <= {"game", "options", "seed"}:
                raise
            self._unfinished = error  # A position is incomplete until its last pile has come.
        self._header = header
