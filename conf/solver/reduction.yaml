# fairlearn's ExponentiatedGradient with a model of its own, as a reference; needs the fairlearn extra
_target_: saddlebench.solvers.reduction.Reduction
