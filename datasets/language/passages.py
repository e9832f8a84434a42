"""Cuts documents into passages of tokens, and deals passages to the splits."""

from itertools import chain
from typing import Any

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.streams import Stream
from saddlebench.datasets.pretrained import cache
from saddlebench.datasets.pretrained.hub import Pretrained


def shuffled(count: int, seed: int, purpose: str) -> Tensor:
    return Stream(seed).child(purpose).passes(count, 0, 1, count)[0]


def encode(tokenizer: Any, texts: list[str]) -> list[list[int]]:
    """Tokenise each text, after the token that begins a document if the model has one."""
    start = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
    # A text that spells a special token, such as <|endoftext|>, stays text.
    options = {"add_special_tokens": False, "split_special_tokens": True, "verbose": False}
    return [[start] * (start is not None) + ids for ids in tokenizer(texts, **options).input_ids]


def cut(base: Pretrained, documents: tuple[str, ...], length: int) -> Tensor:
    """Join the documents, and cut them into passages in a fixed random order.

    A passage has `length` tokens to predict, and before them the last token of the one before.
    """

    def compute() -> Tensor:
        tokens = torch.tensor(list(chain(*encode(base.tokenizer(), list(documents)))))
        if len(tokens) <= length:
            raise UserError(
                f"The text has {len(tokens)} tokens, too few for a passage of {length}. "
                "Give more text, or lower task.length."
            )
        base.check_fits(length, int(tokens.max()))
        passages = tokens.unfold(0, length + 1, length)
        return passages[shuffled(len(passages), 0, "passages")]

    return cache.cached("passages", [base.digest, cache.of_texts(documents), length], compute)


def deal(rows: Tensor, val_share: float, test_share: float, seed: int) -> dict[str, Tensor]:
    """Deal the rows' numbers to the splits at random. A split with no share is left out."""
    shares = {"val": val_share, "test": test_share}
    sizes = {name: round(share * len(rows)) for name, share in shares.items() if share}
    sizes = {"train": len(rows) - sum(sizes.values())} | sizes
    for name, size in sizes.items():
        if size < 1:
            raise UserError(
                f"The text gives {len(rows)} passages or prompts to deal, and none is left for the "
                f"{name} split. Give more text, raise task.passages, or lower task.length."
            )
    parts = rows[shuffled(len(rows), seed, "split")].split(list(sizes.values()))
    return dict(zip(sizes, parts, strict=True))
