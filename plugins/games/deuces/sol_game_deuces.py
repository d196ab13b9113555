"""Deuces, and the variants that start from threes, fours, fives and eights."""

from sol_solitaire import (
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    PileKind,
    Rank,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)

UP_IN_SUIT = Build.up(SAME_SUIT, wrap=True)
DOWN_IN_SUIT = Build.down(SAME_SUIT, wrap=True)
UP = Build.up(ANY_SUIT, wrap=True)
DOWN = Build.down(ANY_SUIT, wrap=True)


def two_packs(*piles: PileKind, redeals: int = 0) -> Rules:
    return Rules(Stock(redeals=redeals), Waste(), *piles, pack=pack(2))


@game(
    "deuces",
    aliases=["Le Deux", "Twos"],
    family="Forty Thieves",
    skill="mostly luck",
    advice="Spaces are for digging in the waste. Do not spend one on a high card early on.",
    solver_win_percent=94,
    solver_loss_percent=0,
    hint_win_percent=56,
    deals_surveyed=50,
)
def deuces() -> Rules:
    """Two packs built in suit from the twos, in one pass of the stock."""
    return two_packs(
        Foundations(8, UP_IN_SUIT, start=Rank.TWO, laid_out=True),
        Tableau(10, DOWN_IN_SUIT, cards=1),
    )


@game(
    "threes-company",
    title="Three's Company",
    family="Forty Thieves",
    skill="balanced",
    advice="Join runs whenever that empties a pile. Twos go home last, so start runs with them.",
    solver_win_percent=56,
    solver_loss_percent=0,
    hint_win_percent=16,
    deals_surveyed=50,
)
def threes_company() -> Rules:
    """Deuces from the threes, on eight piles whose runs move together."""
    return two_packs(
        Foundations(8, UP_IN_SUIT, start=Rank.THREE, laid_out=True),
        Tableau(8, DOWN_IN_SUIT, cards=1, lift=Lift.RUN),
    )


@game(
    "fours-up",
    family="Forty Thieves",
    skill="balanced",
    advice="Long mixed runs hold a lot of cards, but keep the fives and sixes near their tops.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=80,
    deals_surveyed=50,
)
def fours_up() -> Rules:
    """Deuces from the fours, on six piles that ignore suits."""
    return two_packs(
        Foundations(8, UP_IN_SUIT, start=Rank.FOUR, laid_out=True),
        Tableau(6, DOWN, cards=1, lift=Lift.RUN),
    )


@game(
    "penta",
    family="Forty Thieves",
    skill="balanced",
    advice="A pile that goes down feeds a foundation that goes up, and the other way about.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=98,
    deals_surveyed=50,
)
def penta() -> Rules:
    """Fives start the foundations. Half of the table goes up and half goes down."""
    return two_packs(
        Foundations(4, UP, start=Rank.FIVE),
        Foundations(4, DOWN, start=Rank.FIVE),
        Tableau(3, DOWN, cards=1),
        Tableau(3, UP, cards=1),
    )


@game(
    "eights-down",
    family="Forty Thieves",
    skill="balanced",
    advice="Nines go home last. Leave them in the waste on the first pass.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=94,
    deals_surveyed=50,
)
def eights_down() -> Rules:
    """Deuces upside down: foundations fall from the eights, and piles rise."""
    return two_packs(
        Foundations(8, DOWN_IN_SUIT, start=Rank.EIGHT, laid_out=True),
        Tableau(6, UP_IN_SUIT, cards=1, lift=Lift.RUN),
        redeals=1,
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [deuces, threes_company, fours_up, penta, eights_down]
