import sol_solitaire as sol


@sol.game(
    "emperor",
    aliases=["Deauville"],
    family="Forty Thieves",
    variant_of="rank-and-file",
    skill="balanced",
)
def emperor() -> sol.Rules:
    """Rank and File in which cards move one at a time."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, face_down=True),
        pack=sol.pack(2),
    )
