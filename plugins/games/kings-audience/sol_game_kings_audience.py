"""King's Audience: the court arrives in couples."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Card,
    Discard,
    Foundations,
    GameType,
    Layout,
    Rank,
    Rules,
    Start,
    Stock,
    Suit,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import StartWithPairs

SUITS = [Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS]
FROM_THE_TWO = [*(rank for rank in Rank if Rank.TWO <= rank <= Rank.JACK), Rank.ACE]


class Couples(Build):
    words = "in pairs of one suit: king and queen, or ace and jack"
    removes_pairs = True

    def fits(self, below: Card, card: Card) -> bool:
        couples = ({Rank.KING, Rank.QUEEN}, {Rank.ACE, Rank.JACK})
        return below.suit is card.suit and {below.rank, card.rank} in couples


@game(
    "kings-audience",
    title="King's Audience",
    aliases=["Queen's Audience"],
    family="Pairing",
    skill="mostly luck",
    advice="Play from the sixteen places before the waste, since each space takes a card off it.",
    solver_win_percent=52,
    solver_loss_percent=26,
    hint_win_percent=20,
    deals_surveyed=50,
)
def kings_audience() -> Rules:
    """Sixteen cards wait in an antechamber, and the court goes in only in couples. It is a gentle
    old game."""
    couples = Couples()
    return Rules(
        Stock(),
        Waste(1, couples, cards=1, refill="s"),
        Foundations(4, Build.down(SAME_SUIT, ranks=FROM_THE_TWO), start=Start.NEVER, capacity=11),
        Tableau(16, couples, cards=1, start=Start.NEVER, refill="w", layout=Layout.GRID, columns=8),
        Discard(),
        StartWithPairs("w t", under=Rank.ACE, over=Rank.JACK, suits=SUITS),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [kings_audience]
