import sol_solitaire as sol


@sol.game("gnat", family="Sir Tommy", variant_of="housefly", skill="balanced")
def gnat() -> sol.Rules:
    """Housefly on four piles in place of six."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Reserve(6, cards=1, face_down=False),
        sol.Foundations(4, laid_out=True),
        sol.Tableau(4, sol.Build.anything(), sources="w"),
    )
