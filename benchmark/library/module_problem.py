"""A user's module, function and `DataLoader` as a `Problem`."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import torch
from torch import Tensor, nn
from torch.func import functional_call
from torch.utils.data import DataLoader, IterableDataset

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library.autograd_features import (
    carry_hooks,
    refuse_reentrant_checkpoints,
    refuse_replicas,
)
from saddlebench.benchmark.library.tape import with_autograd
from saddlebench.benchmark.library.terms import Function, Terms, check_gradients, checked, names_of
from saddlebench.benchmark.network import Buffers, Network
from saddlebench.benchmark.problem import Batch, Evaluation, Problem, Request
from saddlebench.benchmark.streams import Stream
from saddlebench.benchmark.support.torch_private import (
    tree_leaves,
    tree_map_only,
)


class _Bound(nn.Module):
    """Lets `functional_call` swap the model's weights for the time of any piece of work."""

    def __init__(self, model: nn.Module, function: Function) -> None:
        super().__init__()
        # A function that is a module is trained too.
        self.model, self.function = model, function

    def forward(self, work: Callable[[], Any]) -> Any:
        return work()


class _Live(Network):
    """The user's own module. Training starts from its current weights and skips the frozen ones."""

    def __init__(self, module: nn.Module) -> None:
        super().__init__(lambda: module)
        self.bound = module

    def init(self, seed: int) -> tuple[Tensor, Buffers]:
        x = torch.cat([self.bound.get_parameter(name).detach().reshape(-1) for name in self.shapes])
        return x, {name: buffer.detach().clone() for name, buffer in self.bound.named_buffers()}

    @torch.no_grad()
    def write(self, x: Tensor, buffers: Buffers) -> None:
        for name, value in self.unflatten(x).items():
            self.bound.get_parameter(name).copy_(value)
        for name, value in buffers.items():
            self.bound.get_buffer(name).copy_(value)


