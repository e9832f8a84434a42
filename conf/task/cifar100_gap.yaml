# CIFAR-100 with bounded gaps in class loss: 9,900 inequalities
_target_: saddlebench.datasets.images.cifar.Cifar100Gap
