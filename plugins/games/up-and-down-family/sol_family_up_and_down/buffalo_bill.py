import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "buffalo-bill",
    family="Up and down",
    inventor="David Parlett",
    skill="mostly skill",
    advice="A cell is emptied only by sending its card home, so fill it with one nearly due.",
)
def buffalo_bill() -> sol.Rules:
    """Two open packs lie in 26 fans that are never built on. Eight cells are all that you have for
    reaching the cards."""
    return sol.Rules(
        sol.Cells(8),
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True, start_sources="c t"),
        sol.Foundations(
            4,
            sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
            lift=sol.Lift.TOP,
            crossing=True,
            start_sources="c t",
        ),
        sol.Tableau(26, cards=4, start=sol.Start.NEVER),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        pack=sol.pack(2),
    )
