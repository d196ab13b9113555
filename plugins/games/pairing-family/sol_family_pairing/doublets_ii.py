import sol_solitaire as sol
from sol_family_pairing.words import RefillSourceFirst
from sol_solitaire.vocabulary import RankPairs


@sol.game(
    "doublets-ii", title="Doublets II", family="Pairing", variant_of="isabel", skill="mostly luck"
)
def doublets_ii() -> sol.Rules:
    """Isabel on twelve piles, with the other four cards kept to refill the first that you empty."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(12, RankPairs(), cards=4, face_down=True, start=sol.Start.NEVER, refill="s"),
        sol.Discard(),
        RefillSourceFirst("t"),
    )
