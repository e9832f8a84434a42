# Relaxes each constraint at a quadratic cost; for constraints that conflict
_target_: saddlebench.solvers.resilient.Resilient
