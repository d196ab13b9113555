"""Black Hole, a game for sol."""

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Rules,
    Start,
    Suit,
    Tableau,
    game,
    hookimpl,
)


@game(
    "black-hole",
    title="Black Hole",
    family="Golf",
    skill="mostly skill",
    advice="Count what is left of each rank: a card is stranded once both neighbours run out.",
    solver_win_percent=78,
    solver_loss_percent=16,
    hint_win_percent=72,
    deals_surveyed=50,
)
def black_hole() -> Rules:
    """Feed every card to one foundation, one rank up or down at a time."""
    return Rules(
        Foundations(1, Build.up_or_down(ANY_SUIT, wrap=True), laid_out=Suit.SPADES, capacity=52),
        Tableau(17, cards=3, start=Start.NEVER),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [black_hole]
