"""Fields are checked in the same way from Python and from the command line."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pytest
import torch

from saddlebench.benchmark import UserError, setting
from saddlebench.benchmark.settings import Settings, idle
from saddlebench.benchmark.support.annotations import Annotation
from saddlebench.solvers import Alm


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"optimizer": "lion"}, "optimizer should be .*'soap', not 'lion'"),
        ({"optimizer": "Adam"}, "'adamw' or 'soap'"),
        ({"schedule": "linear"}, "'cosine'"),
        ({"lr": True}, "lr should be a number"),
        ({"lr": None}, "valid number"),
        ({"lr": np.float32(-1)}, "at least 0"),
        ({"batch_size": 2.5}, "valid integer"),
        ({"batch_size": 10**400}, "at most 1,000,000,000,000,000"),
        ({"milestones": [1, True]}, "should be a number"),
        ({"nesterov": "maybe"}, "valid boolean"),
    ],
)
def test_the_library_refuses_what_the_command_line_refuses(fields, message):
    with pytest.raises(UserError, match=message):
        Alm(**fields)


def test_numbers_of_other_kinds_are_converted_and_tensors_pass():
    solver = Alm(lr=np.float32(0.5), rho=2, batch_size=np.int64(8), milestones=[1, 2.0])
    values = solver.lr, solver.rho, solver.batch_size, solver.milestones
    assert repr(values) == "(0.5, 2.0, 8, (1, 2))"
    assert replace(solver, lr=torch.tensor(0.25)).lr == torch.tensor(0.25)


def test_a_field_may_hold_any_object_in_python():
    class Mine(Settings):
        model: "NotImportedAtRunTime" = None  # noqa: F821
        activation: torch.nn.Module = None
        size: int = None
        path: str = ""

    mine = Mine(model=len, activation=torch.relu, path=Path("a"))
    assert (mine.model, mine.activation, mine.size, mine.path) == (len, torch.relu, None, "a")


def test_valid_settings_do_not_import_pydantic():
    code = (
        "import sys; from saddlebench.benchmark.settings import Settings\n"
        "class Mine(Settings):\n  lr: float | None; widths: 'tuple[int, ...]'\n"
        "assert repr(Mine(lr=1, widths=[2])) == 'Mine(lr=1.0, widths=(2,))'\n"
        "assert 'pydantic' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "hint",
    [
        float,
        int | None,
        str | float,
        str | bool | None,
        Literal["auto"] | bool,
        str | tuple[str, ...],
        tuple[float, ...] | list[float],
        float | tuple[float, ...] | dict[str, float],
        dict[str, Any],
    ],
    ids=str,
)
def test_the_quick_path_agrees_with_pydantic(hint):
    quick, slow = Annotation(hint), Annotation(hint)
    slow._quick = Annotation(object)._quick
    scalars = [None, True, 0, 1, 2**60, 1.0, 0.5, "1", "auto", ""]

    def outcome(annotation, value):
        try:
            return repr(annotation.convert(value, "key"))
        except UserError as error:
            return str(error)

    for value in [[], {}, *(form for s in scalars for form in (s, [s], (s, s), {"a": s}))]:
        assert outcome(quick, value) == outcome(slow, value), value


def test_a_field_that_another_turns_off_is_pointed_out():
    class Mine(Settings):
        optimizer: str = "adam"
        momentum: float = setting(0.0, only_with={"optimizer": ("sgd",), "absent": (1,)})

    assert idle(Mine()) == idle(Mine(optimizer="sgd", momentum=0.9)) == {}
    assert "no effect with optimizer=adam" in idle(Mine(momentum=0.9))["momentum"]
