# The viscous Burgers equation, with bounds on the initial and boundary errors
_target_: saddlebench.datasets.equation.burgers.Burgers
