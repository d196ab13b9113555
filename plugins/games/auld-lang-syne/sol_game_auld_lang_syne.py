"""Auld Lang Syne: deal, and play what fits."""

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Foundations,
    GameType,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
    hookimpl,
)


@game(
    "auld-lang-syne",
    family="Auld Lang Syne",
    skill="luck",
    advice="When two cards fit, play the one that uncovers a card you can use at once.",
    solver_win_percent=0,
    solver_loss_percent=100,
    hint_win_percent=0,
    deals_surveyed=50,
)
def auld_lang_syne() -> Rules:
    """Deal four cards at a time and play what fits. It is hardly ever won."""
    return Rules(
        Stock(onto="t"),
        Foundations(4, Build.up(ANY_SUIT), laid_out=True),
        Tableau(4, cards=1, start=Start.NEVER),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [auld_lang_syne]
