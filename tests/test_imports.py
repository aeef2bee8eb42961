"""No module imports itself by way of others. import-linter checks the layers."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_there_is_no_import_circle():
    """Imports under TYPE_CHECKING count, and so do those inside functions."""
    graph = grimp.build_graph("bot", "games", cache_dir=None)
    importers = {name: graph.find_modules_that_directly_import(name) for name in graph.modules}
    try:
        TopologicalSorter(importers).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(error.args[1]), pytrace=False)
