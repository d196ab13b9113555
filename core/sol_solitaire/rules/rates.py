"""A game's win rates, which are given to `@game` or lie in a data file beside it."""

import sys
from pathlib import Path

from sol_solitaire.model.errors import RulesError


def measured_rates(id: str, module_name: str) -> dict[str, int]:
    """A game's rates in `NAME.chances.json`, which lies beside its module or package, NAME."""
    import json

    name = module_name.partition(".")[0]
    module = sys.modules.get(name)
    place = next(iter(getattr(module, "__path__", ())), getattr(module, "__file__", None))
    if not place or not (path := Path(place).with_name(f"{name}.chances.json")).is_file():
        return {}
    try:
        return checked_rates(dict(json.loads(path.read_bytes()).get(id, {})))
    except (AttributeError, RulesError, TypeError, ValueError) as error:
        raise RulesError(f"{path.name} does not give the rates of {id}: {error}") from error


def checked_rates(rates: dict[str, int]) -> dict[str, int]:
    """The rates, if each is in its range. Raises RulesError."""
    for name, number in rates.items():
        if name == "deals_surveyed":
            if type(number) is not int or number < 1:
                raise RulesError(f"deals_surveyed= is a whole number from 1, not {number!r}.")
        elif name not in ("solver_win_percent", "solver_loss_percent", "hint_win_percent"):
            raise RulesError(f"{name} is not the name of a rate.")
        elif type(number) is not int or not 0 <= number <= 100:
            raise RulesError(f"{name}= is a whole per cent from 0 to 100, not {number!r}.")
    if rates.get("solver_win_percent", 0) + rates.get("solver_loss_percent", 0) > 100:
        raise RulesError("solver_win_percent= and solver_loss_percent= come to more than 100.")
    return rates
