"""Finds a pretrained model on the Hugging Face hub or in a folder, and loads it.

No code from the model's repository is ever run, and the hub's telemetry is off.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support.plain import key

#: A repository often has its weights in several formats. Only these files are fetched and hashed.
_TOKENIZER = ("tokenizer.json", "tokenizer.model", "spiece.model", "vocab.json", "vocab.txt")
_SETTINGS = (
    "config.json", "generation_config.json", "tokenizer_config.json", "special_tokens_map.json",
    "added_tokens.json", "merges.txt", "sentencepiece.bpe.model", "spm.model", *_TOKENIZER,
)  # fmt: skip
_SAFETENSORS = ("model*.safetensors", "model.safetensors.index.json")
#: Older models have only this format, which transformers reads as plain tensors.
_TORCH = ("pytorch_model*.bin", "pytorch_model.bin.index.json")


@dataclass(frozen=True)
class Pretrained:
    """The files of a model. Loading is apart from finding, which a run on cached features needs."""

    #: The task's field that names the model, and its value, for messages.
    field: str
    name: str
    folder: Path
    #: A hash of the weights, the configuration and the tokeniser.
    digest: str

    def tokenizer(self) -> Any:
        with self._loading("a tokeniser") as transformers:
            return transformers.AutoTokenizer.from_pretrained(self.folder, trust_remote_code=False)

    def classifier(self) -> Any:
        return self._load("AutoModelForSequenceClassification", "a text classifier", torch.float32)

    def encoder(self) -> Any:
        return self._load("AutoModel", "a model", torch.float32)

    def causal(self, dtype: torch.dtype = torch.float32) -> Any:
        model = self._load("AutoModelForCausalLM", "a causal language model", dtype)
        # transformers also loads an encoder such as BERT, which would see the token to predict.
        first, second = model(torch.tensor([[1, 2, 3], [1, 2, 4]])).logits[:, 1]
        if not torch.allclose(first, second, rtol=1e-4, atol=1e-5):
            raise UserError(
                f"{self.name} looks at later tokens, so it is no causal language model. "
                f"Set task.{self.field} to one that is, such as distilbert/distilgpt2."
            )
        return model

    def check_fits(self, tokens: int, highest: int) -> None:
        """Refuse sequences of so many tokens, or a token of so high a number, if the model must."""
        with self._loading("a model") as transformers:
            config = transformers.AutoConfig.from_pretrained(self.folder, trust_remote_code=False)
        config = config.get_text_config()
        if tokens > (most := getattr(config, "max_position_embeddings", None) or tokens) > 0:
            raise UserError(
                f"{self.name} reads {most:,} tokens at most, and the longest passage has "
                f"{tokens:,}. Lower task.length, or shorten the prompts."
            )
        if highest >= config.vocab_size:
            raise UserError(
                f"The tokeniser of {self.name} has more tokens than the model. Save the right one."
            )

    def _load(self, kind: str, words: str, dtype: torch.dtype) -> Any:
        with self._loading(words) as transformers:
            model, report = getattr(transformers, kind).from_pretrained(
                self.folder,
                trust_remote_code=False,
                # A configuration could otherwise name an attention kernel on the hub.
                attn_implementation="eager",
                dtype=dtype,
                output_loading_info=True,
            )
        if missing := sorted(report["missing_keys"]):
            raise UserError(
                f"{self.name} is not {words}: it has no weights for {missing[0]}. "
                f"Choose another task.{self.field}."
            )
        # An adapter that is saved later names its base model by this.
        model.name_or_path = model.config.name_or_path = self.name
        return model.eval().requires_grad_(False)

    @contextmanager
    def _loading(self, words: str) -> Iterator[Any]:
        _stop_telemetry()
        import transformers

        logging = transformers.utils.logging
        level, hook = logging.get_verbosity(), logging.is_progress_bar_enabled()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            yield transformers
        except Exception as error:  # each architecture and each format has errors of its own
            cause = "it needs code of its own" if "trust_remote_code" in str(error) else None
            raise UserError(
                f"Cannot load {self.name} as {words}: {cause or _first_line(error)}\n"
                f"Set task.{self.field} to a model that transformers supports without remote code."
            ) from None
        finally:
            logging.set_verbosity(level)
            if hook:
                logging.enable_progress_bar()


def find(name: str, field: str, reads_text: bool = True) -> Pretrained:
    """Find the model that the task's `field` names, and fetch it if it is no folder."""
    if not all(map(find_spec, ("transformers", "peft"))):
        raise UserError("Pretrained models need an extra: pip install 'saddlebench[language]'")
    folder = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for an unknown user)
    if not (name and folder.is_dir()):
        if not name or name[0] in "./~" or folder.exists():
            raise UserError(
                f"{name!r} is no folder. Set task.{field} to a model's folder, or to its name on "
                "the Hugging Face hub."
            )
        folder = _fetch(name, field)
    weights = _files(folder, _SAFETENSORS) or _files(folder, _TORCH)
    needed = {"config.json": _files(folder, ("config.json",)), "weights": weights}
    if reads_text:
        needed["tokeniser"] = _files(folder, _TOKENIZER)
    for part, found in needed.items():
        if not found:
            raise UserError(
                f"{name} has no {part}. Set task.{field} to a folder into which a model, and its "
                "tokeniser if it has one, were saved with save_pretrained."
            )
    try:
        files = [(f, f.stat()) for f in weights + _files(folder, _SETTINGS)]
        hashes = [(f.name, _hash(f.absolute(), s.st_size, s.st_mtime_ns)) for f, s in files]
    except OSError as error:
        raise UserError(f"Cannot read {error.filename}: {error.strerror}. Restore it.") from None
    return Pretrained(field, name, folder.absolute(), key(repr(hashes)))


def _files(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    return sorted((file for p in patterns for file in folder.glob(p)), key=lambda file: file.name)


@lru_cache(maxsize=256)
def _hash(path: Path, size: int, modified: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def _fetch(name: str, field: str) -> Path:
    _stop_telemetry()
    from huggingface_hub import snapshot_download
    from tqdm import tqdm

    class Passing(tqdm):
        """A bar that shows on a terminal only, and leaves no line behind."""

        def __init__(self, *arguments: Any, name: str = "", **options: Any) -> None:
            super().__init__(*arguments, **options | {"disable": None, "leave": False})

    try:
        for weights in (_SAFETENSORS, _TORCH):
            wanted = [*_SETTINGS, *weights]
            folder = Path(snapshot_download(name, allow_patterns=wanted, tqdm_class=Passing))
            if _files(folder, weights):
                break
    except Exception as error:  # the client has errors for names, access, the network and the disk
        raise UserError(
            f"{name} is no folder, and cannot be fetched from the Hugging Face hub "
            f"({type(error).__name__}).\nCheck the name. With a network and access to the model, "
            f"run `hf download {name} --local-dir FOLDER`, and set task.{field}=FOLDER."
        ) from None
    return folder


def _stop_telemetry() -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import constants

    # The library reads the variable when it is imported, which may have happened already.
    constants.HF_HUB_DISABLE_TELEMETRY = True


def _first_line(error: Exception) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200]
