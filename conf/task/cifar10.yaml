# Class-wise interpolation on CIFAR-10: 10 equalities
_target_: saddlebench.datasets.images.cifar.Cifar10
