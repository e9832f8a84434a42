"""Constraints in a Lightning `Trainer`. It needs the extra `saddlebench[lightning]`."""

import math
from typing import Any

from lightning.pytorch import Callback, LightningModule, Trainer
from torch.utils.hooks import RemovableHandle

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library.lagrangian import Lagrangian


class LagrangianCallback(Callback):
    """Takes the dual steps, logs `lagrangian.figures()`, and keeps the state in checkpoints.

    The module's `training_step` returns `lagrangian(terms)`. With several optimisers, the dual
    step follows the first.
    """

    def __init__(self, lagrangian: Lagrangian) -> None:
        if not isinstance(lagrangian, Lagrangian):
            raise UserError(f"Pass Lagrangian(solver), not {lagrangian!r}.")
        self.lagrangian = lagrangian
        self._hook: RemovableHandle | None = None

    def on_sanity_check_start(self, trainer: Trainer, module: LightningModule) -> None:
        steps = trainer.estimated_stepping_batches
        if self.lagrangian.steps is None and 0 < steps < math.inf:
            self.lagrangian.steps = int(steps)
        epoch = trainer.num_training_batches / trainer.accumulate_grad_batches
        if self.lagrangian.steps_per_epoch is None and 0 < epoch < math.inf:
            self.lagrangian.steps_per_epoch = math.ceil(epoch)

    def on_train_start(self, trainer: Trainer, module: LightningModule) -> None:
        self.on_sanity_check_start(trainer, module)  # which a user may have turned off
        self._hook = self.lagrangian.follow(trainer.optimizers[0])

    def on_train_batch_end(self, trainer: Trainer, module: LightningModule, *_: Any) -> None:
        if figures := self.lagrangian.figures():
            module.log_dict(figures, on_step=True, on_epoch=False)

    def on_train_end(self, trainer: Trainer, module: LightningModule, *_: Any) -> None:
        if self._hook:
            self._hook.remove()
            self._hook = None

    on_exception = on_train_end

    def state_dict(self) -> dict[str, Any]:
        return self.lagrangian.state_dict()

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.lagrangian.load_state_dict(state_dict)
