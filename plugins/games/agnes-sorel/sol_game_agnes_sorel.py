"""Agnes Sorel, Lady Jane and Hamilton: Klondike's layout, with a base rank and dealt rows."""

from typing import Annotated

from sol_solitaire import (
    ALTERNATING_COLOURS,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Layout,
    Lift,
    Reserve,
    Rules,
    Start,
    Stock,
    SuitRule,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import (
    BaseIsLowest,
    KeepBottom,
    StartBelowBase,
    TurnForBase,
    TurnLastCards,
)

IN_SUIT, ONE_COLOUR = Build.up(SAME_SUIT, wrap=True), Build.down(SuitRule.SAME_COLOUR, wrap=True)
STAIRCASE = range(1, 8)


@game(
    "agnes-sorel",
    aliases=["Agnes"],
    family="Klondike",
    skill="mostly luck",
    advice="Make every useful move before you deal, since each row buries what you have built.",
    solver_win_percent=0,
    solver_loss_percent=80,
    hint_win_percent=0,
    deals_surveyed=50,
)
def agnes_sorel(open: Annotated[bool, "Whether the tableau is dealt face up."] = True) -> Rules:
    """Build in one colour while rows from the stock land on your work. It is stern, and a win is
    earned."""
    return Rules(
        Stock(onto="t"),
        Foundations(4, IN_SUIT, start=Start.BASE, laid_out=True),
        Tableau(
            7, ONE_COLOUR, cards=STAIRCASE, face_down=not open, lift=Lift.RUN, start=Start.NEVER
        ),
    )


@game(
    "lady-jane",
    aliases=["Jane"],
    family="Klondike",
    skill="balanced",
    advice="Play off the reserves before you deal, or their cards will be covered.",
    solver_win_percent=76,
    solver_loss_percent=6,
    hint_win_percent=16,
    deals_surveyed=50,
)
def lady_jane() -> Rules:
    """Klondike with seven reserves in place of a waste, which gives you seven cards to choose
    from."""
    return Rules(
        Stock(onto="r"),
        Waste(2),
        Reserve(7, cards=1, face_down=False, layout=Layout.SIDEWAYS),
        Foundations(4, IN_SUIT, start=Start.BASE, laid_out=True, lift=Lift.TOP),
        Tableau(
            7,
            Build.down(ALTERNATING_COLOURS, wrap=True),
            cards=STAIRCASE,
            face_down=True,
            lift=Lift.RUN,
        ),
        TurnLastCards(onto="w"),
        KeepBottom("f"),
        StartBelowBase("t"),
    )


@game(
    "hamilton",
    family="Klondike",
    skill="mostly skill",
    advice="Choose a base whose other three cards, and the rank above, lie near the tops of the"
    " piles.",
    solver_win_percent=86,
    solver_loss_percent=6,
    hint_win_percent=30,
    deals_surveyed=50,
)
def hamilton() -> Rules:
    """An open game in which you choose the base rank from three cards, and must live with the
    choice."""
    return Rules(
        Stock(onto="t"),
        Waste(),
        Foundations(4, IN_SUIT, start=Start.BASE, lift=Lift.TOP),
        Tableau(
            7, ONE_COLOUR, cards=STAIRCASE, lift=Lift.RUN, run=Build.down(SAME_SUIT, wrap=True)
        ),
        TurnForBase(most=3),
        KeepBottom("f"),
        BaseIsLowest("t"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [agnes_sorel, lady_jane, hamilton]
