import sol_solitaire as sol


@sol.game(
    "beleaguered-castle",
    aliases=["Laying Siege", "Sham Battle"],
    family="Castle",
    skill="skill",
    advice="Plan the way to your first empty pile before you move, and do not fill it unless that"
    " wins you another.",
)
def beleaguered_castle() -> sol.Rules:
    """Eight open rows, one card at a time, and no cells to help."""
    return sol.Rules(
        sol.Foundations(4, laid_out=True),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=6, layout=sol.Layout.SIDEWAYS),
        shape="""
            t1< f1 t5>
            t2< f2 t6>
            t3< f3 t7>
            t4< f4 t8>
        """,
    )
