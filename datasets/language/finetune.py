"""Fine-tuning of a language model that must stay near the model it started from."""

from operator import itemgetter
from pathlib import Path

import torch
from torch import Tensor

from saddlebench.benchmark.blocks import Block
from saddlebench.benchmark.bounds import Bound
from saddlebench.benchmark.network import Buffers
from saddlebench.benchmark.problem import Batch, Evaluation
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.language import corpora
from saddlebench.datasets.language.adapter import of_targets
from saddlebench.datasets.language.problem import BOUNDED, LanguageProblem, Rows, extras
from saddlebench.datasets.language.task import LanguageTask, Sources


class FinetuneProblem(LanguageProblem):
    inequalities: tuple[str, ...] = ("kl",)
    headline, higher_is_better = "perplexity", False

    def values(self, x: Tensor, rows: Rows, buffers: Buffers) -> Tensor:
        inputs = rows["inputs"]
        tuned = self.network.log_probs(x, inputs, buffers)
        base = self.network.base_log_probs(x, inputs, buffers)
        kl = (tuned.exp() * (tuned - base)).sum(-1)
        return torch.stack([-of_targets(tuned, inputs), kl], -1).mean(1)

    def pose(self, values: Tensor, rows: Rows) -> Evaluation:
        losses, kl = values.unbind(-1)
        loss, excess = losses.mean(), kl - self.data["bound"]
        found = extras(kl, perplexity=loss.exp(), kl=kl.mean())
        if self.row_constraints:
            return Evaluation(loss, excess[:0], by_row={"kl": excess}, extras=found)
        return Evaluation(loss, excess.mean()[None], extras=found)

    def bounds(self, rows: Batch) -> list[Bound]:
        what, groups = "KL divergence from the base model", rows["groups"]
        mean = Bound(
            what, itemgetter(BOUNDED), groups, ("all",), "at_most", self.bound,
            rate=False, typical=self.bound / 2,
        )  # fmt: skip
        return [] if self.row_constraints else [mean]


class Finetune(LanguageTask):
    """Fit a pretrained language model to new text, while its mean KL divergence from the original
    stays within `tolerance` nats for each token.

    The divergence is KL(tuned ‖ base) of the next token, over the whole vocabulary.
    """

    based_on = "finetune"
    numeric = ("tolerance",)

    tolerance: float = setting(0.1, low=0)
    #: Bound the divergence on each passage, and not on average.
    each_passage: bool = False

    def documents(self, data_dir: Path) -> list[tuple[str, ...]]:
        return [self.own_text() if self.path else corpora.restaurants(data_dir)]

    def problem(self, sources: Sources, split_seed: int) -> LanguageProblem:
        splits = self.adapted(sources.models["base"], self.passage_rows(sources), split_seed)
        problem = FinetuneProblem(*splits, self.tolerance, self.batch_size)
        if self.each_passage:
            problem.inequalities, problem.row_constraints = (), (Block("kl"),)
        return problem
