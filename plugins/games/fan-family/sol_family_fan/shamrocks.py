import sol_solitaire as sol
from sol_family_fan.shared import EIGHTEEN_FANS


@sol.game(
    "shamrocks",
    aliases=["Three Card Fan"],
    family="Fan",
    skill="mostly skill",
    advice="Leave the last card of a fan for as long as you can, since its two places go with it.",
)
def shamrocks() -> sol.Rules:
    """Fans that are built up or down in any suit, but never to more than three cards."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            18,
            sol.Build.up_or_down(sol.ANY_SUIT),
            cards=[3] * 17 + [1],
            start=sol.Start.NEVER,
            capacity=3,
            layout=sol.Layout.SIDEWAYS,
        ),
        shape=EIGHTEEN_FANS,
    )
