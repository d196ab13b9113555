import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, UPRIGHT, covers_in, open_or_closed, pyramid_rows


@sol.game("two-pyramids", family="Pairing", variant_of="double-pyramid", skill="mostly luck")
def two_pyramids() -> sol.Rules:
    """Double Pyramid with two pyramids of seven rows in place of one of nine."""
    return sol.Rules(
        open_or_closed("open", redeals=2),
        sol.Waste(1, THIRTEEN, cards=1),
        sol.Tableau(
            56,
            THIRTEEN,
            cards=1,
            start=sol.Start.NEVER,
            covered_by=covers_in(UPRIGHT, pyramid_rows(7, first=29)),
            layout=sol.Layout.PYRAMID,
        ),
        sol.Discard(alone=sol.Rank.KING),
        pack=sol.pack(2),
    )
