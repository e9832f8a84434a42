# Class-wise interpolation on CIFAR-100: 100 equalities
_target_: saddlebench.datasets.images.cifar.Cifar100
