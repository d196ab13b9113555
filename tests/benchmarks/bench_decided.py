"""How many deals the solver decides in a given time, on one core."""

from figures import Figure, survey

from sol_solitaire.tools import game_ids

FIRST_SEED = 5001
TARGETS = [
    ("spider", 0.3, 100, "won", 85),
    ("spider", 2, 100, "won", 95),
    ("mrs-mop", 2, 100, "decided", 90),
    ("tripeaks", 2, 200, "decided", 99),
    ("golf", 2, 200, "decided", 99),
    ("elevator", 2, 200, "decided", 99),
    ("pyramid", 2, 200, "decided", 97),
    ("aces-up", 2, 60, "decided", 70),
    ("klondike", 1, 1000, "decided", 98.5),
]
"""A game, the seconds for each deal, how many deals, what is counted, and the least per cent."""


def measure():
    for id, seconds, deals, what, least in TARGETS:
        found = survey(id, f"--time={seconds}", "--jobs=1", deals=deals, seed=FIRST_SEED)
        count = found["won"] + (found["lost"] if what == "decided" else 0)
        name = f"{id} in {seconds} s, won {found['won']}, lost {found['lost']} of {deals}; {what}"
        yield Figure(name, 100 * count / deals, "%", at_least=least)
    undecided = {
        id: survey(id, "--time=2", "--jobs=1", deals=10, seed=FIRST_SEED)["undecided"]
        for id in game_ids()
    }
    print("     half or more undecided:", *(id for id, count in undecided.items() if count >= 5))
    decided = 100 - 10 * sum(undecided.values()) / len(undecided)
    yield Figure("decided in 2 s, over 10 deals of every game", decided, "%", at_least=94)
