# Class-wise interpolation on CIFAR-10: 10 equalities
_target_: saddlebench.datasets.cifar.Cifar10
