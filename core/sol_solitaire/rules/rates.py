"""A game's win rates: its author's word, or the counts of a survey in a data file beside it."""

from pathlib import Path
from typing import NamedTuple

from sol_solitaire.model.errors import RulesError


class Survey(NamedTuple):
    """How the same deals came out for each player. A count is None if that was not measured."""

    deals: int
    solver_won: int | None = None
    solver_lost: int | None = None
    """The deals that the solver proved lost. It gave up on the rest."""
    hints_won: int | None = None
    casual_won: int | None = None

    def percent(self, count: int | None) -> int | None:
        """A count as a whole per cent of the deals."""
        return None if count is None else round(100 * count / self.deals)


def survey_in(path: Path | None, id: str) -> Survey | None:
    """A game's counts in a chances file, if there is such a file and it has them."""
    import json

    if not path or not path.is_file():
        return None
    try:
        counts = json.loads(path.read_bytes()).get(id)
        return None if counts is None else _checked_survey(dict(counts))
    except (AttributeError, RulesError, TypeError, ValueError) as error:
        raise RulesError(f"{path.name} does not give the rates of {id}: {error}") from error


def checked_percent(name: str, number: int | None) -> int | None:
    """A rate that an author states, if it is in range. Raises RulesError."""
    if number is not None and (type(number) is not int or not 0 <= number <= 100):
        raise RulesError(f"{name}= is a whole per cent from 0 to 100, not {number!r}.")
    return number


def _checked_survey(counts: dict[str, int]) -> Survey:
    if type(deals := counts.get("deals")) is not int or deals < 1:
        raise RulesError(f"deals is a whole number from 1, not {deals!r}.")
    for name, count in counts.items():
        if name not in Survey._fields:
            raise RulesError(f"{name} is not one of {', '.join(Survey._fields)}.")
        if type(count) is not int or not 0 <= count <= deals:
            raise RulesError(f"{name} is a whole number from 0 to {deals}, not {count!r}.")
    if counts.get("solver_won", 0) + counts.get("solver_lost", 0) > deals:
        raise RulesError(f"solver_won and solver_lost come to more than {deals}.")
    return Survey(**counts)
