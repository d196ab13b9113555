from importlib.metadata import entry_points


def load_game(id, **options):
    (ep,) = entry_points(group="sol.games", name=id)
    return next(g for g in ep.load().sol_games() if g.id == id)(**options)
