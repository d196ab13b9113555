import sol_solitaire as sol
from sol_family_discarding.words import DealToSpacesFirst, HomeAndOneEach
from sol_solitaire.vocabulary import DiscardBeaten


@sol.game(
    "russian-aces",
    family="Discarding",
    variant_of="aces-up",
    skill="mostly luck",
    advice="A space lets you see new cards without covering the other piles, so you need not hurry"
    " to fill it.",
)
def russian_aces() -> sol.Rules:
    """Aces Up in which a deal fills only the spaces if there are any, and the aces must end in four
    different piles."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(4, cards=1),
        sol.Discard(),
        DiscardBeaten(by="t"),
        DealToSpacesFirst(),
        goal=HomeAndOneEach("t", 48, "only the aces are left, one in each pile"),
    )
