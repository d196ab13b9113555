import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


@sol.game(
    "double-uintah",
    family="Golf",
    variant_of="uintah",
    inventor="Gordon Bower",
    skill="mostly luck",
)
def double_uintah() -> sol.Rules:
    """Uintah with two packs and eight foundations."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(),
        sol.Foundations(
            8,
            sol.Build.up_or_down(sol.SuitRule.SAME_COLOUR, wrap=True),
            start=sol.Start.NEVER,
            capacity=52,
        ),
        Starters("f", "C D H S C D H S"),
        pack=sol.pack(2),
    )
