"""The home screen: games on the left, the chosen one's cards on the right, and a search."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from textwrap import wrap

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings

from sol_solitaire.views import Key, Lobby, Offer
from sol_tool_table.application import application, leave, run
from sol_tool_table.canvas import Canvas, Target
from sol_tool_table.layout import arrange, opening_plan
from sol_tool_table.painting import Painter
from sol_tool_table.picture import Picture

_LIST_WIDTH, _SUMMARY_ROWS, _PAGE = 28, 2, 10
_KEYS = (
    Key("Enter", "play", "play"),
    Key("Up, Down", "choose", None),
    Key("Esc", "leave", "leave"),
)


def choose(lobby: Lobby) -> Offer | None:
    """Show the home screen until the player picks a game or leaves."""
    return HomeScreen(lobby).run()


class HomeScreen:
    """What has been typed, and which of the offers is chosen."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._painter = lobby, Painter(lobby.looks)
        self._offers, self._chosen, self._top = lobby.offers(""), 0, 0
        self._preview = lru_cache(maxsize=1)(lambda place, offer: lobby.preview(offer))
        self._line = Buffer(on_text_changed=self._search)
        keys = KeyBindings()
        keys.add("enter")(lambda _: self._play())
        for name in ("escape", "c-c", "c-d"):
            keys.add(name, eager=True)(lambda _: leave(self._app))
        for name, rows in {
            "up": -1,
            "down": 1,
            "tab": 1,
            "pageup": -_PAGE,
            "pagedown": _PAGE,
        }.items():
            keys.add(name)(self._mover(rows))
        bar = Picture(
            lambda width, _: self._painter.key_bar(_KEYS, width), self._click, self._move, height=1
        )
        games = Picture(self._draw, self._click, self._move)
        self._app: Application[Offer | None] = application(
            games, self._line, [bar], keys, lobby.looks
        )

    def run(self) -> Offer | None:
        """The offer that was taken, if any."""
        return run(self._app)

    def _search(self, line: Buffer) -> None:
        self._offers, self._chosen = self._lobby.offers(line.text.removeprefix("play ")), 0

    def _mover(self, rows: int) -> Callable[[object], None]:
        return lambda _: self._move(rows)

    def _move(self, rows: int) -> None:
        self._chosen = max(0, min(self._chosen + rows, len(self._offers) - 1))

    def _play(self) -> None:
        if self._line.text.strip().lower() in ("q", "quit", "exit"):
            self._app.exit()
        elif self._offers:
            self._app.exit(result=self._offers[self._chosen])

    def _click(self, target: Target) -> None:
        if target == "leave":
            self._app.exit()
        elif target in ("play", str(self._chosen)):
            self._play()
        elif isinstance(target, str):
            self._chosen = int(target)

    def _draw(self, width: int, height: int) -> Canvas:
        canvas, bar = Canvas(width, height, self._painter.cloth), self._painter.bar
        canvas.put(
            0, 0, " sol   Type to find a game, by name or as: easy, two packs".ljust(width), bar
        )
        canvas.put(1, 0, "sol", f"{bar};1")
        room = height - 1 - _SUMMARY_ROWS
        self._list(canvas, room)
        said = "No game matches that."
        if self._offers:
            offer = self._offers[self._chosen]
            said = f"{offer.title}. {offer.summary}"
            if sight := self._preview(self._chosen, offer):
                usual = opening_plan(sight, width - _LIST_WIDTH - 2, room)
                if plan := arrange(sight, sight, usual, room):
                    self._painter.paint(canvas, plan, 1, {}, _LIST_WIDTH)
        for y, line in enumerate([*wrap(said, max(1, width)), ""][:_SUMMARY_ROWS], 1 + room):
            canvas.put(0, y, line.ljust(width), "")
        return canvas

    def _list(self, canvas: Canvas, room: int) -> None:
        rows: list[tuple[str, int | None]] = []
        for heading, alike in groupby(enumerate(self._offers), lambda each: each[1].heading):
            rows.append((f" {heading}", None))
            for place, offer in alike:
                title = f" {'>' if place == self._chosen else ' '} {offer.title}"
                space = _LIST_WIDTH - len(offer.detail) - 1
                rows.append((title[: space - 1].ljust(space) + offer.detail, place))
        chosen = next((y for y, (_, place) in enumerate(rows) if place == self._chosen), 0)
        self._top = max(min(self._top, chosen - 1), chosen - room + 1, 0)
        for y, (text, which) in enumerate([*rows[self._top :], *[("", None)] * room][:room], 1):
            ink = "1" if which is None else "7" if which == self._chosen else ""
            canvas.put(0, y, text.ljust(_LIST_WIDTH), ink, None if which is None else str(which))
