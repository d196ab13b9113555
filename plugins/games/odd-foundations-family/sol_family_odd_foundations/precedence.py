import sol_solitaire as sol
from sol_solitaire.vocabulary import SpacesTakeInTurn, Starters, StartInOrder


@sol.game(
    "precedence",
    aliases=["Order of Precedence", "Succession"],
    family="Odd foundations",
    skill="mostly luck",
    advice="Start each foundation as soon as you can, since that opens the way for the next.",
)
def precedence() -> sol.Rules:
    """Eight foundations go down from eight different ranks, and none may start before the one that
    outranks it."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(cards=1),
        sol.Foundations(8, sol.Build.down(sol.ANY_SUIT, wrap=True)),
        Starters("f1", "K"),
        SpacesTakeInTurn("f", "K Q J 10 9 8 7 6"),
        StartInOrder("f"),
        pack=sol.pack(2),
        shape="""
            f1  f2  f3  f4  f5  f6  f7  f8
            .   .   .   s   w   .   .   .
        """,
    )
