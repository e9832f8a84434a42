"""Constraints by row in `fit`, `Stepper` and `Lagrangian`, against arithmetic written out."""

import io
import warnings

import pytest
import torch
from torch import nn

from saddlebench import solvers
from saddlebench.benchmark import Lagrangian, Stepper, Terms, UserError, fit
from saddlebench.solvers import Alm, DualAscent

pytestmark = pytest.mark.filterwarnings("ignore:Lagrangian ignores")
ROWS = 11
DRAW = torch.Generator().manual_seed(0)
INPUTS = torch.randn(ROWS, 3, dtype=torch.float64, generator=DRAW)
#: Three shuffled passes, each of which ends with a shorter batch.
BATCHES = [(INPUTS[i], i) for _ in range(3) for i in torch.randperm(ROWS, generator=DRAW).split(4)]


def network():
    torch.manual_seed(0)
    return nn.Linear(3, 3).double()


def terms(model, batch):
    inputs, index = batch
    outputs = model(inputs)
    return Terms(
        outputs.square().mean(),
        inequalities={"above": 0.3 - outputs[:, :2], "size": model.bias.square().sum() - 0.01},
        equalities={"on": outputs[:, 2] - inputs[:, 0].square()},
        by_row=["above", "on"],
        index=index,
        rows=ROWS,
    )


def ending(model, multipliers):
    named = {name: torch.as_tensor(y, dtype=torch.float64) for name, y in multipliers.items()}
    return named | {"x": nn.utils.parameters_to_vector(model.parameters()).detach()}


def assert_same(first, second):
    torch.testing.assert_close(first, second, atol=1e-12, rtol=0)


def own_loop(solver, batches=BATCHES, parts=1, model=None, lagrangian=None):
    model = model or network()
    lagrangian = lagrangian or Lagrangian(
        solver, steps=9, steps_per_epoch=9, parameters=model.parameters()
    )
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for batch in batches:
        for part in zip(*(column.chunk(parts) for column in batch), strict=True):
            (lagrangian(terms(model, part)) / parts).backward()
        optimizer.step(), optimizer.zero_grad(), lagrangian.step()
    return ending(model, lagrangian.multipliers)


def test_only_a_batchs_multipliers_move():
    model = network()
    y = {"above": torch.zeros(ROWS, 2).double(), "on": torch.zeros(ROWS).double(), "size": 0.0}
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for batch in BATCHES:
        at, i = terms(model, batch), batch[1]
        c = at.values()
        by_row = (y["above"][i] * c["above"]).sum(1) + y["on"][i] * c["on"]
        (at.objective + y["size"] * c["size"] + by_row.mean()).backward()
        optimizer.step(), optimizer.zero_grad()
        y["above"][i] = (y["above"][i] + 0.3 * c["above"].detach()).clamp(min=0)
        y["on"][i] += 0.3 * c["on"].detach()
        y["size"] = max(y["size"] + 0.3 * c["size"].item(), 0)
    assert_same(own_loop(DualAscent(dual_lr=0.3)), ending(model, y))


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Alm", {"dual_lr": 0.3}),
        ("DualAscent", {"dual_optimizer": "adam", "dual_lr": 0.1}),
        ("LogBarrier", {"steepness": 1.0}),
        ("NuPi", {"nu": 0.5}),
        ("Penalty", {"weights": {"on": 2.0}}),
        ("SslAlmAdam", {}),
    ],
)
def test_the_three_loops_agree(name, fields):
    solver = getattr(solvers, name)(optimizer="sgd", lr=0.05, **fields)
    expected, stepped, fitted = own_loop(solver), network(), network()
    stepper = Stepper(stepped, terms, solver, loader=BATCHES)
    for batch in BATCHES:
        stepper.step(batch)
    assert_same(ending(stepped, stepper.multipliers), expected)
    result = fit(fitted, terms, BATCHES, solver, epochs=1, evaluations=2)
    assert_same(ending(fitted, result.multipliers), expected)
    final = terms(fitted, (INPUTS, torch.arange(ROWS))).values()
    assert_same(result.constraints["above"], final["above"].detach())
    worst = max(final["above"].max(), final["on"].abs().max(), final["size"]).item()
    assert result.curves["train/max_violation"][-1] == pytest.approx(worst)


def test_auto_is_served_by_row(monkeypatch):
    def descend(self, state, gradient, clock):  # in place of its own schedule
        kept = {name: state[name] for name in ("moments", "move", "boosts")}
        return kept | {"x": state["x"] - 0.05 * gradient}

    monkeypatch.setattr(solvers.Auto, "descend", descend)
    fitted = fit(model := network(), terms, BATCHES, solvers.Auto(), epochs=1, evaluations=0)
    assert_same(own_loop(solvers.Auto()), ending(model, fitted.multipliers))
    assert fitted.multipliers["on"].all()


