"""A game's rules page. It joins the sentences of the game's words, so it agrees with play."""

from collections.abc import Iterator

from sol_solitaire.model.moves import DEAL, Move
from sol_solitaire.model.phrases import listed
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.options import as_text
from sol_solitaire.rules.overrides import own_sentences
from sol_solitaire.rules.rules import goal_of
from sol_solitaire.text.chances import chances
from sol_solitaire.text.echo import described
from sol_solitaire.text.fitting import wrapped
from sol_solitaire.text.movefile import options_text
from sol_solitaire.text.related import Relatives
from sol_solitaire.text.rulespage_layout import layout_paragraphs
from sol_solitaire.text.rulespage_moves import moves_paragraphs

_EXAMPLE_DEALS = 20
_LISTS = ("Layout", "Moves", "Options", "Related")


def rules_page(game: Game, width: int, related: Relatives | None = None) -> list[str]:
    """Everything that a player needs to know, wrapped to a width."""
    about = game.type
    aliases = f"Also called {listed(about.aliases)}." if about.aliases else ""
    inventor = f"Invented by {about.inventor}." if about.inventor else ""
    lines = wrapped(
        " ".join(filter(None, [f"{game.title}.", about.summary, inventor, aliases])), width
    )
    for heading, paragraphs in sections(game, related).items():
        lines += ["", heading]
        for paragraph in paragraphs:
            lines += wrapped(f"  {paragraph}", width, "    " if heading in _LISTS else "  ")
    return lines


def sections(game: Game, related: Relatives | None = None) -> dict[str, list[str]]:
    """The page's paragraphs under their headings, less the headings that have none."""
    about, rules = game.type, game.rules
    page = {
        "Goal": [goal_of(rules).sentence(game.piles)],
        "Layout": list(layout_paragraphs(game)),
        "Moves": list(moves_paragraphs(game)),
        "Score": own_sentences(rules.scoring)[-1:],
        "Chances": [chances(game)],
        "Options": list(_options(game)),
        "Example": [_example(game)],
        "Advice": [about.advice or ""],
        "Related": list(related.sentences(about.family)) if related else [],
    }
    return {heading: [*filter(None, texts)] for heading, texts in page.items() if any(texts)}


def _options(game: Game) -> Iterator[str]:
    for option in game.type.options.values():
        now, default = game.options[option.name], as_text(option.default)
        usual = "" if now == default else f" The default is {default}."
        yield f"-o {option.name}={now} ({option.allowed}): {option.help}{usual}"
    for name, options in game.type.presets.items():
        typed = options_text({option: as_text(value) for option, value in options.items()})
        yield f"{name} is this game with {typed}."


def _is_a_poor_example(game: Game, move: Move) -> bool:
    """Whether it takes a card back from home, or only from one cell to another."""
    source, target = game.piles[move.source], game.piles[move.target]
    return source.kind.home or source.letter == target.letter == "c"


def _example(game: Game) -> str:
    for seed in [seed for seed in game.type.seeds[: _EXAMPLE_DEALS + 1] if seed]:
        position = game.deal(seed)
        for move in game.moves(position):
            if move != DEAL and not _is_a_poor_example(game, move):
                return f'In deal {seed}, type "{move}": {described(game, position, move)}.'
    return 'Type "deal" to begin. "moves" lists what you can do.'
