import sol_solitaire as sol
from sol_family_klondike.shared import staircase


@sol.game("spike", family="Klondike", variant_of="klondike", skill="balanced")
def spike() -> sol.Rules:
    """Klondike in one pass, with the stock dealt onto three reserves in place of a waste."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(3, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4, lift=sol.Lift.TOP),
        staircase(7),
        shape="""
            s . . . . . . f1-f4
            r1-r3v . t1-t7
        """,
    )
