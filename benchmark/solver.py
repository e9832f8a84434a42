"""What a solver must provide: frozen hyperparameters, `init` and `step`."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from torch import Tensor

from saddlebench.benchmark.method import Context, Method, Model
from saddlebench.benchmark.problem import Evaluation, Problem, Request
from saddlebench.benchmark.settings import setting

if TYPE_CHECKING:
    from saddlebench.benchmark.oracle import Oracle

#: Tensors in nested dicts. A step returns the same keys, shapes and types that it was given.
State = dict[str, Any]


class Report(NamedTuple):
    """What a step tells the loop: the value of its Lagrangian, and the evaluation that it used.

    The loop watches these for divergence and for a plateau. The model takes its new buffers, such
    as batch-norm statistics, from the evaluation. A true `converged` ends the run.

    >>> import torch
    >>> at = Evaluation(torch.tensor(1.0), torch.tensor([0.5]))
    >>> Report(at.objective + torch.tensor([2.0]) @ at.constraints, at).lagrangian
    tensor(2.)
    """

    lagrangian: Tensor
    evaluation: Evaluation
    converged: Tensor | None = None


class Solver(Method, ABC):
    """A method that trains the task's network by steps, with its hyperparameters as fields.

    Inside `step`, every field that holds a float is a scalar tensor, so that runs with different
    values can train together as one stack. `step` must therefore not read a tensor's value
    (`.item()`, `if`) or change a tensor in place. A solver that has to do so sets
    `stacks = False`, and then its fields stay floats.

    >>> from saddlebench.benchmark.library.toy import solve  # least (x - 2)² with x ≤ 1
    >>> class DescentAscent(Solver):
    ...     lr: float = setting(0.3, low=0)
    ...
    ...     def init(self, x, oracle):
    ...         return {"x": x, "multipliers": oracle.zeros()}
    ...
    ...     def step(self, state, oracle):
    ...         at, pull = oracle.linearise(state["x"])
    ...         y = oracle.project(state["multipliers"] + self.lr * at.constraints)
    ...         x = state["x"] - self.lr * pull(y)
    ...         return {"x": x, "multipliers": y}, Report(at.objective + y @ at.constraints, at)
    >>> solve(DescentAscent())
    1.0
    """

    own_model = False
    stacks = True
    takes_defaults = True
    #: True for a solver whose `adapt` brings a model of its own. A `Method` is the simpler way.
    reference: ClassVar[bool] = False
    #: For a built-in solver whose rule has changed, the class of each earlier `version`.
    earlier: ClassVar[dict[int, str]] = {}
    #: During `init`, the shapes of the tensors that make up `x`.
    weight_shapes: ClassVar[tuple[tuple[int, ...], ...]] = ()

    #: The number of rows in a batch. 0 is the whole training split, and None lets the task choose.
    batch_size: int | None = setting(None, low=0)
    #: Whether each group gets an equal share of the batch. None lets the task choose.
    balanced: bool | None = None

    @abstractmethod
    def init(self, x: Tensor, oracle: "Oracle") -> State: ...

    @abstractmethod
    def step(self, state: State, oracle: "Oracle") -> tuple[State, Report]: ...

    def fit(self, problem: Problem, context: Context) -> Model:
        """Train one run alone, for a method that wraps this solver."""
        return context.train(self, problem)

    @property
    def request(self) -> Request:
        """The solver's main batch. An epoch is one pass over the data in batches of this size."""
        return Request(self.batch_size, self.balanced)

    def migrated(self, state: State) -> State:
        """Bring a loaded state, which an earlier version may have saved, up to this one's."""
        return state

    def solution(self, state: State) -> Tensor:
        """The weights that the run returns. Override it to return an average, for example."""
        return state["x"]

    def multipliers(self, state: State) -> Tensor | None:
        return state.get("multipliers")

    def candidates(self, state: State) -> Tensor | None:
        """Iterates, one to a row, of which the `mixture/` metrics take the best random mixture."""
        return None

    def summary(self, state: State) -> dict[str, Tensor]:
        """Further results to record. Each is a scalar, or has one entry for each constraint.

        An entry `conflict` is not 0 for the constraints that seem impossible to meet together.
        """
        return {}

    def adapt(self, problem: Problem) -> Problem:
        """Return the problem to train on. Only a `reference` solver is asked."""
        return problem


class InequalitySolver(Solver, ABC):
    """A solver that sees each equality h = 0 as the pair h - slack <= 0 and -h - slack <= 0.

    The equality's reported multiplier is the difference of the pair's multipliers.

    >>> from saddlebench.solvers import DualAscent
    >>> class Paired(DualAscent, InequalitySolver):
    ...     pass
    >>> Paired(equality_slack=0.01).equality_slack
    0.01
    """

    equality_slack: float = setting(0.0, low=0)