def test_accumulated_batches_equal_one_large_batch():
    solver, whole = DualAscent(dual_lr=0.3, dual_optimizer="adam"), BATCHES[:2] * 3
    assert_same(own_loop(solver, whole, parts=4), own_loop(solver, whole))


def test_a_saved_state_resumes_and_is_not_changed_by_later_steps():
    solver, file = solvers.NuPi(optimizer="sgd", lr=0.05, nu=0.5), io.BytesIO()
    expected = own_loop(solver)
    model, lagrangian = network(), Lagrangian(solver)
    own_loop(solver, BATCHES[:4], model=model, lagrangian=lagrangian)
    torch.save(lagrangian.state_dict(), file)
    file.seek(0)
    (resumed := Lagrangian(solver)).load_state_dict(torch.load(file, weights_only=True))
    with torch.no_grad():  # a held-out row may have any number
        resumed(terms(model, (INPUTS[:1], torch.tensor([99]))))
    assert_same(own_loop(solver, BATCHES[4:], model=model, lagrangian=resumed), expected)
    assert resumed.figures()["multiplier/on"] == pytest.approx(expected["on"].mean().item())

    first = Stepper(network(), terms, solver)
    for batch in BATCHES[:4]:
        first.step(batch)
    saved = first.state_dict()
    first.step(BATCHES[4])
    (second := Stepper(model := network(), terms, solver)).load_state_dict(saved)
    nn.utils.vector_to_parameters(saved["state"]["x"].clone(), model.parameters())
    for batch in BATCHES[4:]:
        second.step(batch)
    assert_same(ending(model, second.multipliers), expected)


def bare(model, batch):
    outputs = model(batch[0])
    return Terms(outputs.square().mean(), {"above": 0.3 - outputs[:, 0]})


def test_a_bare_vector_that_follows_the_batch_is_not_indexed_by_position():
    with pytest.raises(UserError, match=r"share a multiplier.\n.*by_row=\['above'\]"):
        fit(network(), bare, BATCHES[:2], DualAscent(), epochs=1, evaluations=0)
    stepper = Stepper(network(), bare, DualAscent())
    stepper.step(BATCHES[0]), stepper.step(BATCHES[0])  # the same rows again are no mistake
    with pytest.raises(UserError, match="share a multiplier"):
        stepper.step(BATCHES[1])
    lagrangian = Lagrangian(DualAscent())
    with pytest.warns(UserWarning, match="Each position of 'above'"):
        lagrangian(bare(network(), BATCHES[0]))
    with pytest.raises(UserError, match=r"now has \(3,\).\n.*by_row="):
        lagrangian(bare(network(), BATCHES[2]))


def test_a_vector_that_only_happens_to_be_as_long_as_the_batch_is_ordinary():
    def small(model, batch, **more):
        return Terms(model(batch[0]).square().mean(), {"bias": model.bias - 0.1}, **more)

    fitted = fit(network(), small, BATCHES[2::3], DualAscent(), epochs=1)
    assert list(fitted.multipliers) == ["bias/0", "bias/1", "bias/2"]
    with warnings.catch_warnings(action="error"):
        Lagrangian(DualAscent())(small(network(), BATCHES[2], by_row=[]))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"index": None}, "needs index="),
        ({"index": torch.ones(4)}, "needs index="),
        ({"rows": None}, "needs rows="),
        ({"by_row": "above"}, "in a list"),
        ({"by_row": ["abov"]}, "Did you mean 'above'"),
        ({"by_row": ["size"]}, r"needs \(4,\) or \(4, width\)"),
        ({"rows": 3}, "from 0 to 2"),
    ],
)
def test_a_wrong_declaration_is_refused(changes, message):
    def wrong(model, batch):
        return Terms(**vars(terms(model, batch)) | changes)

    with pytest.raises(UserError, match=message):
        Lagrangian(Alm())(wrong(network(), BATCHES[0]))
    with pytest.raises(UserError, match=message):
        fit(network(), wrong, BATCHES, Alm(), steps=1, evaluations=0)


def test_what_fit_cannot_do_by_row_is_refused():
    def shifted(model, batch):
        return terms(model, (batch[0], batch[1] + 0))

    for function, solver, message in [
        (shifted, Alm(), "tensor of the batch, unchanged"),
        (terms, Alm(batch_size=2), "Drop batch_size"),
        (terms, solvers.SslAlm(), "second batch"),
    ]:
        with pytest.raises(UserError, match=message):
            fit(network(), function, BATCHES, solver, steps=1)
