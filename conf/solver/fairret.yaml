# The ordinary loss plus a group-fairness regulariser (binary tasks with groups)
_target_: saddlebench.solvers.fairret.Fairret
