"""`python -m sol_solitaire` is `sol`."""

import sys

from sol_solitaire.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
