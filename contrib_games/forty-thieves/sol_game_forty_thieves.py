import sol_solitaire as sol


@sol.game(
    "forty-thieves",
    aliases=["Napoleon at St Helena", "Le Cadran", "Roosevelt at San Juan"],
    family="Forty Thieves",
    skill="mostly skill",
    tags=["popular"],
    advice="Empty a pile early, and fill the space only when you can see how to win it back.",
)
def forty_thieves() -> sol.Rules:
    """Bring two packs home, moving one card at a time, with one pass through the stock."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT), cards=4),
        pack=sol.pack(2),
    )
