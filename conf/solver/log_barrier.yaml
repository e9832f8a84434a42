# The extended log barrier, which steepens each epoch
_target_: saddlebench.solvers.log_barrier.LogBarrier
