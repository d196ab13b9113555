import sol_solitaire as sol
from sol_family_pairing.shared import INVERTED, THIRTEEN, UPRIGHT, covers_in, open_or_closed


@sol.game(
    "up-and-down",
    title="Up and Down",
    family="Pairing",
    variant_of="two-pyramids",
    skill="mostly luck",
)
def up_and_down() -> sol.Rules:
    """Two Pyramids with one of them standing on its point."""
    inverted = [[place + 28 for place in row] for row in INVERTED]
    return sol.Rules(
        open_or_closed("open", redeals=2),
        sol.Waste(1, THIRTEEN, cards=1),
        sol.Tableau(
            56,
            THIRTEEN,
            cards=1,
            start=sol.Start.NEVER,
            covered_by=covers_in(UPRIGHT, inverted),
            layout=sol.Layout.PYRAMID,
        ),
        sol.Discard(alone=sol.Rank.KING),
        pack=sol.pack(2),
    )
