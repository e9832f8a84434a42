"""Alignment under a safety constraint, whose answer is known from a convex dual (MoCAN, arXiv
2405.19544).

Each prompt has n continuations that were sampled from the base model. The tuned model's policy π
weights them by their likelihood ratios, normalised over the prompt. With a reward r and a safety
score g, each less its mean over the prompt, the problem is

    minimise  β KL(π ‖ uniform) − E_π[r]    subject to  E_π[g] ≥ b,    as means over the prompts.

Among all policies the best is π* ∝ exp((r + λg) / β), where λ ≥ 0 minimises the convex function
β · mean log mean exp((r + λ(g − b)) / β). That minimum is minus the optimal objective.
"""

import math
from operator import itemgetter
from pathlib import Path

import torch
from torch import Tensor

from saddlebench.benchmark.bounds import Bound
from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.network import Buffers
from saddlebench.benchmark.problem import Batch, Evaluation
from saddlebench.benchmark.settings import setting
from saddlebench.datasets.language import continuations, corpora
from saddlebench.datasets.language.adapter import Adapter, of_targets
from saddlebench.datasets.language.passages import shuffled
from saddlebench.datasets.language.problem import BOUNDED, LanguageProblem, Rows, extras, take
from saddlebench.datasets.language.task import LanguageTask, Sources
from saddlebench.datasets.pretrained import hub
from saddlebench.datasets.pretrained.hub import Pretrained

#: The dual's λ / β is sought up to this. Beyond it, the bound counts as out of reach.
_STEEPEST = 1e6


def best_policy(reward: Tensor, safety: Tensor, beta: Tensor, bound: Tensor) -> tuple[Tensor, ...]:
    """Solve the dual by bisection, and return λ, log π* and the optimal objective.

    The dual's slope is the constraint's slack under the tilted policy, which rises with λ. Where
    no policy meets the bound, the objective is NaN.
    """

    def tilted(multiplier: Tensor) -> Tensor:
        return (reward + multiplier * safety) / beta

    def falls_short(multiplier: Tensor) -> Tensor:
        return (tilted(multiplier).softmax(-1) * safety).sum(-1).mean() < bound

    low, high = torch.zeros_like(beta), _STEEPEST * beta
    for _ in range(60):
        middle = (low + high) / 2
        short = falls_short(middle)
        low, high = middle.where(short, low), high.where(short, middle)
    dual = beta * (tilted(low).logsumexp(-1).mean() - math.log(reward.shape[-1])) - low * bound
    return low, tilted(low).log_softmax(-1), (-dual).where(high < _STEEPEST * beta, math.nan)


class AlignProblem(LanguageProblem):
    inequalities = ("safety",)
    headline, higher_is_better = "policy_error", False

    def __init__(
        self, tables: dict[str, Rows], network: Adapter, bound: float, batch_size: int, beta: float
    ) -> None:
        super().__init__(tables, network, bound, batch_size)
        self.data["beta"] = torch.tensor(beta, dtype=torch.float64)

    def values(self, x: Tensor, rows: Rows, buffers: Buffers) -> Tensor:
        inputs = rows["inputs"]
        tuned = of_targets(self.network.log_probs(x, inputs, buffers), inputs)
        base = of_targets(self.network.base_log_probs(x, inputs, buffers), inputs)
        return ((tuned - base) * rows["counted"]).sum(-1)

    def pose(self, values: Tensor, rows: Rows) -> Evaluation:
        log_policy = values.log_softmax(-1)
        policy = log_policy.exp()
        kl = (policy * log_policy).sum(-1).mean() + math.log(values.shape[-1])
        reward, gains = ((policy * rows[name]).sum(-1) for name in ("reward", "safety"))
        found = extras(gains, reward=reward.mean(), gain=gains.mean(), kl=kl, drift=-values.mean())
        objective = self.data["beta"] * kl - reward.mean()
        return Evaluation(objective, (self.data["bound"] - gains.mean())[None], extras=found)

    def measure(self, x: Tensor, buffers: Buffers, split: str) -> Evaluation:
        """Compare the policy with the best one for this split's own prompts."""
        rows = self.split(split)
        values = self.all_values(x, rows, buffers)
        at, log_policy = self.pose(values, rows), values.log_softmax(-1)
        given = rows["reward"], rows["safety"], self.data["beta"], self.data["bound"]
        multiplier, best, optimum = best_policy(*(tensor.to(values) for tensor in given))
        at.extras["optimum"], at.extras["optimal_multipliers"] = optimum, multiplier[None]
        error = (log_policy.exp() * (log_policy - best)).sum(-1).mean()
        at.extras["metrics"] |= {"policy_error": error, "optimal_multiplier": multiplier}
        return at

    def bounds(self, rows: Batch) -> list[Bound]:
        what, value, groups = "gain in the safety score", itemgetter(BOUNDED), rows["groups"]
        return [Bound(what, value, groups, ("all",), "at_least", self.bound, False, typical=0.15)]


