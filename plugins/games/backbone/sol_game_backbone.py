"""Backbone: two open reserves, locked by one card."""

from typing import Annotated, Literal

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Layout,
    Lift,
    Reserve,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
    pack,
)


@game(
    "backbone",
    family="Forty Thieves",
    skill="mostly skill",
    advice="Read both reserves from the top, and build the tableau to receive them.",
    solver_win_percent=32,
    solver_loss_percent=0,
    hint_win_percent=4,
    deals_surveyed=50,
)
def backbone(
    ribs: Annotated[Literal[9, 11], "How many cards each long reserve has."] = 11,
    redeals: Annotated[Literal[0, 1], "How often the waste may be turned over."] = 0,
    reserve_to_space: Annotated[bool, "Whether a reserve card may fill a space."] = True,
) -> Rules:
    """Two long reserves lie open, with one card across them both. You can see your troubles
    coming."""
    return Rules(
        Stock(redeals=redeals),
        Waste(),
        Reserve(
            3,
            cards=[ribs, ribs, 1],
            face_down=False,
            covered_by={1: [3], 2: [3]},
            layout=Layout.SIDEWAYS,
        ),
        Foundations(8, lift=Lift.TOP),
        Tableau(
            8, Build.down(SAME_SUIT), cards=1, start_sources="" if reserve_to_space else "w f t"
        ),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [backbone]
