"""The checks that every solver and task should pass. `saddlebench check` and our tests share them.

Each check takes runs that differ in their seeds, and raises `Failed` or `Skipped`.
"""

import io
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.checks.known import MULTIPLIERS, SOLUTION, Projection
from saddlebench.benchmark.checks.passes import watched
from saddlebench.benchmark.engine import loop
from saddlebench.benchmark.engine.callback import Callback
from saddlebench.benchmark.engine.feed import Feed
from saddlebench.benchmark.engine.run import Plan, Result, Run, Snapshot
from saddlebench.benchmark.engine.step import Carry, Draws, numbers, on_one_batch, start
from saddlebench.benchmark.oracle import Clock, Oracle
from saddlebench.benchmark.problem import Evaluation, Problem, place
from saddlebench.benchmark.solver import Report, Solver
from saddlebench.benchmark.support.torch_private import (
    FakeTensorMode,
    TorchDispatchMode,
    keystr,
    mutates,
    tree_flatten_with_path,
    tree_leaves,
)

CPU, META = torch.device("cpu"), torch.device("meta")
aten = torch.ops.aten


class Failed(Exception):
    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(f"{cause} {cure}")
        self.cause, self.cure = cause, cure


class Skipped(Exception):
    """The check does not apply, for the reason given."""


READS = (
    "Use torch.where(condition, a, b) for `if`, and torch's functions for math's and Python's: "
    "float fields are tensors in a step. Or set `stacks = False`, to train one run at a time."
)
WRITES = "Make a new tensor: `a = a + b` for `a += b`, and torch.where for `a[mask] = b`."
MASKS = "Multiply by the mask instead: (values * mask).sum() / mask.sum().clamp(min=1)."
RANDOM = "A solver takes its random numbers from oracle.uniform(n), and a problem from draw()."
DEVICE = (
    "Make new tensors from existing ones (x.new_zeros(n), oracle.zeros()), keep a problem's "
    "tensors in its `data`, and stay out of NumPy and Python lists."
)
HIDDEN = (
    "Keep all that changes in the solver's state, and every tensor that a problem reads, and "
    "every field listed in `numeric`, in its `data`."
)


class _Guard(TorchDispatchMode):
    """Raises at the first operation that cannot run in a stack, so the traceback shows its line."""

    def __init__(self, given: Any) -> None:
        super().__init__()
        tensors = [t for t in tree_leaves(given) if isinstance(t, Tensor) and t.numel()]
        self._given = {t.untyped_storage().data_ptr() for t in tensors}

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if torch.Tag.data_dependent_output in op.tags:
            raise Failed("The step reads a tensor's value, which differs from run to run.", READS)
        if op is aten.index.Tensor:
            shaped = any(index is not None and index.dtype == torch.bool for index in args[1])
        else:
            shaped = torch.Tag.dynamic_output_shape in op.tags
        if shaped:
            raise Failed("The step makes a tensor whose shape depends on values.", MASKS)
        target = args[0] if args and mutates(op) else None
        if isinstance(target, Tensor) and target.untyped_storage().data_ptr() in self._given:
            raise Failed("The step changes a tensor that it was given.", WRITES)
        before = torch.get_rng_state() if torch.Tag.nondeterministic_seeded in op.tags else None
        result = op(*args, **(kwargs or {}))
        if before is not None and not torch.equal(before, torch.get_rng_state()):
            raise Failed("The step draws from the global random generator.", RANDOM)
        return result


def _prepared(run: Run, device: torch.device, draws: Draws) -> tuple[Solver, Oracle, Carry]:
    """The solver, oracle and state for a first step, in float32 so that a stray float64 shows."""
    run = replace(run, problem=run.problem.moved(lambda t: place(t, device, torch.float32)))
    run = on_one_batch(run)
    problem, carry = run.problem, start(run, draws, device, torch.float32)
    fields = {n: torch.tensor(v, device=device) for n, v in numbers(run.solver).items()}
    solver, clock = run.solver.substitute(fields), Clock(*torch.zeros(4, device=device))
    return solver, Oracle(problem, solver, draws, clock, carry["buffers"], carry["sampler"]), carry


def _first_draws(run: Run) -> Draws:
    """The random draws of step 0. They are cached, so that a guarded step does not make them."""
    feed, drawn = Feed([run], CPU, torch.float32), {}

    def draws(request: Any) -> Any:
        if request not in drawn:
            drawn[request] = feed(request, 0)
        return drawn[request]

    return draws


