"""Where a play starts: what flags, a stored seed and files say, which must all agree."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.model.position import Position
from sol_solitaire.play import Play
from sol_solitaire.plugins.registry import find_game
from sol_solitaire.rules.game import Game, GameType, read_options
from sol_solitaire.rules.options import OptionValue, as_text
from sol_solitaire.storage import seeds
from sol_solitaire.text.header import Header, parse_number, parse_options

if TYPE_CHECKING:
    from sol_solitaire.plugins.hooktypes import Format
    from sol_solitaire.storage.saves import Save

T = TypeVar("T")


@dataclass(frozen=True)
class Claim:
    """What one source says of the start. `fault` makes an error that points at that source."""

    source: str
    game: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    seed: int | None = None
    position: Callable[[Game, int | None], Position | None] = lambda game, seed: None
    fault: Callable[[str, object], SolError] = lambda key, cause: SolError(str(cause))

    @staticmethod
    def of_header(header: Header) -> Claim:
        """What a move file's header says."""
        return Claim(
            header.file,
            header.game,
            header.options,
            header.seed,
            lambda game, seed: header.position(game),
            header.fault,
        )

    @staticmethod
    def of_save(save: Save) -> Claim:
        """What a save says. Its position is the one that it has reached."""
        return Claim(
            save.file,
            save.game,
            save.options,
            save.seed,
            lambda game, seed: save.restore()[0].position,
            lambda key, cause: FileError(save.file, None, str(cause)),
        )


class Claims:
    """Those of a command line, and of a script's header if there is one."""

    def __init__(self, claims: Sequence[Claim]) -> None:
        self._claims = claims

    @staticmethod
    def from_flags(
        game: str | None,
        *,
        seed: str | None = None,
        daily: bool = False,
        options: Sequence[str] | None = None,
        position: Path | None = None,
        format: Format | None = None,
    ) -> Claims:
        """Read the flags, and the stored seed and the file that they name."""
        if daily and seed is not None:
            raise SolError("Give --seed or --daily, not both.")
        claims, number = [], seeds.daily_seed() if daily else None
        if seed is not None and seed.strip().isdigit():
            number = parse_number(seed.strip(), "A seed")
        elif seed is not None:
            claims.append(stored_seed(seed))
        if position:
            from sol_solitaire.cli.positionfile import position_file

            claims.append(position_file(position, format))
        flags = Claim("the command line", game, parse_options(" ".join(options or ())), number)
        return Claims([flags, *claims])

    def with_header(self, header: Header) -> Claims:
        """The same, with what a script says of itself."""
        return self.with_claim(Claim.of_header(header))

    def with_claim(self, claim: Claim) -> Claims:
        """The same, with one more source."""
        return Claims([*self._claims, claim])

    @property
    def names_a_game(self) -> bool:
        """Whether any of them does."""
        return any(claim.game is not None for claim in self._claims)

    @cached_property
    def game_type(self) -> GameType:
        """The game that they all name."""
        found = {
            claim.source: self._asking(claim, "game", find_game, claim.game)
            for claim in self._claims
            if claim.game is not None
        }
        self._agreed("game", "game", {source: game.id for source, game in found.items()})
        if not found:
            raise self._claims[-1].fault("", "No game is named. Add a game: line, or use --game.")
        return next(iter(found.values()))

    def chosen_options(self) -> dict[str, OptionValue]:
        """The options that any of them gives."""
        read = partial(read_options, self.game_type)
        said = {
            claim.source: self._asking(claim, "options", read, claim.options)
            for claim in self._claims
        }
        chosen = {name: value for values in said.values() for name, value in values.items()}
        for name in chosen:
            values = {source: as_text(each[name]) for source, each in said.items() if name in each}
            self._agreed("options", f"option {name}", values)
        return chosen

    def game(self, defaults: Mapping[str, OptionValue] | None = None) -> Game:
        """The game, with a person's default options wherever nothing else is said."""
        return self.game_type(**dict(defaults or {}) | self.chosen_options())

    def play(self, game: Game) -> Play | None:
        """The play that they describe, or None if they give neither a seed nor a position."""
        seeded = {claim.source: claim for claim in self._claims if claim.seed is not None}
        seed = self._agreed("seed", "seed", {name: claim.seed for name, claim in seeded.items()})
        openings = list(self._openings(game, seed))
        for claim, opening in openings[1:]:
            if opening != openings[0][1]:
                raise claim.fault("", f"Its position is not that of {openings[0][0].source}.")
        if openings:
            return Play(game, seed, openings[0][1])
        if seed is None:
            return None
        return self._asking([*seeded.values()][-1], "seed", lambda n: Play(game, n), seed)

    def play_or_deal(self, game: Game) -> Play:
        """The play that they describe, or else a random deal."""
        return self.play(game) or Play(game, seeds.random_seed(game.type))

    def _openings(self, game: Game, seed: int | None) -> Iterator[tuple[Claim, Position]]:
        for claim in self._claims:
            if position := claim.position(game, seed):
                yield claim, position

    def _agreed(self, key: str, what: str, said: Mapping[str, T]) -> T | None:
        sources = list(said)
        for source in sources[1:]:
            if said[source] != said[sources[0]]:
                claim = next(claim for claim in self._claims if claim.source == source)
                cause = f"The {what} is {said[source]} in {source}, but {said[sources[0]]} in"
                raise claim.fault(key, f"{cause} {sources[0]}.")
        return said[sources[0]] if sources else None

    @staticmethod
    def _asking(claim: Claim, key: str, read: Callable[..., T], value: object) -> T:
        try:
            return read(value)
        except SolError as error:
            raise claim.fault(key, error) from error


def stored_seed(name: str) -> Claim:
    """What a stored seed says."""
    try:
        stored = seeds.find(name)
    except SolError as error:
        if type(error) is not SolError:
            raise
        raise SolError(f"A seed is a whole number or a stored name. {error}") from None
    return Claim(f'the stored seed "{stored.name}"', stored.game, stored.options, stored.seed)
