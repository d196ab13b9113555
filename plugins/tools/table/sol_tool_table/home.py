"""The home screen: games on the left, the chosen one's cards on the right, and a search."""

import random
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings

from sol_solitaire import Option, SolError
from sol_solitaire.views import Key, Lobby, Offer, Sight
from sol_tool_table.application import application, leave, run
from sol_tool_table.canvas import Box, Canvas
from sol_tool_table.layout import Plan, plan_for
from sol_tool_table.painting import Painter
from sol_tool_table.picture import Picture
from sol_tool_table.tabletop import Tabletop

_LIST_WIDTH, _SUMMARY_ROWS, _PAGE = 38, 2, 10
_MOST_VARIANTS_SHOWN = 3
_LONGEST_SKIP = 4
"""How far to look for the next number that an option allows."""
_KEYS = (
    Key("Enter", "play", "enter"),
    Key("Up, Down", "choose", None),
    Key("Tab", "options", "tab"),
    Key("*", "favourite", "*"),
    Key("?", "random", "?"),
    Key("Esc", "leave", "escape"),
)
_OPTION_KEYS = (
    Key("Enter", "play", "enter"),
    Key("Up, Down", "choose", None),
    Key("Left, Right", "change", "right"),
    Key("Esc", "back", "escape"),
)


class _Family(NamedTuple):
    """A family of games, or its variants, which opens to show them."""

    name: str
    games: list[Offer]


class _Row(NamedTuple):
    """A line of the list. One that stands for nothing is a heading."""

    text: str
    detail: str = ""
    item: Offer | _Family | Option | None = None


def _row_of(offer: Offer, depth: int = 0) -> _Row:
    record = f"{offer.won}/{offer.played}" if offer.played else ""
    detail = offer.detail or f"{offer.difficulty:6} {record:>4}"
    return _Row("  " * depth + offer.title + " *" * offer.favourite, detail, offer)


def _variants_of(family: str) -> str:
    return f"{family}/variants"


def choose(lobby: Lobby) -> Offer | None:
    """Show the home screen until the player picks a game or leaves."""
    return HomeScreen(lobby).run()


