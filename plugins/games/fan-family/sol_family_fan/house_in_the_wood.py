import sol_solitaire as sol


@sol.game(
    "house-in-the-wood",
    title="House in the Wood",
    aliases=["Double Fan"],
    family="Fan",
    skill="mostly skill",
    advice="A fan that you empty is gone, so keep its last card while others can be built on it.",
)
def house_in_the_wood() -> sol.Rules:
    """La Belle Lucie with two packs and no redeal, built up or down in suit."""
    return sol.Rules(
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            35,
            sol.Build.up_or_down(sol.SAME_SUIT),
            cards=[3] * 34 + [2],
            start=sol.Start.NEVER,
            layout=sol.Layout.SIDEWAYS,
        ),
        pack=sol.pack(2),
        shape="""
            f1-f8
            t1-t7
            t8-t14
            t15-t21
            t22-t28
            t29-t35
        """,
    )
