"""Finding and refusing models, sampling from them, and the cache of what they compute."""

import json
import shutil
import sys
from pathlib import Path

import pytest
import torch
from scipy.stats import chisquare
from tiny_language import model_folder, private_cache, sentences, tiny_fields  # noqa: F401

from saddlebench.benchmark import UserError
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.sweep.identity import identify
from saddlebench.datasets.language import continuations, head
from saddlebench.datasets.language.align import Align
from saddlebench.datasets.language.finetune import Finetune
from saddlebench.datasets.pretrained import cache, hub
from saddlebench.datasets.pretrained.components import principal


def finetune(**fields):
    return Finetune(**tiny_fields("finetune") | fields).build(0, Path())


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_without_the_extra_the_message_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "peft", None)
    with pytest.raises(UserError, match=r"pip install 'saddlebench\[language\]'"):
        finetune()


def test_without_the_model_the_message_says_how_to_fetch_it_and_no_telemetry_is_on(monkeypatch):
    from huggingface_hub import constants, utils

    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "0")
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", False)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(UserError, match="hf download some/model --local-dir FOLDER"):
        finetune(base="some/model")
    assert "torch" not in utils.build_hf_headers(token=False)["user-agent"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"base": "./nowhere"}, "is no folder"),
        ({"base": "."}, "has no config.json"),
        ({"length": 65}, "reads 64 tokens at most"),
        ({"length": 5000}, "too few for a passage of 5000"),
        ({"passages": 2}, "none is left for the test split"),
        ({"val_share": 0.5, "test_share": 0.5}, "nothing to train on"),
        ({"classes": 1_000_000}, "the limit is 500,000,000"),
        ({"encoding": "utf-9"}, "Unknown encoding"),
    ],
)
def test_mistakes_in_the_options(fields, message):
    with pytest.raises(UserError, match=message):
        finetune(**fields)


@pytest.mark.parametrize(
    ("kind", "config", "message"),
    [
        ("BertForMaskedLM", {}, "looks at later tokens"),
        ("LlamaForSequenceClassification", {}, "no weights for lm_head"),
        ("LlamaForCausalLM", {"vocab_size": 20}, "more tokens than the model"),
        ("GraniteForCausalLM", {"logits_scaling": 2.0}, "changes its logits .* protocol=best"),
    ],
)
def test_a_model_that_would_give_wrong_figures_is_refused(kind, config, message):
    with pytest.raises(UserError, match=message):
        finetune(base=str(model_folder(kind, **config)))


def test_a_damaged_or_incomplete_folder_is_refused():
    shutil.copytree(model_folder(), "own")
    Path("own/model.safetensors").write_bytes(b"half a download")
    with pytest.raises(UserError, match="Cannot load own as a causal language model"):
        finetune(base="own")
    Path("own/tokenizer.json").unlink()
    with pytest.raises(UserError, match="own has no tokeniser"):
        finetune(base="own")


def test_a_models_own_code_is_never_run():
    shutil.copytree(model_folder(), "own")
    Path("own/mine.py").write_text("open('ran', 'w')")
    classes = {"AutoConfig": "mine.Config", "AutoModelForCausalLM": "mine.Model"}
    Path("own/config.json").write_text(json.dumps({"model_type": "mine", "auto_map": classes}))
    with pytest.raises(UserError, match="needs code of its own"):
        finetune(base="own")
    assert not Path("ran").exists()


def test_an_id_follows_the_model_and_the_text_but_not_their_places_or_rounding(monkeypatch):
    def run_id(**fields):
        own = (f"task.{name}={v}" for name, v in (tiny_fields("finetune") | fields).items())
        (job,), _ = expand(["task=finetune", "solver=erm", "protocol=ranked", *own])
        return identify(job, job.make_task().build(0, Path()))

    first = run_id()
    shutil.copytree(model_folder(), "moved")
    lines = Path(tiny_fields("finetune")["path"]).read_text().splitlines()
    Path("windows.txt").write_text("\r\n".join(lines) + "\r\n", "utf-8-sig", newline="")
    Path("other.txt").write_text("\n".join(lines[1:]))
    assert run_id(base="moved", path="windows.txt") == first
    assert len({first, run_id(base=model_folder(seed=1)), run_id(path="other.txt")}) == 3

    exact = head.features

    def rounded(*arguments):
        found = exact(*arguments)
        return found._replace(inputs=found.inputs | {"base": found.inputs["base"] + 1e-6})

    monkeypatch.setattr(head, "features", rounded)
    assert run_id() == first


