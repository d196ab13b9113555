import sol_solitaire as sol


@sol.game("double-russian-spider", family="Scorpion", variant_of="russian-spider", skill="balanced")
def double_russian_spider() -> sol.Rules:
    """Russian Spider with two packs on ten piles."""
    return sol.Rules(
        sol.FinishedRuns(8),
        sol.Tableau(
            10,
            sol.Build.down(sol.SAME_SUIT),
            cards=[6, 7, 8, 9, 10, 11, 12, 13, 14, 14],
            face_down=[0, 1, 2, 3, 4, 5, 6, 7, 8, 8],
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
    )
