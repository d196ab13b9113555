"""Whether a game keeps anything of a play outside the position, where undo and saves miss it."""

from collections.abc import Iterator
from functools import cached_property

from sol_solitaire.model.moves import DEAL
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.overrides import own_classes

_LONGEST_DEALING = 200
_REMEDY = "Work it out from the table, or keep it as a score."


class Witness:
    """What a game held, and said of some positions, before it was played."""

    def __init__(self, game: Game, positions: list[Position]) -> None:
        self._game = game
        self._answers = {position: self._answers_for(position) for position in positions}
        self._values = dict(self._plain_values())
        self._dealing = self._dealt_on(positions[0])

    def change(self) -> str | None:
        """What playing has changed, with the remedy; or None."""
        for (place, name), value in self._plain_values():
            if self._values.get((place, name), ()) != value:
                return f"{name} changes in play. {_REMEDY}"
        for position, answers in self._answers.items():
            for what, answer in self._answers_for(position).items():
                if answer != answers[what]:
                    return f"other plays change {what} of the opening. {_REMEDY}"
        if self._dealt_on(self._dealing[0]) != self._dealing:
            return f"other plays change what dealing again and again does. {_REMEDY}"
        return None

    def _dealt_on(self, position: Position) -> list[Position]:
        """Random play seldom gets through the stock as often as a limit would need."""
        positions = [position]
        while len(positions) < _LONGEST_DEALING and not self._game.refusal(positions[-1], DEAL):
            positions.append(self._game.play(positions[-1], DEAL))
        return positions

    def _answers_for(self, position: Position) -> dict[str, object]:
        game = self._game
        return {
            "the legal moves": game.moves(position),
            "the status": game.status(position),
            "the progress": game.progress(position),
            "the tally": game.rules.tally(game.table(position)),
        }

    def _plain_values(self) -> Iterator[tuple[tuple[int, str], object]]:
        """The numbers and words on the game's own objects. A list or a dict may be just a cache."""
        rules = self._game.rules
        for place, rule in enumerate((rules, *rules.kinds, *rules.words, rules.scoring)):
            classes = own_classes(type(rule))
            names = {name for each in (*classes, rule) for name in getattr(each, "__dict__", ())}
            for name in sorted(names) if classes else ():
                declared = getattr(type(rule), name, None)
                is_worked_out = isinstance(declared, cached_property | property)
                if not is_worked_out and isinstance(
                    value := getattr(rule, name), int | float | str
                ):
                    yield (place, f"{type(rule).__name__}.{name}"), value
