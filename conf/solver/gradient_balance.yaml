# Penalties weighted so that their gradients are equally long, as PINNs do
_target_: saddlebench.solvers.gradient_balance.GradientBalance
