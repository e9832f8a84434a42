# Adapter for Cooper's optimisers (needs the extra 'cooper')
_target_: saddlebench.solvers.cooper.Cooper
