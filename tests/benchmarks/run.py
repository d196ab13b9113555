"""Runs each bench_NAME.py here, or those named, and fails if a figure misses its target."""

import importlib
import os
import sys
import tempfile
from pathlib import Path


def main(names):
    here = Path(__file__).parent
    sys.path.append(str(here.parent))
    os.environ.pop("PYTHONUNBUFFERED", None)
    names = names or sorted(path.stem.removeprefix("bench_") for path in here.glob("bench_*.py"))
    missed = False
    for name in names:
        with tempfile.TemporaryDirectory() as home:
            os.environ["SOL_HOME"] = home
            for figure in importlib.import_module(f"bench_{name}").measure():
                print(figure, flush=True)
                missed |= figure.missed
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
