# A bound on every training image's loss, on 8x8 digits or MNIST
_target_: saddlebench.datasets.images.feasible.Feasible
