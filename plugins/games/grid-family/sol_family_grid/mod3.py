import sol_solitaire as sol
from sol_family_grid.words import BuildOnlyOnStarters
from sol_solitaire.vocabulary import Cleared

ROWS = " ".join(f"t{number}" for number in range(1, 25))
STORE = " ".join(f"t{number}" for number in range(25, 33))


def row(first: sol.Rank) -> sol.Tableau:
    return sol.Tableau(
        8,
        sol.Build.up(sol.SAME_SUIT, step=3),
        cards=1,
        start=first,
        layout=sol.Layout.GRID,
        columns=8,
    )


@sol.game(
    "mod3",
    family="Grid",
    skill="mostly skill",
    advice="Fill a space with the card whose move opens another space.",
)
def mod3() -> sol.Rules:
    """Three rows build up by threes, but a pile is no use until the right card lies at its
    bottom."""
    return sol.Rules(
        sol.Stock(onto=STORE),
        *map(row, (sol.Rank.TWO, sol.Rank.THREE, sol.Rank.FOUR)),
        sol.Tableau(8, cards=1, refill="s"),
        sol.Discard(alone=sol.Rank.ACE),
        BuildOnlyOnStarters(ROWS),
        pack=sol.pack(2),
        goal=Cleared(f"s {STORE}", "the stock and t25 to t32 are empty"),
    )
