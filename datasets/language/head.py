"""A low-rank change to the output layer alone, which trains on features that are computed once.

The change reads the leading principal components of the last hidden state. It moves the logit of
each frequent token, and moves those of all the other tokens together. Those others therefore act
as one class, and likelihoods and divergences are exactly those of the whole model.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.network import Buffers
from saddlebench.benchmark.problem import Batch
from saddlebench.datasets.language.adapter import Adapter, at_places
from saddlebench.datasets.pretrained import cache
from saddlebench.datasets.pretrained.components import principal
from saddlebench.datasets.pretrained.hub import Pretrained

#: The most numbers that the features of one text may have, which take 2 GB.
MAX_NUMBERS = 500_000_000
_TOKENS_AT_ONCE = 512


class Features(NamedTuple):
    #: The network's inputs for each row.
    inputs: Batch
    #: The matrix that takes a hidden state to its components.
    basis: Tensor
    #: The tokens that have a class of their own. The last class has all the others.
    frequent: Tensor


class _Change(nn.Module):
    def __init__(self, components: int, rank: int, classes: int) -> None:
        super().__init__()
        self.down = nn.Linear(components, rank, bias=False)
        self.up = nn.Linear(rank, classes, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, inputs: Batch) -> Tensor:
        return inputs["base"] + self.up(self.down(inputs["components"]))


class Head(Adapter):
    tokens_at_once = 4096

    def __init__(self, features: Features, rank: int, load: Callable[[], Any]) -> None:
        """`load` gives the base model, which only `language_model` needs."""
        self._basis, self._frequent, self._load = features.basis, features.frequent, load
        super().__init__(partial(_Change, self._basis.shape[1], rank, len(self._frequent) + 1))

    def base_log_probs(self, x: Tensor, inputs: Batch, buffers: Buffers) -> Tensor:
        return inputs["base"]

    def language_model(self, x: Tensor, buffers: Buffers) -> nn.Module:
        model, (down, up) = self._load(), self.unflatten(x.cpu().float()).values()
        layer = model.get_output_embeddings()
        change = (up @ down @ self._basis.T)[_classes(self._frequent, len(layer.weight))]
        # The output layer may share its weights with the embeddings, which must not change.
        layer.weight = nn.Parameter(layer.weight + change, requires_grad=False)
        model.config.tie_word_embeddings = False
        return model


def _classes(frequent: Tensor, tokens: int) -> Tensor:
    own = torch.arange(len(frequent))
    return torch.full((tokens,), len(frequent)).index_put((frequent,), own)


def features(
    base: Pretrained, sequences: Batch, aside: Tensor, components: int, classes: int
) -> Features:
    """Compute the features, or read them. The rows `aside` choose the components and classes."""
    if (numbers := sequences["targets"].numel() * (components + classes)) > MAX_NUMBERS:
        raise UserError(
            f"The features would have {numbers:,} numbers, and the limit is {MAX_NUMBERS:,}. "
            "Lower task.passages, or set protocol=best, which needs no features."
        )
    tokens = [cache.of_tensor(tensor) for tensor in (*sequences.values(), aside)]
    compute = partial(_compute, base, sequences, aside, components, classes)
    return Features(**cache.cached("features", [base.digest, tokens, components, classes], compute))


def _compute(
    base: Pretrained, sequences: Batch, aside: Tensor, components: int, classes: int
) -> dict[str, Any]:
    model = base.causal()
    sample = {name: tensor[aside] for name, tensor in sequences.items()}
    counts = sample["targets"].flatten().bincount()
    # At least one token stays in the last class, whose logit would otherwise be infinite.
    own = min(classes - 1, int(counts.count_nonzero()), len(counts) - 1)
    frequent = counts.argsort(descending=True, stable=True)[:own].clone()
    hidden = torch.cat([_forward(model, piece)[0].flatten(0, -2) for piece in _pieces(sample)])
    basis, parts = principal(hidden, components), []
    for piece in cache.progress(_pieces(sequences), f"Computing the features of {base.name}"):
        hidden, logits = _forward(model, piece)
        log_probs, targets = logits.log_softmax(-1), piece["targets"]
        others = log_probs.index_fill(-1, frequent, -torch.inf).logsumexp(-1, keepdim=True)
        by_class = torch.cat([log_probs[..., frequent], others], -1)
        target_classes = _classes(frequent, logits.shape[-1])[targets]
        within = log_probs.gather(-1, targets[..., None])
        within -= by_class.gather(-1, target_classes[..., None])
        parts.append((hidden @ basis, by_class, target_classes, within[..., 0]))
    columns = map(torch.cat, zip(*parts, strict=True))
    inputs = dict(zip(("components", "base", "targets", "within"), columns, strict=True))
    return {"inputs": inputs, "basis": basis, "frequent": frequent}


def _pieces(sequences: Batch) -> list[Batch]:
    size = max(_TOKENS_AT_ONCE // sequences["tokens"][0].numel(), 1)
    starts = range(0, len(sequences["tokens"]), size)
    return [{name: t[start : start + size] for name, t in sequences.items()} for start in starts]


def _forward(model: Any, piece: Batch) -> tuple[Tensor, Tensor]:
    """Return what enters the output layer at each place to predict from, and what leaves it."""
    tokens, seen = piece["tokens"], []
    layer = model.get_output_embeddings()
    with layer.register_forward_hook(lambda _, given, out: seen.append((given[0], out))):
        logits = model(input_ids=tokens.flatten(0, -2), use_cache=False).logits
    if not (seen and torch.equal(seen[0][1], logits)):
        raise UserError(
            f"{model.name_or_path} changes its logits after the output layer, so that layer "
            "cannot be trained alone. Set protocol=best."
        )
    hidden, logits = (at_places(t.unflatten(0, tokens.shape[:-1]), piece) for t in seen[0])
    return hidden, logits
