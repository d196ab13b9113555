import sol_solitaire as sol
from sol_family_odd_foundations.words import FollowRowAbove
from sol_solitaire.vocabulary import SameSuit


@sol.game(
    "bridesmaids",
    family="Odd foundations",
    variant_of="osmosis",
    skill="mostly luck",
    advice="Take only a card or two in each pass, since each one changes what the next pass shows.",
)
def bridesmaids() -> sol.Rules:
    """Osmosis with no reserves, so that every card must come from the waste."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=None),
        sol.Waste(cards=3),
        sol.Foundations(
            4, SameSuit(), start=sol.Start.BASE, laid_out=True, layout=sol.Layout.SIDEWAYS
        ),
        FollowRowAbove("f"),
        shape="""
            s   f1
            w   f2
            .   f3
            .   f4
        """,
    )
