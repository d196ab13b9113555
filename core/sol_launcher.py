"""The `sol` command's entry point. It is outside the package, so that it runs before any import."""

import gc


def main() -> int:
    """Import sol and run it."""
    gc.disable()  # Imports leave almost no garbage, and looking for it slows the start.
    from sol_solitaire.cli import main

    return main.main()
