# Smoothed, linearised augmented Lagrangian, with SGD and independent batches
_target_: saddlebench.solvers.ssl_alm.SslAlm
