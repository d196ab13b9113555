import sol_solitaire as sol


def counting_in(step: int) -> sol.Foundations:
    build = sol.Build.up(sol.ANY_SUIT, wrap=True, step=step)
    return sol.Foundations(1, build, start=sol.Rank(step), laid_out=sol.Suit.CLUBS)


@sol.game(
    "hopscotch",
    family="Sir Tommy",
    variant_of="calculation",
    skill="skill",
    advice="Kings go last on every foundation, so give them a pile of their own.",
)
def hopscotch() -> sol.Rules:
    """Calculation that always starts from the four lowest clubs. Practice makes a great
    difference."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        *map(counting_in, (1, 2, 3, 4)),
        sol.Tableau(4, sol.Build.anything(), sources="w"),
    )
