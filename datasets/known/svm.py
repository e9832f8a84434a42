"""The hard-margin support vector machine of Sohrabi et al. (arXiv 2406.04558)."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from saddlebench.benchmark.problem import Problem, Task
from saddlebench.datasets.known.problem import KnownProblem


class Margins(KnownProblem):
    """The unknowns are w and then b."""

    def __init__(self, inputs: np.ndarray, signs: np.ndarray) -> None:
        from sklearn.svm import SVC

        rows = (signs[:, None] * np.column_stack([inputs, np.ones(len(signs))])).round(10)
        support = SVC(kernel="linear", C=1e8, tol=1e-9).fit(inputs, signs).support_
        # SVC is exact to six digits. Given its support vectors, one linear system gives the rest.
        active, size = rows[support], rows.shape[1]
        curvature = np.diag([1.0] * (size - 1) + [0.0])
        system = np.block([[curvature, -active.T], [active, np.zeros((len(support),) * 2)]])
        solved = np.linalg.solve(system, np.r_[np.zeros(size), np.ones(len(support))])
        w, multipliers = solved[: size - 1], np.zeros(len(rows))
        multipliers[support] = solved[size:]
        super().__init__([0.0] * size, [w @ w / 2], multipliers.tolist())
        self.data["rows"] = torch.from_numpy(rows)
        self.inequalities = tuple(f"margin/{row}" for row in range(len(rows)))

    def values(self, x: Tensor) -> tuple[Tensor, Tensor]:
        return x[:-1].square().sum(0, keepdim=True) / 2, 1 - self.data["rows"] @ x


class Svm(Task):
    """Minimise ½‖w‖² subject to yᵢ(w·xᵢ + b) ≥ 1, on 70 irises of two species."""

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        from sklearn.datasets import load_iris
        from sklearn.model_selection import train_test_split

        inputs, species = (column[:100] for column in load_iris(return_X_y=True))
        inputs = (inputs - inputs.mean(0)) / inputs.std(0)
        train, _ = train_test_split(
            np.arange(100), train_size=0.7, stratify=species, random_state=split_seed
        )
        return Margins(inputs[train], 2.0 * species[train] - 1)
