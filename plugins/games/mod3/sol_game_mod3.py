"""Mod3: three rows, each built up by threes."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Discard,
    GameType,
    Layout,
    Rank,
    Rules,
    Stock,
    Tableau,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import BuildOnlyOnStarters, Cleared

ROWS = " ".join(f"t{number}" for number in range(1, 25))
STORE = " ".join(f"t{number}" for number in range(25, 33))


def row(first: Rank) -> Tableau:
    return Tableau(
        8, Build.up(SAME_SUIT, step=3), cards=1, start=first, layout=Layout.GRID, columns=8
    )


@game(
    "mod3",
    title="Mod3",
    family="Grid",
    skill="mostly skill",
    advice="Fill a space with the card whose move opens another space.",
    solver_win_percent=90,
    solver_loss_percent=0,
    hint_win_percent=44,
    deals_surveyed=50,
)
def mod3() -> Rules:
    """Three rows build up by threes, but a pile is no use until the right card lies at its
    bottom."""
    return Rules(
        Stock(onto=STORE),
        *map(row, (Rank.TWO, Rank.THREE, Rank.FOUR)),
        Tableau(8, cards=1, refill="s"),
        Discard(alone=Rank.ACE),
        BuildOnlyOnStarters(ROWS),
        pack=pack(2),
        goal=Cleared(f"s {STORE}", "the stock and t25 to t32 are empty"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [mod3]
