import pytest
from made_up import runs

from saddlebench.benchmark.ranking.audit import audit
from saddlebench.benchmark.ranking.board import boards

TUNED = {"trials": 24, "seeds": [1000]}
FINDINGS = [
    ("Unequal seeds", {"seeds": range(5)}),
    ("One seed", {"seeds": [0]}),
    ("Interrupted", {"outcome": "interrupted"}),
    ("Unequal budgets", {"rows": 2000}),
    ("Unequal devices", {"info": {"device": "H100"}}),
    ("Unequal tuning", {"info": {"tuning": TUNED}}),
    ("Unequal tuning", {"overrides": {"solver.lr": 0.3}}),
    ("Stale tuning", {"info": {"tuning": TUNED | {"made_for": {"solver": {"version": 0}}}}}),
    ("Not fresh seeds", {"info": {"tuning": TUNED | {"seeds": [3]}}}),
    ("Tuned under other", {"info": {"tuning": TUNED | {"overrides": {"rows": 5}}}}),
    ("Overridden protocol", {"overrides": {"steps": 5}}),
    ("First edition", {}),
    ("Narrow search", {"info": {"tuning": TUNED | {"crowded_edges": ["the upper end of lr, 1"]}}}),
    ("Subset", {"info": {"subset": True}}),
    ("Not a fair ranking", {"protocol": "paper"}),
    ("No solver is feasible", {"violation": 0.5, "task": "hard"}),
    ("The constraints barely bind", {"solver": "erm"}),
    ("Collapsed", {"info": {"constant": {"test/accuracy": 0.8}}}),
    ("Collapsed", {"metrics": {"test/rate": 0.0}}),
    ("Feasible in training but not", {"metrics": {"test/max_violation": 0.1}}),
    ("Too small", {"task": "rare", "info": {"bound": 0.05, "group_sizes": {"test": {"g": 40}}}}),
]


@pytest.mark.parametrize(("finding", "flaw"), FINDINGS, ids=[name for name, _ in FINDINGS])
def test_each_audit_finding_fires(finding, flaw):
    found = [line for b in boards(runs("a") + runs(**{"solver": "b"} | flaw)) for line in audit(b)]
    assert any(line.startswith(finding) for line in found), found


def test_a_fair_table_has_no_finding():
    info = {"tuning": TUNED, "constant": {"test/accuracy": 0.6}, "bound": 0.05}
    info["group_sizes"] = {"test": {"g": 400}}
    fair = {"info": info, "config": {"edition": 2}}
    (board,) = boards(runs("a", **fair) + runs("erm", 0.9, 0.3, **fair))
    assert audit(board) == []
