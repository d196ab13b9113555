from typing import Annotated

import sol_solitaire as sol
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game(
    "thirty-six",
    title="Thirty-Six",
    family="Klondike",
    skill="mostly skill",
    advice="Clear a pile before you start on the stock, which you see only once.",
)
def thirty_six(
    aces_out: Annotated[bool, "Whether aces go home as they are dealt."] = True,
) -> sol.Rules:
    """Six open piles of six, built in any suit. Nearly every deal rewards a little thought."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4),
        sol.Tableau(6, sol.Build.down(sol.ANY_SUIT), cards=6, lift=sol.Lift.RUN),
        *([HomeAsDealt("t", only=sol.Rank.ACE)] if aces_out else []),
    )
