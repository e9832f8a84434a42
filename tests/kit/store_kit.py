"""Ways to look into a store, for the tests of the store and of its exports."""

import json

import pytest

from saddlebench.benchmark.commands import cli
from saddlebench.benchmark.tracking import client


def mlflow_runs(store):
    mlflow = client.connect(store.location)
    return mlflow, mlflow.search_runs([e.experiment_id for e in mlflow.search_experiments()])


def exported(capsys, *arguments):
    capsys.readouterr()
    assert cli.main(["export", *arguments]) == 0
    return capsys.readouterr().out


def strict(text):
    return json.loads(text, parse_constant=lambda word: pytest.fail(f"{word} is not JSON"))
