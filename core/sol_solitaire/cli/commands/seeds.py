"""`sol seeds`."""

from itertools import islice
from typing import Annotated

import typer

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.cli.start import from_flags
from sol_solitaire.cli.subcommands import new_app
from sol_solitaire.repl.json import print_json
from sol_solitaire.storage import saves, seeds
from sol_solitaire.storage.search import Search, Summary, summaries
from sol_solitaire.text.fitting import tabulated
from sol_solitaire.text.movefile import options_text
from sol_solitaire.text.plain import quoted

_RECENT = 15

command = new_app()
Name = Annotated[str, typer.Argument(metavar="NAME")]


@command.callback(invoke_without_command=True)
def show(
    context: typer.Context,
    everything: Annotated[bool, typer.Option("--all", help="Every deal ever played.")] = False,
    as_json: flags.JsonOption = False,
) -> None:
    """Show stored seeds: named ones, then recent deals."""
    if context.invoked_subcommand:
        return
    stored, played = seeds.named(), _played(everything)
    if as_json:
        print_json(
            {
                "named": [_fields(each) | {"name": each.name} for each in stored],
                "recent": [_fields(each) | {"result": each.result} for each in played.values()],
            }
        )
        return
    named = [(s.name, s.game, s.seed, options_text(s.options)) for s in stored]
    recent = list(played)
    if not named and not recent:
        console.say("No seed is stored yet. Each deal that you play will be here.")
        return
    for heading, rows in (("Named", named), ("Recent deals", recent)):
        if rows:
            console.say(heading, *(f"  {line}" for line in tabulated(rows)), "")
    console.say("To play one: sol play GAME --seed NUMBER, or --seed NAME")


def _played(everything: bool) -> dict[tuple[object, ...], Summary]:
    """The deals played, newest first, by their rows in the table, so that none is there twice."""
    search = Search([saves.UNFINISHED, saves.FINISHED], stale=True)
    seeded = (s for s in summaries(search, report=console.warn) if s.seed is not None)
    return {
        (save.game, save.seed, save.result or "", options_text(save.options)): save
        for save in islice(seeded, None if everything else _RECENT)
    }


def _fields(deal: seeds.StoredSeed | Summary) -> dict[str, object]:
    return {"game": deal.game, "options": deal.options, "seed": deal.seed}


@command.command()
def add(
    name: Name,
    game: flags.GameArgument,
    seed: Annotated[str, typer.Argument(metavar="SEED")],
    options: flags.OptionsOption = None,
) -> None:
    """Store a deal under a name."""
    start = from_flags(game, seed=seed, options=options)
    play = start.play_or_deal(start.game())
    assert play.seed is not None
    stored = seeds.add(name, play.game, play.seed)
    console.say(f"{play.game.title}, deal {stored.seed}, is stored as {quoted(stored.name)}.")


@command.command()
def remove(name: Name) -> None:
    """Forget a name."""
    old = seeds.remove(name)
    console.say(f"Removed {quoted(old.name)}, which was {old.game}, deal {old.seed}.")
