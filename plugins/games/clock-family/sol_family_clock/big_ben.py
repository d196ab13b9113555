import sol_solitaire as sol
from sol_family_clock.words import TopUpOrTurn
from sol_solitaire.vocabulary import Starters


@sol.game(
    "big-ben",
    aliases=["Father Time"],
    family="Clock",
    skill="balanced",
    advice="Make every move that you can before a deal covers the cards of the short piles.",
)
def big_ben() -> sol.Rules:
    """Grandfather's Clock with two packs and a stock, in which a pile must have three cards before
    you may build on it."""
    round_the_corner = sol.Build.up(sol.SAME_SUIT, wrap=True)
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, round_the_corner, start=sol.Start.NEVER, capacity=9),
        sol.Foundations(4, round_the_corner, start=sol.Start.NEVER, capacity=8),
        sol.Tableau(
            12,
            sol.Build.down(sol.SAME_SUIT, wrap=True),
            cards=3,
            start=sol.Start.NEVER,
            layout=sol.Layout.SQUARED,
        ),
        Starters("f", "6C 7H 8S 9D 10C JH QS KD 2C 3H 4S 5D"),
        TopUpOrTurn("t", 3),
        pack=sol.pack(2),
        shape="""
            .    .   t11 t12 t1 .  .
            .    .   f11 f12 f1 .  .
            t10< f10 .   .   .  f2 t2>
            t9<  f9  s   .   w  f3 t3>
            t8<  f8  .   .   .  f4 t4>
            .    .   f7  f6  f5 .  .
            .    .   t7  t6  t5 .  .
        """,
    )
