"""Gypsy, Giant and Miss Milligan: two packs, dealt in rows."""

from functools import partial
from typing import Annotated, Literal

from sol_solitaire import (
    ALTERNATING_COLOURS,
    SAME_SUIT,
    Build,
    Cells,
    Foundations,
    GameType,
    Layout,
    Lift,
    Rank,
    Reserve,
    Rules,
    Start,
    Stock,
    Tableau,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import WaitUntilEmpty

ALTERNATING = Build.down(ALTERNATING_COLOURS)

gypsy_game = partial(game, family="Gypsy", skill="mostly skill")


class Hand(Reserve):
    takes_groups = True


@gypsy_game(
    "gypsy",
    aliases=["Normandy", "Double Easthaven"],
    advice="Take a card back from a foundation when it lets a run move.",
    solver_win_percent=82,
    solver_loss_percent=0,
    hint_win_percent=22,
    deals_surveyed=50,
)
def gypsy(
    face_down: Annotated[Literal[1, 2], "How many cards of each pile are dealt face down."] = 2,
) -> Rules:
    """Klondike's building with Spider's dealing. Each new row sets a fresh puzzle."""
    return Rules(
        Stock(onto="t"),
        Foundations(8, lift=Lift.TOP),
        Tableau(8, ALTERNATING, cards=3, face_down=face_down, lift=Lift.RUN),
        pack=pack(2),
    )


@gypsy_game(
    "giant",
    advice="Go into each deal with as few piles in use as you can.",
    solver_win_percent=82,
    solver_loss_percent=0,
    hint_win_percent=56,
    deals_surveyed=50,
)
def giant(
    cell: Annotated[bool, "Whether there is a free cell."] = False,
    take_back: Annotated[Literal["late", "always"], "When a card may leave a foundation."] = "late",
    build: Annotated[Literal["colours", "suit"], "How the tableau is built."] = "colours",
) -> Rules:
    """Gypsy from a single row, with nothing hidden on the table. Twelve deals give it time to
    grow."""
    piles = Tableau(
        8, ALTERNATING if build == "colours" else Build.down(SAME_SUIT), cards=1, lift=Lift.RUN
    )
    late = (
        [WaitUntilEmpty("c t" if cell else "t", sources="f", empty="s")]
        if take_back == "late"
        else []
    )
    return Rules(
        Stock(onto="t"),
        *[Cells(1)] * cell,
        Foundations(8, lift=Lift.TOP),
        piles,
        *late,
        pack=pack(2),
    )


@gypsy_game(
    "miss-milligan",
    advice="Pick a run up only if you can see where it will go down again.",
    solver_win_percent=88,
    solver_loss_percent=0,
    hint_win_percent=54,
    deals_surveyed=50,
)
def miss_milligan() -> Rules:
    """Once the stock is gone, you may hold a run in your hand to get at what lay under it."""
    return Rules(
        Stock(onto="t"),
        Hand(start=Start.ANY, sources="t", lift=Lift.RUN, run=ALTERNATING, layout=Layout.SIDEWAYS),
        Foundations(8),
        Tableau(8, ALTERNATING, cards=1, lift=Lift.RUN, start=Rank.KING),
        WaitUntilEmpty("r", sources="t", empty="s"),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [gypsy, giant, miss_milligan]
