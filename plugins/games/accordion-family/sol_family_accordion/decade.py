from collections.abc import Sequence

import sol_solitaire as sol
from sol_family_accordion.shared import Deal, dealing, first_cards

TOTALS = 10, 20, 30


def stretch_of(table: sol.Table, drop: sol.Drop) -> Sequence[sol.Pile]:
    first, last = sorted([drop.source.place, drop.target.place])
    return table.select("t")[first : last + 1]


class Line(sol.Tableau):
    """To discard two or more cards that lie side by side, move the card at one end of the stretch
    onto the card at the other. They must add up to 10, 20 or 30. An ace counts 1 and a court card
    10. The line then closes up."""

    replaces = ("build", "start", "lift")

    def check_drop(self, table: sol.Table, drop: sol.Drop) -> str | None:
        if drop.onto is None:
            return f"{drop.target} is empty."
        total = sum(
            min(card.rank, sol.Rank.TEN) for card in table.cards_in(stretch_of(table, drop))
        )
        if total in TOTALS:
            return None
        return f"The cards from {drop.card} to {drop.onto} add up to {total}, not 10, 20 or 30."

    def receive(self, table: sol.Table, drop: sol.Drop) -> None:
        for place in stretch_of(table, drop):
            table.move(place, "x")
        left = table.cards_in("t")
        for place in table.select("t"):
            table.put(place, left[place.place : place.place + 1])


@sol.game(
    "decade",
    aliases=["Ten Twenty Thirty"],
    family="Accordion",
    skill="mostly skill",
    advice="Court cards and tens go with any stretch that they touch, so spend your care on the"
    " small cards.",
)
def decade(deal: Deal = "all") -> sol.Rules:
    """Take stretches of neighbouring cards out of one long line, if they add up to 10, 20 or 30."""
    return sol.Rules(
        *dealing(deal),
        Line(
            52,
            sol.Build.anything(),
            cards=first_cards(deal),
            start=sol.Start.NEVER,
            layout=sol.Layout.LINE,
        ),
        sol.Discard(),
    )
