import sol_solitaire as sol
from sol_family_klondike.shared import staircase


@sol.game("spike", family="Klondike", skill="balanced")
def spike() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(3, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, lift=sol.Lift.TOP),
        staircase(7),
    )
