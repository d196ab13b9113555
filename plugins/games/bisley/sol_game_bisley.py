"""Bisley: each suit is built from both ends."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Pile,
    Rank,
    Rules,
    Start,
    Table,
    Tableau,
    game,
    hookimpl,
)


class FromKings(Foundations):
    """When the two foundations of a suit meet, the king's folds onto the ace's."""

    def settle(self, table: Table, pile: Pile) -> None:
        for ace_pile in table.select("f1 f2 f3 f4"):
            while table.top(pile) in table.wanted(ace_pile) and table[ace_pile]:
                table.move(pile, ace_pile)


@game(
    "bisley",
    family="Up and down",
    skill="mostly skill",
    advice="Get the kings out early: each opens a second way home for its suit.",
)
def bisley() -> Rules:
    """Build each suit up from its ace and down from its king until the two meet."""
    return Rules(
        Foundations(4, Build.up(SAME_SUIT), laid_out=True),
        FromKings(4, Build.down(SAME_SUIT), start=Rank.KING),
        Tableau(13, Build.up_or_down(SAME_SUIT), cards=[3] * 4 + [4] * 9, start=Start.NEVER),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [bisley]
