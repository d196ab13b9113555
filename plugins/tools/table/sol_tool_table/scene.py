"""All that is on the screen above the prompt: the title, the cards, and the message or a page."""

from textwrap import wrap
from typing import NamedTuple

from sol_solitaire import DEAL, Game, Move, Position
from sol_solitaire.tools import duration
from sol_solitaire.views import Answer, Key, Seat, Sight
from sol_tool_table.canvas import Canvas, Spot
from sol_tool_table.celebration import celebrate
from sol_tool_table.layout import Plan, arrange, opening_plan
from sol_tool_table.painting import Mark, Painter
from sol_tool_table.pointer import clicked

_MESSAGE_ROWS = 2
_LONGEST_MESSAGE = 6
"""The cards make way for so many lines. Anything longer lies over them, as a page."""
_MARGIN = 1


class _Moment(NamedTuple):
    """All that is drawn of a play."""

    game: Game
    opening: Position
    opening_sight: Sight
    position: Position
    is_won: bool
    last_typed: Move | None
    sight: Sight
    names: list[str]
    facts: list[str]

    @staticmethod
    def of(seat: Seat, last: "_Moment | None" = None) -> "_Moment":
        play = seat.play
        if last and (last.game, last.opening) == (play.game, play.opening):
            opening = last.opening_sight
        else:
            opening = seat.sight(play.opening)
        recent = zip(play.turns[-60:], play.follows[-60:], strict=True)
        *_, typed = None, *(turn.move for turn, follows in recent if not follows)
        state = play.game, play.opening, opening, play.position, play.status == "won"
        return _Moment(*state, typed, seat.sight(), seat.names(), seat.facts())


