"""Runs the example in the docstring of every public name."""

import doctest
import sys

import pytest

from saddlebench import benchmark, solvers
from saddlebench.benchmark.tracking.store import Store
from saddlebench.datasets.equation import Equation

PUBLIC = {
    name: getattr(package, name) for package in (benchmark, solvers) for name in package.__all__
} | {"Equation": Equation, "Store": Store}
#: An example that needs a stored run says so in these words.
COMMAND = "saddlebench run task=digits solver=alm steps=20"


@pytest.fixture(scope="module")
def folder_with_a_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.delenv("MLFLOW_TRACKING_URI", raising=False)
        assert benchmark.main([*COMMAND.split()[1:], "workers=1"]) == 0
    return folder


def test_every_public_name_has_an_example():
    assert [name for name, thing in PUBLIC.items() if ">>>" not in (thing.__doc__ or "")] == []


@pytest.mark.parametrize("name", PUBLIC)
def test_the_example_prints_what_it_shows(name, request, monkeypatch):
    text, names = PUBLIC[name].__doc__, vars(sys.modules[PUBLIC[name].__module__])
    if f"After `{COMMAND}`" in text:
        monkeypatch.chdir(request.getfixturevalue("folder_with_a_run"))
    example = doctest.DocTestParser().get_doctest(text, dict(names), name, None, 0)
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    failed, attempted = runner.run(example, out=report.append)
    assert attempted and not failed, "".join(report)
