import sol_solitaire as sol


@sol.game(
    "whitehead",
    family="Klondike",
    skill="mostly skill",
    advice="Build in suit where you can, since a run of two suits cannot move again.",
)
def whitehead() -> sol.Rules:
    """Klondike with every pile face up, built in one colour. You can plan the whole tableau."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.SuitRule.SAME_COLOUR),
            cards=range(1, 8),
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
    )
