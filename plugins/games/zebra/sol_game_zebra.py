"""Zebra and Fortune's Favor, in which the spaces fill themselves."""

from sol_solitaire import (
    ALTERNATING_COLOURS,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)


@game(
    "zebra",
    family="Forty Thieves",
    skill="balanced",
    advice="Each space draws a card off the waste, so make one when a card that you need is near"
    " its top.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def zebra() -> Rules:
    """Everything is built in alternating colours, the foundations too, so cards go home in a
    rush."""
    return Rules(
        Stock(redeals=1),
        Waste(),
        Foundations(8, Build.up(ALTERNATING_COLOURS), laid_out=True),
        Tableau(8, Build.down(ALTERNATING_COLOURS), cards=1, refill="w s"),
        pack=pack(2),
    )


@game(
    "fortunes-favor",
    title="Fortune's Favor",
    aliases=["Fortune's Favour"],
    family="Forty Thieves",
    skill="mostly luck",
    advice="Build in the tableau whenever you can, since each space brings a new card.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def fortunes_favor() -> Rules:
    """Twelve piles that refill themselves. It is very hard to lose, and good for a quiet minute."""
    return Rules(
        Stock(),
        Waste(cards=1, refill="s"),
        Foundations(4, lift=Lift.TOP, laid_out=True),
        Tableau(12, Build.down(SAME_SUIT), cards=1, refill="w"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [zebra, fortunes_favor]
