import sol_solitaire as sol


@sol.game("strategerie", family="Sir Tommy", variant_of="sir-tommy", skill="mostly skill")
def strategerie() -> sol.Rules:
    """Sir Tommy with four places in which a card may wait before you put it on a pile."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(capacity=1),
        sol.Reserve(4, start=sol.Start.ANY, sources="w"),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(4, sol.Build.anything(), sources="w r"),
        shape="""
            s w . f1-f4
            r1-r4 t1-t4
        """,
    )
