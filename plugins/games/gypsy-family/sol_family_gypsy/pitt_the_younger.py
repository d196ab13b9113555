import sol_solitaire as sol
from sol_family_gypsy.words import DealPastKings


@sol.game(
    "pitt-the-younger",
    title="Pitt the Younger",
    family="Gypsy",
    variant_of="churchill",
    skill="balanced",
)
def pitt_the_younger() -> sol.Rules:
    """Churchill with eleven cards in the reserve in place of six."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Reserve(cards=11, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 2, 3, 4, 5, 5, 4, 3, 2, 1],
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
            sources="t",
        ),
        DealPastKings(),
        pack=sol.pack(2),
        shape="""
            s . . . f1-f8
            rv . t1-t10
        """,
    )
