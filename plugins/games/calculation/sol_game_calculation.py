import sol_solitaire as sol


def counting_in(step: int) -> sol.Foundations:
    return sol.Foundations(
        1, sol.Build.up(sol.ANY_SUIT, wrap=True, step=step), start=sol.Rank(step), laid_out=True
    )


@sol.game(
    "calculation",
    aliases=["Broken Intervals", "Progression"],
    family="Calculation",
    skill="skill",
    advice="Keep one pile for kings, which go last. On the others, lay cards in the reverse of the"
    " order that a foundation will need them in.",
)
def calculation() -> sol.Rules:
    """Place each card where you can reach it when its turn comes in one of four series."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        *map(counting_in, (1, 2, 3, 4)),
        sol.Tableau(4, sol.Build.anything(), sources="w"),
    )
