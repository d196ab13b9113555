import sol_solitaire as sol


@sol.game(
    "diplomat",
    family="Forty Thieves",
    skill="mostly skill",
    advice="Build down from the kings, and keep one space for working in.",
)
def diplomat() -> sol.Rules:
    """Forty Thieves built in any suit. It is the most forgiving of the family."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=4),
        pack=sol.pack(2),
    )
