import sol_solitaire as sol


@sol.game(
    "fly",
    family="Sir Tommy",
    variant_of="frog",
    skill="mostly skill",
    advice="Keep one pile for kings and queens, and steer the foundations towards the next card of"
    " the reserve.",
)
def fly() -> sol.Rules:
    """Frog with all eight aces already home."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1, capacity=1),
        sol.Reserve(cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(5, sol.Build.anything(), sources="w"),
        pack=sol.pack(2),
        shape="""
            . . f1-f8
            s w rv . t1-t5 .
        """,
    )