def _step(solver: Solver, oracle: Oracle, carry: Carry) -> tuple[Any, Report]:
    returned = solver.step(carry["solver"], oracle)
    if not (isinstance(returned, tuple) and isinstance(returned[-1], Report)):
        raise Failed("step returned no Report.", "Return `state, Report(lagrangian, evaluation)`.")
    oracle.problem.advance(carry["sampler"], oracle.clock.step, returned[1].evaluation)
    return returned


def _layout(state: Any) -> dict[str, str]:
    return {
        f"state{keystr(path)}": f"{leaf.dtype} {tuple(leaf.shape)}"
        if isinstance(leaf, Tensor)
        else f"a Python {type(leaf).__name__}"
        for path, leaf in tree_flatten_with_path(state)[0]
    }


def _need_stacking(run: Run) -> None:
    if not (run.solver.stacks and run.problem.stacks):
        raise Skipped("stacks = False, so runs train one at a time")


def takes_a_step(runs: Sequence[Run]) -> None:
    run = runs[0]
    loop.check(run)
    solver, oracle, carry = _prepared(run, CPU, _first_draws(run))
    names = run.problem.constraints
    at = run.problem.moved(lambda t: place(t, CPU, torch.float32)).evaluate(
        solver.solution(carry["solver"]), oracle.batch(), carry["buffers"], True
    )
    if at.objective.ndim or not at.constraints.shape == at.true.shape == (len(names),):
        raise Failed(
            f"evaluate gave an objective of shape {tuple(at.objective.shape)} and constraints of "
            f"shape {tuple(at.constraints.shape)}.",
            f"Return a scalar, and a vector for the {len(names)} named constraints.",
        )
    before = _layout(carry["solver"])
    state, report = _step(solver, oracle, carry)
    if report.lagrangian.ndim or not report.lagrangian.isfinite():
        raise Failed("The first Lagrangian is not a finite scalar.", "Look for 0/0 and log(0).")
    y = solver.multipliers(state)
    if y is not None and y.shape != (len(oracle.names),):
        raise Failed("The multipliers have the wrong shape.", "Start them as oracle.zeros().")
    if not solver.stacks:
        return
    after = _layout(state)
    for name in before | after:
        old, new = before.get(name, "absent"), after.get(name, "absent")
        if old != new or "Python" in old:
            raise Failed(
                f"{name} is {old} before a step and {new} after it.",
                "A state holds only tensors, and a step keeps its keys, shapes and types.",
            )


def is_pure(runs: Sequence[Run]) -> None:
    run = runs[0]
    _need_stacking(run)
    draws = _first_draws(run)
    _step(*_prepared(run, CPU, draws))
    solver, oracle, carry = _prepared(run, CPU, draws)
    with _Guard((carry, oracle.problem.data, solver.values())):
        _step(solver, oracle, carry)


def pays_for_its_gradients(runs: Sequence[Run]) -> None:
    run = runs[0]
    problem, passes = watched(run.problem)
    plan = replace(short_plan(3), charge="backward")
    charged = _alone(replace(run, problem=problem, plan=plan)).rows
    if sum(passes) > charged:
        raise Failed(
            f"Its first steps differentiate {sum(passes):,} rows, and are charged {charged:,}.",
            "Take gradients with oracle.linearise or oracle.gradient, or call oracle.charge(rows).",
        )


def stays_on_its_device(runs: Sequence[Run]) -> None:
    """A step on tensors without values, which stand in for a GPU's."""
    run = runs[0]
    if not run.solver.stacks:
        raise Skipped("stacks = False, so the solver may use the host")
    draws = _first_draws(run)
    _step(*_prepared(run, CPU, draws))
    try:
        prepared = _prepared(run, META, lambda r: place(draws(r), META, torch.float32))
        # Fake tensors reject a CPU operand in more operations than plain meta tensors do.
        with FakeTensorMode(allow_non_fake_inputs=True):
            _step(*prepared)
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise Failed(f"The step would not run on a GPU: {cause}", DEVICE) from error


def _gap(a: Result, b: Result) -> float:
    pairs = [(a.x, b.x), (a.multipliers, b.multipliers)]
    pairs += zip(a.row_multipliers.values(), b.row_multipliers.values(), strict=True)
    gaps = [(p - q).abs().sum() for p, q in pairs if p is not None and q is not None]
    return float(torch.stack(gaps).sum().nan_to_num(math.inf))


def _compare(results: Sequence[Result], alone: Sequence[Result], what: str, limit: float) -> None:
    if any(result.outcome == "diverged" for result in alone):
        raise Failed("A short run diverges.", "Choose smaller step sizes.")
    for result, single in zip(results, alone, strict=True):
        if (gap := _gap(result, single)) > limit * max(float(single.x.abs().sum()), 1):
            raise Failed(f"{what} ends {gap:.2g} away from the plain run.", HIDDEN)


