# MNIST with L0 gates, under a bound on the share of active weights
_target_: saddlebench.datasets.images.sparsity.Sparsity
