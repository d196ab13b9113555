import sol_solitaire as sol


@sol.game("chinese-klondike", family="Klondike", variant_of="triple-klondike", skill="balanced")
def chinese_klondike() -> sol.Rules:
    """Triple Klondike with no diamonds, on twelve piles where a card goes on any suit but its
    own."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(9, lift=sol.Lift.TOP),
        sol.Tableau(
            12,
            sol.Build.down(sol.SuitRule.OTHER_SUIT),
            cards=range(1, 13),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(3, suits=[sol.Suit.CLUBS, sol.Suit.HEARTS, sol.Suit.SPADES]),
    )
