# Class-wise interpolation on CIFAR-100: 100 equalities
_target_: saddlebench.datasets.cifar.Cifar100
