"""`sol rules`."""

from sol_solitaire.cli import flags
from sol_solitaire.cli.start import from_flags
from sol_solitaire.plugins.catalogue import relatives_of
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.repl.display import Display
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.options import as_text
from sol_solitaire.text.rulespage import rules_page, sections


def command(
    game: flags.GameArgument, options: flags.OptionsOption = None, as_json: flags.JsonOption = False
) -> None:
    """Show a game's rules and options."""
    chosen = from_flags(game, options=options).game()
    plugins().quiet = True  # Another game's fault has no place on this one's page.
    related = relatives_of(chosen.type)
    if as_json:
        from sol_solitaire.repl.json import print_json

        print_json(_as_data(chosen) | {"sections": sections(chosen, related)})
        return
    display = Display()
    display.show(rules_page(chosen, display.size[0], related))


def _as_data(game: Game) -> dict[str, object]:
    about = game.type
    return {
        "game": game.id,
        "title": game.title,
        "summary": about.summary,
        "aliases": list(about.aliases),
        "family": about.family,
        "variant_of": about.variant_of,
        "inventor": about.inventor,
        "options": game.options,
        "available_options": [
            {
                "name": each.name,
                "default": as_text(each.default),
                "allowed": each.allowed,
                "help": each.help,
            }
            for each in about.options.values()
        ],
        "piles": [{"name": pile.name, "kind": pile.kind.noun} for pile in game.piles],
    }
