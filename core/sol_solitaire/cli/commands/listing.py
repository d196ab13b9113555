"""`sol list`."""

import json
from collections import Counter
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.plugins.discovery import Package
from sol_solitaire.plugins.faults import PluginError, cause_of
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import (
    NO_GAMES,
    claimants,
    clash,
    game_ids,
    installed_games,
    search_key,
)
from sol_solitaire.rules.game import GameType
from sol_solitaire.text.fitting import tabulated
from sol_solitaire.text.plain import quoted


def command(
    word: Annotated[str, typer.Argument(help="Part of a title, alias or family.")] = "",
    as_json: flags.JsonOption = False,
) -> None:
    """Show the installed games."""
    found = [(package, game) for package, game in installed_games() if _matches(game, word)]
    for id, claims in Counter(game.id for _, game in found).items():
        if claims > 1:
            console.warn(clash(claimants(id)))
    games = [facts for package, game in found if (facts := _facts(package, game))]
    if as_json:
        console.say(json.dumps(games))
    elif games:
        columns = ("id", "title", "packs", "family", "skill")
        rows = ([game[column] or "" for column in columns] for game in games)
        console.say(*tabulated([("GAME", "TITLE", "PACKS", "FAMILY", "SKILL"), *rows]))
    else:
        console.say(f"No game matches {quoted(word)}." if game_ids() and word else NO_GAMES)


def _matches(game: GameType, word: str) -> bool:
    names = (game.id, game.title, game.family or "", *game.aliases)
    return any(search_key(word) in search_key(name) for name in names)


def _facts(package: Package, game: GameType) -> dict[str, object] | None:
    try:
        cards = len(game().rules.pack)
    except (Exception, SystemExit) as error:
        plugins().report(PluginError(package.name, cause_of(error)))
        return None
    return {
        "id": game.id,
        "title": game.title,
        "distribution": package.name,
        "version": package.version,
        "aliases": game.aliases,
        "packs": -(-cards // 52),
        "family": game.family,
        "skill": game.skill,
    }
