import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings


@sol.game(
    "box-kite",
    family="Up and down",
    variant_of="st-helena",
    skill="balanced",
    advice="An empty pile is never filled, so a pile with one card is worth more than a pile with"
    " none.",
)
def box_kite() -> sol.Rules:
    """St. Helena with no redeal, in which any pile plays to any foundation and a king is next to an
    ace."""
    return sol.Rules(
        *aces_and_kings(laid_out=True),
        sol.Tableau(
            12,
            sol.Build.up_or_down(sol.ANY_SUIT, wrap=True),
            cards=8,
            start=sol.Start.NEVER,
            layout=sol.Layout.SQUARED,
        ),
        pack=sol.pack(2),
        shape="""
            .    t1-t4^  .
            t12< f5-f8   t5>
            t11< f1-f4   t6>
            .    t10-t7v .
        """,
    )
