"""Hugging Face's `Trainer` with constraints. It needs the extra `saddlebench[transformers]`."""

import math
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import Trainer, TrainerCallback
from transformers.trainer_utils import get_last_checkpoint

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.library.lagrangian import Lagrangian
from saddlebench.benchmark.library.terms import Function, checked

#: The file in each checkpoint's folder.
STATE_FILE = "lagrangian.pt"


class ConstrainedTrainer(Trainer):
    """A `Trainer` that minimises `terms(model, inputs)` under its constraints.

    The other arguments are those of `Trainer`. Each training log gains `lagrangian.figures()`.
    """

    def __init__(
        self, *arguments: Any, terms: Function, lagrangian: Lagrangian, **keywords: Any
    ) -> None:
        if not isinstance(lagrangian, Lagrangian):
            raise UserError(f"Pass lagrangian=Lagrangian(solver), not {lagrangian!r}.")
        super().__init__(*arguments, **keywords)
        if self.compute_loss_func is not None or self.label_smoother is not None:
            raise UserError(
                "terms gives the loss. Move compute_loss_func or label smoothing there."
            )
        if self.is_deepspeed_enabled:
            raise UserError(
                "DeepSpeed steps the optimiser itself. Call Lagrangian in your own loop."
            )
        self.terms, self.lagrangian = terms, lagrangian
        # The objective is a mean over one batch, so Trainer must divide it when it accumulates.
        self.model_accepts_loss_kwargs = False
        self.add_callback(_DualStep(lagrangian))

    def compute_loss(
        self, model: nn.Module, inputs: Any, return_outputs: bool = False, **keywords: Any
    ) -> Any:
        if return_outputs:  # for predictions, which are the model's own
            return super().compute_loss(model, inputs, True, **keywords)
        return self.lagrangian(self.terms(model, inputs))

    def prediction_step(
        self, model: nn.Module, inputs: Any, prediction_loss_only: bool, *rest: Any, **keywords: Any
    ) -> tuple[Tensor | None, Any, Any]:
        """`eval_loss` is the objective. Predictions, if they are wanted, take a second pass."""
        loss = logits = labels = None
        if not prediction_loss_only:
            loss, logits, labels = super().prediction_step(model, inputs, False, *rest, **keywords)
            if loss is None:  # there are no labels to judge by
                return None, logits, labels
        with torch.no_grad(), self.compute_loss_context_manager():
            terms = checked(self.terms(model, self._prepare_inputs(inputs)))
        return terms.objective, logits, labels

    def log(self, logs: dict[str, float], *arguments: Any, **keywords: Any) -> None:
        if "loss" in logs:
            logs.update(self.lagrangian.figures())
        super().log(logs, *arguments, **keywords)

    def save_model(self, output_dir: str | None = None, *arguments: Any, **keywords: Any) -> None:
        """Every checkpoint begins with this call, so a whole one never lacks the multipliers."""
        super().save_model(output_dir, *arguments, **keywords)
        if self.args.should_save:
            folder = Path(output_dir or self.args.output_dir)
            torch.save(self.lagrangian.state_dict(), folder / STATE_FILE)

    def train(self, resume_from_checkpoint: Any = None, *arguments: Any, **keywords: Any) -> Any:
        folder = resume_from_checkpoint
        if folder is True:
            folder = get_last_checkpoint(self.args.output_dir)
        if folder:
            file = Path(folder, STATE_FILE)
            if not file.is_file():
                raise UserError(
                    f"There is no {file}, so the multipliers cannot resume. To start them afresh, "
                    "load the model from that folder and train without resume_from_checkpoint."
                )
            self.lagrangian.load_state_dict(torch.load(file, "cpu", weights_only=True))
        return super().train(resume_from_checkpoint, *arguments, **keywords)


class _DualStep(TrainerCallback):
    def __init__(self, lagrangian: Lagrangian) -> None:
        self._lagrangian = lagrangian
        self._hook: Any = None

    def on_train_begin(self, args: Any, state: Any, control: Any, **given: Any) -> None:
        self.on_train_end()  # in case an earlier call of train ended in an exception
        self._lagrangian.steps = self._lagrangian.steps or state.max_steps
        with suppress(TypeError):  # a stream has no length
            epoch = math.ceil(len(given["train_dataloader"]) / args.gradient_accumulation_steps)
            self._lagrangian.steps_per_epoch = self._lagrangian.steps_per_epoch or epoch
        self._hook = self._lagrangian.follow(given["optimizer"])

    def on_train_end(self, *arguments: Any, **given: Any) -> None:
        if self._hook:
            self._hook.remove()
