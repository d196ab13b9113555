"""Elevator and Escalator: Golf on a pyramid."""

from sol_solitaire import (
    ANY_SUIT,
    Build,
    GameType,
    Goal,
    Layout,
    Rules,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)

ROW_OF = [row for row in range(1, 7) for _ in range(row)]
COVERED_BY = {place: (place + row, place + row + 1) for place, row in enumerate(ROW_OF, start=1)}


def on_a_pyramid(face_down: bool) -> Rules:
    places = Tableau(
        28,
        cards=1,
        face_down=face_down,
        start=Start.NEVER,
        covered_by=COVERED_BY,
        layout=Layout.PYRAMID,
    )
    return Rules(
        Stock(), Waste(1, Build.up_or_down(ANY_SUIT, wrap=True), cards=1), places, goal=Goal.CLEAR
    )


@game(
    "elevator",
    aliases=["Egyptian Solitaire", "Pyramid Golf"],
    family="Golf",
    skill="mostly luck",
    advice="Take cards that lie side by side, since only that turns a new one up.",
    solver_win_percent=8,
    solver_loss_percent=0,
    hint_win_percent=0,
    deals_surveyed=50,
)
def elevator() -> Rules:
    """TriPeaks on one tall peak, which gives you fewer choices the higher you climb."""
    return on_a_pyramid(face_down=True)


@game(
    "escalator",
    family="Golf",
    skill="balanced",
    advice="The top rows must go almost in one run, so save the cards that lead into them.",
    solver_win_percent=8,
    solver_loss_percent=0,
    hint_win_percent=0,
    deals_surveyed=50,
)
def escalator() -> Rules:
    """Elevator with every card of the pyramid face up, so that you can plan the climb."""
    return on_a_pyramid(face_down=False)


@hookimpl
def sol_games() -> list[GameType]:
    return [elevator, escalator]
