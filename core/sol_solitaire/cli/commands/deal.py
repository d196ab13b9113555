"""`sol deal`."""

from sol_solitaire import console
from sol_solitaire.cli import flags
from sol_solitaire.cli.start import from_flags
from sol_solitaire.plugins.extensions import find_format
from sol_solitaire.text.movefile import position_text


def command(
    game: flags.GameArgument,
    seed: flags.SeedOption = None,
    daily: flags.DailyOption = False,
    options: flags.OptionsOption = None,
    format: flags.FormatOption = None,
) -> None:
    """Print an opening as position text."""
    start = from_flags(game, seed=seed, daily=daily, options=options)
    play = start.play_or_deal(start.game())
    if format:
        text = find_format(format).write_position(play.game, play.opening)
        if seed is None:
            console.warn(f"Deal {play.seed}.")
    else:
        text = position_text(play.game, play.opening, play.seed)
    console.say(*text.splitlines())
