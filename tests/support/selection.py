"""Which tests run, and on which worker. pyproject.toml loads this module."""

import subprocess
from collections import defaultdict
from math import ceil

import pytest

MOST_CASES, MOST_CASES_OF_A_TOOLS_TEST = 40, 8


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="start no process, and try fewer cases")


def pytest_collection_modifyitems(config, items):
    # With --dist loadgroup a file stays on one worker, which builds its fixtures once. The tests of
    # every game have no group, so they are handed out last and singly, and even out the load.
    for item in items:
        if not item.path.is_relative_to(config.rootpath / "tests/games"):
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))
    if config.getoption("--quick"):
        slow = {*filter(is_slow, items), *surplus_cases(items, config.rootpath / "plugins/tools")}
        config.hook.pytest_deselected(items=[item for item in items if item in slow])
        items[:] = [item for item in items if item not in slow]


def is_slow(item):
    return item.get_closest_marker("slow") or {"sol", "terminal", "table"} & set(item.fixturenames)


def surplus_cases(items, tools):
    """All but an even sample of each test. A tool's has fewer, since a case may be a search."""
    tests = defaultdict(list)
    for item in items:
        tests[item.nodeid.partition("[")[0]].append(item)
    for cases in tests.values():
        most = MOST_CASES_OF_A_TOOLS_TEST if cases[0].path.is_relative_to(tools) else MOST_CASES
        stride = ceil(len(cases) / most)
        yield from (case for number, case in enumerate(cases) if number % stride)


@pytest.fixture(scope="session", autouse=True)
def quick_starts_no_process(pytestconfig):
    """Skip a test as it starts a process, so that nobody has to remember a marker."""
    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("--quick"):
            patch.setattr(subprocess.Popen, "__init__", skip_the_test)
        yield


def skip_the_test(*arguments, **options):
    pytest.skip("it starts a process")
