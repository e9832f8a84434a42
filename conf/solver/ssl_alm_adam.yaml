# Smoothed, linearised augmented Lagrangian, with Adam and one batch
_target_: saddlebench.solvers.ssl_alm_adam.SslAlmAdam
