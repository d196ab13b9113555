import sol_solitaire as sol


@sol.game(
    "brigade",
    family="Raglan",
    variant_of="flower-garden",
    skill="mostly skill",
    advice="Leave cards in the reserve for as long as you can: there they block nothing.",
)
def brigade() -> sol.Rules:
    """Flower Garden on seven piles of five, with the aces already home and thirteen cards in
    reserve."""
    return sol.Rules(
        sol.Reserve(13, cards=1, face_down=False),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ANY_SUIT), cards=5),
        shape="""
            r1-r13
            . t1-t7 . f1 f2 . .
            . . . . . . . . . f3 f4 . .
        """,
    )
