"""Binary classification on rows: the loss, the decisions and the weights of balanced batches."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from saddlebench.benchmark.network import Buffers, Network
from saddlebench.benchmark.problem import Batch, Evaluation, Request
from saddlebench.benchmark.rows import RowProblem


class BinaryProblem(RowProblem):
    """Mean cross-entropy of one logit, on the columns `inputs`, `labels` and perhaps `groups`.

    With `reweight`, a balanced batch weights each row by its group's share of the training split,
    so that means over the batch estimate means over the split.
    """

    headline = "accuracy"
    offers = frozenset({"logits", "scores", "soft", "labels"})

    def __init__(
        self,
        network: Network,
        tables: dict[str, Batch],
        groups: tuple[str, ...] = (),
        batch_size: int = 0,
        balanced: bool = False,
        reweight: bool = True,
        sharpness: float | None = None,
    ) -> None:
        super().__init__(tables, groups, batch_size, balanced)
        self.network, self._sharpness = network, sharpness
        #: Further entries for `describe`.
        self.facts: dict[str, Any] = {}
        if groups:
            self.offers = self.offers | {"groups"}
        if groups and reweight:
            sizes = torch.tensor(self._group_sizes["train"], dtype=torch.float64)
            self.data["weights"] = sizes / sizes.mean()

    def constrain(self, x: Tensor, batch: Batch, rows: Batch) -> tuple[Tensor, Tensor]:
        """The constraints' surrogates and true values. `rows` holds the extras and `losses`."""
        return x[:0], x[:0]

    def batch(self, request: Request, draw: Batch, sampler: Batch) -> Batch:
        batch = super().batch(request, draw, sampler)
        if request.balanced and "weights" in self.data:
            return batch | {"group_weights": self.data["weights"].to(batch["labels"].dtype)}
        return batch

    def evaluate(self, x: Tensor, batch: Batch, buffers: Buffers, training: bool) -> Evaluation:
        logits, buffers = self.network(x, batch["inputs"], buffers, training)
        return self._judge(x, logits.squeeze(-1), batch, buffers)

    def _judge(self, x: Tensor, logits: Tensor, batch: Batch, buffers: Buffers) -> Evaluation:
        scores = logits.sigmoid()
        soft = scores if self._sharpness is None else (self._sharpness * (scores - 0.5)).sigmoid()
        extras = {"logits": logits, "scores": scores, "soft": soft, "labels": batch["labels"]}
        if self.groups:
            extras["groups"] = batch["groups"]
        losses = binary_cross_entropy_with_logits(logits, batch["labels"], reduction="none")
        constraints, true = self.constrain(x, batch, extras | {"losses": losses})
        if "group_weights" in batch:
            losses = losses * batch["group_weights"].gather(0, batch["groups"])
        return Evaluation(losses.mean(), constraints, true, extras=extras, buffers=buffers)

    def describe(self) -> dict[str, Any]:
        """With the figures of the model that gives every row the training split's base rate."""
        logit = self.split("train")["labels"].mean().logit(1e-6)
        x, constant = logit.new_zeros(self.network.size), {}
        for name in self.splits:
            labels = self.split(name)["labels"]
            at = self._judge(x, logit.expand(len(labels)), self.split(name), {})
            constant[f"{name}/accuracy"] = ((logit > 0) == labels).double().mean().item()
            constant[f"{name}/objective"] = at.objective.item()
            constant[f"{name}/max_violation"] = self.worst(at.true).item()
        return super().describe() | {"constant": constant} | self.facts
