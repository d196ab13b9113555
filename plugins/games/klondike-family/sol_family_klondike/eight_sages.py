import sol_solitaire as sol


@sol.game(
    "eight-sages",
    family="Klondike",
    variant_of="pas-seul",
    skill="mostly luck",
    advice="A card on a pile can only go home, so place none that will wait long.",
)
def eight_sages() -> sol.Rules:
    """Pas Seul with two packs, eight piles and two passes, in which only a card from the waste may
    be put on a pile."""
    return sol.Rules(
        sol.Stock(redeals=1),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, sources="w"),
        pack=sol.pack(2),
    )
