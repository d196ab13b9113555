import sol_solitaire as sol


@sol.game("numerica-two-decks", family="Sir Tommy", variant_of="sir-tommy", skill="balanced")
def numerica_two_decks() -> sol.Rules:
    """Sir Tommy with two packs on six piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(6, sol.Build.anything(), sources="w"),
        pack=sol.pack(2),
    )
