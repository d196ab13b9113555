import sol_solitaire as sol
from sol_family_gypsy.words import DealPastKings


@sol.game(
    "churchill",
    aliases=["Prime Minister"],
    family="Gypsy",
    variant_of="irmgard",
    skill="balanced",
    advice="A run from a king in a space is never dealt on, so start those early.",
)
def churchill() -> sol.Rules:
    """Irmgard on ten piles, with six open cards that can only go home, and deals that pass over a
    run from a king."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Reserve(cards=6, face_down=False, layout=sol.Layout.SIDEWAYS),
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
