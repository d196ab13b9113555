import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import RotatePiles
from sol_solitaire.vocabulary import Refill


@sol.game(
    "rainbow-fan",
    family="Up and down",
    variant_of="crescent",
    skill="mostly skill",
    advice="Empty fans early, to bring the stock into play while you still have redeals.",
)
def rainbow_fan() -> sol.Rules:
    """Crescent on twenty fans of three, in which a fan that you empty is replaced from a stock."""
    return sol.Rules(
        sol.Stock(onto=""),
        *aces_and_kings(laid_out=True),
        sol.Tableau(
            20,
            sol.Build.up_or_down(sol.SAME_SUIT, wrap=True),
            cards=3,
            start=sol.Start.NEVER,
            layout=sol.Layout.SIDEWAYS,
        ),
        Refill("t", "s", cards=3),
        RotatePiles("t", times=3),
        pack=sol.pack(2),
        shape="""
            s f1-f8
            t1-t5
            t6-t10
            t11-t15
            t16-t20
        """,
    )
