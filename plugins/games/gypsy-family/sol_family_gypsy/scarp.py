import sol_solitaire as sol


@sol.game("scarp", family="Gypsy", skill="mostly skill")
def scarp() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(
            13, sol.Build.down(sol.ALTERNATING_COLOURS), cards=range(1, 14), lift=sol.Lift.RUN
        ),
        pack=sol.pack(3),
    )
