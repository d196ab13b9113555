import sol_solitaire as sol


@sol.game(
    "bakers-dozen-two-decks",
    title="Baker's Dozen Two Decks",
    family="Baker's Dozen",
    variant_of="bakers-dozen",
    skill="mostly skill",
)
def bakers_dozen_two_decks() -> sol.Rules:
    """Baker's Dozen with two packs on 26 piles, in which cards may come back."""
    return sol.Rules(
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            26,
            sol.Build.down(sol.ANY_SUIT),
            cards=4,
            to_bottom=sol.Rank.KING,
            start=sol.Start.NEVER,
        ),
        pack=sol.pack(2),
    )
