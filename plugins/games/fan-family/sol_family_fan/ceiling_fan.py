import sol_solitaire as sol
from sol_family_fan.shared import EIGHTEEN_FANS


@sol.game("ceiling-fan", family="Fan", variant_of="fan", skill="mostly skill")
def ceiling_fan() -> sol.Rules:
    """Fan built in alternating colours."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            18,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[3] * 17 + [1],
            start=sol.Rank.KING,
            layout=sol.Layout.SIDEWAYS,
        ),
        shape=EIGHTEEN_FANS,
    )
