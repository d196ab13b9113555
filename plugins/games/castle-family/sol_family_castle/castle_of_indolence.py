import sol_solitaire as sol


@sol.game(
    "castle-of-indolence",
    title="Castle of Indolence",
    family="Castle",
    variant_of="streets-and-alleys",
    skill="mostly skill",
)
def castle_of_indolence() -> sol.Rules:
    """Streets and Alleys with a second pack in four open reserves, and foundations that ignore
    suits. Cards move one at a time."""
    return sol.Rules(
        sol.Reserve(4, cards=13, face_down=False, layout=sol.Layout.FAN),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(8, sol.Build.down(sol.ANY_SUIT), cards=[7] * 4 + [6] * 4),
        pack=sol.pack(2),
        shape="""
            . . . . f1-f8
            r1-r4v t1-t8
        """,
    )
