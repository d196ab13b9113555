from typing import Annotated

import sol_solitaire as sol


@sol.game(
    "king-albert",
    family="Raglan",
    skill="mostly skill",
    presets={"Queen Victoria": {"runs": True}},
    advice="Get a space early, and use a reserve card only when it wins you another.",
)
def king_albert(
    open: Annotated[bool, "Whether the tableau is dealt face up."] = True,
    runs: Annotated[bool, "Whether a run may move as one."] = False,
) -> sol.Rules:
    """Nine open piles and seven spare cards, moved one at a time. It is a classic test of
    foresight."""
    lift = sol.Lift.RUN if runs else sol.Lift.TOP
    return sol.Rules(
        sol.Reserve(7, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 10),
            face_down=not open,
            lift=lift,
        ),
    )
