"""A Gymnasium environment's speed, and the time that a sweep takes."""

import random
import time

import gymnasium
from figures import SOL, Figure, cost_of

STEPS = 200_000
SWEEPS = ("freecell", "cells=1,2,3"), ("klondike", "redeals=0,2,unlimited")


def steps_a_second(id):
    """With Gymnasium's usual wrappers, and counting the choice of each action and every reset."""
    env, dice = gymnasium.make(f"sol_solitaire.gym:sol/{id}-v0"), random.Random(1)
    _, info = env.reset(seed=1)
    began = time.perf_counter()
    for _ in range(STEPS):
        legal = info["action_mask"].nonzero()[0]
        *_, terminated, truncated, info = env.step(legal[dice.randrange(len(legal))])
        if terminated or truncated:
            _, info = env.reset()
    return STEPS / (time.perf_counter() - began)


def measure():
    yield Figure("steps in Klondike", steps_a_second("klondike"), " a second", at_least=50_000)
    for id, option in SWEEPS:
        for players in ("random,casual,hint", "casual,hint,solver"):
            seconds, *_ = cost_of(SOL, "survey", id, "-o", option, "--player", players)
            yield Figure(f"100 deals of {id}, {option}, {players}", seconds, " s", at_most=60)
