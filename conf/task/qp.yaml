# DC3's convex quadratic programmes: a network maps parameters to solutions
_target_: saddlebench.datasets.programmes.qp.Qp
