"""Random draws for a stack, made many steps at a time on the run's device."""

from collections.abc import Sequence

import torch

from saddlebench.benchmark.engine.run import Run
from saddlebench.benchmark.oracle import Noise
from saddlebench.benchmark.problem import Batch, Request, place
from saddlebench.benchmark.streams import Stream

BLOCK_BYTES = 32 << 20
BLOCK_STEPS = 4096


class Feed:
    """With several runs, each draw has the runs as its first dimension."""

    def __init__(self, runs: Sequence[Run], device: torch.device, dtype: torch.dtype) -> None:
        self._runs, self._device, self._dtype = runs, device, dtype
        self._blocks: dict[Request | Noise, tuple[int, int, Batch]] = {}

    def __call__(self, request: Request | Noise, step: int) -> Batch:
        first, count, block = self._blocks.get(request, (0, 0, {}))
        if not first <= step < first + count:
            # Blocks grow only while a request keeps coming, since some solvers never repeat one.
            size = sum(t.nbytes for t in block.values()) // max(count, 1)
            room = min(BLOCK_BYTES // max(size, 1), BLOCK_STEPS)
            count = max(min(32 * count, room), 1) if step == first + count else 1
            first, block = step, self._block(request, step, count)
            self._blocks[request] = first, count, block
        return {name: t[step - first] for name, t in block.items()}

    def _block(self, request: Request | Noise, start: int, count: int) -> Batch:
        drawn: dict[tuple[int, int], Batch] = {}
        keys = [(run.batch_seed, id(run.problem)) for run in self._runs]
        for key, run in zip(keys, self._runs, strict=True):
            if key in drawn:
                continue
            stream = Stream(run.batch_seed, self._device).for_request(request.key)
            if isinstance(request, Noise):
                draw = {"uniform": stream.uniform(start, count, request.size)}
            else:
                draw = run.problem.draw(request, stream, start, count)
            drawn[key] = place(draw, self._device, self._dtype)
        if len(keys) == 1:
            return {name: t.contiguous() for name, t in drawn[keys[0]].items()}
        return {name: torch.stack([drawn[k][name] for k in keys], 1) for name in drawn[keys[0]]}
