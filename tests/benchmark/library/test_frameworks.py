"""Hugging Face's Trainer and Lightning, against a plain loop and across a resume."""

from pathlib import Path
from runpy import run_path

import lightning
import pytest
import torch
from torch import nn
from torch.utils.data import DataLoader
from transformers import TrainerCallback, TrainingArguments

from saddlebench.benchmark import Lagrangian, Terms, UserError
from saddlebench.benchmark.library.huggingface import ConstrainedTrainer
from saddlebench.benchmark.library.lightning import LagrangianCallback
from saddlebench.solvers import Alm, DualAscent

INPUTS = torch.randn(32, 3, dtype=torch.float64, generator=torch.Generator().manual_seed(0))
# Its state is more than the multipliers, and it needs to be told the length of the run.
SOLVER = DualAscent(dual_lr=0.3, dual_optimizer="adam", dual_schedule="cosine")


@pytest.fixture(autouse=True)
def without_hugging_face_datasets(monkeypatch):
    """pytest puts `tests/` on the path, where Trainer would take `datasets/` for that library."""
    monkeypatch.setattr("transformers.trainer.is_datasets_available", lambda: False)


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.layers = nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 1)).double()

    # Given **keywords, Trainer assumes that a model scales its own loss for accumulation.
    def forward(self, inputs, **keywords):
        return self.layers(inputs)


def terms(model, batch):
    outputs = model(batch["inputs"]).squeeze(1)
    loss = (outputs - batch["labels"]).square().mean()
    return Terms(loss, inequalities={"cap": outputs.mean() + 0.5})


ROWS = [{"inputs": row, "labels": row.sum() + 1} for row in INPUTS]


def ending(model, lagrangian):
    weights = nn.utils.parameters_to_vector(model.parameters()).tolist()
    return [*weights, *lagrangian.multipliers.values()]


def plain_loop(batch_size):
    model, lagrangian = Model(), Lagrangian(SOLVER, steps=8)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.5)
    for batch in ([*DataLoader(ROWS, batch_size)] * 8)[:8]:
        lagrangian(terms(model, batch)).backward()
        optimizer.step(), optimizer.zero_grad(), lagrangian.step()
    assert lagrangian.multipliers["cap"] > 0.1
    return pytest.approx(ending(model, lagrangian), abs=1e-12)


class StopAtThree(TrainerCallback):
    def on_step_end(self, args, state, control, **given):
        control.should_training_stop = state.global_step == 3


def hugging_face(folder, *callbacks):
    model = Model()
    arguments = TrainingArguments(
        folder, max_steps=8, per_device_train_batch_size=8, gradient_accumulation_steps=4,
        lr_scheduler_type="constant", max_grad_norm=0, save_steps=3, logging_steps=1,
        report_to="none", use_cpu=True, disable_tqdm=True, remove_unused_columns=False,
        label_names=["labels"],
    )  # fmt: skip
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.5)
    return ConstrainedTrainer(
        model, arguments, train_dataset=ROWS, optimizers=(optimizer, None),
        callbacks=list(callbacks), terms=terms, lagrangian=Lagrangian(SOLVER),
    )  # fmt: skip


def test_trainer_accumulates_logs_and_resumes():
    whole = hugging_face("whole")
    whole.train()
    assert ending(whole.model, whole.lagrangian) == plain_loop(32)
    last = whole.state.log_history[-2]
    assert (
        last["multiplier/cap"] == whole.lagrangian.multipliers["cap"] and "constraint/cap" in last
    )
    objective = terms(whole.model, next(iter(DataLoader(ROWS, 32)))).objective.item()
    assert whole.evaluate(ROWS)["eval_loss"] == pytest.approx(objective)

    hugging_face("broken", StopAtThree()).train()
    resumed = hugging_face("broken")
    resumed.train(resume_from_checkpoint=True)
    assert ending(resumed.model, resumed.lagrangian) == ending(whole.model, whole.lagrangian)
    Path("broken/checkpoint-3/lagrangian.pt").unlink()
    with pytest.raises(UserError, match="multipliers cannot resume"):
        resumed.train("broken/checkpoint-3")


class Lit(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.model, self.lagrangian = Model(), Lagrangian(SOLVER)

    def training_step(self, batch):
        return self.lagrangian(terms(self.model, batch))

    def validation_step(self, batch):
        self.lagrangian(terms(self.model, batch))

    def configure_callbacks(self):
        return LagrangianCallback(self.lagrangian)

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.1, momentum=0.5)


class StopAfterAnEpoch(lightning.Callback):
    def on_train_epoch_end(self, trainer, module):
        trainer.should_stop = True


def lit(*callbacks, checkpoint=None):
    module, loader = Lit(), DataLoader(ROWS, 2)
    trainer = lightning.Trainer(
        max_epochs=2, accumulate_grad_batches=4, accelerator="cpu", precision="64-true",
        logger=False, enable_progress_bar=False, enable_model_summary=False,
        default_root_dir="broken" if callbacks else "whole", callbacks=list(callbacks),
    )  # fmt: skip
    trainer.fit(module, loader, loader, ckpt_path=checkpoint)
    return trainer, ending(module, module.lagrangian)


@pytest.mark.filterwarnings("ignore")
def test_lightning_accumulates_logs_and_resumes():
    trainer, whole = lit()
    assert whole == plain_loop(8)
    assert trainer.callback_metrics["multiplier/cap"].item() == pytest.approx(whole[-1])
    stopped, _ = lit(StopAfterAnEpoch())
    assert stopped.global_step == 4
    assert lit(checkpoint=stopped.checkpoint_callback.best_model_path)[1] == whole


def test_the_language_model_example_takes_steps(monkeypatch):
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    example = run_path(str(Path(__file__).parents[3] / "examples/lora.py"))
    model, rows = example["lora_model"](), example["passages"](length=6)[:4]
    loss, kl = example["judge"](model, rows)
    lagrangian = example["fine_tune"](model, Alm(), rows, steps=2)
    after = example["judge"](model, rows)
    assert kl == 0 and after[0] < loss and after[1] > 0
    assert lagrangian.figures()["constraint/kl"] > -example["TARGET"]
