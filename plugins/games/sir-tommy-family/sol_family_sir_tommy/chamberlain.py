import sol_solitaire as sol


@sol.game("chamberlain", family="Sir Tommy", skill="mostly skill")
def chamberlain() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Reserve(4, cards=13, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(3, sol.Build.anything(), sources="r"),
    )
