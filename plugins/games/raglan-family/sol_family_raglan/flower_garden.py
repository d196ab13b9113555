import sol_solitaire as sol
from sol_family_raglan.shared import beside_sixteen


@sol.game(
    "flower-garden",
    aliases=["The Bouquet", "The Garden", "Le Parterre"],
    family="Raglan",
    skill="mostly skill",
    advice="Leave cards in the bouquet for as long as you can: there they block nothing.",
)
def flower_garden() -> sol.Rules:
    """Six beds of six, and a bouquet of sixteen cards that are all free to play. Choosing when is
    the game."""
    return sol.Rules(
        sol.Reserve(16, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=6),
        shape=beside_sixteen(6),
    )
