# Adapter for humancompatible-train's optimisers (needs the extra 'humancompatible')
_target_: saddlebench.solvers.humancompatible.HumanCompatible
