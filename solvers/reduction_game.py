"""Hands a problem's constraints to fairlearn, as the linear map of the decisions that they are."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import torch
from fairlearn.reductions import ClassificationMoment, ErrorRate, ExponentiatedGradient
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.problem import Problem
from saddlebench.benchmark.streams import Stream


def linear_form(problem: Problem) -> tuple[Tensor, Tensor]:
    """A and b, such that the true constraints are A·decisions + b on the training split.

    At logits of zero, each surrogate's gradient is its row of A, up to a factor.
    """
    size, rows = problem.network.size, problem.training_rows()

    def true(logits: Tensor) -> Tensor:
        return problem.measure(logits, {}, "train").true

    zero = torch.zeros(size, dtype=torch.float64, requires_grad=True)
    surrogates = problem.evaluate(zero, problem.split("train"), {}, False).constraints
    slopes = torch.stack([torch.autograd.grad(c, zero, retain_graph=True)[0] for c in surrogates])
    offset, probes = true(zero.detach() - 1), Stream(0).uniform(0, 4, size) - 0.5
    changes = torch.stack([true(probe) - offset for probe in probes], 1)
    guesses = slopes @ (probes > 0).double().T
    factors = ((changes * guesses).sum(1) / guesses.square().sum(1)).nan_to_num(0)[:, None]
    if not torch.allclose(factors * guesses, changes, rtol=0, atol=1e-9):
        raise UserError("reduction needs surrogates that weight the rows as the true rates do.")
    return factors * slopes[:, :rows], offset


class Linear(ClassificationMoment):
    def __init__(self, matrix: np.ndarray, offset: np.ndarray) -> None:
        super().__init__()
        self._matrix, self._offset = matrix, offset

    @property
    def index(self) -> pd.Index:
        return pd.RangeIndex(len(self._offset))

    def load_data(self, inputs: Any, labels: Any, *, sensitive_features: Any) -> None:
        super().load_data(inputs, pd.Series(labels))

    def default_objective(self) -> ErrorRate:
        return ErrorRate()

    def gamma(self, predictor: Callable[[Any], np.ndarray]) -> pd.Series:
        return pd.Series(self._matrix @ np.ravel(predictor(self.X)))

    def bound(self) -> pd.Series:
        return pd.Series(-self._offset)

    def project_lambda(self, lambda_vec: pd.Series) -> pd.Series:
        return lambda_vec

    def signed_weights(self, lambda_vec: pd.Series) -> pd.Series:
        return pd.Series(-self.total_samples * (lambda_vec.to_numpy() @ self._matrix))


def play(
    problem: Problem, model: str, eps: float, rounds: int, draw: float
) -> tuple[dict[str, Tensor], Tensor, int]:
    """Each split's chances of a positive decision, the multipliers, and the mixture's size."""
    with torch.enable_grad():
        matrix, offset = linear_form(problem)
    # fairlearn knows only inequalities, so an equality is there with both signs.
    count = len(problem.equalities)
    moment = Linear(*(torch.cat([part, -part[:count]]).numpy() for part in (matrix, offset)))
    learner = LogisticRegression(max_iter=1000)
    if model == "trees":
        learner = HistGradientBoostingClassifier(random_state=int(draw * 2**31))
    inputs = {split: rows.numpy() for split, rows in problem.held_out["features"].items()}
    labels = problem.split("train")["labels"].long().numpy()
    game = ExponentiatedGradient(learner, moment, eps=eps, max_iter=rounds)
    game.fit(inputs["train"], labels, sensitive_features=np.zeros(len(labels)))

    mixture = [(w, game.predictors_[i]) for i, w in game.weights_.items() if w > 1e-9]
    chances = {
        split: torch.tensor(sum(weight * one.predict(rows) for weight, one in mixture))
        for split, rows in inputs.items()
    }
    found = game.lambda_vecs_LP_ if game.lambda_vecs_LP_.size else game.lambda_vecs_EG_
    y = torch.tensor(found.iloc[:, -1].to_numpy())
    y[:count] -= y[len(offset) :]
    return chances, y[: len(offset)], len(mixture)
