"""Win rates against those of Blake and Gent, "The Winnability of Klondike Solitaire and Many Other
Patience Games", JAIR 85 (2026). A published rate outside our interval points to a fault."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from figures import Figure, survey

from sol_solitaire import FinishedRuns, Foundations, Rules, game, load_game
from sol_solitaire.tools import solve, wilson

DEALS, SECONDS, FIRST_SEED, Z_99 = 300, 0.3, 7001, 2.576
PUBLISHED = {
    "accordion deal=all": 99.99948,
    "american-canister": 5.606,
    "bakers-game": 75.053,
    "beleaguered-castle": 68.170,
    "black-hole": 86.944,
    "british-canister": 0.000129,
    "carpet spaces=auto": 95.186,
    "easthaven": 82.844,
    "eight-off": 99.8805,
    "fan": 48.776,
    "forecell": 85.617,
    "forecell build=suit": 10.564,
    "fortunes-favor": 99.9999879,
    "freecell": 99.998881,
    "freecell cells=0": 0.2137,
    "freecell cells=1": 19.348,
    "freecell cells=2": 79.544,
    "freecell cells=3": 99.3583,
    "freecell piles=4": 0.00866,
    "freecell piles=5": 3.859,
    "freecell piles=6": 61.421,
    "freecell piles=7": 98.857,
    "golf kings=queen": 45.109,
    "king-albert": 68.542,
    "klondike": 81.945,
    "klondike draw=1": 90.480,
    "mrs-mop": 97.992,
    "northwest-territory": 68.369,
    "raglan": 81.226,
    "seahaven-towers": 89.332,
    "siegecraft groups=no": 99.136,
    "simple-simon": 97.450,
    "somerset": 53.725,
    "spanish-patience foundations=suit spaces=any": 99.863,
    "spider": 98.487,
    "spiderette": 99.620,
    "streets-and-alleys groups=no": 51.187,
    "stronghold groups=no": 97.379,
    "thirty-six aces-out=no": 94.674,
    "trigon": 15.996,
    "will-o-the-wisp": 99.9240,
}


SINGLY_HOME = ("mrs-mop", "simple-simon", "spider", "spiderette", "will-o-the-wisp")
"""Their rates come from Solvitaire, whose presets for them set a key that its parser never reads.
So it sends cards home one at a time, from the ace up, and we must measure that game too."""


@cache
def with_ordinary_foundations(id):
    usual = load_game(id)
    kinds = [Foundations(k.count) if isinstance(k, FinishedRuns) else k for k in usual.rules.kinds]
    words = usual.rules.words
    return game(id)(lambda: Rules(*kinds, *words, pack=usual.rules.pack))()


def verdict(id, seed):
    variant = with_ordinary_foundations(id)
    return solve(variant, variant.deal(seed), SECONDS).verdict


def won_and_lost(name, deals):
    if name not in SINGLY_HOME:
        found = survey(name, f"--time={SECONDS}", deals=deals, seed=FIRST_SEED)
        return found["won"], found["lost"]
    with ProcessPoolExecutor() as pool:
        verdicts = list(pool.map(partial(verdict, name), range(FIRST_SEED, FIRST_SEED + deals)))
    return verdicts.count("winnable"), verdicts.count("unwinnable")


def measure():
    for name, published in PUBLISHED.items():
        deals = 5000 if name == "freecell cells=0" else DEALS  # It expects too few wins in fewer.
        won, lost = won_and_lost(name, deals)
        low = round(100 * wilson(won, deals, Z_99)[0], 7)
        high = round(100 * wilson(deals - lost, deals, Z_99)[1], 7)
        name += " with ordinary foundations" * (name in SINGLY_HOME)
        counts = f"won {won}, lost {lost}, undecided {deals - won - lost}"
        yield Figure(f"{name}, {counts}; published", published, "%", at_most=high, at_least=low)