class ModuleProblem(Problem):
    """The function is called once on the batch `first`, to find the names of the constraints.

    The batches come from Python iterators, so runs of this problem cannot be stacked.
    """

    stacks = False
    # Each evaluation is a pass over the user's loaders.
    costly_evaluation = True
    network: _Live

    def __init__(
        self, model: nn.Module, function: Function, loaders: dict[str, DataLoader], first: Any
    ) -> None:
        kinds = {(p.dtype, p.device) for p in model.parameters() if p.requires_grad}
        if len(kinds) != 1 or next(iter(kinds))[0] not in (torch.float32, torch.float64):
            raise UserError(
                "The model needs trainable parameters, on one device and all float32 or all "
                "float64. Move it with model.to(device, torch.float32)."
            )
        refuse_replicas(model)
        ((self.dtype, self.device),) = kinds
        self._model, self._function = model, function
        self.network, self.data = _Live(_Bound(model, function)), {}
        self.loaders, self.splits = loaders, tuple(loaders)
        self._iterators: dict[int, Iterator] = {}
        #: The batch passed to `Stepper.step`. The solver gets it as its main batch.
        self.given: Batch | None = None

        x, buffers = self.network.init(0)
        with torch.enable_grad():
            terms = self._terms(self._tensors(x.requires_grad_(), buffers), self.placed(first))
        self.equalities, self.inequalities = (
            names_of(terms.equalities),
            names_of(terms.inequalities),
        )
        self.offers, self.groups = frozenset(terms.extras), tuple(map(str, range(terms.groups)))
        check_gradients(terms)

    def placed(self, batch: Any) -> Batch:
        return {"batch": tree_map_only(Tensor, lambda t: t.to(self.device), batch)}

    def _tensors(self, x: Tensor, buffers: Buffers) -> dict[str, Tensor]:
        views = self.network.unflatten(x)
        carry_hooks(self.network.bound, views)
        return views | {name: buffer.clone() for name, buffer in buffers.items()}

    def _with(self, tensors: dict[str, Tensor], work: Callable[[], Any]) -> Any:
        return functional_call(self.network.bound, tensors, (work,))

    def _terms(self, tensors: dict[str, Tensor], batch: Batch) -> Terms:
        # Detached, so that marking an input for gradients does not reach the user's data.
        given = tree_map_only(Tensor, Tensor.detach, batch["batch"])
        return self._with(tensors, lambda: checked(self._function(self._model, given)))

    def evaluate(self, x: Tensor, batch: Batch, buffers: Buffers, training: bool) -> Evaluation:
        tensors: dict[str, Tensor] = {}

        def fields(x: Tensor) -> dict[str, Any]:
            tensors.update(self._tensors(x, buffers))
            terms = self._terms(tensors, batch)
            values = {**terms.equalities, **terms.inequalities}
            if names_of(values) != self.constraints:
                raise UserError("Every batch must give the same constraints, in the same order.")
            constraints, true = (
                torch.cat([x.new_zeros(0), *(v.reshape(-1).to(x.dtype) for v in part.values())])
                for part in (values, values | dict(terms.true))
            )
            at = Evaluation(terms.objective.to(x.dtype), constraints, true)
            if training:
                refuse_reentrant_checkpoints([at.objective, constraints])
            fresh = {name: tensors[name] for name in buffers}
            return vars(at) | {"extras": dict(terms.extras), "buffers": fresh}

        # A checkpoint runs its layers again in the backward pass, and needs the same weights.
        return Evaluation(**with_autograd(fields, x, partial(self._with, tensors)))

    def residual_jacobian(self, x: Tensor, batch: Batch, buffers: Buffers) -> Tensor:
        return torch.autograd.functional.jacobian(
            lambda x: self.evaluate(x, batch, buffers, True).extras["residuals"], x
        )

    @contextmanager
    def evaluation_mode(self) -> Iterator[None]:
        """Put the model in evaluation mode, and then give each layer its own mode back."""
        modes = {module: module.training for module in self.network.bound.modules()}
        self.network.bound.eval()
        try:
            yield
        finally:
            for module, training in modes.items():
                module.training = training

    def measure(self, x: Tensor, buffers: Buffers, split: str) -> Evaluation:
        """Means over the loader's batches, weighted by their rows, in evaluation mode."""
        total, rows = x.new_zeros(1 + 2 * len(self.constraints)), 0
        with self.evaluation_mode():
            for batch in map(self.placed, self.loaders[split]):
                with torch.no_grad():
                    at = self.evaluate(x, batch, buffers, False)
                sizes = (len(t) for t in tree_leaves(batch) if isinstance(t, Tensor) and t.ndim)
                size = next(sizes, 1)
                total += size * torch.cat([at.objective[None], at.constraints, at.true])
                rows += size
        count = len(self.constraints)
        objective, constraints, true = (total / rows).split([1, count, count])
        return Evaluation(objective[0], constraints, true)

    # A request with no size gets the loader's next batch. A request with a size gets that many
    # rows, drawn from the loader's data set.

    def _loader(self) -> DataLoader:
        if "train" not in self.loaders:
            raise UserError("This solver draws further batches of its own. Pass loader=... too.")
        return self.loaders["train"]

    def _dataset(self) -> Any:
        dataset = getattr(self._loader(), "dataset", None)
        if dataset is None or isinstance(dataset, IterableDataset):
            raise UserError(
                "This solver picks rows by index. Pass a DataLoader of a map-style data set."
            )
        return dataset

    def resolve(self, request: Request) -> Request:
        size = request.per_group * max(len(self.groups), 1) if request.per_group else request.size
        return replace(request, size=size, balanced=False, per_group=None)

    def rows(self, request: Request) -> int:
        if request.size is None:
            return getattr(self.loaders.get("train"), "batch_size", None) or 1
        return request.size or len(self._dataset())

    def steps_per_epoch(self, request: Request) -> int:
        if request.size is not None:
            return math.ceil(len(self._dataset()) / self.rows(request))
        try:
            return max(len(self._loader()), 1)
        except TypeError:  # an endless or lazy loader
            return 2**62

    def draw(self, request: Request, stream: Stream, start: int, count: int) -> Batch:
        if not request.size:
            return {}
        indices = stream.integers if request.replace else stream.passes
        return {"index": indices(len(self._dataset()), start, count, request.size)}

    def batch(self, request: Request, draw: Batch, sampler: Batch) -> Batch:
        if request.size is not None:
            dataset = self._dataset()
            index = draw["index"].tolist() if draw else range(len(dataset))
            return self.placed(self._loader().collate_fn([dataset[i] for i in index]))
        if self.given is not None and not request.copy:
            return self.given
        if request.copy not in self._iterators:
            # Independent requests start at different batches, in case the loader does not shuffle.
            self._iterators[request.copy] = islice(_passes(self._loader()), request.copy, None)
        return self.placed(next(self._iterators[request.copy]))


def _passes(loader: DataLoader) -> Iterator:
    while True:
        empty = True
        for batch in loader:
            empty = False
            yield batch
        if empty:
            raise UserError("The loader gives no batches. Pass one that can be read many times.")
