"""A stored run's weights, as the start of another run."""

from dataclasses import dataclass

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.network import Buffers, Network


@dataclass(frozen=True, eq=False)
class Start:
    run: str
    #: By name, so that a layer which was trained there may be frozen here.
    tensors: dict[str, Tensor]
    #: The trainable weights as one vector, if the run is too old to have stored their names.
    unnamed: Tensor | None

    def fitted_to(self, network: Network) -> tuple[Tensor, Buffers]:
        """In place of `network.init`."""
        tensors, buffers = dict(self.tensors), network.buffer_shapes
        if self.unnamed is not None and len(self.unnamed) == network.size:
            tensors |= network.unflatten(self.unnamed)
        wanted = network.shapes | buffers
        for name in [*wanted, *tensors]:
            here, there = wanted.get(name), tensors[name].shape if name in tensors else None
            if here != there:
                was, now = ("absent" if shape is None else tuple(shape) for shape in (there, here))
                raise UserError(
                    f"Run {self.run[:8]} has another model: {name} is {was} there, and {now} "
                    "here. Give this run the same model, or drop start_from."
                )
        x = torch.cat([tensors[name].reshape(-1) for name in network.shapes])
        return x, {name: tensors[name] for name in buffers}
