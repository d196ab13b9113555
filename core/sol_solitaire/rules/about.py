"""What a list of games says of each. sol's wheel holds this for the games that it carries."""

from collections.abc import Sequence
from typing import NamedTuple

from sol_solitaire.rules.game import GameType
from sol_solitaire.rules.rules import Rules

CATALOGUE = "catalogue.json"


class About(NamedTuple):
    """The facts about a game that can be listed without importing it."""

    id: str
    title: str
    summary: str
    aliases: Sequence[str]
    family: str | None
    skill: str | None
    tags: Sequence[str]
    packs: int
    difficulty: str | None
    solver_win_percent: int | None
    hint_win_percent: int | None
    solver_loss_percent: int | None
    deals_surveyed: int | None
    casual_win_percent: int | None

    @staticmethod
    def of(game: GameType, rules: Rules) -> "About":
        """The facts of a game, given its rules under its default options."""
        names = game.id, game.title, game.summary, game.aliases
        packs, rates = -(-len(rules.pack) // 52), (game.solver_win_percent, game.hint_win_percent)
        kind, survey = (
            (game.family, game.skill, game.tags),
            (game.solver_loss_percent, game.deals_surveyed, game.casual_win_percent),
        )
        return About(*names, *kind, packs, game.difficulty, *rates, *survey)
