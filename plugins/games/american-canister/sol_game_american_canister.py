"""American Canister and British Canister: FreeCell's table without its cells."""

from sol_solitaire import (
    ALTERNATING_COLOURS,
    Build,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)


def canister(lift: Lift, start: Rank | Start) -> Rules:
    return Rules(
        Foundations(4, lift=Lift.TOP),
        Tableau(
            8,
            Build.down(ALTERNATING_COLOURS),
            cards=[6, 6, 7, 7, 7, 7, 6, 6],
            lift=lift,
            start=start,
        ),
    )


@game(
    "american-canister",
    family="Castle",
    skill="mostly luck",
    advice="Most deals stop within a few moves, so ask for a winnable one.",
    solver_win_percent=8,
    solver_loss_percent=92,
    hint_win_percent=8,
    deals_surveyed=50,
)
def american_canister() -> Rules:
    """FreeCell's table with no cells, but with runs that move freely. A good deal opens up all at
    once."""
    return canister(Lift.RUN, Start.ANY)


@game(
    "british-canister",
    family="Castle",
    skill="luck",
    advice="Look for two or three aces near the tops before you spend any thought on a deal.",
    solver_win_percent=0,
    solver_loss_percent=100,
    hint_win_percent=0,
    deals_surveyed=50,
)
def british_canister() -> Rules:
    """Canister at its strictest. About one deal in a million can be won, which makes it a
    collector's piece."""
    return canister(Lift.TOP, Rank.KING)


@hookimpl
def sol_games() -> list[GameType]:
    return [american_canister, british_canister]
