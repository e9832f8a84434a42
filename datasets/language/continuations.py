"""Samples continuations of prompts from a base model, and scores them with classifiers.

A token is the one with the largest logit after Gumbel noise is added. The noise comes from integer
arithmetic, and the model runs in float64. So rounding changes a token only if the two largest
sums all but tie, whereas sampling by cumulative probabilities has an edge at every token.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from saddlebench.benchmark.errors import UserError, unknown
from saddlebench.benchmark.problem import Batch
from saddlebench.benchmark.streams import Stream
from saddlebench.datasets.language.passages import encode
from saddlebench.datasets.pretrained import cache
from saddlebench.datasets.pretrained.hub import Pretrained

_SEQUENCES_AT_ONCE = 64


class Samples(NamedTuple):
    #: `tokens`, `places` and `targets`, each by prompt and then by continuation.
    sequences: Batch
    #: Whether each target belongs to its continuation, which may end early.
    counted: Tensor
    #: The continuations, prompt after prompt.
    texts: tuple[str, ...]


def sample(base: Pretrained, prompts: tuple[str, ...], count: int, length: int) -> Samples:
    """Sample `count` continuations of `length` tokens for each prompt, or read them."""
    sources = [base.digest, cache.of_texts(prompts), count, length]
    return Samples(*cache.cached("samples", sources, lambda: _sample(base, prompts, count, length)))


def _sample(base: Pretrained, prompts: tuple[str, ...], count: int, length: int) -> tuple:
    tokenizer = base.tokenizer()
    starts = encode(tokenizer, list(prompts))
    longest = max(map(len, starts))
    base.check_fits(longest + length, max(map(max, starts)))
    model = base.causal(torch.float64)
    # Prompts of one length need no padding, which architectures treat in different ways.
    by_length, size = defaultdict(list), max(_SEQUENCES_AT_ONCE // count, 1)
    for row, start in enumerate(starts):
        by_length[len(start)].append(row)
    batches = [rows[i : i + size] for rows in by_length.values() for i in range(0, len(rows), size)]
    # Padding comes last, where no earlier place can see it.
    tokens = torch.zeros(len(prompts), count, longest + length, dtype=torch.long)
    for rows in cache.progress(batches, f"Sampling continuations from {base.name}"):
        drawn = _generate(model, [starts[row] for row in rows], count, length)
        tokens[rows, :, : drawn.shape[-1]] = drawn
    lasts = torch.tensor([len(start) - 1 for start in starts])
    places = (lasts[:, None, None] + torch.arange(length)).repeat(1, count, 1)
    targets = tokens.gather(-1, places + 1)
    ends = (targets == (-1 if tokenizer.eos_token_id is None else tokenizer.eos_token_id)).long()
    counted = ends.cumsum(-1) == ends
    pairs = zip(targets.flatten(0, 1), counted.flatten(0, 1), strict=True)
    texts = tuple(tokenizer.decode(ids[kept], skip_special_tokens=True) for ids, kept in pairs)
    sequences = {"tokens": tokens[..., :-1].clone(), "places": places, "targets": targets}
    return sequences, counted, texts


def _generate(model: Any, starts: list[list[int]], count: int, length: int) -> Tensor:
    from transformers import GenerationConfig

    # Each prompt has its own noise, so its continuations do not depend on the other prompts.
    streams = [Stream(0).child("continuations", start) for start in starts]

    def add_noise(tokens: Tensor, logits: Tensor) -> Tensor:
        place, classes = tokens.shape[1], logits.shape[1]
        uniform = torch.cat([stream.uniform(place, 1, count, classes)[0] for stream in streams])
        return logits.double() - (-uniform.log()).log()

    # The model's own settings, such as a penalty on repeats, would change its distribution.
    model.generation_config = GenerationConfig(do_sample=False, max_new_tokens=length)
    tokens = torch.tensor(starts).repeat_interleave(count, 0)
    mask = torch.ones_like(tokens)
    drawn = model.generate(tokens, attention_mask=mask, logits_processor=[add_noise])
    return drawn.unflatten(0, (len(starts), count))


def score(scorer: Pretrained, texts: Sequence[tuple[str, ...]], label: str | None = None) -> Tensor:
    """Give the log-odds of a label, by default the last, for each text or pair of texts.

    A model with a single output, as a reward model is, gives that output.
    """

    def compute() -> Tensor:
        model, tokenizer = scorer.classifier(), scorer.tokenizer()
        names = [name for _, name in sorted(model.config.id2label.items())]
        if label not in (None, *names):
            raise unknown(f"label of {scorer.name}", label, names)
        most = min(
            tokenizer.model_max_length, getattr(model.config, "max_position_embeddings", 512)
        )
        found = []
        for parts in cache.progress(texts, f"Scoring the continuations with {scorer.name}"):
            # Some tokenisers make no token of an empty continuation.
            filled = (part.strip() or "." for part in parts)
            inputs = tokenizer(*filled, truncation=True, max_length=most, return_tensors="pt")
            found.append(model(**inputs).logits)
        logits, chosen = torch.cat(found), names.index(label) if label else len(names) - 1
        if not logits.isfinite().all():
            raise UserError(f"{scorer.name} gives scores that are not finite. Choose another.")
        others = [index for index in range(len(names)) if index != chosen]
        return logits[:, chosen] - (logits[:, others].logsumexp(-1) if others else 0)

    return cache.cached("scores", [scorer.digest, cache.of_texts(tuple(texts)), label], compute)
