import sol_solitaire as sol
from sol_family_fan.shared import EIGHTEEN_FANS


@sol.game(
    "fan",
    aliases=["The Fan"],
    family="Fan",
    skill="mostly skill",
    advice="A card can move only once, so clear what lies under its parent first.",
)
def fan() -> sol.Rules:
    """La Belle Lucie with no redeal, but with spaces for kings. It is a pure puzzle, and half can
    be solved."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            18,
            sol.Build.down(sol.SAME_SUIT),
            cards=[3] * 17 + [1],
            start=sol.Rank.KING,
            layout=sol.Layout.SIDEWAYS,
        ),
        shape=EIGHTEEN_FANS,
    )
