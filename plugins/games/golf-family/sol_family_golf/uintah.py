import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game("uintah", family="Golf", inventor="Gordon Bower", skill="mostly luck")
def uintah() -> sol.Rules:
    """A game."""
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
