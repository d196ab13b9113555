"""Blondes and Brunettes, and its parent game, Queen of Italy."""

from typing import Annotated, Literal

from sol_solitaire import (
    ALTERNATING_COLOURS,
    Build,
    Foundations,
    GameType,
    Layout,
    Reserve,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import ChooseBase, Refill

UP = Build.up(ALTERNATING_COLOURS, wrap=True)
DOWN = Build.down(ALTERNATING_COLOURS, wrap=True)


@game(
    "blondes-and-brunettes",
    title="Blondes and Brunettes",
    family="Terrace",
    skill="mostly luck",
    advice="Build each foundation with the reserve's next cards in mind, even if that means"
    " holding back a card that fits.",
    solver_win_percent=80,
    solver_loss_percent=0,
    hint_win_percent=48,
    deals_surveyed=50,
)
def blondes_and_brunettes(
    reserve: Annotated[
        Literal["foundations", "anywhere"], "Where the reserve's top card may go."
    ] = "foundations",
    late_spaces: Annotated[
        Literal["none", "waste"], "What fills a space once the stock is empty."
    ] = "none",
) -> Rules:
    """Build in alternating colours, and work an open reserve off onto the foundations."""
    sources = "w t" if reserve == "foundations" else "w r t"
    return Rules(
        Stock(),
        Waste(),
        Reserve(cards=10, face_down=False, layout=Layout.SIDEWAYS),
        Foundations(8, UP, start=Start.BASE, laid_out=True),
        Tableau(9, DOWN, cards=1, start=Start.NEVER, sources=sources),
        Refill("t", "w s", needs="s" if late_spaces == "none" else ""),
        pack=pack(2),
    )


@game(
    "queen-of-italy",
    title="Queen of Italy",
    aliases=["Terrace"],
    family="Terrace",
    skill="mostly skill",
    advice="Choose a base a little below the cards at the open end of the reserve.",
    solver_win_percent=86,
    solver_loss_percent=0,
    hint_win_percent=22,
    deals_surveyed=50,
)
def queen_of_italy() -> Rules:
    """Choose the base rank yourself, so as to clear an open reserve of eleven."""
    cards = [1] * 4 + [0] * 5
    return Rules(
        Stock(),
        Waste(),
        Reserve(cards=11, face_down=False, layout=Layout.SIDEWAYS),
        Foundations(8, UP, start=Start.BASE),
        Tableau(9, DOWN, cards=cards, start=Start.NEVER, sources="w t"),
        ChooseBase(sources="t"),
        Refill("t", "w s", needs="f1"),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [blondes_and_brunettes, queen_of_italy]
