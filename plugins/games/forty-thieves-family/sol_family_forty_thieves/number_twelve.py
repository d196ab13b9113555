import sol_solitaire as sol


@sol.game("number-twelve", family="Forty Thieves", variant_of="number-ten", skill="balanced")
def number_twelve() -> sol.Rules:
    """Number Ten with three packs on twelve piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(
            12, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, face_down=2, lift=sol.Lift.RUN
        ),
        pack=sol.pack(3),
    )