class HomeScreen:
    """What has been typed, which families are open, and which row is chosen."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._painter = lobby, Painter(lobby.looks)
        self._line = Buffer(on_text_changed=lambda _: self._search())
        self._offers, self._open = lobby.offers(""), set[str]()
        self._adjusted: Offer | None = None
        """The game whose options are showing."""
        self._chosen = self._top = self._left_from = 0
        self._fault = ""
        self._preview = lru_cache(maxsize=1)(self._preview_of)
        self._actions: dict[str, Callable[[], None]] = {
            "enter": self._enter,
            "escape": self._back,
            "tab": self._show_options,
            "*": self._star,
            "?": self._choose_at_random,
            "up": lambda: self._move(-1),
            "down": lambda: self._move(1),
            "pageup": lambda: self._move(-_PAGE),
            "pagedown": lambda: self._move(_PAGE),
            "left": lambda: self._turn(-1),
            "right": lambda: self._turn(1),
        }
        keys = KeyBindings()
        not_typing = Condition(lambda: bool(self._adjusted) or not self._line.text)
        for name in self._actions:
            when = not_typing if name in ("left", "right") else True
            keys.add(name, filter=when, eager=True)(self._handler(name))
        for name in ("c-c", "c-d"):
            keys.add(name)(lambda _: leave(self._app))
        bar = Picture(self._key_bar, self._do, self._move, height=1)
        games = Picture(self._draw, self._do, self._move)
        self._app: Application[Offer | None] = application(
            games, self._line, [bar], keys, lobby.looks
        )
        self._list()

    def run(self) -> Offer | None:
        """The offer that was taken, if any."""
        return run(self._app)

    @property
    def _item(self) -> Offer | _Family | Option | None:
        return self._rows[self._chosen].item if self._rows else None

    @property
    def _offer(self) -> Offer | None:
        """The game whose cards are showing."""
        item = self._adjusted or self._item
        if isinstance(item, _Family):
            return item.games[0]
        return item if isinstance(item, Offer) else None

    def _handler(self, name: str) -> Callable[[object], None]:
        return lambda _: self._do(name)

    def _do(self, name: str) -> None:
        """Carry out a key, or a click on the row of that number."""
        self._fault = ""
        try:
            if name in self._actions:
                self._actions[name]()
                return
            is_again, self._chosen = self._chosen == int(name), int(name)
            if isinstance(self._item, Option):
                self._turn(1)
            elif is_again or isinstance(self._item, _Family):
                self._enter()
        except SolError as error:
            self._fault = str(error)

    def _list(self) -> None:
        rows = self._option_rows(self._adjusted) if self._adjusted else self._game_rows()
        self._rows = list(rows)
        self._move(0)

    def _game_rows(self) -> Iterator[_Row]:
        has_families = False
        for heading, alike in groupby(self._offers, lambda each: each.heading):
            games = list(alike)
            is_family = heading == games[0].family
            if not (is_family and has_families):
                yield _Row("All games, by family" if is_family else heading)
            has_families |= is_family
            yield from self._folder(heading, heading, games) if is_family else map(_row_of, games)

    def _folder(self, name: str, label: str, games: list[Offer], depth: int = 0) -> Iterator[_Row]:
        """A family, or within one its variants, if they are many and are not the whole of it."""
        sign = "-" if name in self._open else "+"
        yield _Row(f"{'  ' * depth}{sign} {label}", str(len(games)), _Family(name, games))
        if name in self._open:
            variants = [each for each in games if each.is_variant]
            folded = variants if _MOST_VARIANTS_SHOWN < len(variants) < len(games) else []
            yield from (_row_of(each, depth + 1) for each in games if each not in folded)
            yield from self._folder(_variants_of(name), "Variants", folded, 1) if folded else ()

    def _option_rows(self, offer: Offer) -> Iterator[_Row]:
        yield _Row(f"Options of {offer.title}")
        yield from (_Row(each.name, value, each) for each, value in self._lobby.options(offer))

    def _search(self) -> None:
        self._adjusted, self._chosen, self._fault = None, 0, ""
        self._ask_for_offers()

    def _ask_for_offers(self) -> None:
        self._offers = self._lobby.offers(self._line.text.removeprefix("play "))
        self._list()

    def _move(self, rows: int) -> None:
        places = [place for place, row in enumerate(self._rows) if row.item] or [0]
        now = sum(place < self._chosen for place in places)
        self._chosen = places[max(0, min(now + rows, len(places) - 1))]

    def _enter(self) -> None:
        if self._line.text.strip().lower() in ("q", "quit", "exit"):
            self._app.exit()
        elif isinstance(family := self._item, _Family):
            self._open ^= {family.name}
            self._list()
        elif self._offer:
            self._app.exit(result=self._offer)

    def _back(self) -> None:
        if not self._adjusted:
            leave(self._app)
            return
        self._adjusted, self._chosen = None, self._left_from
        self._list()

    def _show_options(self) -> None:
        if self._adjusted:
            self._back()
        elif isinstance(offer := self._item, Offer):
            if not self._lobby.options(offer):
                raise SolError(f"{offer.title} has no options.")
            self._adjusted, self._left_from, self._chosen = offer, self._chosen, 0
            self._list()

    def _turn(self, way: int) -> None:
        """Open or close a family, or give an option the value after or before its own."""
        item = self._item
        if isinstance(item, Option):
            self._change(item, self._rows[self._chosen].detail, way)
        elif isinstance(item, _Family):
            self._open = self._open | {item.name} if way > 0 else self._open - {item.name}
        elif item and way < 0 and item.heading in self._open:
            while not isinstance(folder := self._item, _Family):
                self._chosen -= 1
            self._open.remove(folder.name)
        self._list()

    def _change(self, option: Option, now: str, way: int) -> None:
        assert self._adjusted
        value, faults = str(option.read(now)), list[SolError]()
        values = [str(choice) for choice in option.choices]
        if option.takes_numbers:
            number = 0 if value in values else int(value)
            values += map(str, range(max(0, number - _LONGEST_SKIP), number + _LONGEST_SKIP + 1))
        place = values[::way].index(value)
        earlier, later = values[::way][:place], values[::way][place + 1 :]
        for other in later if option.takes_numbers else later + earlier:
            try:
                self._adjusted = self._lobby.with_option(self._adjusted, option.name, other)
                return
            except SolError as fault:
                faults.append(fault)
        if faults:
            raise faults[0]

    def _star(self) -> None:
        if isinstance(offer := self._item, Offer):
            self._lobby.toggle_favourite(offer)
            self._ask_for_offers()
            self._go_to(offer)

    def _choose_at_random(self) -> None:
        """From all the games, or from those that the search has found."""
        games = [each for each in self._offers if self._line.text or each.heading == each.family]
        if games:
            offer, self._adjusted = random.choice(games), None
            self._open = {offer.heading, _variants_of(offer.heading)}
            self._list()
            self._go_to(offer)

    def _go_to(self, offer: Offer) -> None:
        """Choose the game's row, under the same heading if it is still there."""
        rows = {
            place: row.item.heading != offer.heading
            for place, row in enumerate(self._rows)
            if isinstance(row.item, Offer) and row.item.title == offer.title
        }
        self._chosen = min(rows, key=rows.__getitem__, default=self._chosen)

    def _key_bar(self, width: int, _: int) -> Canvas:
        keys = _OPTION_KEYS if self._adjusted else _KEYS
        is_narrow = sum(len(f"{key.name} {key.action}  ") for key in keys) > width
        return self._painter.key_bar([key for key in keys if key.line or not is_narrow], width)

    def _draw(self, width: int, height: int) -> Canvas:
        canvas, bar = Canvas(width, height, self._painter.cloth), self._painter.bar
        title = " sol   Type to find a game, by name or as: easy, two packs cells"
        canvas.put(0, 0, title.ljust(width), bar)
        canvas.put(1, 0, "sol", f"{bar};1")
        room = Box(_LIST_WIDTH, 1, width - _LIST_WIDTH, height - 1 - _SUMMARY_ROWS)
        self._draw_list(canvas, room.height)
        if self._offer and (preview := self._preview(self._offer, self._chosen, room)):
            sight, plan = preview
            self._painter.captions(canvas, plan, sight)
            for each in Tabletop(plan, sight.piles, room.bottom).laid.values():
                self._painter.pile(canvas, each, {})
        lines = [*wrap(self._summary(), max(1, width)), "", ""][:_SUMMARY_ROWS]
        for y, line in enumerate(lines, room.bottom):
            canvas.put(0, y, line.ljust(width), "")
        return canvas

    def _preview_of(self, offer: Offer, _row: int, room: Box) -> tuple[Sight, Plan] | None:
        """The row tells apart two saves that are offered alike."""
        sight = self._lobby.preview(offer)
        plan = sight and plan_for(sight, room)
        return (sight, plan) if sight and plan else None

    def _summary(self) -> str:
        item = self._item
        if self._fault or not item:
            return self._fault or "No game matches that."
        if isinstance(item, _Family):
            return ", ".join(each.title for each in item.games) + "."
        if isinstance(item, Option):
            return f"{item.help} It is {item.allowed}.".strip()
        record = f" You have won {item.won} of {item.played}." if item.played else ""
        return f"{item.title}. {item.summary}{record}"

    def _draw_list(self, canvas: Canvas, room: int) -> None:
        self._top = max(min(self._top, self._chosen - 1), self._chosen - room + 1, 0)
        rows = [*self._rows[self._top :], *[_Row("")] * room][:room]
        for place, (text, detail, item) in enumerate(rows, self._top):
            is_chosen = bool(item) and place == self._chosen
            start = f" {'>' if is_chosen else ' '} {text}" if item else f" {text}"
            space = _LIST_WIDTH - len(detail) - 1
            if len(start) >= space:
                start = f"{start[: space - 4].rstrip()}..."
            line = f"{start.ljust(space)}{detail} "
            ink = "7" if is_chosen else "" if item else "1"
            canvas.put(0, 1 + place - self._top, line, ink, str(place) if item else None)
