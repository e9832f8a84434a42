"""The solvers, a file each. Each is imported on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from saddlebench.solvers.alm import Alm as Alm
    from saddlebench.solvers.dual_ascent import DualAscent as DualAscent
    from saddlebench.solvers.erm import Erm as Erm
    from saddlebench.solvers.extragradient import Extragradient as Extragradient
    from saddlebench.solvers.fairret import Fairret as Fairret
    from saddlebench.solvers.gauss_newton import GaussNewton as GaussNewton
    from saddlebench.solvers.ghost import Ghost as Ghost
    from saddlebench.solvers.imperative import ImperativeSolver as ImperativeSolver
    from saddlebench.solvers.nupi import NuPi as NuPi
    from saddlebench.solvers.penalty import Penalty as Penalty
    from saddlebench.solvers.primal import PrimalSolver as PrimalSolver
    from saddlebench.solvers.resilient import Resilient as Resilient
    from saddlebench.solvers.spbm import Spbm as Spbm
    from saddlebench.solvers.ssl_alm import SslAlm as SslAlm
    from saddlebench.solvers.ssl_alm_adam import SslAlmAdam as SslAlmAdam
    from saddlebench.solvers.switching import Switching as Switching

_HOMES = {
    "Alm": "alm",
    "DualAscent": "dual_ascent",
    "Erm": "erm",
    "Extragradient": "extragradient",
    "Fairret": "fairret",
    "GaussNewton": "gauss_newton",
    "Ghost": "ghost",
    "ImperativeSolver": "imperative",
    "NuPi": "nupi",
    "Penalty": "penalty",
    "PrimalSolver": "primal",
    "Resilient": "resilient",
    "Spbm": "spbm",
    "SslAlm": "ssl_alm",
    "SslAlmAdam": "ssl_alm_adam",
    "Switching": "switching",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
