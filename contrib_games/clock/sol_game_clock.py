"""Clock, a game for sol."""

from sol_solitaire import (
    Card,
    Drop,
    GameType,
    Lift,
    Rank,
    Rules,
    Table,
    Tableau,
    Waste,
    game,
    hookimpl,
)

CENTRE = "t13"


class Hours(Tableau):
    """The card in w goes under the face-down cards of its hour (ace t1, jack t11, queen t12), and
    that pile's top card is turned next. A king goes to t13 by itself, and the fourth ends the game.
    """

    def check_drop(self, table: Table, drop: Drop) -> str | None:
        hour = f"t{int(drop.card.rank)}"
        if drop.target.name != hour:
            return f"{drop.card} goes only to the hour of its rank, which is {hour}."
        return None

    def receive(self, table: Table, drop: Drop) -> None:
        tuck(table, drop.source.name, drop.target.name)
        turn_next(table, drop.target.name)


class Dial(Rules):
    """Every card is dealt face down, and then the top card of t13 is turned."""

    def lay_out(self, table: Table, cards: list[Card]) -> None:
        super().lay_out(table, cards)
        turn_next(table, CENTRE)

    def progress(self, table: Table) -> int:
        return sum(card.face_up for card in table.cards_in("t"))

    def is_won(self, table: Table) -> bool:
        return self.progress(table) == 52

    def tally(self, table: Table) -> str:
        return f"placed {self.progress(table)}/52"


def tuck(table: Table, source: str, target: str) -> None:
    """Put the source's top card face up, just beneath the target's face-down cards."""
    if source == target:
        table.turn_up(target)
    else:
        table.move(source, target)
    table.put(target, sorted(table[target], key=lambda card: not card.face_up))


def turn_next(table: Table, pile: str) -> None:
    """Turn the pile's top card into the hand, sending kings on to the centre."""
    while (top := table.top(pile)) is not None and not top.face_up:
        if top.rank != Rank.KING:
            table.move(pile, "w")
            return
        tuck(table, pile, CENTRE)
        pile = CENTRE


@game(
    "clock",
    title="Clock",
    aliases=["Clock Patience", "Travellers", "Sundial"],
    family="Clock",
    skill="luck",
    advice="There is nothing to decide: one deal in 13 comes out, however you play.",
)
def clock() -> Rules:
    """Put every card at its hour before the fourth king turns up."""
    return Dial(
        Waste(),
        Hours(13, cards=4, face_down=True, turns_up=False, lift=Lift.NONE),
        goal="every card is face up at its hour, so that the fourth king was the last one turned",
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [clock]
