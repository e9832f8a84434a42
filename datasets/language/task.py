"""The options that the language tasks share, and the steps from a text to a problem."""

import json
import math
from abc import ABC, abstractmethod
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.problem import Batch, Problem, Task
from saddlebench.benchmark.settings import setting
from saddlebench.benchmark.support.plain import key
from saddlebench.benchmark.support.text import warn
from saddlebench.datasets.language import head, lora, passages, texts
from saddlebench.datasets.language.adapter import Adapter
from saddlebench.datasets.language.problem import LanguageProblem, Rows, WithoutText, take
from saddlebench.datasets.pretrained import hub
from saddlebench.datasets.pretrained.cache import of_texts
from saddlebench.datasets.pretrained.hub import Pretrained
from saddlebench.datasets.table.options import Dialect

#: With `adapter=head`, this share of each text chooses the features, and is in no split.
ASIDE = 0.1
_warn_once = cache(warn)


class Sources(NamedTuple):
    """All that a task reads. Its digests decide a run's id, wherever the files lie."""

    #: The models by the names of their fields.
    models: dict[str, Pretrained]
    #: The documents of each text.
    texts: list[tuple[str, ...]]

    @property
    def recipe(self) -> dict[str, Any]:
        models = {field: model.digest for field, model in self.models.items()}
        return models | {"texts": list(map(of_texts, self.texts))}

    @property
    def digest(self) -> str:
        return key(json.dumps(self.recipe))[:16]


class LanguageTask(Task, ABC):
    #: A causal language model: its name on the Hugging Face hub, or a folder.
    base: str = setting("distilbert/distilgpt2", identity=False)
    #: `lora` adapts the whole model, and `head` only its output layer, on cached features.
    adapter: Literal["head", "lora"] = "head"
    rank: int = setting(8, low=1, high=1024)
    #: The principal components of the hidden state that `head` reads, and the classes of tokens.
    components: int = setting(32, low=1, high=16_384, only_with={"adapter": ("head",)})
    classes: int = setting(128, low=2, high=1_000_000, only_with={"adapter": ("head",)})

    #: The user's own text, in place of the task's: a plain file, a table or JSON records.
    path: str = setting("", identity=False)
    #: The column or key that holds the text. The default is `text`.
    column: str | None = setting(None, identity=False)
    encoding: str = setting("utf-8", identity=False)
    sheet: str | None = setting(None, identity=False)

    #: The tokens to predict in a passage.
    length: int = setting(24, low=1, high=32_768)
    #: The most passages to take from each text. None takes them all.
    passages: int | None = setting(None, low=2)
    val_share: float = setting(0.0, low=0, high=0.9)
    test_share: float = setting(0.25, low=0, high=0.9)
    batch_size: int = setting(32, low=0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.val_share + self.test_share >= 1:
            raise UserError("task.val_share and task.test_share leave nothing to train on.")
        self.dialect()

    def dialect(self) -> Dialect:
        return Dialect().plus(encoding=self.encoding, sheet=self.sheet)

    def models(self) -> dict[str, Pretrained]:
        return {"base": hub.find(self.base, "base")}

    @abstractmethod
    def documents(self, data_dir: Path) -> list[tuple[str, ...]]:
        """Read each of the task's texts."""

    @abstractmethod
    def problem(self, sources: Sources, split_seed: int) -> LanguageProblem: ...

    def own_text(self, by_line: bool = False) -> tuple[str, ...]:
        return texts.read(self.path, self.column, self.dialect(), by_line=by_line)

    def build(self, split_seed: int, data_dir: Path) -> Problem:
        return self._built(Sources(self.models(), self.documents(data_dir)), split_seed)

    def _built(self, sources: Sources, split_seed: int) -> LanguageProblem:
        problem = self.problem(sources, split_seed)
        problem.base, problem.recipe = sources.models["base"], sources.recipe
        problem.facts["data"] = sources.digest
        if self.adapter == "lora":
            problem.stacks, problem.costly_evaluation = False, True
        return problem

    def restore_problem(
        self, stored: object, digest: str | None, split_seed: int, data_dir: Path, sealed: float = 0
    ) -> Problem:
        """Build the problem of a stored run. LoRA's weights can do without their text."""
        base = hub.find(self.base, "base")
        try:
            sources = Sources(self.models(), self.documents(data_dir))
            if sources.digest != digest:
                raise UserError("This run's text or a pretrained model has changed. Restore it.")
        except UserError as error:
            if self.adapter == "head":
                raise
            # The weights file has the digests of the frozen weights, which are checked later.
            return WithoutText(lora.on(base, self.rank), base, str(error))
        problem = self._built(sources, split_seed)
        return problem.sealing(sealed, split_seed) if sealed else problem

    def say_what_is_left_out(self, available: int, unit: str) -> None:
        if self.path and self.passages and available > self.passages:
            _warn_once(
                f"Using {self.passages:,} of {available:,} {unit}, drawn at random. "
                "task.passages=null uses them all."
            )

    def passage_rows(self, sources: Sources) -> Rows:
        """Cut each text into passages. `groups` says which text each is from."""
        parts = [passages.cut(sources.models["base"], text, self.length) for text in sources.texts]
        self.say_what_is_left_out(max(map(len, parts)), "passages")
        parts = [part[: self.passages] for part in parts]
        tokens, sizes = torch.cat(parts), torch.tensor(list(map(len, parts)))
        inputs = {"tokens": tokens[:, :-1], "targets": tokens[:, 1:]}
        return {"inputs": inputs, "groups": torch.arange(len(parts)).repeat_interleave(sizes)}

    def adapted(self, base: Pretrained, rows: Rows, seed: int) -> tuple[dict[str, Rows], Adapter]:
        """Make the network and its splits, from rows whose `inputs` are sequences of tokens."""
        sizes = rows["groups"].bincount().tolist()
        by_text = list(torch.arange(sum(sizes)).split(sizes))
        share = ASIDE if self.adapter == "head" else 0
        aside = [numbers[: math.ceil(share * len(numbers))] for numbers in by_text]
        dealt = [
            passages.deal(numbers[len(first) :], self.val_share, self.test_share, seed)
            for numbers, first in zip(by_text, aside, strict=True)
        ]
        network, inputs = self._network(base, rows["inputs"], torch.cat(aside))
        rows = rows | {"inputs": inputs}
        return {n: take(rows, torch.cat([one[n] for one in dealt])) for n in dealt[0]}, network

    def _network(self, base: Pretrained, sequences: Batch, aside: Tensor) -> tuple[Adapter, Batch]:
        if self.adapter == "lora":
            return lora.on(base, self.rank), sequences
        features = head.features(base, sequences, aside, self.components, self.classes)
        return head.Head(features, self.rank, base.causal), features.inputs
