import sol_solitaire as sol
from sol_family_pairing.words import CloseGaps, Touching


@sol.game(
    "neighbor",
    aliases=["Neighbour"],
    family="Pairing",
    variant_of="monte-carlo",
    skill="mostly luck",
    advice="A king shifts everything after it by one place, so save it until that helps.",
)
def neighbor() -> sol.Rules:
    """Monte Carlo with pairs that add up to 13, in a grid that shifts after every move."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            25,
            sol.Build.pairs(13),
            cards=1,
            start=sol.Start.NEVER,
            refill="s",
            layout=sol.Layout.GRID,
            columns=5,
        ),
        sol.Discard(alone=sol.Rank.KING),
        Touching("t"),
        CloseGaps("t"),
    )
