"""All that is on the screen above the prompt: the title, the cards, and the message or a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import wrap
from typing import NamedTuple

from sol_solitaire import DEAL, Game, Move, Position
from sol_solitaire.tools import duration
from sol_solitaire.views import Answer, Key, Page, Seat, Sight
from sol_tool_table.banners import announce, scatter_confetti
from sol_tool_table.canvas import Box, Canvas
from sol_tool_table.faces import Mark
from sol_tool_table.gestures import Gestures
from sol_tool_table.hand import Hand
from sol_tool_table.layout import Plan, plan_for
from sol_tool_table.painting import Painter
from sol_tool_table.pieces import Blank, Laid, Spot
from sol_tool_table.slides import Slides
from sol_tool_table.tabletop import Tabletop

_MESSAGE_ROWS = 2
_PAGE_ROWS, _LEAST_ROOM = 4, 15
"""A detour's page has more rows, if that leaves so many for the cards."""
_LONGEST_MESSAGE = 6
"""The fans make way for so many lines. What is longer, or hides a card, must be closed."""
_MARGIN = 1
_ENDINGS = {
    "won": ("Won!", "YOU WON!"),
    "solved": ("Solved", "SOLVED"),
    "lost": ("Game over", "GAME OVER"),
}
"""What the title and the cloth say of each outcome."""


class _Moment(NamedTuple):
    """All that is drawn of a play."""

    game: Game
    opening: Position
    opening_sight: Sight
    position: Position
    outcome: str | None
    paused: bool
    last_typed: Move | None
    sight: Sight
    names: list[str]
    facts: list[str]
    page: Page | None

    @staticmethod
    def of(seat: Seat, last: "_Moment | None" = None) -> "_Moment":
        play = seat.play
        if last and (last.game, last.opening) == (play.game, play.opening):
            opening = last.opening_sight
        else:
            opening = seat.sight(play.opening)
        recent = zip(play.turns[-60:], play.follows[-60:], strict=True)
        *_, typed = None, *(turn.move for turn, follows in recent if not follows)
        state = play.game, play.opening, opening, play.position, seat.outcome, seat.paused
        return _Moment(*state, typed, seat.sight(), seat.names(), seat.facts(), seat.page)


