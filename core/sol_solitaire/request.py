"""Where a play starts: what flags, a stored seed and files say, which must all agree."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from os import PathLike
from typing import TYPE_CHECKING, TypeVar

from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.registry import find_game, maker_of, preset_of, search_key, stored_game
from sol_solitaire.rules.game import Game, GameType, read_options
from sol_solitaire.rules.options import OptionValue, as_text
from sol_solitaire.storage import seeds
from sol_solitaire.text.values import MARKED_SEED, parse_number, parse_options

if TYPE_CHECKING:
    from datetime import date

    from sol_solitaire.storage.saves import Save
    from sol_solitaire.text.header import Header

T = TypeVar("T")


@dataclass(eq=False, repr=False)
class Source:
    """What one source says of the start. `fault` makes an error that points at that source."""

    name: str
    game: str | PathLike[str] | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    seed: int | None = None
    position: Callable[[Game, int | None], Position | None] = lambda game, seed: None
    fault: Callable[[str, object], SolError] = lambda key, cause: SolError(str(cause))
    maker: str | None = None
    """What a stored file says of whose game it is. A typed name does not say."""
    check: Callable[[GameType], None] = lambda game: None
    """Refuses whatever can be judged only once the game is known."""
    day: date | None = None
    """The day whose deal it asks for. The seed of that depends on the game."""

    @staticmethod
    def of_header(header: Header) -> Source:
        """What a move file's header says."""
        return Source(
            header.file,
            header.game,
            header.options,
            header.seed,
            lambda game, seed: header.position(game),
            header.fault,
            check=lambda game: header.refuse_options_among_titles(game.options),
        )

    @staticmethod
    def of_save(save: Save) -> Source:
        """What a save says. Its position is the one that it has reached."""
        return Source(
            save.file,
            save.game,
            save.options,
            save.seed,
            lambda game, seed: save.restore()[0].position,
            lambda key, cause: FileError(save.file, None, str(cause)),
            save.maker,
        )


