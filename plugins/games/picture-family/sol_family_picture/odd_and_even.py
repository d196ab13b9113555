import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "odd-and-even",
    title="Odd and Even",
    family="Picture",
    variant_of="royal-cotillion",
    skill="mostly luck",
    advice="Save a move from the reserve until the waste shows a card that you want to keep.",
)
def odd_and_even() -> sol.Rules:
    """Royal Cotillion with only nine cards in reserve, but with a second pass of the stock."""
    by_twos = sol.Build.up(sol.SAME_SUIT, step=2, wrap=True)
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(cards=1, refill="s"),
        sol.Reserve(9, cards=1, face_down=False, refill="w", layout=sol.Layout.GRID, columns=3),
        sol.Foundations(4, by_twos, lift=sol.Lift.TOP, crossing=True),
        sol.Foundations(4, by_twos, start=sol.Rank.TWO, lift=sol.Lift.TOP, crossing=True),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
        shape="""
            f1  f2  f3  f4  f5  f6  f7  f8
            .   .   .   r1  r2  r3  .   .
            s   w   .   r4  r5  r6  .   .
            .   .   .   r7  r8  r9  .   .
        """,
    )
