"""The piles as they lie in a window, and what is at each place there."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sol_solitaire import Card
from sol_solitaire.views import PileSight
from sol_tool_table.canvas import Box
from sol_tool_table.layout import DOWN, UP, Plan
from sol_tool_table.pieces import Laid, Spot, lay

Seen = tuple[Card | None, ...]


class Tabletop:
    """Piles in their berths. Fans end above the `floor`, and do not fold `must_show` away."""

    def __init__(
        self, plan: Plan, piles: Iterable[PileSight], floor: int, must_show: Sequence[Spot] = ()
    ) -> None:
        self.plan = plan
        self.piles, self._must_show = {each.name: each for each in piles}, dict(must_show)
        self.berths = {
            name: berth._replace(box=berth.box._replace(height=floor - berth.box.y))
            if berth.direction is DOWN and berth.anchor.y + 1 < floor < berth.box.bottom
            else berth
            for name, berth in plan.berths.items()
        }
        self.laid = {name: self.lay(name, self.piles[name].cards) for name in self.berths}

    def bottom(self, *, of_names: bool) -> int:
        """The first row below all the cards, or below the rows that have their names."""
        pieces = (piece for each in self.laid.values() for piece in each.pieces)
        ends = (
            p.part.y + 1 if of_names and p.direction is not UP else p.part.bottom for p in pieces
        )
        return max(ends, default=0)

    def lay(self, name: str, cards: Seen) -> Laid:
        """A pile as it would lie with other cards."""
        pile = self.piles[name]
        pile = pile if cards is pile.cards else replace(pile, cards=cards)
        return lay(pile, self.berths[name], self._must_show.get(name, 0))

    def in_the_air(self, name: str, cards: Seen, x: int, y: int) -> Laid:
        """Cards from a pile, with the corner of the first at a place."""
        pile = replace(self.piles[name], cards=cards, free=True, note="")
        return lay(pile, self.berths[name].at(x, y), is_held=True)

    def card(self, name: str, cards: Seen, size: int) -> Box:
        """Where the card that is `size` from the top would be, if a pile had those cards."""
        piece, anchor = self.lay(name, cards).piece(size), self.berths[name].anchor
        return anchor._replace(x=piece.whole.x, y=piece.whole.y) if piece else anchor

    def at(self, x: int, y: int) -> Spot | str | None:
        """The card or the place there, or the line that a click there enters."""
        for each in reversed(self.laid.values()):
            meanings = [
                label.meaning
                for label in each.labels
                if label.meaning and Box(label.x, label.y, len(label.text), 1).holds(x, y)
            ]
            spots = [piece.spot for piece in reversed(each.pieces) if piece.part.holds(x, y)]
            lines = [meaning for meaning in meanings if isinstance(meaning, str)]
            if found := [*lines, *spots, *meanings]:
                return found[0]
        return None
