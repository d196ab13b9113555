"""A game's rules page. It joins the sentences of the game's words, so it agrees with play."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sol_solitaire.model.cards import Rank, Suit
from sol_solitaire.model.moves import DEAL
from sol_solitaire.model.phrases import capitalised, counted, listed, one
from sol_solitaire.rules import opening
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.options import as_text
from sol_solitaire.rules.overrides import overrides, own_sentences
from sol_solitaire.rules.rules import goal_of, opening_of
from sol_solitaire.rules.table import Pile, pile_ranges
from sol_solitaire.rules.terms import Start
from sol_solitaire.rules.vocabulary.dealing import Dealing, how_often
from sol_solitaire.rules.vocabulary.goals import Objective
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.openings import Opening
from sol_solitaire.rules.vocabulary.piles import Stock
from sol_solitaire.rules.vocabulary.word import Word
from sol_solitaire.text.echo import described
from sol_solitaire.text.fitting import wrapped

_EXAMPLE_DEALS = 20
_MOST_RUNS = 3
_LISTS = ("Layout", "Moves", "Options")


def rules_page(game: Game, width: int, related: Sequence[str] = ()) -> list[str]:
    """Everything that a player needs to know, wrapped to a width."""
    about = game.type
    aliases = f"Also called {listed(about.aliases)}." if about.aliases else ""
    lines = wrapped(f"{game.title}. {about.summary} {aliases}".strip(), width)
    for heading, paragraphs in sections(game, related).items():
        lines += ["", heading]
        for paragraph in paragraphs:
            lines += wrapped(f"  {paragraph}", width, "    " if heading in _LISTS else "  ")
    return lines


def sections(game: Game, related: Sequence[str] = ()) -> dict[str, list[str]]:
    """The page's paragraphs under their headings, less the headings that have none."""
    about, rules = game.type, game.rules
    kinds = [list(piles) for _, piles in groupby(game.piles, key=lambda pile: pile.kind)]
    page = {
        "Goal": [goal_of(rules).sentence(game.piles)],
        "Layout": [_pack(game), *(_layout(game, piles) for piles in kinds)],
        "Moves": list(_moves(game, kinds)),
        "Score": own_sentences(rules.scoring) if rules.scoring else [],
        "Chances": [_chances(game)],
        "Options": list(_options(game)),
        "Example": [_example(game)],
        "Advice": [about.advice or ""],
        "Related": [f"{listed(related)}." if related else ""],
    }
    return {heading: [*filter(None, texts)] for heading, texts in page.items() if any(texts)}


def _chances(game: Game) -> str:
    about = game.type
    rates = (
        ("Following hints, which never peek, wins", about.hint_wins),
        ("With all cards known, the solver wins", about.solver_wins),
    )
    sentences = [f"{who} {_roughly(rate)}." for who, rate in rates if rate is not None]
    if about.difficulty:
        sentences.insert(0, f"{capitalised(about.difficulty)}.")
    if sentences and game.changed_options:
        sentences.append("That is with the default options.")
    return " ".join(sentences)


def _roughly(per_cent: int) -> str:
    if per_cent >= 95:
        return "nearly every deal"
    if per_cent >= 5:
        return f"about {counted((per_cent + 5) // 10, 'deal')} in 10"
    return "a few deals in 100" if per_cent else "hardly any deal"


def _named(piles: Sequence[Pile]) -> str:
    noun = piles[0].kind.noun + "s" * (len(piles) > 1)
    return f"{capitalised(noun)} {pile_ranges(piles)}"


def _pack(game: Game) -> str:
    pack = game.rules.pack
    ranks, suits = sorted({card.rank for card in pack}), sorted({card.suit for card in pack})
    only = f" in {listed(suit.word for suit in suits)}" if len(suits) < 4 else ""
    if missing := [f"{rank.word}s" for rank in Rank if rank not in ranks]:
        only += f", with no {listed(missing, 'or')}"
    return f"{counted(len(pack), 'card')}{only}."


