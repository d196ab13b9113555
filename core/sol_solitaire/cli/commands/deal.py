"""`sol deal`."""

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.cli.start import from_flags
from sol_solitaire.play import Play
from sol_solitaire.plugins.extensions import find_format
from sol_solitaire.text.movefile import position_text


def command(
    game: flags.GameArgument,
    seed: flags.SeedOption = None,
    daily: flags.DailyOption = False,
    options: flags.OptionsOption = None,
    format: flags.FormatOption = None,
    as_json: flags.JsonOption = False,
) -> None:
    """Print an opening as position text."""
    start = from_flags(game, seed=seed, daily=daily, options=options)
    play = start.play_or_deal(start.game())
    if format:
        text = find_format(format).write_position(play.game, play.opening)
        if seed is None and not as_json:
            console.warn(f"Deal {play.seed}.")
    else:
        text = position_text(play.game, play.opening, play.seed)
    if as_json:
        from sol_solitaire.repl.json import print_json

        print_json(_opening_of(play) | {"text": text})
    else:
        console.say(*text.splitlines())


def _opening_of(play: Play) -> dict[str, object]:
    """All that position text says, so the face-down cards too."""
    return {
        "game": play.game.id,
        "options": play.game.options,
        "seed": play.seed,
        "redeals": play.opening.redeals,
        "shuffle": play.opening.shuffle_key,
        "piles": {name: list(map(repr, cards)) for name, cards in play.opening.items()},
    }