class PlayRequest:
    """A request for a play, gathered from a command line and any files that go with it."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources

    @staticmethod
    def typed(
        game: str | PathLike[str] | None,
        *,
        seed: str | None = None,
        daily: bool | str = False,
        options: Sequence[str] | None = None,
    ) -> PlayRequest:
        """What a person typed, with the stored seed that it names. `daily` may name a day.

        With a day and no game, it is the game of that day.
        """
        sources, number, day = [], None, None
        if daily is not False:
            if seed is not None:
                raise SolError("Give --seed or --daily, not both.")
            from sol_solitaire.plugins import dailies

            day = dailies.today() if daily is True else dailies.read_day(daily)
            if not (game := game or dailies.game_of_the_day(day)):
                raise SolError(
                    "Name a game. sol-tool-coach is a plugin that has a game of the day."
                )
        if seed is not None and (digits := _digits_of(seed.strip())):
            number = parse_number(digits, "A seed")
        elif seed is not None:
            sources.append(stored_seed(seed))
        flags = Source("the command line", game, parse_options(" ".join(options or ())), number)
        return PlayRequest([replace(flags, day=day), *sources])

    def with_header(self, header: Header) -> PlayRequest:
        """This request, with what a script's header adds."""
        return self.with_source(Source.of_header(header))

    def with_source(self, source: Source) -> PlayRequest:
        """This request, with one more source."""
        return PlayRequest([*self._sources, source])

    @property
    def day(self) -> date | None:
        """The day whose deal is asked for."""
        return self._sources[0].day

    @property
    def names_a_game(self) -> bool:
        """Whether any of them does."""
        return any(source.game is not None for source in self._sources)

    @cached_property
    def game_type(self) -> GameType:
        """The game that they all name."""
        found = {
            source.name: self._asking(source, "game", partial(self._find, source), source.game)
            for source in self._sources
            if source.game is not None
        }
        self._agreed("game", "game", {name: game.id for name, game in found.items()})
        if len(found) > 1:
            self._agreed("game", "game's maker", {name: maker_of(g) for name, g in found.items()})
        if not found:
            raise self._sources[-1].fault("", "No game is named. Add a game: line, or use --game.")
        return next(iter(found.values()))

    def chosen_options(self) -> dict[str, OptionValue]:
        """The options that any of them gives."""
        for source in self._sources:
            source.check(self.game_type)
        read = partial(read_options, self.game_type)
        said = {
            source.name: self._asking(source, "options", read, source.options)
            for source in self._sources
        }
        chosen = {name: value for values in said.values() for name, value in values.items()}
        for name in chosen:
            values = {where: as_text(each[name]) for where, each in said.items() if name in each}
            self._agreed("options", f"option {name}", values)
        presets = (preset_of(self.game_type, source.game) for source in self._sources)
        return {name: value for each in (*presets, chosen) for name, value in each.items()}

    def game(self, defaults: Mapping[str, OptionValue] | None = None) -> Game:
        """The game, with a person's default options wherever nothing else is said."""
        return self.game_type(**dict(defaults or {}) | self.chosen_options())

    def play(self, game: Game) -> Play | None:
        """The play that they describe, or None if they give neither a seed nor a position."""
        if not self.day:
            return self._play(game, self._sources)
        from sol_solitaire.plugins.dailies import daily_deal

        daily = daily_deal(game, self.day)
        play = self._play(game, [replace(self._sources[0], seed=daily.seed), *self._sources[1:]])
        if play and play.from_seed:
            play.daily = daily
        return play

    def play_or_deal(self, game: Game) -> Play:
        """The play that they describe, or else a random deal."""
        return self.play(game) or Play(game, seeds.random_seed(game.type))

    def _play(self, game: Game, sources: Sequence[Source]) -> Play | None:
        seeded = {source.name: source for source in sources if source.seed is not None}
        seed = self._agreed("seed", "seed", {name: source.seed for name, source in seeded.items()})
        openings = list(self._openings(game, seed))
        for source, opening in openings[1:]:
            if opening != openings[0][1]:
                raise source.fault("", f"Its position is not that of {openings[0][0].name}.")
        if openings:
            return Play(game, seed, openings[0][1])
        if seed is None:
            return None
        return self._asking([*seeded.values()][-1], "seed", lambda n: Play(game, n), seed)

    def _find(self, source: Source, game: str | PathLike[str]) -> GameType:
        if isinstance(game, PathLike):
            return find_game(game)
        if isinstance(given := self._sources[0].game, PathLike) and source.maker is None:
            from_file = find_game(given)
            if search_key(game) in map(search_key, (from_file.id, from_file.title)):
                return from_file
        # A stored seed is played by typing its game's id, even once a plugin has taken that.
        for each in (source, *self._sources):
            if each.maker is not None and search_key(str(each.game)) == search_key(game):
                return stored_game(str(each.game), each.maker)
        return find_game(game)

    def _openings(self, game: Game, seed: int | None) -> Iterator[tuple[Source, Position]]:
        for source in self._sources:
            if position := source.position(game, seed):
                yield source, position

    def _agreed(self, key: str, what: str, said: Mapping[str, T]) -> T | None:
        names = list(said)
        for name in names[1:]:
            if said[name] != said[names[0]]:
                source = next(source for source in self._sources if source.name == name)
                cause = f"The {what} is {said[name]} in {name}, but {said[names[0]]} in"
                raise source.fault(key, f"{cause} {names[0]}.")
        return said[names[0]] if names else None

    @staticmethod
    def _asking(source: Source, key: str, read: Callable[..., T], value: object) -> T:
        try:
            return read(value)
        except SolError as error:
            raise source.fault(key, error) from error


def _digits_of(seed: str) -> str | None:
    """Those of `617`; and of `ms617` or `#617`, unless a seed is stored under that name."""
    if seed.isdigit():
        return seed
    marked = re.fullmatch(MARKED_SEED, seed)
    if marked and not seeds.is_stored(seed):
        return marked[1]
    return None


def stored_seed(name: str) -> Source:
    """What a stored seed says."""
    try:
        stored = seeds.find(name)
    except SolError as error:
        if type(error) is not SolError:
            raise
        raise SolError(f"A seed is a whole number or a stored name. {error}") from None
    return Source(
        f'the stored seed "{stored.name}"',
        stored.game,
        stored.options,
        stored.seed,
        maker=stored.maker,
    )
