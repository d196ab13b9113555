import sol_solitaire as sol
from sol_family_pairing.words import RefillPair
from sol_solitaire.vocabulary import RankPairs


@sol.game(
    "jamestown",
    aliases=["Simple Pairs", "Pirate Gold", "Treasure Hunt"],
    family="Pairing",
    skill="luck",
    advice="Take every pair that you see. No order is better than another.",
)
def jamestown() -> sol.Rules:
    """Spot the pairs among nine cards. It asks only for a quick eye, and suits a child."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            9, RankPairs(), cards=1, start=sol.Start.NEVER, layout=sol.Layout.GRID, columns=3
        ),
        sol.Discard(),
        RefillPair("t"),
    )
