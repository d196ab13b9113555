import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game("vague", family="Other builders", variant_of="carpet", skill="mostly luck")
def vague() -> sol.Rules:
    """Carpet on eighteen places with no waste, in which you start each suit's foundation with any
    card that you like."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.ANY),
        sol.Tableau(
            18, cards=1, start=sol.Start.NEVER, refill="s", layout=sol.Layout.GRID, columns=9
        ),
        OnePerSuit("f"),
    )
