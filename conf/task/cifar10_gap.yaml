# CIFAR-10 with bounded gaps in class loss: 90 inequalities
_target_: saddlebench.datasets.images.cifar.Cifar10Gap
