from typing import Annotated, Literal

import sol_solitaire as sol


@sol.game(
    "backbone",
    family="Forty Thieves",
    skill="mostly skill",
    presets={"Backbone Plus": {"piles": 10}},
    advice="Read both reserves from the top, and build the tableau to receive them.",
)
def backbone(
    ribs: Annotated[Literal[9, 11], "How many cards each long reserve has."] = 11,
    redeals: Annotated[Literal[0, 1], "How often the waste may be turned over."] = 0,
    reserve_to_space: Annotated[bool, "Whether a reserve card may fill a space."] = True,
    piles: Annotated[Literal[8, 10], "How many piles the tableau has."] = 8,
) -> sol.Rules:
    """Two long reserves lie open, with one card across them both. You can see your troubles
    coming."""
    last_row = ". . r3 s w" if piles == 8 else "r3 t9< . . t10> . \n s w"
    return sol.Rules(
        sol.Stock(redeals=redeals),
        sol.Waste(),
        sol.Reserve(
            3,
            cards=[ribs, ribs, 1],
            face_down=False,
            covered_by={1: [3], 2: [3]},
            layout=sol.Layout.SIDEWAYS,
        ),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            piles,
            sol.Build.down(sol.SAME_SUIT),
            cards=1,
            start_sources="" if reserve_to_space else "w f t",
        ),
        pack=sol.pack(2),
        shape=f"""
            f1 t1< r1v r2v t5> f5
              f2 t2< . . t6> f6
              f3 t3< . . t7> f7
              f4 t4< . . t8> f8
            {last_row}
        """,
    )
