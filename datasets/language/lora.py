"""LoRA (Hu et al., arXiv 2106.09685) on every linear layer of a model but its output layer."""

import copy
import warnings
from functools import lru_cache, partial
from typing import Any

import torch
from torch import Tensor, nn

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.network import Buffers
from saddlebench.benchmark.problem import Batch
from saddlebench.datasets.language.adapter import Adapter, at_places
from saddlebench.datasets.pretrained.hub import Pretrained


class _Logits(nn.Module):
    def __init__(self, base: Any, rank: int) -> None:
        from peft import LoraConfig, get_peft_model

        super().__init__()
        # Every copy has layers of its own, over the same memory for the pretrained weights.
        shared = {id(p): nn.Parameter(p.detach(), False) for p in base.parameters()}
        config = LoraConfig(
            task_type="CAUSAL_LM", r=rank, lora_alpha=rank, target_modules="all-linear"
        )
        # peft warns that it corrects for GPT-2's transposed layers.
        with warnings.catch_warnings(action="ignore"):
            self.model = get_peft_model(copy.deepcopy(base, shared), config)

    def forward(self, inputs: Batch) -> Tensor:
        tokens = inputs["tokens"]
        logits = self.model(input_ids=tokens.flatten(0, -2), use_cache=False).logits
        return at_places(logits.unflatten(0, tokens.shape[:-1]), inputs)


class Lora(Adapter):
    tokens_at_once = 256

    def __init__(self, base: Pretrained, rank: int) -> None:
        model = base.causal()
        _share_masks(model)
        try:
            super().__init__(partial(_Logits, model, rank))
        except ValueError as error:
            cause = str(error).splitlines()[0][:200]
            raise UserError(f"peft cannot adapt {base.name}: {cause}\nChoose another.") from None

    def base_log_probs(self, x: Tensor, inputs: Batch, buffers: Buffers) -> Tensor:
        with torch.no_grad():
            return self.log_probs(torch.zeros_like(x), inputs, buffers)

    def language_model(self, x: Tensor, buffers: Buffers) -> nn.Module:
        return copy.deepcopy(self.module(x, buffers).get_submodule("model"))


def _share_masks(model: nn.Module) -> None:
    """Turn attention masks into frozen parameters, since each run stores all of its buffers."""
    for layer in model.modules():
        for name, buffer in list(layer.named_buffers(recurse=False)):
            if not buffer.is_floating_point():
                setattr(layer, name, nn.Parameter(buffer, requires_grad=False))


@lru_cache(maxsize=1)
def on(base: Pretrained, rank: int) -> Lora:
    """Return the one network that all the seeds of a sweep share."""
    return Lora(base, rank)
