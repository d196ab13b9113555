"""What docs/releasing.md relies on: the pages on PyPI, the files to upload, and the workflows."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager
from readme_renderer.markdown import render

from sol_solitaire.version import __version__
from sol_tool_solver.dispatch import kernel_is_compiled
from support import PROJECTS, ROOT

REPOSITORY = "https://github.com/OWNER/NAME"
PAGES = f"{REPOSITORY}/blob/v{__version__}/"
PICTURES = f"https://raw.githubusercontent.com/OWNER/NAME/v{__version__}/"


@pytest.fixture(autouse=True)
def repository(monkeypatch):
    monkeypatch.setenv("SOL_REPOSITORY", REPOSITORY)


def metadata(folder):
    return ProjectMetadata(str(folder), PluginManager()).core


def addresses(markdown, attribute="(?:href|src)"):
    """Where the page leads once PyPI has rendered it, other than to its own headings."""
    return re.findall(rf' {attribute}="([^"#][^"]*)"', render(markdown))


def project(path):
    return tomllib.loads(path.read_text("utf-8"))["project"]


def test_sols_page_leads_to_files_at_the_releases_tag():
    page = metadata(ROOT).readme
    assert addresses(page, "src") == [PICTURES + "docs/coach.svg", PICTURES + "docs/table.svg"]
    assert PAGES + "CONTRIBUTING.md" in addresses(page, "href")
    assert [each for each in addresses(page) if not each.startswith("https://")] == []
    ours = re.findall(r"/OWNER/NAME/(?:blob/)?v[^/]+/([^#\s]+)", " ".join(addresses(page)))
    assert [path for path in ours if not (ROOT / path).is_file()] == []


def test_with_no_repository_the_readme_is_as_it_stands(monkeypatch):
    monkeypatch.delenv("SOL_REPOSITORY")
    built = metadata(ROOT)
    assert (built.readme, built.urls) == ((ROOT / "README.md").read_text("utf-8"), {})


@pytest.mark.parametrize("ending", ["", "/", ".git"])
def test_the_repository_is_given_as_the_source(monkeypatch, ending):
    monkeypatch.setenv("SOL_REPOSITORY", REPOSITORY + ending)
    assert metadata(ROOT).urls == {"Source": REPOSITORY}


@pytest.mark.parametrize("address", ["OWNER/NAME", "https://github.com/OWNER", PAGES])
def test_an_address_that_is_no_repository_stops_the_build(monkeypatch, address):
    monkeypatch.setenv("SOL_REPOSITORY", address)
    with pytest.raises(ValueError, match=f"SOL_REPOSITORY is {address}, not "):
        metadata(ROOT)


def test_only_relative_links_are_changed():
    for name in ("pyproject.toml", "core/carry_plugins.py", "core/sol_solitaire/version.py"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, name)
    kept = "[a](https://example.org) [b](#limits) `c[0](d)`\n```\ne[0](f)\n```\n"
    Path("README.md").write_text(kept + "[`g`\nh](docs/api.md#hooks)")
    assert metadata(Path.cwd()).readme == f"{kept}[`g`\nh]({PAGES}docs/api.md#hooks)"


def test_the_sdist_keeps_its_links_where_the_repository_is_unknown(monkeypatch):
    """That is how cibuildwheel builds the wheels."""
    (sdist,) = SdistBuilder(str(ROOT)).build(directory="dist", versions=["standard"])
    with tarfile.open(sdist) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # New in 3.11.4.
        archive.extractall()
    expected = metadata(ROOT).readme
    monkeypatch.delenv("SOL_REPOSITORY")
    built = metadata(Path(f"sol_solitaire-{__version__}").absolute())
    assert (built.readme, built.urls) == (expected, {"Source": REPOSITORY})


def test_no_plugins_page_has_a_relative_link():
    pages = {path.parent.name: path.with_name("README.md").read_text("utf-8") for path in PROJECTS}
    links = [(name, each) for name, page in pages.items() for each in addresses(page)]
    assert [(name, each) for name, each in links if not each.startswith("https://")] == []


def test_every_published_project_is_ours():
    published = (ROOT / ".github/published.txt").read_text().split()
    assert set(published) - {project(path)["name"] for path in PROJECTS} == {"sol-solitaire"}


@pytest.mark.skipif(os.name == "nt" or not shutil.which("make"), reason="needs make and a shell")
def test_make_stage_takes_the_chosen_projects_files_that_pypi_accepts():
    sol = {"sol_solitaire-1.tar.gz", "sol_solitaire-1-cp315-cp315-musllinux_1_2_x86_64.whl"}
    fortune = {"sol_game_fortune-1.tar.gz", "sol_game_fortune-1-py3-none-any.whl"}
    others = {"sol_solitaire-1-cp315-cp315-linux_x86_64.whl", "sol_game_fortunes-1.tar.gz"}
    for folder in ("dist", ".github"):
        Path(folder).mkdir()
    for name in sol | fortune | others:
        Path("dist", name).touch()
    Path(".github/published.txt").write_text("sol-solitaire\nsol-game-fortune\n")

    def stage(only):
        command = ["make", "-f", ROOT / "Makefile", "stage", f"ONLY={only}"]
        subprocess.run(command, check=True, capture_output=True)
        return {path.name for path in Path("build/upload").iterdir()}

    assert stage("") == sol | fortune
    assert stage("sol-game-fortune") == fortune
    with pytest.raises(subprocess.CalledProcessError):
        stage("sol-game-fortune sol-game-misspelt")


def test_the_same_pythons_are_claimed_tested_and_given_wheels():
    def line(workflow, key):
        text = (ROOT / ".github/workflows" / workflow).read_text()
        return re.search(rf"(?m)^ +{key}: (.*)", text)[1]

    claimed = re.findall(r":: 3\.(\d+)", " ".join(project(ROOT / "pyproject.toml")["classifiers"]))
    assert re.findall(r"3\.(\d+)", line("test.yml", "python")) == claimed
    assert re.findall(r"cp3(\d+)", line("publish.yml", "CIBW_BUILD")) == claimed


def test_a_new_games_workflow_uses_the_same_actions_as_sols():
    def actions(pattern):
        text = "".join(path.read_text() for path in ROOT.glob(pattern))
        return set(re.findall(r"uses: (\S+@\S+)", text))

    scaffold = actions("plugins/tools/devkit/*/templates/publish.yml.in")
    assert scaffold
    assert scaffold <= actions(".github/workflows/*.yml")


@pytest.mark.skipif(not kernel_is_compiled(), reason="there is no C compiler here")
@pytest.mark.parametrize("loads", [True, False])
def test_a_wheels_test_passes_only_if_its_kernel_loads(loads, monkeypatch):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    if not loads:
        Path("sitecustomize.py").write_text(
            "import sys; sys.modules['sol_tool_solver.kernel.joined'] = None"
        )
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    command = settings["tool"]["cibuildwheel"]["test-command"]
    assert (subprocess.run(command, shell=True, capture_output=True).returncode == 0) == loads
