"""Duchess, Eagle Wing and Royal East, which are relatives of Canfield."""

from functools import partial

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Layout,
    Lift,
    Reserve,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import ChooseBase, HideUntilLast, WaitUntilEmpty, WholePilesOnly

canfield_game = partial(game, family="Canfield", skill="mostly luck")
from_the_base = partial(Foundations, 4, Build.up(SAME_SUIT, wrap=True), start=Start.BASE)


@canfield_game(
    "duchess",
    aliases=["Glenwood", "Dutchess"],
    skill="balanced",
    advice="Choose as the base the rank of which you can see the most.",
    solver_win_percent=84,
    solver_loss_percent=0,
    hint_win_percent=42,
    deals_surveyed=50,
)
def duchess() -> Rules:
    """Canfield with its reserve laid open in four fans, from which you pick the base rank."""
    return Rules(
        Stock(redeals=1),
        Waste(),
        Reserve(4, cards=3, face_down=False, layout=Layout.SIDEWAYS),
        from_the_base(),
        Tableau(4, Build.down(ALTERNATING_COLOURS, wrap=True), cards=1, lift=Lift.TOP_OR_PILE),
        ChooseBase(sources="r"),
        WholePilesOnly("t"),
        WaitUntilEmpty("t", sources="w", empty="r", spaces=True),
    )


@canfield_game(
    "eagle-wing",
    aliases=["Thirteen Down"],
    advice="Every space draws a card from the reserve, so make spaces whenever you can.",
    solver_win_percent=72,
    solver_loss_percent=4,
    hint_win_percent=60,
    deals_surveyed=50,
)
def eagle_wing() -> Rules:
    """Eight small piles are fed from a hidden reserve. It is a light game that moves quickly."""
    return Rules(
        Stock(redeals=2),
        Waste(),
        Reserve(cards=13),
        from_the_base(laid_out=True),
        Tableau(8, Build.down(SAME_SUIT, wrap=True), cards=1, capacity=3, refill="r"),
        HideUntilLast("r"),
    )


@canfield_game(
    "royal-east",
    advice="Keep a space open for a card that will go home soon.",
    solver_win_percent=88,
    solver_loss_percent=0,
    hint_win_percent=28,
    deals_surveyed=50,
)
def royal_east() -> Rules:
    """Five piles, one pass and no reserve. Every card from the stock asks for a decision."""
    return Rules(
        Stock(),
        Waste(),
        from_the_base(laid_out=True),
        Tableau(5, Build.down(ANY_SUIT, wrap=True), cards=1),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [duchess, eagle_wing, royal_east]
