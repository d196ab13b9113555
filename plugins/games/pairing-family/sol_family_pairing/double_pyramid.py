import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, covers_in, open_or_closed, pyramid_rows


@sol.game("double-pyramid", family="Pairing", variant_of="pyramid", skill="mostly luck")
def double_pyramid() -> sol.Rules:
    """Pyramid with two packs and nine rows, in which the stock's top card plays and every card must
    be discarded."""
    return sol.Rules(
        open_or_closed("open", redeals=2),
        sol.Waste(1, THIRTEEN, cards=1),
        sol.Tableau(
            45,
            THIRTEEN,
            cards=1,
            start=sol.Start.NEVER,
            covered_by=covers_in(pyramid_rows(9)),
            layout=sol.Layout.PYRAMID,
        ),
        sol.Discard(alone=sol.Rank.KING),
        pack=sol.pack(2),
    )
