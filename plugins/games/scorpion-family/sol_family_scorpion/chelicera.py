import sol_solitaire as sol
from sol_solitaire.vocabulary import Refill


@sol.game(
    "chelicera",
    family="Scorpion",
    variant_of="scorpion",
    inventor="Erik den Hollander",
    skill="mostly skill",
)
def chelicera() -> sol.Rules:
    """Scorpion laid face up, in which each pile that you empty takes three new cards from the
    stock."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[4] * 4 + [7] * 3,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        Refill("t", "s", cards=3),
        goal=sol.Goal.RUNS,
    )
