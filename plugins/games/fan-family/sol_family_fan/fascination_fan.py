import sol_solitaire as sol
from sol_family_fan.shared import EIGHTEEN_FANS
from sol_solitaire.vocabulary import Reshuffle


@sol.game(
    "fascination-fan",
    aliases=["Demon Fan"],
    family="Fan",
    variant_of="la-belle-lucie",
    skill="balanced",
    advice="Each card that goes home shortens the next deal, so take all that you can before you"
    " redeal.",
)
def fascination_fan() -> sol.Rules:
    """La Belle Lucie in alternating colours, with only the top cards face up and six reshuffles."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            18,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[3] * 17 + [1],
            face_down=True,
            start=sol.Start.NEVER,
            layout=sol.Layout.SIDEWAYS,
        ),
        Reshuffle("t", size=3, times=6, face_down=True),
        shape=EIGHTEEN_FANS,
    )
