import sol_solitaire as sol
from sol_family_up_and_down.words import FeedBeside
from sol_solitaire.vocabulary import SpacesTakeInTurn, WaitUntilEmpty


@sol.game(
    "four-corners",
    aliases=["Les Quatre Coins", "Cornerstones", "Corner Patience"],
    family="Up and down",
    skill="balanced",
    advice="Most of the work is done once the stock is empty, so do all that you can before you"
    " redeal.",
)
def four_corners() -> sol.Rules:
    """While the stock lasts, each side pile feeds only the foundation beside it, and only the four
    corners feed them all."""
    return sol.Rules(
        sol.Stock(onto="t1 t5-t8 t3 t2 t9-t12 t4", gather="t12-t1", redeals=2),
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), lift=sol.Lift.TOP, crossing=True),
        sol.Tableau(
            12,
            sol.Build.up_or_down(sol.ANY_SUIT),
            cards=1,
            start=sol.Start.NEVER,
            layout=sol.Layout.SQUARED,
        ),
        SpacesTakeInTurn("f1-f4", "AC AS AH AD"),
        SpacesTakeInTurn("f5-f8", "KC KS KH KD"),
        FeedBeside("f", sides="t5-t12"),
        WaitUntilEmpty("t", sources="f t", empty="s"),
        pack=sol.pack(2),
        shape="""
            t1< .   .  .  .    t2>
            .   t5< f1 f5 t9>  .
            s   t6< f2 f6 t10> .
            .   t7< f3 f7 t11> .
            .   t8< f4 f8 t12> .
            t3< .   .  .  .    t4>
        """,
    )
