"""The primal side that most solvers share: an optimiser, its schedule and a proximal term."""

import math
from abc import ABC
from typing import Literal

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.oracle import Clock, Oracle
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.solver import Solver, State
from saddlebench.solvers import soap
from saddlebench.solvers.optimizers import BETA_1, BETA_2, Optimizer, direction, init_moments

PrimalOptimizer = Literal["sgd", "adam", "adamw", "soap"]
Schedule = Literal["constant", "cosine", "cosine_epoch", "step", "milestones"]
_SGD = {"optimizer": ("sgd",)}
_ADAPTIVE = {"optimizer": ("adam", "adamw", "soap")}


def _schedules(*names: Schedule) -> dict[str, tuple[Schedule, ...]]:
    return {"schedule": names, "dual_schedule": names}


class PrimalSolver(Solver, ABC):
    """A solver that hands a gradient to SGD, Adam, AdamW or SOAP.

    `start` and `descend` return the state's entries `x` and `moments`; a subclass adds its own.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> from saddlebench.benchmark import Report
    >>> class FixedMultiplier(PrimalSolver):
    ...     def init(self, x, oracle):
    ...         return self.start(x)
    ...
    ...     def step(self, state, oracle):
    ...         at, pull = oracle.linearise(state["x"])
    ...         gradient = pull(oracle.zeros() + 2)
    ...         return self.descend(state, gradient, oracle.clock), Report(at.objective, at)
    >>> solve(FixedMultiplier(optimizer="sgd", lr=0.2))
    1.0
    """

    lr: float = setting(1e-3, low=0, search=(2e-4, 1.0))
    optimizer: PrimalOptimizer = "adam"
    #: SGD's momentum. None keeps no velocity.
    momentum: float | None = setting(None, low=0, high=1, only_with=_SGD)
    nesterov: bool = setting(False, only_with=_SGD)
    #: None is 0.9 and 0.999 for Adam, and 0.95 for both under SOAP.
    adam_beta1: float | None = setting(None, low=0, high=0.999999, added=True, only_with=_ADAPTIVE)
    adam_beta2: float | None = setting(None, low=0, high=0.999999, added=True, only_with=_ADAPTIVE)
    #: A longer gradient is scaled down to this norm.
    max_gradient_norm: float | None = setting(None, low=0, added=True)
    #: The rate rises linearly over this many steps, on top of its schedule.
    lr_warmup_steps: int = setting(0, low=0, added=True)
    #: `sgd` and `adam` add it to the gradient. `adamw` and `soap` shrink the weights directly.
    weight_decay: float = setting(0.0, low=0)
    #: `cosine` falls to 0 over the budget, and `cosine_epoch` does so once an epoch. `step`
    #: multiplies by `decay` every `decay_every` steps, `milestones` at the listed epochs.
    schedule: Schedule = "constant"
    decay: float = setting(0.1, low=0, high=1, only_with=_schedules("step", "milestones"))
    decay_every: int = setting(1000, low=1, only_with=_schedules("step"))
    milestones: tuple[int, ...] = setting((), low=0, only_with=_schedules("milestones"))

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "milestones", tuple(self.milestones))
        if self.schedule == "milestones" and not self.milestones:
            raise UserError("schedule=milestones needs epochs. Set solver.milestones=[60,120].")
        if self.nesterov and self.optimizer == "sgd" and self.momentum is None:
            raise UserError("nesterov needs momentum. Set solver.momentum, for example to 0.9.")

    def scheduled(self, rate: Tensor | float, schedule: Schedule, clock: Clock) -> Tensor | float:
        """A step size as it stands at this step."""
        if schedule == "constant":
            return rate
        if schedule == "step":
            return rate * self.decay ** torch.floor(clock.step / self.decay_every)
        if schedule == "milestones":
            passed = sum((clock.epoch >= epoch).to(clock.step.dtype) for epoch in self.milestones)
            return rate * self.decay**passed
        progress = clock.progress if schedule == "cosine" else clock.epoch_progress
        return rate * torch.cos(progress * (math.pi / 2)).square()

    @property
    def _elementwise(self) -> Optimizer:
        return "sgd" if self.optimizer == "sgd" else "adam"

    def start(self, x: Tensor) -> State:
        if self.optimizer == "soap":
            return {"x": x, "moments": soap.init(x, self.weight_shapes)}
        return {"x": x, "moments": init_moments(self._elementwise, x, self.momentum)}

    def start_slack(self, oracle: Oracle) -> State:
        """As `start`, for a variable that each constraint has. Under SOAP it gets Adam."""
        s = oracle.zeros()
        return {"x": s, "moments": init_moments(self._elementwise, s, self.momentum, oracle.by_row)}

    def descend(self, state: State, gradient: Tensor, clock: Clock) -> State:
        x, moments = state["x"], state["moments"]
        rate = self.scheduled(self.lr, self.schedule, clock)
        if self.lr_warmup_steps:
            rate = rate * ((clock.step + 1) / self.lr_warmup_steps).clamp(max=1)
        if self.max_gradient_norm is not None:
            gradient = gradient * (self.max_gradient_norm / (gradient.norm() + 1e-6)).clamp(max=1)
        if "matrices" in moments:
            move, new = soap.direction(moments, gradient, *self._betas(soap.BETA, soap.BETA))
            shrunk = 1 - rate * self.weight_decay * (moments["count"] > 0).to(x.dtype)
            return {"x": (x - rate * move) * shrunk, "moments": new}
        if self.optimizer in ("adamw", "soap"):
            x = x * (1 - rate * self.weight_decay)
        else:
            gradient = gradient + self.weight_decay * x
        options = self.momentum, self.nesterov, self._betas(BETA_1, BETA_2)
        move, new = direction(self._elementwise, moments, gradient, *options)
        return {"x": x - rate * move, "moments": new}

    def _betas(self, first: float, second: float) -> tuple[float, float]:
        one, two = self.adam_beta1, self.adam_beta2
        return first if one is None else one, second if two is None else two


class ProximalSolver(PrimalSolver, ABC):
    """The step is pulled towards a centre z, which trails the iterates from z = x₀:

        G ← G + prox · (x − z);   z ← z + prox_rate · (x − z);   x ← optimiser step with G

    The centre is part of the state, so a resumed run keeps it; the authors' wrapper drops it.
    """

    #: μ, the strength of the pull.
    prox: float = setting(1.0, low=0)
    #: β, how fast the centre follows.
    prox_rate: float = setting(0.5, low=0, high=1)

    def start(self, x: Tensor) -> State:
        return super().start(x) | {"centre": x.clone()}

    def descend(self, state: State, gradient: Tensor, clock: Clock) -> State:
        offset = state["x"] - state["centre"]
        moved = super().descend(state, gradient + self.prox * offset, clock)
        return moved | {"centre": state["centre"] + self.prox_rate * offset}
