import sol_solitaire as sol


@sol.game(
    "mcclellan", title="McClellan", family="Forty Thieves", variant_of="josephine", skill="balanced"
)
def mcclellan() -> sol.Rules:
    """Josephine on eight piles, with only the top cards face up."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.SAME_SUIT), cards=4, face_down=True, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
