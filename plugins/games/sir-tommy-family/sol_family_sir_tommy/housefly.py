import sol_solitaire as sol


@sol.game("housefly", family="Sir Tommy", variant_of="lady-betty", skill="balanced")
def housefly() -> sol.Rules:
    """Lady Betty with the aces already home, and six open cards that can only go there."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Reserve(6, cards=1, face_down=False),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(6, sol.Build.anything(), sources="w"),
    )
