import sol_solitaire as sol
from sol_family_yukon.shared import SEVEN_COLUMNS
from sol_family_yukon.words import RedealInSweeps

SWEEPS = [range(1, 8), range(7, 1, -1), range(2, 7), range(6, 2, -1), range(3, 6), [5, 4], [4]]


@sol.game(
    "grandfather",
    aliases=["Tvete's Grandfather"],
    family="Yukon",
    variant_of="russian-solitaire",
    skill="balanced",
    advice="A redeal does not shuffle, so the runs that you have built still help after it.",
)
def grandfather() -> sol.Rules:
    """Russian Solitaire with two redeals, which give a stuck game another life."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[1, 7, 9, 11, 10, 8, 6],
            face_down=[0, 2, 4, 6, 5, 3, 1],
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        RedealInSweeps("t", SWEEPS, range(2, 8), times=2),
        shape=SEVEN_COLUMNS,
    )
