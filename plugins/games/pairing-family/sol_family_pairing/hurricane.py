import sol_solitaire as sol
from sol_family_pairing.words import RefillSourceFirst


@sol.game("hurricane", family="Pairing", variant_of="fourteen", skill="mostly luck")
def hurricane() -> sol.Rules:
    """Fourteen on ten piles of three, with three more places that are refilled from a stock."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Reserve(10, sol.Build.pairs(14), cards=3, face_down=False, layout=sol.Layout.FAN),
        sol.Tableau(3, sol.Build.pairs(14), cards=1, start=sol.Start.NEVER, refill="s"),
        sol.Discard(),
        RefillSourceFirst("t"),
    )