class _Recorder(Callback):
    """Keeps the loop's notices, and its last snapshot."""

    def __init__(self) -> None:
        self.notices: list[str] = []
        self.saved: Snapshot | None = None

    def notice(self, message: str) -> None:
        self.notices.append(message)

    def wants_snapshot(self) -> bool:
        return True

    def snapshot(self, index: int, snapshot: Snapshot) -> None:
        self.saved = snapshot


def _alone(run: Run, callback: Callback | None = None) -> Result:
    """Train the run by itself, with no vmap, tracing or compiler."""
    problem = run.problem.moved(lambda t: t)
    problem.stacks = False
    return loop.train([replace(run, problem=problem)], compile=False, callback=callback)[0]


def _swaps_data(first: Run, second: Run) -> bool:
    """Whether the first problem, given the second's data, evaluates as the second does.

    Comparing short runs would miss a difference in a constraint whose multiplier is still 0.
    """
    _, oracle, carry = _prepared(second, CPU, _first_draws(second))
    swapped = first.problem.moved(lambda t: place(t, CPU, torch.float32))
    swapped.data = oracle.problem.data
    swapped = on_one_batch(replace(second, problem=swapped)).problem
    x, batch = second.solver.solution(carry["solver"]), oracle.batch()

    def evaluate(problem: Problem) -> Evaluation:
        torch.manual_seed(0)  # a network may draw noise while it trains
        return problem.evaluate(x, batch, carry["buffers"], True)

    with torch.random.fork_rng(devices=[]):
        a, b = evaluate(swapped), evaluate(oracle.problem)
    return all(torch.equal(getattr(a, n), getattr(b, n)) for n in ("loss", "constraints", "true"))


def stacks(runs: Sequence[Run]) -> None:
    _need_stacking(runs[0])
    if loop.signature(runs[0]) == loop.signature(runs[1]) and not _swaps_data(*runs[:2]):
        raise Failed("Problems that would stack differ in more than their `data`.", HIDDEN)
    alone = [_alone(run) for run in runs]
    _compare(loop.train(runs, compile=False), alone, "A run in a stack", 1e-9)


def compiles(runs: Sequence[Run]) -> None:
    _need_stacking(runs[0])
    callback = _Recorder()
    results = loop.train(runs, compile=True, callback=callback)
    for notice in callback.notices:
        if "uncompiled" in notice:
            raise Failed(notice, "Install a C++ compiler, or train with compile=false.")
    _compare(results, [_alone(run) for run in runs], "A compiled run", 1e-7)


def resumes(runs: Sequence[Run]) -> None:
    callback, file = _Recorder(), io.BytesIO()
    run = replace(runs[0], plan=runs[0].plan.substitute({"evaluations": 2}))
    unbroken = _alone(run, callback)
    if callback.saved is None and unbroken.outcome == "finished":
        raise Skipped("the state holds objects, so an interrupted run starts again")
    torch.save(callback.saved, file)
    file.seek(0)
    resumed = _alone(replace(run, resume=torch.load(file, weights_only=True)))
    _compare([resumed], [unbroken], "A resumed run", 0.0)


#: Each check assumes that those before it have passed.
CHECKS: dict[str, Callable[[Sequence[Run]], None]] = {
    "takes a step": takes_a_step,
    "is pure": is_pure,
    "pays for its gradients": pays_for_its_gradients,
    "stays on its device": stays_on_its_device,
    "resumes": resumes,
    "stacks": stacks,
    "compiles": compiles,
}


def short_plan(steps: int) -> Plan:
    return Plan(steps=steps, evaluations=0, precision="float64")


def sample_runs(solver: Solver, steps: int) -> list[Run]:
    """Two runs on a noisy problem, which differ in their seeds and in every float field."""
    other = solver.substitute({name: 0.9 * value for name, value in numbers(solver).items()})
    problem, plan = Projection(noise=0.5), short_plan(steps)
    return [Run(problem, s, plan, seed, seed) for seed, s in enumerate((solver, other))]


def distance_from_solution(solver: Solver, steps: int) -> tuple[float, float | None]:
    """The largest error in x, and in the multipliers, on `Projection` without noise."""
    result = loop.train([Run(Projection(), solver, short_plan(steps))], compile=False)[0]

    def error(found: Tensor, known: tuple[float, ...]) -> float:
        return float((found - found.new_tensor(known)).abs().max().nan_to_num(math.inf))

    y = result.multipliers
    return error(result.x, SOLUTION), None if y is None else error(y, MULTIPLIERS)
