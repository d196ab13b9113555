"""How many deals the solver decides in two seconds."""

from figures import Figure, survey

from sol_solitaire.tools import game_ids

FIRST_SEED, LIMIT = 5001, "--time=2"
MOST_UNDECIDED = dict.fromkeys(
    """accordion amazons auld-lang-syne australian-patience bakers-dozen baroness beleaguered-castle
    betsy-ross bisley blockade blondes-and-brunettes bristol busy-aces calculation canfield
    capricieuse deuces scorpion storehouse will-o-the-wisp""".split(),  # noqa: SIM905
    5,
) | {"aces-up": 30, "alhambra": 30}


def measure():
    for id, most in sorted(MOST_UNDECIDED.items()):
        found = survey(id, LIMIT, deals=50, seed=FIRST_SEED)
        name = f"{id}, won {found['won']}, lost {found['lost']}; undecided"
        yield Figure(name, 100 * found["undecided"] / found["deals"], "%", at_most=most)
    undecided = {id: survey(id, LIMIT, deals=10, seed=FIRST_SEED)["undecided"] for id in game_ids()}
    print("     half or more undecided:", *(id for id, count in undecided.items() if count >= 5))
    decided = 100 - 10 * sum(undecided.values()) / len(undecided)
    yield Figure("decided, over 10 deals of every game", decided, "%", at_least=90)
