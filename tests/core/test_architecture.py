import ast
import importlib
import re
import subprocess
import sys
import tomllib

import pytest

from sol_solitaire import vocabulary
from sol_solitaire.tools import find_game
from support import GAME_IDS, GAMES_WORDS, PROJECTS, PUBLIC_MODULES, ROOT


def test_the_core_names_no_game():
    # Layout.PYRAMID is a shape and a clock tells the time, whatever games are called.
    names = {name for id in GAME_IDS for name in (id, find_game(id).title)}
    names -= {"pyramid", "Pyramid", "clock", "Clock", "gaps", "Gaps", "fan", "cover", "kings"}
    names -= {"yield", "thirteen", "limited", "peek", "steps", "preference", "vague", "deep"}
    names -= {"measure", "Measure"}
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b")
    found = {
        path.relative_to(ROOT).as_posix(): pattern.findall(path.read_text("utf-8"))
        for path in ROOT.glob("core/**/*.py")
    }
    assert len(found) > 50
    assert {file: names for file, names in found.items() if names} == {}


@pytest.mark.parametrize("project", PROJECTS, ids=lambda path: path.parent.name)
def test_a_plugin_imports_only_the_public_api_and_itself(project):
    own = {path.stem for path in project.parent.glob("sol_*")}
    for path in project.parent.glob("**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imports = [(alias.name, ()) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                imports = [(node.module, [alias.name for alias in node.names])]
            else:
                continue
            for module, names in imports:
                if module.startswith("sol_solitaire"):
                    assert module in PUBLIC_MODULES, path
                    private = set(names) - set(importlib.import_module(module).__all__)
                    assert {f"{module}.{name}" for name in private} <= set(PUBLIC_MODULES), path
                elif module.startswith("sol_"):
                    assert module.partition(".")[0] in own, path


def test_each_word_beside_a_game_is_in_the_vocabulary():
    files = (path for each in PROJECTS for path in each.parent.glob("**/*words*.py"))
    written = {name for path in files for name in re.findall(r"class ([A-Z]\w+)", path.read_text())}
    assert written == set(GAMES_WORDS)
    for name, (_, target) in GAMES_WORDS.items():
        assert f"{getattr(vocabulary, name).__module__}:{name}" == target


def test_sol_repeats_the_dependencies_and_extras_of_what_it_carries():
    sol = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = {}
    for path in PROJECTS:
        project = tomllib.loads(path.read_text())["project"]
        assert set(project["dependencies"]) - set(sol["dependencies"]) == {"sol-solitaire>=0.3"}
        extras |= project.get("optional-dependencies", {})
    assert extras == sol["optional-dependencies"]


def test_the_api_for_games_loads_no_command_line_code():
    code = "import sys, sol_solitaire; sol_solitaire.load_game('golf'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"typer", "prompt_toolkit", "sol_solitaire.cli"} & set(modules)
    assert [name for name in modules if name.startswith(("sol_game", "sol_fam"))] == [
        "sol_game_golf"
    ]
