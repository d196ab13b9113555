import sol_solitaire as sol
from sol_family_raglan.shared import beside_sixteen


@sol.game("artic-garden", family="Raglan", variant_of="northwest-territory", skill="mostly skill")
def artic_garden() -> sol.Rules:
    """Northwest Territory with every card face up."""
    return sol.Rules(
        sol.Reserve(16, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 9),
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        shape=beside_sixteen(8),
    )
