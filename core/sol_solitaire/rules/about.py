"""What a list of games says of each. sol's wheel holds this for the games that it carries."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sol_solitaire.model.cards import EVERY_CARD, JOKER
from sol_solitaire.rules.build import ALTERNATING_COLOURS, ANY_SUIT, SAME_SUIT, Ladder
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.rules.options import as_text
from sol_solitaire.rules.rules import Rules
from sol_solitaire.rules.terms import Lift

CATALOGUE = "catalogue.json"
POPULAR = "popular"

_PILES = {"c": "cells", "r": "reserve", "s": "stock", "w": "waste", "f": "foundations"}
_SUITS = {SAME_SUIT: "in suit", ANY_SUIT: "any suit", ALTERNATING_COLOURS: "alternating colours"}


class About(NamedTuple):
    """The facts about a game that can be listed without importing it."""

    id: str
    title: str
    summary: str
    aliases: Sequence[str]
    presets: Mapping[str, Mapping[str, str]]
    family: str | None
    variant_of: str | None
    inventor: str | None
    skill: str | None
    tags: Sequence[str]
    packs: int
    traits: Sequence[str]
    """What a search can ask of its rules, such as `cells` or `no redeal`."""
    is_open: bool | None
    """Whether every card shows from the start; or None if it has not been dealt to find out."""
    difficulty: str | None
    solver_win_percent: int | None
    hint_win_percent: int | None
    solver_loss_percent: int | None
    deals_surveyed: int | None
    casual_win_percent: int | None

    @staticmethod
    def of(game: GameType, rules: Rules, dealt: Game | None = None) -> "About":
        """The facts of a game, given its rules under its default options."""
        presets = {
            name: {option: as_text(value) for option, value in options.items()}
            for name, options in game.presets.items()
        }
        cards = len(rules.pack) - rules.pack.count(JOKER)
        return About(
            *(game.id, game.title, game.summary, game.aliases, presets),
            *(game.family, game.variant_of, game.inventor, game.skill, game.tags),
            packs=-(-cards // len(EVERY_CARD)),
            traits=sorted(set(_traits(rules))),
            is_open=is_open(dealt) if dealt else None,
            difficulty=game.difficulty,
            solver_win_percent=game.solver_win_percent,
            hint_win_percent=game.hint_win_percent,
            solver_loss_percent=game.solver_loss_percent,
            deals_surveyed=game.deals_surveyed,
            casual_win_percent=game.casual_win_percent,
        )

    @property
    def is_variant(self) -> bool:
        """Whether a list may keep it under its family: it varies another, and is not well known."""
        return bool(self.variant_of) and POPULAR not in self.tags

    @property
    def standing(self) -> int:
        """0 for a well-known game, 2 for a variant, and 1 for the rest."""
        return 2 if self.is_variant else int(POPULAR not in self.tags)


def is_open(game: Game) -> bool:
    """Whether every card shows from the start."""
    return not game.unseen(game.deal(game.type.seeds[0]))


def _traits(rules: Rules) -> Iterator[str]:
    letters = {kind.letter for kind in rules.kinds}
    yield from (word if letter in letters else f"no {word}" for letter, word in _PILES.items())
    yield "no redeals" if rules.redeals == 0 else "redeals"
    yield "pairing" if any(kind.removes_pairs for kind in rules.kinds) else "building"
    if JOKER in rules.pack:
        yield "jokers"
    tableau = [kind for kind in rules.kinds if kind.letter == "t"]
    yield "no groups" if all(kind.lift in (Lift.NONE, Lift.TOP) for kind in tableau) else "groups"
    for kind in tableau:
        if isinstance(build := kind.build, Ladder):
            yield from [_SUITS[build.suits]] if build.suits in _SUITS else []
            yield from ["up or down"] if len(build.steps) > 1 else []
