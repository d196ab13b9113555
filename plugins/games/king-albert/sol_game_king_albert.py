"""King Albert, and the other games with a row of free cards and no stock."""

from functools import partial
from typing import Annotated

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Lift,
    Rank,
    Reserve,
    Rules,
    Tableau,
    game,
    hookimpl,
    pack,
)

ALTERNATING, ANY = Build.down(ALTERNATING_COLOURS), Build.down(ANY_SUIT)
PIQUET = [Rank.ACE, *(rank for rank in Rank if rank >= Rank.SEVEN)]

raglan_game = partial(game, family="Raglan", skill="mostly skill")


def free_cards(count: int) -> Reserve:
    return Reserve(count, cards=1, face_down=False)


@raglan_game(
    "king-albert",
    advice="Get a space early, and use a reserve card only when it wins you another.",
    solver_win_percent=70,
    solver_loss_percent=28,
    hint_win_percent=70,
    deals_surveyed=50,
)
def king_albert(
    open: Annotated[bool, "Whether the tableau is dealt face up."] = True,
    runs: Annotated[bool, "Whether a run may move as one."] = False,
) -> Rules:
    """Nine open piles and seven spare cards, moved one at a time. It is a classic test of
    foresight."""
    lift = Lift.RUN if runs else Lift.TOP
    return Rules(
        free_cards(7),
        Foundations(4, lift=Lift.TOP),
        Tableau(9, ALTERNATING, cards=range(1, 10), face_down=not open, lift=lift),
    )


@raglan_game(
    "raglan",
    advice="The short piles on the left are your first spaces. Do not bury them.",
    solver_win_percent=84,
    solver_loss_percent=16,
    hint_win_percent=84,
    deals_surveyed=50,
)
def raglan() -> Rules:
    """King Albert with the aces already home, which makes it the friendlier one to learn."""
    return Rules(
        free_cards(6),
        Foundations(4, lift=Lift.TOP, laid_out=True),
        Tableau(9, ALTERNATING, cards=[1, 2, 3, 4, 5, 6, 7, 7, 7]),
    )


@raglan_game(
    "somerset",
    advice="Each space doubles the run that you can move, so empty the short piles first.",
    solver_win_percent=54,
    solver_loss_percent=46,
    hint_win_percent=54,
    deals_surveyed=50,
)
def somerset() -> Rules:
    """Ten open piles with no reserve and no cells. Spaces are all the room that you get."""
    return Rules(
        Foundations(4, lift=Lift.TOP),
        Tableau(10, ALTERNATING, cards=[1, 2, 3, 4, 5, 6, 7, 8, 8, 8], lift=Lift.SUPERMOVE),
    )


@raglan_game(
    "flower-garden",
    aliases=["The Bouquet", "The Garden", "Le Parterre"],
    advice="Leave cards in the bouquet for as long as you can: there they block nothing.",
    solver_win_percent=90,
    solver_loss_percent=4,
    hint_win_percent=90,
    deals_surveyed=50,
)
def flower_garden() -> Rules:
    """Six beds of six, and a bouquet of sixteen cards that are all free to play. Choosing when is
    the game."""
    return Rules(free_cards(16), Foundations(4, lift=Lift.TOP), Tableau(6, ANY, cards=6))


@raglan_game(
    "northwest-territory",
    skill="balanced",
    advice="Use a reserve card when it lets a run move off a hidden card.",
    solver_win_percent=64,
    solver_loss_percent=30,
    hint_win_percent=28,
    deals_surveyed=50,
)
def northwest_territory() -> Rules:
    """Klondike with the stock laid open as sixteen free cards, so that the right one is always to
    hand."""
    return Rules(
        free_cards(16),
        Foundations(4, lift=Lift.TOP),
        Tableau(8, ALTERNATING, cards=range(1, 9), face_down=True, lift=Lift.RUN, start=Rank.KING),
    )


@raglan_game(
    "thirty",
    advice="An ace takes no card, so dig the aces out before anything else.",
    solver_win_percent=84,
    solver_loss_percent=16,
    hint_win_percent=84,
    deals_surveyed=50,
)
def thirty() -> Rules:
    """A small open puzzle for a pack of 32 cards, which takes about two minutes."""
    return Rules(
        free_cards(2),
        Foundations(4, Build.up(SAME_SUIT, ranks=PIQUET), lift=Lift.TOP, capacity=8),
        Tableau(
            6,
            Build.down(ANY_SUIT, ranks=PIQUET[1:]),
            cards=5,
            lift=Lift.RUN,
            run=Build.down(SAME_SUIT, ranks=PIQUET[1:]),
        ),
        pack=pack(ranks=PIQUET),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [king_albert, raglan, somerset, flower_garden, northwest_territory, thirty]
