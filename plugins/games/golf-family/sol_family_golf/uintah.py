import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game(
    "uintah",
    family="Golf",
    inventor="Gordon Bower",
    skill="mostly luck",
    advice="Each card that you take changes which come up in the next pass, so you need not take"
    " them all.",
)
def uintah() -> sol.Rules:
    """Play the waste up or down onto four foundations, two red and two black, turning the stock in
    threes for as long as you like."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Foundations(
            4,
            sol.Build.up_or_down(sol.SuitRule.SAME_COLOUR, wrap=True),
            start=sol.Start.NEVER,
            capacity=None,
        ),
        Starters("f", "C D H S"),
    )
