"""La Belle Lucie, a game for sol."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Rules,
    Start,
    Table,
    Tableau,
    game,
    hookimpl,
)

FAN = 3


class Reshuffled(Rules):
    """A redeal shuffles the tableau and lays it out again from t1, three cards to a pile. You need
    not wait until you are stuck.
    """

    def deal(self, table: Table) -> None:
        table.use_redeal()
        cards = table.reshuffled(table.cards_in("t"))
        for index, pile in enumerate(table.select("t")):
            table.put(pile, cards[index * FAN : (index + 1) * FAN])


@game(
    "la-belle-lucie",
    title="La Belle Lucie",
    aliases=["Clover Leaf", "Midnight Oil"],
    family="Open",
    skill="mostly skill",
    advice="A card that you build can leave only to go home, so first free what it would bury.",
)
def la_belle_lucie() -> Rules:
    """Unpick fans of three cards, building down in suit, with two reshuffles to help."""
    return Reshuffled(
        Foundations(4),
        Tableau(18, Build.down(SAME_SUIT), cards=[FAN] * 17 + [1], start=Start.NEVER),
        redeals=2,
        reshuffles=True,
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [la_belle_lucie]
