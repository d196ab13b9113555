"""Win rates against those of Blake and Gent, "The Winnability of Klondike Solitaire and Many Other
Patience Games", JAIR 85 (2026). A published rate outside our interval points to a fault."""

from math import sqrt

from figures import Figure, survey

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


def wilson(wins, deals, side):
    """One end of the 99% interval, in per cent."""
    spread = side * Z_99 * sqrt(wins * (deals - wins) / deals + Z_99**2 / 4)
    return round(100 * (wins + Z_99**2 / 2 + spread) / (deals + Z_99**2), 7)


def measure():
    for name, published in PUBLISHED.items():
        deals = 5000 if name == "freecell cells=0" else DEALS  # It expects too few wins in fewer.
        found = survey(name, f"--time={SECONDS}", deals=deals, seed=FIRST_SEED)
        won, lost = found["won"], found["lost"]
        low, high = wilson(won, deals, -1), wilson(deals - lost, deals, 1)
        counts = f"won {won}, lost {lost}, undecided {deals - won - lost}"
        yield Figure(f"{name}, {counts}; published", published, "%", at_most=high, at_least=low)
