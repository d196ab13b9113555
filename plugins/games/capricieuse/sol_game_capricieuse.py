import sol_solitaire as sol
from sol_solitaire.vocabulary import SpreadAll
from sol_words_capricieuse import SpreadAgain


@sol.game(
    "capricieuse",
    aliases=["Capricious"],
    family="Up and down",
    skill="mostly skill",
    advice="A redeal reads each pile from the bottom up. Before it, build runs that will come out"
    " in the order that a foundation wants.",
)
def capricieuse() -> sol.Rules:
    """Two open packs, built up or down in suit, with two redeals."""
    spread = SpreadAll("t", homes="f")
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT), laid_out=True),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, laid_out=True),
        sol.Tableau(12, sol.Build.up_or_down(sol.SAME_SUIT)),
        spread,
        SpreadAgain(spread, times=2),
        pack=sol.pack(2),
    )
