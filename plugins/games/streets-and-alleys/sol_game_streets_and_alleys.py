"""Streets and Alleys, and the other relatives of Beleaguered Castle."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from sol_solitaire import (
    ANY_SUIT,
    Build,
    Cells,
    Foundations,
    GameType,
    Lift,
    Rank,
    Rules,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import HomeAsDealt

Groups = Annotated[bool, "Whether a run may move as one, where it could go card by card."]
DOWN, WHOLE_PACK = Build.down(ANY_SUIT), [7] * 4 + [6] * 4

castle_game = partial(game, family="Castle", skill="skill")


def rows(cards: int | Sequence[int], groups: bool = True) -> Tableau:
    return Tableau(8, DOWN, cards=cards, lift=Lift.SUPERMOVE if groups else Lift.TOP)


@castle_game(
    "streets-and-alleys",
    title="Streets and Alleys",
    advice="Nothing matters until you have a space. Find the pile that is cheapest to empty.",
    solver_win_percent=42,
    solver_loss_percent=50,
    hint_win_percent=42,
    deals_surveyed=50,
)
def streets_and_alleys(groups: Groups = True) -> Rules:
    """Beleaguered Castle with the aces buried among the rest. About half the deals can be won."""
    return Rules(Foundations(4), rows(WHOLE_PACK, groups))


@castle_game(
    "citadel",
    aliases=["Under Siege"],
    advice="The deal leaves some piles short. Empty those first.",
    solver_win_percent=84,
    solver_loss_percent=16,
    hint_win_percent=84,
    deals_surveyed=50,
)
def citadel() -> Rules:
    """Beleaguered Castle with a head start, since cards go home while they are being dealt."""
    return Rules(Foundations(4, laid_out=True), rows(6), HomeAsDealt("t"))


@castle_game(
    "exiled-kings",
    advice="A king that lies high in a pile can leave only for a space, so make one for it.",
    solver_win_percent=92,
    solver_loss_percent=8,
    hint_win_percent=92,
    deals_surveyed=50,
)
def exiled_kings() -> Rules:
    """Citadel in which whole runs move freely, but only a king may fill a space."""
    return Rules(
        Foundations(4, laid_out=True),
        Tableau(8, DOWN, cards=6, lift=Lift.RUN, start=Rank.KING),
        HomeAsDealt("t"),
    )


@castle_game(
    "siegecraft",
    advice="Use the cell to win a space, and then empty it again.",
    solver_win_percent=100,
    solver_loss_percent=0,
    hint_win_percent=100,
    deals_surveyed=50,
)
def siegecraft(groups: Groups = True) -> Rules:
    """Beleaguered Castle with one free cell, which is enough to make nearly every deal winnable."""
    return Rules(Cells(1), Foundations(4, laid_out=True), rows(6, groups))


@castle_game(
    "stronghold",
    advice="Keep the foundations level, so that you still have cards to build on.",
    solver_win_percent=96,
    solver_loss_percent=4,
    hint_win_percent=96,
    deals_surveyed=50,
)
def stronghold(groups: Groups = True) -> Rules:
    """Streets and Alleys with one free cell. It shows how much a single cell can do."""
    return Rules(Cells(1), Foundations(4), rows(WHOLE_PACK, groups))


@hookimpl
def sol_games() -> list[GameType]:
    return [streets_and_alleys, citadel, exiled_kings, siegecraft, stronghold]
