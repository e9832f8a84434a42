# A hard-margin support vector machine on irises, with known multipliers
_target_: saddlebench.datasets.known.svm.Svm
