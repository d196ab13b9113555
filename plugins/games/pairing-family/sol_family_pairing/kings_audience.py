import sol_solitaire as sol
from sol_family_pairing.words import StartWithPairs

SUITS = [sol.Suit.CLUBS, sol.Suit.SPADES, sol.Suit.HEARTS, sol.Suit.DIAMONDS]
FROM_THE_TWO = [*(rank for rank in sol.Rank if sol.Rank.TWO <= rank <= sol.Rank.JACK), sol.Rank.ACE]


class Couples(sol.Build):
    words = "in pairs of one suit: king and queen, or ace and jack"
    removes_pairs = True

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        couples = ({sol.Rank.KING, sol.Rank.QUEEN}, {sol.Rank.ACE, sol.Rank.JACK})
        return below.suit is card.suit and {below.rank, card.rank} in couples


@sol.game(
    "kings-audience",
    title="King's Audience",
    aliases=["Queen's Audience"],
    family="Pairing",
    skill="mostly luck",
    advice="Play from the sixteen places before the waste, since each space takes a card off it.",
)
def kings_audience() -> sol.Rules:
    """Sixteen cards wait in an antechamber, and the court goes in only in couples. It is a gentle
    old game."""
    couples = Couples()
    return sol.Rules(
        sol.Stock(),
        sol.Waste(1, couples, cards=1, refill="s"),
        sol.Foundations(
            4, sol.Build.down(sol.SAME_SUIT, ranks=FROM_THE_TWO), start=sol.Start.NEVER, capacity=11
        ),
        sol.Tableau(
            16,
            couples,
            cards=1,
            start=sol.Start.NEVER,
            refill="w",
            layout=sol.Layout.GRID,
            columns=8,
        ),
        sol.Discard(),
        StartWithPairs("w t", under=sol.Rank.ACE, over=sol.Rank.JACK, suits=SUITS),
        shape="""
            .   t1-t4   .
            t13 . . . . t5
            t14 s w . x t6
            t15 f1-f4   t7
            t16 . . . . t8
            .   t12-t9  .
        """,
    )
