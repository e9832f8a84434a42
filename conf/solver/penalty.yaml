# A fixed weight on each constraint's violation (the PINN loss on equations)
_target_: saddlebench.solvers.penalty.Penalty
