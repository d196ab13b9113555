"""Imports count wherever they stand: in a function, and under TYPE_CHECKING too."""

from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest


def import_graph(package):
    graph = grimp.build_graph(package, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_the_core_has_no_import_circle():
    imports = import_graph("sol_solitaire")
    # The application imports these by name, which no reader of the source can see.
    imports["sol_solitaire.cli.app"] |= {name for name in imports if ".cli.commands." in name}
    TopologicalSorter(imports).prepare()


@pytest.mark.parametrize("place", ["def later():", "if TYPE_CHECKING:"])
def test_a_circle_is_found_wherever_its_import_stands(place, monkeypatch, tmp_path):
    Path("ring").mkdir()
    Path("ring/__init__.py").touch()
    Path("ring/one.py").write_text("import ring.two")
    Path("ring/two.py").write_text(f"{place}\n    import ring.one")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph("ring")).prepare()
