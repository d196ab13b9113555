"""A person's preferences. Scripts never read them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.plugins.registry import is_made_by, maker_of
from sol_solitaire.rules.game import GameType, find_option, read_options
from sol_solitaire.rules.options import Option, OptionValue, as_text, options_of
from sol_solitaire.storage import files
from sol_solitaire.text.plain import quoted

AutoPlay = Literal["off", "safe", "all"]
Theme = Literal["felt", "night", "contrast"]
Report = Callable[[str], None]


@dataclass(frozen=True)
class Settings:
    """Each preference, with its default and its help."""

    auto_play: Annotated[AutoPlay, "Send cards home: off, safe or all."] = "safe"
    winnable: Annotated[bool, "Deal only games that are proved winnable."] = False
    table: Annotated[bool, "Cards drawn in place. With no, a board that scrolls."] = True
    mouse: Annotated[bool, "With table: play by clicking and dragging."] = True
    one_click: Annotated[bool, "With table: a click plays a card that has one move."] = False
    animation: Annotated[bool, "With table: the cards that sol moves slide."] = True
    theme: Annotated[Theme, "With table: felt, night or contrast."] = "felt"
    instant: Annotated[bool, "With table: move as soon as keys mean one thing."] = False
    live_verdict: Annotated[bool, "With table: show whether it can still be won."] = False
    nudge: Annotated[bool, "The first h only says where to look."] = False
    guard: Annotated[bool, "Warn of a losing move. The play is then assisted."] = False
    symbols: Annotated[bool, "Suit symbols, or with no, letters."] = True
    four_colours: Annotated[bool, "Green clubs and cyan diamonds."] = False
    keys: Annotated[bool, "The key list and the rule line."] = True
    marks: Annotated[bool, "In a line or a grid, mark the cards that can move."] = True
    screen_reader: Annotated[bool, "Words in place of the board."] = False
    short_names: Annotated[bool, "With screen-reader: JS, for braille."] = False
    say_playable: Annotated[bool, "With screen-reader: say if a turned card plays."] = False

    def with_flags(self, *, screen_reader: bool, plain: bool, winnable: bool = False) -> "Settings":
        """These settings, as a command line's flags change them until sol is left."""
        return replace(
            self,
            screen_reader=screen_reader or self.screen_reader,
            table=self.table and not plain,
            winnable=winnable or self.winnable,
        )


PREFERENCES = options_of(Settings)


def path() -> Path:
    """The file that holds them."""
    return files.settings_folder() / "settings.toml"


def preference(key: str) -> Option:
    """The preference that a key names."""
    if (name := _spelled(key)) not in PREFERENCES:
        advice = did_you_mean(key, PREFERENCES) or " sol config lists them."
        raise SolError(f"There is no preference {quoted(key)}.{advice}")
    return PREFERENCES[name]


class Stored:
    """The settings file as it was read. What cannot be used is reported, and left in the file."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.game_options: dict[str, dict[str, object]] = {}
        self.favourites: list[str] = []
        """The ids of the games that the player likes best."""
        values: dict[str, Any] = {}
        try:
            table = files.read_toml(path())
            self.game_options, self.favourites = _game_options(table), _favourites(table)
        except SolError as error:
            report(f"{error} The usual settings apply.")
            table = {}
        for key in sorted(table.keys() - {"format", "options", "favourites"}):
            try:
                option = preference(key)
                values[option.parameter] = option.read(table[key])
            except SolError as error:
                report(f"{path()}: {error}")
        self.settings = Settings(**values)

    def defaults_for(self, game: GameType) -> dict[str, OptionValue]:
        """The options that the person has chosen as a game's defaults."""
        values: dict[str, OptionValue] = {}
        for name, value in _options_for(game, self.game_options).items():
            try:
                values |= read_options(game, {name: value})
            except SolError as error:
                self._report(f"{path()}: {error}")
        return values


def set_preference(key: str, value: str | None) -> None:
    """Store a preference, or with None go back to its default."""
    option = preference(key)
    chosen = None if value is None else option.read(value)
    with files.editing(path()) as table:
        for spelling in [each for each in table if _spelled(each) == option.name]:
            del table[spelling]
        if chosen is not None:
            table[option.name] = chosen


def set_default_option(game: GameType, key: str, value: str | None) -> None:
    """Store a game's default for an option, or with None forget it."""
    option = find_option(game, key)
    chosen = None if value is None else option.read(value)
    with files.editing(path()) as table:
        options = _game_options(table)
        own = _options_for(game, options)
        own.pop(option.name, None)
        if chosen is not None:
            own[option.name] = as_text(chosen)
        others = {key: values for key, values in options.items() if not _is_for(game, key)}
        table["options"] = others | ({f"{maker_of(game)}:{game.id}": own} if own else {})


def toggle_favourite(id: str) -> list[str]:
    """Add a game to the favourites, or take it out if it is one. Returns them all."""
    with files.editing(path()) as table:
        table["favourites"] = favourites = sorted({*_favourites(table)} ^ {id})
    return favourites


def _favourites(table: dict[str, Any]) -> list[str]:
    ids = table.get("favourites", [])
    if not isinstance(ids, list) or not all(isinstance(id, str) for id in ids):
        raise files.damaged(path(), "favourites must be a list of games' ids")
    return [id.lower() for id in ids]


def _options_for(game: GameType, options: dict[str, dict[str, object]]) -> dict[str, object]:
    tables = (values for key, values in options.items() if _is_for(game, key))
    return {name: value for values in tables for name, value in values.items()}


def _is_for(game: GameType, key: str) -> bool:
    """Whether a key, which is `MAKER:ID` or only an id, names this game."""
    maker, _, id = key.rpartition(":")
    return id == game.id and is_made_by(game, maker)


def _spelled(key: str) -> str:
    return as_text(key).lower().replace("colors", "colours")


def _game_options(table: dict[str, Any]) -> dict[str, dict[str, object]]:
    options = table.get("options", {})
    if not isinstance(options, dict) or not all(isinstance(v, dict) for v in options.values()):
        raise files.damaged(path(), "options must hold a table for each game")
    return options
