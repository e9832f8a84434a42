import pytest
import torch
from made_up import trained
from made_up_images import made_up_images, use_samples
from torch import nn

from saddlebench.benchmark.errors import UserError
from saddlebench.datasets.images import cifar_sample
from saddlebench.datasets.images.cifar_files import CIFAR10, CIFAR100, load
from saddlebench.datasets.images.cifar_small import Cifar10Small, Tiles


@pytest.mark.parametrize(("source", "each"), [(CIFAR10, 450), (CIFAR100, 30)])
def test_the_sample_is_the_same_in_any_set_that_holds_it(source, each, data_dir, monkeypatch):
    ours, classes = cifar_sample.sample(source, data_dir)
    assert ours["groups"].bincount().tolist() == [each] * len(classes)
    subset, asked = load(source, True, data_dir), []
    # In the full set the images lie elsewhere, and some lie there again under another label.
    wrong = ours | {"groups": (ours["groups"] + 1) % len(classes)}
    train = {name: torch.cat([subset.train[name].flip(0), wrong[name]]) for name in ours}

    def full(source, is_subset, folder):
        asked.append(is_subset)
        return subset._replace(train=train)

    monkeypatch.setattr(cifar_sample, "load", full)
    torch.testing.assert_close(cifar_sample.sample.__wrapped__(source, data_dir / "no")[0], ours)
    assert asked == [False]


def test_a_set_that_lacks_the_sample_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(cifar_sample, "load", lambda *_: made_up_images(10, 2))
    with pytest.raises(UserError, match="lacks 4,500 of this task's images"):
        Cifar10Small().build(0, tmp_path)


def test_a_linear_layer_on_tiles_is_a_strided_convolution():
    images, linear = torch.randn(3, 4, 4, 5), nn.Linear(20, 6)
    filters = linear.weight.view(6, 2, 2, 5).permute(0, 3, 1, 2)
    expected = nn.functional.conv2d(images.permute(0, 3, 1, 2), filters, linear.bias, stride=2)
    torch.testing.assert_close(linear(Tiles()(images)), expected.permute(0, 2, 3, 1))


def test_each_seed_has_its_own_disjoint_splits(data_dir):
    def rows(seed):
        problem = Cifar10Small().build(seed, data_dir)
        return [{x.numpy().tobytes() for x in problem.split(s)["inputs"]} for s in problem.splits]

    first = rows(0)
    assert [len(part) for part in first] == [500, 2000, 2000]
    assert len(set().union(*first)) == 4500 and first[0] != rows(1)[0]


@pytest.mark.parametrize(("task", "chance"), [("cifar10_small", 0.1), ("cifar100_small", 0.01)])
def test_made_up_colours_are_learnt(task, chance, monkeypatch):
    words = " ".join(use_samples(monkeypatch, task))
    run = trained(f"task={task} solver=alm steps=100 evaluations=0 {words}")
    assert run.metrics["test/accuracy"] > 5 * chance