def test_features_are_computed_once_and_again_if_damaged(empty_cache, monkeypatch):
    def features(**fields):
        cache._recent.clear()
        return finetune(**fields).split("train")["inputs"]

    first = features()
    with monkeypatch.context() as patch:
        patch.delattr(hub.Pretrained, "_loading")
        torch.testing.assert_close(features(), first, rtol=0, atol=0)
    (file,) = empty_cache.glob("features-*.pt")
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    torch.testing.assert_close(features(), first)
    assert file.stat().st_size == len(whole)

    Path("other.txt").write_text("\n".join(sentences(400, 1)))
    changes = {"base": str(model_folder(seed=1)), "path": "other.txt", "length": 5}
    for name, value in (changes | {"components": 8, "classes": 8, "passages": 100}).items():
        features(**{name: value})
    monkeypatch.setattr(cache, "FORMAT", 2)
    features()
    assert len(list(empty_cache.glob("features-*.pt"))) == 8


def test_a_cache_that_cannot_be_written_costs_only_time(empty_cache, capsys):
    empty_cache.write_text("a file in the way")
    assert finetune().splits == ("train", "test")
    assert "will compute its content again" in capsys.readouterr().err


def test_rounding_does_not_turn_the_components():
    generator = torch.Generator().manual_seed(0)
    hidden = torch.randn(200, 6, generator=generator) @ torch.randn(6, 10, generator=generator)
    first, second = principal(hidden, 8), principal(-hidden.flip(0) * (1 + 1e-7), 8)
    torch.testing.assert_close(first, second, rtol=1e-3, atol=1e-5)
    components = hidden @ first
    torch.testing.assert_close(components.T @ components / 200, torch.eye(6), rtol=0, atol=1e-4)


def test_continuations_follow_the_models_distribution_whatever_its_generation_settings():
    shutil.copytree(model_folder(), "own")
    Path("own/generation_config.json").write_text('{"suppress_tokens": [5, 6, 7, 8, 9, 10]}')
    base = hub.find("own", "base")
    drawn = continuations.sample(base, ("w3 w4",), 4000, 2)
    first, second = drawn.sequences["targets"][0].T
    chances = base.causal(torch.float64)(drawn.sequences["tokens"][0]).logits.softmax(-1)
    assert drawn.sequences["tokens"][0, 0, :3].tolist() == [0, 5, 6]
    for tokens, expected in ((first, chances[:, 2]), (second, chances[:, 3])):
        assert chisquare(tokens.bincount(minlength=62), expected.sum(0)).pvalue > 0.001
    assert (first == 0).any() and drawn.counted[0, :, 1].equal(first != 0)


def test_a_prompts_continuations_do_not_depend_on_the_other_prompts():
    base = hub.find(str(model_folder()), "base")
    alone = continuations.sample(base, ("w1 w2",), 3, 5)
    among = continuations.sample(base, ("w9 w8 w7", "w5 w6", "w1 w2"), 3, 5)
    assert among.texts[6:] == alone.texts and len(set(among.texts)) == 9


def test_a_score_is_the_log_odds_of_the_chosen_label():
    scorer = hub.find(str(model_folder("LlamaForSequenceClassification", num_labels=3)), "safety")
    chances = scorer.classifier()(torch.tensor([[3, 4]])).logits.softmax(-1)[0]
    found = [continuations.score(scorer, [("w1 w2",)], label) for label in ("LABEL_0", None)]
    torch.testing.assert_close(torch.cat(found).sigmoid(), chances[[0, 2]])
    with pytest.raises(UserError, match="Unknown label"):
        Align(**tiny_fields("align"), safe_label="harmless").build(0, Path())


@pytest.fixture(scope="module")
def distilgpt2():
    return hub.find("distilbert/distilgpt2", "base")


def test_both_adapters_start_at_the_loss_that_transformers_gives_distilgpt2(distilgpt2):
    text = "The Eagle is a cheap coffee shop by the river. It serves French food, and is popular."
    Path("own.txt").write_text(text)
    whole, on_features = (
        Finetune(path="own.txt", length=5, test_share=0, adapter=name).build(0, Path())
        for name in ("lora", "head")
    )
    inputs = whole.split("train")["inputs"]
    tokens = torch.cat([inputs["tokens"], inputs["targets"][:, -1:]], 1)
    assert all(whole.tokenizer.decode(passage) in text for passage in inputs["targets"])
    model = distilgpt2.causal()
    expected = {int(row[1]): model(row[None], labels=row[None]).loss.item() for row in tokens}
    for problem in (whole, on_features):
        values = problem.all_values(problem.network.init(0)[0], problem.split("train"), {})
        assert len(values) == 4 - (problem is on_features) and values[:, 1].abs().max() < 1e-5
        for loss in values[:, 0].tolist():
            assert min(abs(loss - one) for one in expected.values()) < 1e-4


def test_distilgpt2_gives_the_same_continuations_on_every_machine(distilgpt2):
    drawn = continuations.sample(distilgpt2, ("The Eagle is a",), 2, 4)
    assert drawn.texts == (" cavernous, sleek", " treasure trove of verte")