class Scene:
    """What the player has been told and has in hand, and how that looks in a window."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.hand = Hand(one_click=seat.looks.one_click)
        self.slides: Slides | None = None
        self.scrolled = 0
        self.page_rows = 0
        """How many rows the message took when it last had to lie over the cards; or 0."""
        self.page_top = 0
        """The first row of the message."""
        self.is_waiting = False
        """Whether a line is being carried out, so that the play may change at any instant."""
        self._painters = Painter(seat.looks), Painter(seat.looks, is_lost=True)
        self._planned: tuple[object, Plan | None] = None, None
        self._room, self._rows = Box(0, 1, 0, 0), _MESSAGE_ROWS
        self._shown = _Moment.of(seat)
        self._gestures = Gestures(self._shown.game, self._shown.position)
        self.tell(seat.greeting)

    def hold_still(self) -> None:
        """Draw the play as it is now, until `go_on`."""
        self._look()
        self.is_waiting = True

    def go_on(self) -> None:
        """Draw the play as it is."""
        self.is_waiting = False

    def tell(self, answer: Answer) -> None:
        """Show what came of a line."""
        self.answer, self.scrolled = answer, 0
        self.hand.let_go()
        seat, last = self.seat, [*answer.turns[-1:]]
        # The rest of the line may have taken the moves back, or turned to another game.
        is_sliding = last and last == seat.play.turns[-1:] and not seat.paused
        self.slides = Slides(answer, seat.sight()) if is_sliding and seat.looks.animation else None

    def in_reach(self) -> tuple[Tabletop, Gestures] | None:
        """What the hand can touch, if cards are drawn. Any that were sliding are there at once."""
        self._look()
        self.slides, top = None, self._tabletop(self._lines())
        return (top, self._gestures) if top else None

    def draw(self, width: int, height: int) -> Canvas:
        """The picture for so much room."""
        self._look()
        page = self._shown.page
        strip = page and page.strip
        spare = height - 1 - bool(strip) - _LEAST_ROOM
        self._rows = max(_MESSAGE_ROWS, min(_PAGE_ROWS, spare)) if page else _MESSAGE_ROWS
        self._room = room = Box(0, 1 + bool(strip), width, height - 1 - bool(strip) - self._rows)
        top = self._tabletop(lines := self._lines())
        if not (sliding := top and self.slides and self.slides.frame(top)):
            self.slides = None
        canvas = Canvas(width, height, self._painter.cloth)
        if top:
            clear = room._replace(height=min(room.height, height - room.y - len(lines)))
            self._cards(canvas, top, sliding or [*self._lying(top)], clear)
            bottom = top.bottom(of_names=len(lines) <= _LONGEST_MESSAGE)
        else:
            board = [] if self._shown.paused else self.seat.plain_board(width, room.height)
            bottom = room.y + len(board)
            for y, line in enumerate(board, room.y):
                canvas.put(0, y, line, self._painter.cloth)
        self._title(canvas)
        if strip:
            self._painter.strip(canvas, 1, strip)
        self._message(canvas, lines, height - bottom)
        return canvas

    def key_bar(self, width: int) -> Canvas:
        """The keys that matter now. When they do not all fit, help and quit still do."""
        if self.answer.watching:
            keys = [Key("Any key", "stop", None)]
        elif self.is_waiting:
            keys = [Key("Ctrl-C", "stop", None), Key("q", "quit", "q")]
        elif self.page_rows:
            keys = [Key("Enter", "close", ""), Key("Up, Down", "scroll", None)]
        elif self._shown.paused:
            keys = [Key("Enter", "go on", ""), Key("q", "quit", "q")]
        else:
            hint = self.answer.hint_line
            own = [Key("Tab", "take the hint", hint)] if hint else []
            if self.hand.shows_cursor and not self._shown.outcome:
                own.append(Key("Space", "put down" if self.hand.picked else "pick up", None))
            keys = self.seat.keys(width, own)
        return self._painter.key_bar(keys, width)

    @property
    def _painter(self) -> Painter:
        return self._painters[self._shown.outcome == "lost" and not self.slides]

    def _look(self) -> None:
        if not self.is_waiting:
            self.answer = self.seat.news() or self.answer
            self._shown = now = _Moment.of(self.seat, self._shown)
            if (self._gestures.game, self._gestures.position) != (now.game, now.position):
                self._gestures = Gestures(now.game, now.position)

    def _plan(self) -> Plan | None:
        shown, room = self._shown, self._room
        if self._planned[0] != (key := (shown.game, shown.opening, room)):
            self._planned = key, plan_for(shown.opening_sight, room)
        return self._planned[1]

    def _lines(self) -> list[str]:
        """The message. The reminder of the rules is left out if it would lie over a pile."""
        width, plan = max(1, self._room.width), self._plan()
        said = _wrapped(self.answer.said, width)
        whole = said + _wrapped([*filter(None, [self.answer.reminder])], width)
        lowest = max(each.anchor.bottom for each in plan.berths.values()) if plan else 0
        return whole if len(whole) <= self._rows + self._room.bottom - lowest else said

    def _tabletop(self, lines: Sequence[str]) -> Tabletop | None:
        shown, room = self._shown, self._room
        if not (plan := self._plan()):
            return None
        piles = shown.sight.piles
        if shown.paused:
            piles = tuple(
                replace(p, cards=(None,) * len(p.cards), wanted=frozenset(), note="") for p in piles
            )
        more = max(0, len(lines) - self._rows) * (len(lines) <= _LONGEST_MESSAGE)
        return Tabletop(plan, piles, room.bottom - more, self.hand.must_show)

    def _cards(self, canvas: Canvas, top: Tabletop, piles: list[Laid], room: Box) -> None:
        shown, plan = self._shown, top.plan
        painter, is_still = self._painter, not (self.slides or shown.paused)
        if is_still and shown.outcome in ("won", "solved"):
            piles = [each for each in piles if each.pieces and each.pieces[0].look != Blank.PLACE]
        if is_still and shown.outcome == "won":
            scatter_confetti(canvas, painter, room)
        if not shown.paused:
            painter.captions(canvas, plan, shown.sight)
        marks, cursor = (self._marks(), self.hand.cursor(top)) if is_still else ({}, None)
        # The cards that a drag leaves behind are now at the top, but they are not the picked ones.
        left = self.hand.picked.pile if self.hand.picked and self.hand.dragged_by else None
        lying = {spot: mark for spot, mark in marks.items() if spot.pile != left}
        for each in piles:
            painter.pile(canvas, each, marks if each is piles[-1] else lying, cursor)
        if is_still and shown.outcome:
            taken = [piece.part for each in piles for piece in each.pieces]
            taken += [Box(x, y, len(text), 1) for each in piles for x, y, text, _ in each.labels]
            taken += [*plan.notes.values(), *plan.scores.values()]
            announce(canvas, painter, _ENDINGS[shown.outcome][1], room, taken)

    def _lying(self, top: Tabletop) -> Iterator[Laid]:
        """The piles, and last any cards that are being dragged."""
        if not (self.hand.picked and self.hand.dragged_by):
            yield from top.laid.values()
            return
        name, size = self.hand.picked
        cards = top.piles[name].cards
        yield from (top.laid | {name: top.lay(name, cards[:-size])}).values()
        x, y, *_ = top.card(name, cards, size).moved(*self.hand.dragged_by)
        yield top.in_the_air(name, cards[-size:], x, y)

    def _title(self, canvas: Canvas) -> None:
        room, names, facts = canvas.width - 2 * _MARGIN, self._shown.names, self._shown.facts
        counts, clock = self._shown.sight.facts, duration(self.seat.seconds)
        # What matters least goes first: the options, the number of moves, the deal, the clock.
        spares = (*names[2:], facts[0], *names[1:2], clock, *counts[:1])
        state = ["Paused"] if self._shown.paused else _ENDINGS.get(self._shown.outcome or "", ())
        names = [*state[:1], *names]
        facts = [*([] if self._shown.page else [clock]), *facts, *counts]
        for spare in (each for each in spares if each in names + facts):
            if len("  ".join(names + facts)) >= room:
                (names if spare in names else facts).remove(spare)
        right = "  ".join(facts)
        canvas.put(0, 0, " " * canvas.width, self._painter.bar)
        canvas.put(_MARGIN, 0, "  ".join(names), f"{self._painter.bar};1")
        canvas.put(canvas.width - _MARGIN - len(right) - 1, 0, f" {right}", self._painter.bar)

    def _message(self, canvas: Canvas, lines: list[str], spare: int) -> None:
        rows = min(max(len(lines), self._rows), canvas.height - 1)
        self.page_rows = rows if len(lines) > max(spare, self._rows) else 0
        self.scrolled = max(0, min(self.scrolled, len(lines) - rows))
        shown = [*lines[self.scrolled :], *[""] * rows][:rows]
        self.page_top = canvas.height - rows
        for y, line in enumerate(shown, self.page_top):
            canvas.put(0, y, line.ljust(canvas.width), "")

    def _marks(self) -> dict[Spot, Mark]:
        marks: dict[Spot, Mark] = {}
        for pile in self._shown.sight.piles:
            if size := pile.run or (pile.note == ">"):
                marks[Spot(pile.name, size)] = Mark.RUN
        if (move := self._shown.last_typed) and move != DEAL:
            marks |= dict.fromkeys(self._group(move.target, move.size), Mark.MOVED)
        for pile in self._shown.sight.piles:
            for place in range(pile.revealed):
                marks[Spot(pile.name, len(pile.cards) - place)] = Mark.REVEALED
            if pile.founded:
                marks[Spot(pile.name, 1)] = Mark.FOUNDED
            for size, card in enumerate(reversed(pile.cards) if self.answer.found else (), 1):
                if card in self.answer.found:
                    marks[Spot(pile.name, size)] = Mark.FOUND
        page = self._shown.page or Page(())
        marks |= dict.fromkeys(self._ends(page.mistake), Mark.MISTAKEN)
        marks |= dict.fromkeys(self._ends(self.answer.hint or page.hint), Mark.HINTED)
        if picked := self.hand.picked:
            marks |= {self._top(move.target): Mark.LIT for move in self._gestures.moves_of(picked)}
            marks |= dict.fromkeys(self._group(*picked), Mark.PICKED)
        return marks

    def _ends(self, move: Move | None) -> list[Spot]:
        if move == DEAL:
            return [Spot("s", 0), Spot("s", 1)]
        return [Spot(move.source, move.size), self._top(move.target)] if move else []

    def _group(self, pile: str, size: int) -> list[Spot]:
        held = len(self._shown.position[pile])
        return [Spot(pile, each) for each in range(1, min(size, held) + 1)]

    def _top(self, pile: str) -> Spot:
        return Spot(pile, min(1, len(self._shown.position[pile])))


def _wrapped(texts: Sequence[str], width: int) -> list[str]:
    lines = (line for text in texts for line in text.split("\n"))
    parts = (
        [line] if len(line) <= width else wrap(line, width, break_on_hyphens=False)
        for line in lines
    )
    return [part for each in parts for part in each]
