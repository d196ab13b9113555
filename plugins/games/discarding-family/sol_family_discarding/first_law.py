import sol_solitaire as sol
from sol_family_discarding.words import DiscardSets
from sol_solitaire.vocabulary import GatherAndDeal, SameRank


@sol.game(
    "first-law",
    aliases=["Perpetual Motion", "Narcotic"],
    family="Discarding",
    skill="mostly luck",
    advice="Cards of one rank meet in a row only if they lie together when gathered, so keep"
    " bringing them together.",
)
def first_law() -> sol.Rules:
    """Deal the same cards round and round until each rank comes together. It is long and
    soothing."""
    return sol.Rules(
        sol.Stock(onto="t", redeals=None),
        sol.Tableau(4, SameRank(), cards=1, lift=sol.Lift.RUN, start=sol.Start.NEVER),
        sol.Discard(),
        DiscardSets(4),
        GatherAndDeal(onto="t"),
    )
