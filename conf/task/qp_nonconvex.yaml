# DC3's programmes with a sine in the objective
_target_: saddlebench.datasets.programmes.qp.Qp
convex: false
