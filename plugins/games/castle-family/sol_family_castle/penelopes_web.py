import sol_solitaire as sol
from sol_family_castle.shared import WINGS


@sol.game(
    "penelopes-web",
    title="Penelope's Web",
    family="Castle",
    variant_of="streets-and-alleys",
    skill="mostly skill",
)
def penelopes_web() -> sol.Rules:
    """Streets and Alleys in which runs move freely, but only a king fills a space."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            8,
            sol.Build.down(sol.ANY_SUIT),
            cards=[7] * 4 + [6] * 4,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        shape=WINGS,
    )