def _layout(game: Game, piles: Sequence[Pile]) -> str:
    kind, dealt = piles[0].kind, game.deal(game.type.seeds[0])
    own_opening = "lay_out" in overrides(game.rules) or type(opening_of(game.rules)) is not Opening
    if starter := opening.starter_of(piles[0]):
        first = f"{one(starter.rank)}{' on each' * (len(piles) > 1)}"
        first = str(starter) if isinstance(kind.laid_out, Suit) else first
        return f"{_named(piles)}: {first} to start with."
    if kind.start is Start.BASE and kind.laid_out:
        return f"{_named(piles)}: one card on f1, whose rank is the base rank."
    counts = [opening.dealt_to(pile) for pile in piles]
    if isinstance(kind, Stock) and dealt["s"]:
        return f"{_named(piles)}: the other {counted(len(dealt['s']), 'card')}, face down."
    if not any(counts):
        spread = own_opening and any(dealt[pile.name] for pile in piles)
        return f"{_named(piles)}: {'as dealt by the rule below' if spread else 'empty'}."
    hidden, faces = [opening.face_down_in(pile) for pile in piles], "face up"
    if kind.face_down is True:
        showing = any(kind.showing(dealt[pile.name]) for pile in piles)
        faces = "face down where covered" if showing else "face down"
    elif any(hidden):
        faces = f"face up but for the lowest {_shares(piles, hidden)}"
    elif len(dealt[piles[0].name]) > kind.showing(dealt[piles[0].name]):
        faces = "squared so that only the top one shows"
    sink = f" {capitalised(kind.to_bottom.word)}s sink to the bottom." if kind.to_bottom else ""
    return f"{_named(piles)}: {_shares(piles, counts)}, {faces}.{sink}"


def _shares(piles: Sequence[Pile], numbers: Sequence[int]) -> str:
    """`4 cards each`, `7 cards in t1 to t4 and 6 cards in t5 to t8`, or `1, 2 and 3 cards`."""
    runs = [(n, [*alike]) for n, alike in groupby(piles, key=lambda pile: numbers[pile.place])]
    if len(runs) == 1:
        return counted(numbers[0], "card") + " each" * (len(piles) > 1)
    if len(runs) > _MOST_RUNS:
        return f"{listed(numbers)} cards"
    return listed(f"{counted(n, 'card')} in {pile_ranges(alike)}" for n, alike in runs if n)


def _moves(game: Game, kinds: Sequence[Sequence[Pile]]) -> Iterator[str]:
    """A paragraph for each kind of pile, and then the rules that belong to no one kind."""
    rules = game.rules
    own_deal = "deal" in overrides(rules) | overrides(rules.stock)
    words = [
        word
        for word in sorted(game.program.words, key=lambda word: not isinstance(word, Keyword))
        if not isinstance(word, Objective) and not (own_deal and isinstance(word, Dealing))
    ]
    for piles in kinds:
        about = [word for word in words if _is_about(word, game, piles)]
        words = [word for word in words if word not in about]
        sentences = [*(word.sentence(game.piles) for word in about), *own_sentences(piles[0].kind)]
        if any(sentences):
            yield f"{_named(piles)}: {' '.join(filter(None, sentences))}"
    for word in words:
        piles, sentence = word.select(game.piles), word.sentence(game.piles)
        yield f"{capitalised(pile_ranges(piles))}: {sentence}" if piles and sentence else sentence
    yield from own_sentences(rules)
    if rules.redeals != 0 and (own_deal or not (rules.stock and rules.stock.onto)):
        yield f"You may redeal {how_often(rules.redeals)}, by typing deal."


def _is_about(word: Word, game: Game, piles: Sequence[Pile]) -> bool:
    own = set(word.select(game.piles))
    return own == set(piles) or (isinstance(word, Keyword) and own <= set(piles))


def _options(game: Game) -> Iterator[str]:
    for option in game.type.options.values():
        now, default = game.options[option.name], as_text(option.default)
        usual = "" if now == default else f" The default is {default}."
        yield f"-o {option.name}={now} ({option.allowed}): {option.help}{usual}"


def _example(game: Game) -> str:
    for seed in [seed for seed in game.type.seeds[: _EXAMPLE_DEALS + 1] if seed]:
        position = game.deal(seed)
        for move in game.moves(position):
            if move != DEAL:
                return f'In deal {seed}, type "{move}": {described(game, position, move)}.'
    return 'Type "deal" to begin. "moves" lists what you can do.'
