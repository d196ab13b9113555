"""Eight Off, and the other relatives of FreeCell."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

from sol_solitaire import (
    ALTERNATING_COLOURS,
    SAME_SUIT,
    Build,
    Cells,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
    pack,
)
from sol_solitaire.vocabulary import BuryBase, PileForEach, StartBelowBase

Spaces = Annotated[Literal["any", "kings"], "What a space takes."]
IN_SUIT, ALTERNATING = Build.down(SAME_SUIT), Build.down(ALTERNATING_COLOURS)

cell_game = partial(game, family="FreeCell", skill="skill")


def with_cells(cells: Sequence[int], piles: Sequence[int], build: Build, spaces: Spaces) -> Rules:
    start = Rank.KING if spaces == "kings" else Start.ANY
    return Rules(
        Cells(len(cells), cards=cells),
        Foundations(4, lift=Lift.TOP),
        Tableau(len(piles), build, cards=piles, lift=Lift.SUPERMOVE, start=start),
    )


@cell_game(
    "eight-off",
    tags=["popular"],
    advice="Cells are plentiful but hard to empty, so know how each card will get out again.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def eight_off(spaces: Spaces = "kings") -> Rules:
    """FreeCell's forerunner, built in suit with eight cells. Almost every deal can be won."""
    return with_cells([1, 0] * 4, [6] * 8, IN_SUIT, spaces)


@cell_game(
    "bakers-game",
    title="Baker's Game",
    tags=["popular"],
    advice="Each card has one parent, so look for cards that lie over their own.",
    solver_win_percent=88,
    solver_loss_percent=12,
    hint_win_percent=88,
    deals_surveyed=50,
)
def bakers_game(spaces: Spaces = "any") -> Rules:
    """FreeCell built in suit. It is the harder game that FreeCell was made from."""
    return with_cells([0] * 4, [7] * 4 + [6] * 4, IN_SUIT, spaces)


@cell_game(
    "seahaven-towers",
    aliases=["Seahaven", "Sea Towers", "Towers"],
    tags=["popular"],
    advice="Empty a pile for a king, and then unload the cells onto it.",
    solver_win_percent=88,
    solver_loss_percent=12,
    hint_win_percent=88,
    deals_surveyed=50,
)
def seahaven_towers() -> Rules:
    """Ten short piles in suit, with four cells. The lines are narrow enough to work out to the
    end."""
    return with_cells([0, 1, 1, 0], [5] * 10, IN_SUIT, "kings")


@cell_game(
    "forecell",
    title="ForeCell",
    advice="Your first task is to get a cell back.",
    solver_win_percent=80,
    solver_loss_percent=20,
    hint_win_percent=80,
    deals_surveyed=50,
)
def forecell(
    build: Annotated[Literal["alternate", "suit"], "How the tableau is built."] = "alternate",
) -> Rules:
    """FreeCell with every cell full at the start, and spaces that take only kings."""
    return with_cells([1] * 4, [6] * 8, ALTERNATING if build == "alternate" else IN_SUIT, "kings")


@cell_game(
    "kings",
    aliases=["Retinue of Kings", "King's Plume"],
    skill="mostly skill",
    advice="A pile that you empty is gone for good, so keep its king to build on.",
    solver_win_percent=92,
    solver_loss_percent=0,
    hint_win_percent=82,
    deals_surveyed=50,
)
def kings() -> Rules:
    """Each king heads a pile of whatever length the deal gives it, so no two games look alike."""
    return Rules(
        Cells(8),
        Foundations(8, lift=Lift.TOP),
        Tableau(8, ALTERNATING, lift=Lift.RUN, start=Start.NEVER),
        PileForEach("t", Rank.KING),
        pack=pack(2),
    )


@cell_game(
    "penguin",
    aliases=["Beak and Flipper"],
    advice="Dig out the bottom card of the first pile early, or its whole suit is stuck.",
    solver_win_percent=88,
    solver_loss_percent=0,
    hint_win_percent=84,
    deals_surveyed=50,
)
def penguin() -> Rules:
    """David Parlett's game of seven cells, in which one foundation's first card is buried as deep
    as can be."""
    return Rules(
        Cells(7),
        Foundations(4, Build.up(SAME_SUIT, wrap=True), start=Start.BASE),
        Tableau(7, Build.down(SAME_SUIT, wrap=True), cards=7, lift=Lift.RUN),
        BuryBase("t"),
        StartBelowBase("t"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [eight_off, bakers_game, seahaven_towers, forecell, kings, penguin]
