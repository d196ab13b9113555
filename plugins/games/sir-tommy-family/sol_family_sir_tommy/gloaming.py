import sol_solitaire as sol


@sol.game("gloaming", family="Sir Tommy", skill="mostly skill")
def gloaming() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Reserve(3, cards=[18, 17, 17], face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(4),
        sol.Tableau(5, sol.Build.anything(), sources="r"),
    )
