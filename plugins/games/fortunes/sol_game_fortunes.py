"""Fortunes: Aces Up in which groups move."""

from sol_solitaire import Discard, GameType, Lift, Rules, Stock, Tableau, game, hookimpl
from sol_solitaire.vocabulary import DiscardBeaten, HomeAndOneEach


@game(
    "fortunes",
    family="Discarding",
    skill="balanced",
    advice="Cut a pile so that both new top cards let you discard.",
    solver_win_percent=54,
    solver_loss_percent=0,
    hint_win_percent=2,
    deals_surveyed=50,
)
def fortunes() -> Rules:
    """Aces Up in which a space takes any group of cards, which gives you far more say."""
    return Rules(
        Stock(onto="t"),
        Tableau(4, cards=1, lift=Lift.ANY),
        Discard(),
        DiscardBeaten(by="t"),
        goal=HomeAndOneEach("t", 48, "only the aces are left, one in each pile"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [fortunes]
