"""Canfield, and its variants Chameleon, Rainbow and American Toad."""

from sol_solitaire import (
    ALTERNATING_COLOURS,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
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
    pack,
)


def from_the_base(count: int) -> Foundations:
    return Foundations(count, Build.up(SAME_SUIT, wrap=True), start=Start.BASE, laid_out=True)


def whole_piles(count: int, suits: SuitRule) -> Tableau:
    build = Build.down(suits, wrap=True)
    return Tableau(count, build, cards=1, lift=Lift.TOP_OR_PILE, refill="r", start_sources="w")


def one_pass(*, piles: int, reserve: int) -> Rules:
    return Rules(
        Stock(),
        Waste(),
        Reserve(cards=reserve),
        from_the_base(4),
        Tableau(piles, Build.down(ANY_SUIT, wrap=True), cards=1, lift=Lift.RUN, refill="r"),
    )


@game(
    "canfield",
    aliases=["Demon"],
    family="Canfield",
    skill="balanced",
    tags=["popular"],
    advice="Play from the reserve first. Taking a card from the waste changes which cards the"
    " next pass shows, so it need not be taken at once.",
    solver_win_percent=76,
    solver_loss_percent=8,
    hint_win_percent=56,
    deals_surveyed=50,
)
def canfield() -> Rules:
    """Work off a reserve of thirteen, turning the stock in threes."""
    return Rules(
        Stock(turn=3, redeals=None),
        Waste(),
        Reserve(cards=13, face_down=False),
        from_the_base(4),
        whole_piles(4, ALTERNATING_COLOURS),
    )


@game(
    "chameleon",
    aliases=["Kansas"],
    family="Canfield",
    skill="mostly luck",
    advice="With only three piles, join two whenever you can: each space draws on the reserve.",
    solver_win_percent=14,
    solver_loss_percent=6,
    hint_win_percent=2,
    deals_surveyed=50,
)
def chameleon() -> Rules:
    """Canfield on three piles that ignore suits, in one pass."""
    return one_pass(piles=3, reserve=12)


@game(
    "rainbow",
    family="Canfield",
    skill="mostly luck",
    advice="Do not build a card on a lower one of its own suit, counting from the base.",
    solver_win_percent=80,
    solver_loss_percent=0,
    hint_win_percent=24,
    deals_surveyed=50,
)
def rainbow() -> Rules:
    """Canfield on piles that ignore suits, in one pass."""
    return one_pass(piles=4, reserve=13)


@game(
    "american-toad",
    aliases=["The Toad"],
    family="Canfield",
    skill="balanced",
    advice="Use the first pass to empty the reserve, and the spaces that it leaves in the second.",
    solver_win_percent=98,
    solver_loss_percent=0,
    hint_win_percent=96,
    deals_surveyed=50,
)
def american_toad() -> Rules:
    """Canfield with two packs, built in suit."""
    return Rules(
        Stock(redeals=1),
        Waste(),
        Reserve(cards=20),
        from_the_base(8),
        whole_piles(8, SAME_SUIT),
        pack=pack(2),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [canfield, chameleon, rainbow, american_toad]
