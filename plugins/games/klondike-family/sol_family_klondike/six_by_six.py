import sol_solitaire as sol
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game(
    "six-by-six",
    title="Six by Six",
    family="Klondike",
    variant_of="thirty-six",
    skill="balanced",
    advice="Keep t1 clear of anything that you need, since each deal lands there.",
)
def six_by_six() -> sol.Rules:
    """Thirty-Six with no waste: the stock is dealt onto the first pile, and only runs in suit
    move."""
    return sol.Rules(
        sol.Stock(onto="t1"),
        sol.Foundations(4),
        sol.Tableau(
            6,
            sol.Build.down(sol.ANY_SUIT),
            cards=6,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        HomeAsDealt("t", only=sol.Rank.ACE),
    )