class Scene:
    """What the player has been told and has picked up, and how that looks in a window."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.picked: Spot | None = None
        self.scrolled = 0
        self.page_rows = 0
        """How many rows the message took when it last had to lie over the cards; or 0."""
        self._painter = Painter(seat.looks)
        self._opened: tuple[object, Sight, Plan] | None = None
        self._arranged: tuple[object, Plan | None] = None, None
        self.is_waiting = False
        """Whether a line is being carried out, so that the play may change at any instant."""
        self._shown = _Moment.of(seat)
        self.tell(seat.greeting)

    def hold_still(self) -> None:
        """Draw the play as it is now, until `go_on`."""
        self._shown, self.is_waiting = self._now(), True

    def go_on(self) -> None:
        """Draw the play as it is."""
        self.is_waiting = False

    def tell(self, answer: Answer) -> None:
        """Show what came of a line."""
        self.answer, self.picked, self.scrolled = answer, None, 0

    def click(self, spot: Spot) -> str | None:
        """Pick a card up, or give the line that plays it."""
        now = self._now()
        meaning = clicked(now.game, now.position, self.picked, spot)
        self.picked = meaning if isinstance(meaning, Spot) else None
        return meaning if isinstance(meaning, str) else None

    def draw(self, width: int, height: int) -> Canvas:
        """The picture for so much room."""
        self._shown = self._now()
        canvas = Canvas(width, height, self._painter.cloth)
        self._title(canvas)
        texts = [*self.answer.said, *filter(None, [self.answer.reminder])]
        said = (line for text in texts for line in text.split("\n"))
        lines = [part for line in said for part in _wrapped(line, width)]
        room = height - 1 - _MESSAGE_ROWS
        plan = self._plan(width, room, room)
        if (
            plan
            and _MESSAGE_ROWS < len(lines) <= _LONGEST_MESSAGE
            and plan.height + len(lines) >= height
        ):
            plan = self._plan(width, room, height - 1 - len(lines)) or plan
        if plan:
            self._painter.paint(canvas, plan, 1, self._marks())
            used = plan.height
            if self._shown.is_won:
                lowest = max(
                    (piece.y + piece.height for piece in plan.pieces if piece.cards), default=0
                )
                celebrate(
                    canvas,
                    range(1 + lowest, height - max(len(lines), _MESSAGE_ROWS)),
                    self.seat.looks,
                    self._painter.cloth,
                )
        else:
            board = self.seat.plain_board(width, room)
            used = len(board)
            for y, line in enumerate(board, 1):
                canvas.put(0, y, line, self._painter.cloth)
        self._message(canvas, lines, height - 1 - used)
        return canvas

    def key_bar(self, width: int) -> Canvas:
        """The keys that matter now. When they do not all fit, help and quit still do."""
        if self.answer.watching:
            keys = [Key("Any key", "stop", None)]
        elif self.is_waiting:
            keys = [Key("Ctrl-C", "stop", None), Key("q", "quit", "q")]
        elif self.page_rows:
            keys = [Key("Enter", "close", ""), Key("Up, Down", "scroll", None)]
        else:
            hint = self.answer.hint
            keys = self.seat.keys(width, [Key("Tab", "take the hint", str(hint))] if hint else [])
        return self._painter.key_bar(keys, width)

    def _now(self) -> _Moment:
        return self._shown if self.is_waiting else _Moment.of(self.seat, self._shown)

    def _plan(self, width: int, usual_room: int, room: int) -> Plan | None:
        play = self._shown
        key = play.game, play.opening, width, usual_room
        if not self._opened or self._opened[0] != key:
            opening = play.opening_sight
            self._opened = key, opening, opening_plan(opening, width - 2 * _MARGIN, usual_room)
            self._arranged = None, None
        if self._arranged[0] != (key, play.position, room):
            plan = arrange(play.sight, *self._opened[1:], room, self._arranged[1])
            self._arranged = (key, play.position, room), plan
        return self._arranged[1]

    def _title(self, canvas: Canvas) -> None:
        room, names, facts = canvas.width - 2 * _MARGIN, self._shown.names, self._shown.facts
        counts, clock = self._shown.sight.facts, duration(self.seat.seconds)
        # What matters least goes first: the options, the number of moves, the deal, the clock.
        spares = (*names[2:], facts[0], *names[1:2], clock, *counts[:1])
        names = (["Won!"] if self._shown.is_won else []) + names
        facts = [clock, *facts, *counts]
        for spare in spares:
            if len("  ".join(names + facts)) >= room:
                (names if spare in names else facts).remove(spare)
        right = "  ".join(facts)
        canvas.put(0, 0, " " * canvas.width, self._painter.bar)
        canvas.put(_MARGIN, 0, "  ".join(names), f"{self._painter.bar};1")
        canvas.put(canvas.width - _MARGIN - len(right) - 1, 0, f" {right}", self._painter.bar)

    def _message(self, canvas: Canvas, lines: list[str], spare: int) -> None:
        rows = min(max(len(lines), _MESSAGE_ROWS), canvas.height - 1)
        self.page_rows = rows if len(lines) > max(spare, _MESSAGE_ROWS) else 0
        self.scrolled = max(0, min(self.scrolled, len(lines) - rows))
        shown = [*lines[self.scrolled :], "", ""][:rows]
        for y, line in enumerate(shown, canvas.height - rows):
            canvas.put(0, y, line.ljust(canvas.width), "")

    def _marks(self) -> dict[Spot, Mark]:
        marks: dict[Spot, Mark] = {}
        if (move := self._shown.last_typed) and move != DEAL:
            marks |= dict.fromkeys(self._cards(move.target, move.size), Mark.MOVED)
        for pile in self._shown.sight.piles if self.answer.found else ():
            for size, card in enumerate(reversed(pile.cards), 1):
                if card in self.answer.found:
                    marks[Spot(pile.name, size)] = Mark.FOUND
        if hint := self.answer.hint:
            marks |= dict.fromkeys(self._ends(hint), Mark.HINTED)
        if self.picked:
            marks |= dict.fromkeys(self._cards(*self.picked), Mark.PICKED)
        return marks

    def _cards(self, pile: str, size: int) -> list[Spot]:
        held = len(self._shown.position[pile])
        return [Spot(pile, each) for each in range(1, min(size, held) + 1)]

    def _ends(self, move: Move) -> list[Spot]:
        if move == DEAL:
            return [Spot("s", 0), Spot("s", 1)]
        return [Spot(move.source, move.size), Spot(move.target, 0), Spot(move.target, 1)]


def _wrapped(line: str, width: int) -> list[str]:
    return [line] if len(line) <= width else wrap(line, width, break_on_hyphens=False)
