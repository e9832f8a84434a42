# Two variables and a concave Lagrangian, with a known multiplier; tests damping
_target_: saddlebench.datasets.known.concave.Concave
