import pytest
import torch
from made_up import store, trained

from saddlebench.benchmark import UserError, load_model
from saddlebench.benchmark.config.compose import expand
from saddlebench.benchmark.problem import place
from saddlebench.solvers.reduction import Reduction
from saddlebench.solvers.reduction_game import linear_form


def test_it_matches_fairlearns_own_parity_constraint(data_dir):
    from fairlearn.reductions import DemographicParity, ExponentiatedGradient
    from sklearn.linear_model import LogisticRegression

    words = f"task=compas protocol=ranked data_dir={data_dir}"
    run = trained(f"{words} solver=reduction")
    (job,), _ = expand([*words.split(), "solver=erm"], tuned=False)
    rows = job.problem(data_dir).split("train")
    inputs, labels = rows["inputs"].double().numpy(), rows["labels"].long().numpy()
    parity = DemographicParity(difference_bound=run.info["bound"])
    peer = ExponentiatedGradient(LogisticRegression(max_iter=1000), parity)
    peer.fit(inputs, labels, sensitive_features=rows["groups"].numpy())
    right = peer._pmf_predict(inputs)[range(len(labels)), labels].mean()
    assert run.metrics["train/accuracy"] == pytest.approx(right, abs=0.005)
    assert run.metrics["train/max_violation"] < 0.005

    store([run])
    with pytest.raises(UserError, match="trains no network"):
        load_model(run.id)


@pytest.mark.parametrize("task", ["compas", "churn"])
def test_the_linear_form_gives_the_true_constraints(task, data_dir):
    (job,), _ = expand([f"task={task}", "solver=erm", "protocol=ranked"], tuned=False)
    problem = Reduction().adapt(job.problem(data_dir))
    problem = problem.moved(lambda t: place(t, torch.device("cpu"), torch.float64))
    matrix, offset = linear_form(problem)
    logits = torch.randn(problem.network.size, generator=torch.Generator().manual_seed(0)).double()
    decisions = (logits[: matrix.shape[1]] > 0).double()
    torch.testing.assert_close(
        matrix @ decisions + offset, problem.measure(logits, {}, "train").true
    )


def test_other_tasks_are_refused():
    with pytest.raises(UserError, match="binary classifier"):
        trained("task=digits solver=reduction")
