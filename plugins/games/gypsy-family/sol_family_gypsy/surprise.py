import sol_solitaire as sol
from sol_solitaire.vocabulary import WaitUntilEmpty


@sol.game("surprise", family="Gypsy", variant_of="irmgard", skill="balanced")
def surprise() -> sol.Rules:
    """Irmgard on eleven piles, with a reserve that holds any three cards once the stock is gone."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Reserve(
            1,
            sol.Build.anything(),
            layout=sol.Layout.SIDEWAYS,
            sources="f t",
            capacity=3,
            start=sol.Start.ANY,
        ),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            11,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1],
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        WaitUntilEmpty("r", sources="f t", empty="s"),
        pack=sol.pack(2),
        shape="""
            s . . . f1-f8
            rv t1-t11
        """,
    )
