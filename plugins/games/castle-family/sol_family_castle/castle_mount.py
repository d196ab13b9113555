import sol_solitaire as sol


@sol.game(
    "castle-mount",
    family="Castle",
    variant_of="beleaguered-castle",
    inventor="Thomas Warfield",
    skill="mostly skill",
)
def castle_mount() -> sol.Rules:
    """Beleaguered Castle with three packs on twelve piles, in which runs of one suit move
    together."""
    return sol.Rules(
        sol.Foundations(12, laid_out=True),
        sol.Tableau(
            12,
            sol.Build.down(sol.ANY_SUIT),
            cards=12,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        pack=sol.pack(3),
    )
