import sol_solitaire as sol


def estate(*, sources: str, refill: str = "") -> sol.Tableau:
    start = sol.Start.NEVER if refill else sol.Start.ANY
    return sol.Tableau(
        8,
        sol.Build.down(sol.ALTERNATING_COLOURS),
        cards=1,
        start=start,
        sources=sources,
        refill=refill,
        layout=sol.Layout.GRID,
        columns=8,
    )


@sol.game(
    "british-constitution",
    aliases=["Constitution"],
    family="Picture",
    skill="mostly skill",
    advice="A card in the top row can only go home, so promote no card there that will wait long.",
)
def british_constitution() -> sol.Rules:
    """Every card must rise through four ranks of society, a row at a time, before it can go
    home."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1, refill="s"),
        sol.Foundations(8, laid_out=True, sources="t1-t8", capacity=11),
        estate(sources="t9-t16"),
        estate(sources="t17-t24"),
        estate(sources="t25-t32"),
        estate(sources="w", refill="w"),
        pack=sol.pack(2, ranks=set(sol.Rank) - {sol.Rank.QUEEN, sol.Rank.KING}),
        shape="""
            s   .   f1  f2  f3  f4  f5  f6  f7  f8
            w   .   t1  t2  t3  t4  t5  t6  t7  t8
            .   .   t9  t10 t11 t12 t13 t14 t15 t16
            .   .   t17 t18 t19 t20 t21 t22 t23 t24
            .   .   t25 t26 t27 t28 t29 t30 t31 t32
        """,
    )
