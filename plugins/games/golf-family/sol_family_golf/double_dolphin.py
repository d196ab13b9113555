import sol_solitaire as sol


@sol.game("double-dolphin", family="Golf", variant_of="dolphin", skill="mostly skill")
def double_dolphin() -> sol.Rules:
    """Dolphin with two packs, ten piles and five cells."""
    return sol.Rules(
        sol.Cells(5),
        sol.Foundations(
            1,
            sol.Build.up(sol.ANY_SUIT, wrap=True),
            start=sol.Start.ANY,
            capacity=None,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(10, cards=[11] * 4 + [10] * 6, start=sol.Start.NEVER),
        pack=sol.pack(2),
    )
