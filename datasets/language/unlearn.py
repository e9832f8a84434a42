"""Constrained unlearning, after Entesari et al. (arXiv 2506.05314)."""

from operator import itemgetter
from pathlib import Path

import torch
from torch import Tensor

from saddlebench.benchmark.bounds import Bound
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.network import Buffers
from saddlebench.benchmark.problem import Batch, Evaluation
from saddlebench.benchmark.rows import group_means, membership
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.language import corpora, texts
from saddlebench.datasets.language.adapter import of_targets
from saddlebench.datasets.language.problem import BOUNDED, LanguageProblem, Rows, extras
from saddlebench.datasets.language.task import LanguageTask, Sources

GROUPS = ("forget", "keep")


class UnlearnProblem(LanguageProblem):
    inequalities = ("keep",)

    def values(self, x: Tensor, rows: Rows, buffers: Buffers) -> Tensor:
        inputs = rows["inputs"]
        tuned = self.network.log_probs(x, inputs, buffers)
        base = self.network.base_log_probs(x, inputs, buffers)
        # Log-probabilities differ from the logits by a constant, which the margin cancels.
        margins = (tuned.amax(-1) - tuned.mean(-1)).square()
        losses = (-of_targets(log_probs, inputs) for log_probs in (tuned, base))
        return torch.stack([margins, *losses], -1).mean(1)

    def pose(self, values: Tensor, rows: Rows) -> Evaluation:
        members, bound = membership(rows["groups"], 2, values.dtype), self.data["bound"]
        (margin, _), (forget, keep), (_, before) = (group_means(v, members)[0] for v in values.T)
        # The mean of these is the relative rise less the bound. The divisor only sets the unit, so
        # a test of their sign is a test of the constraint. A batch with no text to keep gives 0.
        excess = (values[:, 1] - (1 + bound) * values[:, 2]) / before.clamp(min=1e-6)
        constraint = group_means(excess, members[1])[0]
        metrics = {"forget_perplexity": forget.exp(), "keep_perplexity": keep.exp()}
        found = extras(excess + bound, rise=constraint + bound, **metrics)
        return Evaluation(margin, constraint[None], extras=found)

    def bounds(self, rows: Batch) -> list[Bound]:
        what, kept = "relative rise in cross-entropy on the text to keep", rows["groups"] - 1
        value = itemgetter(BOUNDED)
        return [Bound(what, value, kept, ("keep",), "at_most", self.bound, False, typical=0.1)]


class Unlearn(LanguageTask):
    """Flatten a pretrained language model's predictions on a text to forget, while its
    cross-entropy on a text to keep rises by a share of at most `tolerance`.

    The objective is the mean of (largest logit − mean logit)² on the text to forget.
    """

    based_on = "unlearn"
    numeric = ("tolerance",)

    tolerance: float = setting(0.15, low=0)
    #: The user's own text to keep, and its column. `path` is the text to forget.
    keep: str = setting("", identity=False)
    keep_column: str | None = setting(None, identity=False)

    def documents(self, data_dir: Path) -> list[tuple[str, ...]]:
        forget = self.own_text() if self.path else corpora.plays(data_dir)[0]
        if self.keep:
            keep = texts.read(self.keep, self.keep_column, self.dialect(), "keep_column")
        else:
            keep = corpora.plays(data_dir)[1]
        if forget == keep:
            raise UserError("The texts to forget and to keep are the same. Change task.keep.")
        return [forget, keep]

    def problem(self, sources: Sources, split_seed: int) -> LanguageProblem:
        splits = self.adapted(sources.models["base"], self.passage_rows(sources), split_seed)
        return UnlearnProblem(*splits, self.tolerance, self.batch_size, GROUPS)
