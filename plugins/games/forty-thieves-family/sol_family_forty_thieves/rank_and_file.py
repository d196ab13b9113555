import sol_solitaire as sol


@sol.game(
    "rank-and-file",
    title="Rank and File",
    aliases=["Dress Parade"],
    family="Forty Thieves",
    variant_of="forty-thieves",
    skill="balanced",
    advice="Turn the hidden cards up early, before the waste grows long.",
)
def rank_and_file() -> sol.Rules:
    """Forty Thieves with hidden cards and runs that move, so that it feels like a large
    Klondike."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, face_down=3, lift=sol.Lift.RUN
        ),
        pack=sol.pack(2),
    )
