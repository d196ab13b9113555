from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "canfield",
    aliases=["Demon"],
    family="Canfield",
    skill="balanced",
    tags=["popular"],
    presets={"Casino Canfield": {"draw": 1, "redeals": 0}, "Rainfall": {"draw": 1, "redeals": 2}},
    advice="Play from the reserve first. Taking a card from the waste changes which cards the next"
    " pass shows, so it need not be taken at once.",
)
def canfield(
    draw: Annotated[Literal[1, 3], "How many cards the stock turns at a time."] = 3,
    redeals: Annotated[
        Literal["unlimited"] | int, "How often the waste may be turned over."
    ] = "unlimited",
) -> sol.Rules:
    """Work off a reserve of thirteen, turning the stock in threes."""
    return sol.Rules(
        sol.Stock(turn=draw, redeals=None if redeals == "unlimited" else redeals),
        sol.Waste(),
        sol.Reserve(cards=13, face_down=False),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            4,
            sol.Build.down(sol.ALTERNATING_COLOURS, wrap=True),
            cards=1,
            lift=sol.Lift.TOP_OR_PILE,
            refill="r",
            start_sources="w",
        ),
        shape="""
            s w . f1-f4
            r . . t1-t4
        """,
    )
