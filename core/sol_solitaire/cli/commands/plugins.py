"""`sol plugins`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.cli.subcommands import new_app, plugin_commands
from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.plugins.disabled import change_disabled
from sol_solitaire.plugins.health import examine
from sol_solitaire.plugins.makers import SOL
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import game_ids
from sol_solitaire.plugins.requirements import normalised
from sol_solitaire.repl.session import plugin_prompt_commands
from sol_solitaire.text.fitting import tabulated
from sol_solitaire.text.plain import quoted

command = new_app()
Name = Annotated[str, typer.Argument(metavar="NAME", help="A distribution, a game or a tool.")]


@command.callback(invoke_without_command=True)
def show(context: typer.Context, as_json: flags.JsonOption = False) -> None:
    """Show every plugin, with its version, origin and health."""
    if context.invoked_subcommand:
        return
    plugins().quiet = True
    plugin_commands()
    for game in game_ids() or [""]:
        plugin_prompt_commands(game)
    reports = examine()
    if as_json:
        console.say(json.dumps([asdict(report) for report in reports]))
        return
    rows = [
        (
            each.name,
            each.version,
            each.origin,
            " ".join([each.health + (":" if each.notes else ""), *each.notes]),
        )
        for each in reports
    ]
    heading = ("PLUGIN", "VERSION", "ORIGIN", "HEALTH")
    console.say(*tabulated([heading, *rows]) if rows else ["No plugin is installed."])


@command.command()
def disable(name: Name) -> None:
    """Stop loading a plugin. Its saved games are kept."""
    name = normalised(name)
    if not _spellings(name):
        known = {each for package in plugins().packages for each in _spellings(package.name)}
        advice = did_you_mean(name, known) or " sol plugins lists them."
        raise SolError(f"There is no plugin {quoted(name)}.{advice}")
    change_disabled(plugins().packages, add={name}, remove=set())
    console.say(f"{name} is disabled. To have it back: sol plugins enable {name}")


@command.command()
def enable(name: Name) -> None:
    """Load a disabled plugin again."""
    name = normalised(name)
    names = {name, *_spellings(name)}
    # A list that was edited by hand may spell a name in any way.
    listed = {
        each for each in plugins().disabled if normalised(each).removeprefix(f"{SOL}:") in names
    }
    if not _spellings(name) and not listed:
        raise SolError(f"There is no plugin {quoted(name)}. sol plugins lists them.")
    change_disabled(plugins().packages, add=set(), remove=names | listed)
    console.say(f"{name} is enabled.")


def _spellings(name: str) -> set[str]:
    """The names under which the plugin that has this name could have been disabled."""
    found = set()
    for package in plugins().packages:
        entries = {normalised(point.name) for point in package.entry_points or ()}
        if name == package.name:
            found |= {name, *entries}
        elif name in entries:
            found |= {name, package.name}
    return found
