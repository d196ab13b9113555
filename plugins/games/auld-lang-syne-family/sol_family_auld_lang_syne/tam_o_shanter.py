import sol_solitaire as sol


@sol.game(
    "tam-o-shanter",
    title="Tam O'Shanter",
    family="Auld Lang Syne",
    variant_of="auld-lang-syne",
    skill="luck",
)
def tam_o_shanter() -> sol.Rules:
    """Auld Lang Syne with the aces left in the pack, which makes a win rarer still."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(4, cards=1, start=sol.Start.NEVER),
        shape="""
            s   .   f1  f2  f3  f4
            .   .   t1  t2  t3  t4
        """,
    )