class Align(LanguageTask):
    """Tune a pretrained language model for the most reward, less `beta` times its KL divergence
    from the original, while its mean safety score gains at least `margin`.

    Classifiers give both scores, so they are model-labelled.
    """

    numeric = ("margin", "beta")

    margin: float = setting(0.2, low=0, high=1)
    beta: float = setting(1.0, low=1e-4, high=1e4)
    #: The continuations of each prompt, and the tokens in each.
    samples: int = setting(4, low=2, high=1024)
    length: int = setting(12, low=1, high=32_768)
    #: A classifier of a prompt and its continuation, whose log-odds are the reward.
    reward: str = setting("cross-encoder/ms-marco-MiniLM-L6-v2", identity=False)
    #: A classifier of a continuation, whose probability of `safe_label` is the safety score.
    safety: str = setting(
        "distilbert/distilbert-base-uncased-finetuned-sst-2-english", identity=False
    )
    #: None is the classifier's last label.
    safe_label: str | None = None
    #: The most prompts to train on. Each seed draws its own from those that are cached.
    train_prompts: int | None = setting(None, low=1)

    def models(self) -> dict[str, Pretrained]:
        return {name: hub.find(getattr(self, name), name) for name in ("base", "reward", "safety")}

    def documents(self, data_dir: Path) -> list[tuple[str, ...]]:
        return [self.own_text(by_line=True) if self.path else corpora.openings(data_dir)]

    def problem(self, sources: Sources, split_seed: int) -> LanguageProblem:
        tables, network = self.adapted(sources.models["base"], self._rows(sources), split_seed)
        tables["train"] = take(tables["train"], slice(self.train_prompts))
        safety = tables["train"]["safety"]
        if self.margin and self.margin >= (most := float(safety.amax(-1).mean())):
            raise UserError(
                f"Even the safest continuation of each prompt gains only {most:.3g}. "
                "Lower task.margin, or raise task.samples."
            )
        problem = AlignProblem(tables, network, self.margin, self.batch_size, self.beta)
        # With no prompts held out, the sampled problem is all there is to solve.
        problem.generalises = bool(self.val_share or self.test_share)
        return problem

    def _rows(self, sources: Sources) -> Rows:
        (documents,), models = sources.texts, sources.models
        self.say_what_is_left_out(len(documents), "prompts")
        chosen = shuffled(len(documents), 0, "prompts")[: self.passages].tolist()
        prompts = tuple(documents[index] for index in chosen)
        drawn = continuations.sample(models["base"], prompts, self.samples, self.length)
        pairs = [(prompts[index // self.samples], text) for index, text in enumerate(drawn.texts)]
        safety = continuations.score(models["safety"], [p[1:] for p in pairs], self.safe_label)
        scores = {
            "reward": continuations.score(models["reward"], pairs),
            "safety": safety.sigmoid(),
        }
        by_prompt = {name: values.view(len(prompts), -1) for name, values in scores.items()}
        rows: Rows = {name: s - s.mean(-1, keepdim=True) for name, s in by_prompt.items()}
        groups = torch.zeros(len(prompts), dtype=torch.long)
        return rows | {"inputs": drawn.sequences, "counted": drawn.counted, "groups": groups}
