import sol_solitaire as sol


@sol.game(
    "auld-lang-syne",
    family="Auld Lang Syne",
    skill="luck",
    advice="When two cards fit, play the one that uncovers a card you can use at once.",
)
def auld_lang_syne() -> sol.Rules:
    """Deal four cards at a time and play what fits. It is hardly ever won."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, sol.Build.up(sol.ANY_SUIT), laid_out=True),
        sol.Tableau(4, cards=1, start=sol.Start.NEVER),
    )
