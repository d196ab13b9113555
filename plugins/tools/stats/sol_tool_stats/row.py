"""What the record keeps of one play."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sol_solitaire import GameType
from sol_solitaire.tools import Play, maker_of


class Row(NamedTuple):
    """One play. It has a seed only if it began at that seed's opening."""

    id: str
    game: str
    options: str
    """Those that were not at their defaults."""
    seed: int | None
    result: str | None
    date: str
    seconds: float
    moves: int
    score: int | None
    lower_is_better: bool
    hints: int
    undos: int
    assisted: bool
    begun: bool
    """Whether a move was ever made, though an earlier save may have been resumed since."""
    maker: str | None
    """The plugin whose game it is, or None for one of sol's."""
    day: str | None = None
    """The day whose daily deal it is. `grade` and `par` are that deal's."""
    grade: str | None = None
    par: int | None = None

    @staticmethod
    def of(play: Play) -> "Row":
        """The play as it now stands."""
        game, scoring = play.game, play.game.rules.scoring
        return Row(
            id=play.id,
            game=game.id,
            options=" ".join(f"{name}={value}" for name, value in game.changed_options.items()),
            seed=play.seed if play.from_seed else None,
            result=play.result,
            date=datetime.now(UTC).isoformat(timespec="microseconds"),
            seconds=round(play.seconds, 1),
            moves=len(play.turns),
            score=play.score,
            lower_is_better=bool(scoring and scoring.lower_is_better),
            hints=play.hints,
            undos=play.undos,
            assisted=play.assisted,
            begun=play.begun,
            maker=plugin_of(game.type),
            day=play.daily.day.isoformat() if play.daily else None,
            grade=play.daily.grade if play.daily else None,
            par=play.daily.par if play.daily else None,
        )

    @property
    def chosen(self) -> dict[str, str]:
        """Its options, by name."""
        return {name: value for name, _, value in (o.partition("=") for o in self.options.split())}

    @property
    def original(self) -> str:
        """The id of the play, or of the one that it is a copy of."""
        return original_of(self.id)

    @property
    def variant(self) -> tuple[str, str, str]:
        """A key that is equal for the plays that share a record."""
        return self.game, self.maker or "", self.options


def plugin_of(game: GameType) -> str | None:
    """The distribution that a game came from, or None for one of sol's."""
    return None if (maker := maker_of(game)) == "sol" else maker


def original_of(id: str) -> str:
    """The id that a play shares with the copies that other terminals had."""
    return id.partition(".")[0]


def counted_once(rows: Sequence[Row]) -> list[Row]:
    """Of a play and its copies, only those that were won, or failing that the first loss."""
    ranks = {"won": 0, "lost": 1, None: 2}
    best = {row.original: row for row in sorted(rows, key=lambda row: ranks[row.result])[::-1]}
    return [row for row in rows if row.result == "won" or best[row.original] is row]
