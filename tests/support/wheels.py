"""Real wheels, really installed."""

import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

UV = str(Path(sys.executable).with_name("uv"))

GAME = """
from sol_solitaire import *

{extra}

@game("{id}", aliases={aliases!r})
def declared():
    return {rules}(Stock(), Waste(), Foundations(4), Tableau(4, Build.down(ANY_SUIT), cards=1))

@hookimpl
def sol_games():
    return [declared]
"""


def game_source(id, extra="", rules="Rules", aliases=()):
    return GAME.format(id=id, extra=textwrap.dedent(extra), rules=rules, aliases=aliases)


def write_wheel(
    folder,
    name,
    source,
    *,
    games=(),
    words=(),
    tool=False,
    requires="sol-solitaire>=0.1",
    version="1.0",
):
    module = name.replace("-", "_")
    # A dict gives each game's function. Otherwise the module has a `sol_games` hook.
    named = (
        f"{id} = {module}" + (f":{games[id]}" if isinstance(games, dict) else "") for id in games
    )
    offered = (f"{word} = {module}:{word}" for word in words)
    points = "".join(f"{line}\n" for line in ["[sol.games]", *named, "[sol.words]", *offered])
    info = f"{module}-{version}.dist-info"
    contents = {
        f"{module}.py": textwrap.dedent(source),
        f"{info}/METADATA": (
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nRequires-Dist: {requires}\n"
        ),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": points + f"[sol.plugins]\n{name} = {module}\n" * tool,
    }
    contents[f"{info}/RECORD"] = "".join(f"{file},,\n" for file in [*contents, f"{info}/RECORD"])
    path = Path(folder, f"{module}-{version}-py3-none-any.whl")
    with zipfile.ZipFile(path, "w") as wheel:
        for file, text in contents.items():
            wheel.writestr(file, text)
    return path


def install_into(site, *projects):
    command = [UV, "pip", "install", "--quiet", "--no-deps", "--python", sys.executable]
    # A test may edit the wheel that it has installed, whose files would be links into uv's cache.
    command += ["--no-cache"] * all(str(each).endswith(".whl") for each in projects)
    subprocess.run([*command, "--target", site, *projects], check=True)
