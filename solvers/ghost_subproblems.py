"""Ghost's linear and quadratic programmes, solved by SciPy in float64.

There are few constraints and many weights, so the quadratic one is solved through its dual.
"""

import numpy as np
from numpy import ndarray
from scipy.optimize import linprog, minimize, nnls


def _shortest(jacobian: ndarray, bounds: ndarray) -> tuple[ndarray, ndarray] | None:
    """The shortest z with J z ≤ bounds, and its multipliers; None if none is found.

    This is Lawson and Hanson's reduction of a least-distance problem to non-negative least squares.
    """
    if bounds.min() >= 0:
        return np.zeros(jacobian.shape[1]), np.zeros_like(bounds)
    target = np.zeros(jacobian.shape[1] + 1)
    target[-1] = -1
    u = nnls(np.vstack([jacobian.T, bounds]), target, maxiter=100 * len(bounds))[0]
    scale = 1 + bounds @ u
    return (-(u @ jacobian) / scale, u / scale) if scale > 1e-8 else None


def least_violation(c: ndarray, jacobian: ndarray, radius: float) -> float:
    """The least t ≥ 0 for which some d with ‖d‖∞ ≤ radius has c + J d ≤ t."""
    # Nearly always the shortest repair fits in the box, which proves t = 0 with no LP.
    repair = _shortest(jacobian, -c)
    if repair and np.abs(repair[0]).max() <= radius:
        return 0.0
    m, n = jacobian.shape
    solved = linprog(
        np.r_[1.0, np.zeros(n)],
        A_ub=np.c_[-np.ones(m), jacobian],
        b_ub=-c,
        bounds=[(0, None)] + [(-radius, radius)] * n,
    )
    return solved.fun if solved.success else max(c.max(), 0.0)


def best_direction(
    gradient: ndarray, jacobian: ndarray, bounds: ndarray, tau: float, box: float
) -> tuple[ndarray, ndarray]:
    """The d that minimises g·d + (τ/2)‖d‖² under J d ≤ bounds and ‖d‖∞ ≤ box; its multipliers."""
    free = _shortest(jacobian, bounds + jacobian @ gradient / tau)
    if free and np.abs(d := free[0] - gradient / tau).max() <= box:
        return d, tau * free[1]

    def direction(v: ndarray) -> ndarray:
        return np.clip(-(gradient + v @ jacobian) / tau, -box, box)

    def negated_dual(v: ndarray) -> tuple[float, ndarray]:
        d = direction(v)
        excess = jacobian @ d - bounds
        return -(gradient @ d + tau / 2 * (d @ d) + v @ excess), -excess

    v = minimize(
        negated_dual,
        np.zeros_like(bounds),
        jac=True,
        method="L-BFGS-B",
        bounds=[(0, None)] * len(bounds),
        options={"ftol": 1e-15, "gtol": 1e-10, "maxiter": 500, "maxls": 50},
    ).x
    return direction(v), v
