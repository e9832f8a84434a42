# Descent-ascent with the gradients of a point one step ahead
_target_: saddlebench.solvers.extragradient.Extragradient
