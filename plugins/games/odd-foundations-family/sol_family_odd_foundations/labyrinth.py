import sol_solitaire as sol
from sol_family_odd_foundations.words import DealToBothEnds


@sol.game(
    "labyrinth",
    family="Odd foundations",
    skill="luck",
    advice="Play every card that you can before each deal.",
)
def labyrinth() -> sol.Rules:
    """Columns grow by a row at a time, and you eat into them from both ends. There is nothing to
    build."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Reserve(8, layout=sol.Layout.GRID, columns=8),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(8, cards=1, start=sol.Start.NEVER),
        DealToBothEnds(onto="t", oldest="r"),
    )
