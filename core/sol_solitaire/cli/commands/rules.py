"""`sol rules`."""

from sol_solitaire.cli import flags
from sol_solitaire.cli.start import from_flags
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import installed_games
from sol_solitaire.repl.display import Screen
from sol_solitaire.text.rulespage import rules_page


def command(game: flags.GameArgument, options: flags.OptionsOption = None) -> None:
    """Show a game's rules and options."""
    chosen = from_flags(game, options=options).game()
    family = chosen.type.family
    plugins().quiet = True  # Another game's fault has no place on this one's page.
    others = installed_games() if family else ()
    related = [
        other.title for _, other in others if other.family == family and other.id != chosen.id
    ]
    screen = Screen()
    screen.show(rules_page(chosen, screen.size[0], related))
