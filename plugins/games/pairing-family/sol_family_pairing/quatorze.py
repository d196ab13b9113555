import sol_solitaire as sol
from sol_family_pairing.words import CloseGaps, SameRowOrColumn


@sol.game(
    "quatorze",
    family="Pairing",
    skill="balanced",
    advice="Once the stock is gone the grid closes up, so plan the last few pairs together.",
)
def quatorze() -> sol.Rules:
    """Pair cards that add up to 14 along rows and columns. It starts easily and ends as a
    puzzle."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            25,
            sol.Build.pairs(14),
            cards=1,
            start=sol.Start.NEVER,
            refill="s",
            layout=sol.Layout.GRID,
            columns=5,
        ),
        sol.Discard(),
        SameRowOrColumn("t"),
        CloseGaps("t", once_empty="s"),
    )
