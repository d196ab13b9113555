import sol_solitaire as sol


@sol.game("housefly", family="Sir Tommy", skill="balanced")
def housefly() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Reserve(6, cards=1, face_down=False),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(6, sol.Build.anything(), sources="w"),
    )
