import sol_solitaire as sol
from sol_family_discarding.words import HomeAndOneEach
from sol_solitaire.vocabulary import DiscardBeaten


@sol.game(
    "fortunes",
    family="Discarding",
    variant_of="aces-up",
    skill="balanced",
    advice="Cut a pile so that both new top cards let you discard.",
)
def fortunes() -> sol.Rules:
    """Aces Up in which a space takes any group of cards, which gives you far more say."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(4, cards=1, lift=sol.Lift.ANY),
        sol.Discard(),
        DiscardBeaten(by="t"),
        goal=HomeAndOneEach("t", 48, "only the aces are left, one in each pile"),
    )
