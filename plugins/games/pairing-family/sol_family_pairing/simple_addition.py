import sol_solitaire as sol


@sol.game(
    "simple-addition",
    aliases=["Thirteens", "Helsinki"],
    family="Pairing",
    skill="luck",
    advice="The order of your moves makes no difference, so take whatever you see.",
)
def simple_addition() -> sol.Rules:
    """Discard kings, and pairs that add up to 13, from ten places that refill themselves."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            10,
            sol.Build.pairs(13),
            cards=1,
            start=sol.Start.NEVER,
            refill="s",
            layout=sol.Layout.GRID,
            columns=5,
        ),
        sol.Discard(alone=sol.Rank.KING),
    )
