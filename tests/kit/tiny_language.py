"""Tiny language models with random weights, and made-up text, for the language tasks."""

import atexit
import json
import random
import shutil
import tempfile
from functools import cache
from pathlib import Path

import pytest
import torch

from saddlebench.datasets.pretrained import cache as features

WORDS = [f"w{number}" for number in range(60)]
SIZES = {"vocab_size": len(WORDS) + 2, "bos_token_id": 0, "eos_token_id": 0, "pad_token_id": 0}
SIZES |= {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
SIZES |= {"intermediate_size": 96, "max_position_embeddings": 64, "initializer_range": 0.2}


@cache
def home():
    """A folder that lasts as long as the process, so that models and features are made once."""
    folder = Path(tempfile.mkdtemp(prefix="tiny-language-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def model_folder(kind="LlamaForCausalLM", seed=0, **config):
    import tokenizers
    import transformers

    folder = Path(tempfile.mkdtemp(dir=home(), prefix=kind))
    vocabulary = {word: number for number, word in enumerate(["<s>", "?", *WORDS])}
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel(vocabulary, "?"))
    words.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    special = {"bos_token": "<s>", "eos_token": "<s>", "unk_token": "?"}
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, **special).save_pretrained(folder)
    model = getattr(transformers, kind)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        model(model.config_class(**json.loads(json.dumps(SIZES | config)))).save_pretrained(folder)
    return folder


def sentences(count, seed=0, words=WORDS, longest=12):
    """Each word is most often followed by the next in the list, which a model can learn."""
    choose, found = random.Random(seed), {}
    while len(found) < count:
        steps = choose.choices([1, 2, 7], [6, 3, 1], k=choose.randint(longest // 2, longest))
        start = choose.randrange(len(words))
        found[" ".join(words[(start + sum(steps[:n])) % len(words)] for n in range(len(steps)))] = 0
    return list(found)


@cache
def text_file(*arguments):
    path = Path(tempfile.mkdtemp(dir=home())) / "text.txt"
    path.write_text("\n".join(sentences(*arguments)))
    return path


def tiny_fields(task):
    """The fields with which a task needs no download."""
    fields = {"base": str(model_folder()), "length": 6, "components": 16, "classes": 32}
    if task == "finetune":
        return fields | {"path": str(text_file(400))}
    if task == "unlearn":
        forget, keep = text_file(100, 0, tuple(WORDS[:40])), text_file(400, 1, tuple(WORDS[20:]))
        return fields | {"path": str(forget), "keep": str(keep)}
    reward = model_folder("LlamaForSequenceClassification", 1, num_labels=1)
    safety = model_folder("LlamaForSequenceClassification", 2, num_labels=2)
    scorers = {"reward": str(reward), "safety": str(safety)}
    return fields | scorers | {"margin": 0.1, "path": str(text_file(24, 0, tuple(WORDS), 6))}


def use_tiny_models(monkeypatch, task):
    """Keep the user's cache clean, and return the overrides that give those fields."""
    monkeypatch.setattr(features, "folder", lambda: home() / "cache")
    return [f"task.{name}={value}" for name, value in tiny_fields(task).items()]


@pytest.fixture(autouse=True)
def private_cache(monkeypatch):
    monkeypatch.setattr(features, "folder", lambda: home() / "cache")
