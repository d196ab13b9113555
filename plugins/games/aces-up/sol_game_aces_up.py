import sol_solitaire as sol
from sol_solitaire.vocabulary import CardsHome, DiscardBeaten
from sol_words_aces_up import FillBeforeDealing


@sol.game(
    "aces-up",
    aliases=["Aces High", "Idiot's Delight", "Drivel"],
    family="Discarding",
    skill="mostly luck",
    advice="Spend an empty pile on a move that uncovers another discard, or on a buried ace.",
)
def aces_up() -> sol.Rules:
    """Discard every card that a higher one of its suit beats, until the aces stand alone."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(4, cards=1),
        sol.Discard(),
        DiscardBeaten(by="t"),
        FillBeforeDealing(spaces="t"),
        goal=CardsHome(48, "only the four aces are left"),
    )
