# Classical nonlinear programmes with known optima, and optional gradient noise
_target_: saddlebench.datasets.known.hock_schittkowski.HockSchittkowski
