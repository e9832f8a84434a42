# The proxy-Lagrangian game on true rates, with its mixture of iterates
_target_: saddlebench.solvers.proxy_lagrangian.ProxyLagrangian
