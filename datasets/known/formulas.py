"""Problems from Hock and Schittkowski, "Test Examples for Nonlinear Programming Codes" (1981).

Each function returns the objective, the equalities h = 0 and the inequalities c ≤ 0. Simple bounds
are inequalities too, so that they have multipliers.
"""

from collections.abc import Callable
from math import sqrt

from torch import Tensor, log, sin

Values = tuple[Tensor, list[Tensor], list[Tensor]]
Formula = Callable[..., Values]
#: Each problem's standard starting point and its formula, by its number in the book.
PROBLEMS: dict[int, tuple[tuple[float, ...], Formula]] = {}
ROOT_2 = sqrt(2)


def starts_at(*start: float) -> Callable[[Formula], Formula]:
    def register(formula: Formula) -> Formula:
        PROBLEMS[int(formula.__name__.removeprefix("hs"))] = start, formula
        return formula

    return register


@starts_at(-1.2, 1)
def hs6(a: Tensor, b: Tensor) -> Values:
    return (1 - a) ** 2, [10 * (b - a**2)], []


@starts_at(2, 2)
def hs7(a: Tensor, b: Tensor) -> Values:
    return log(1 + a**2) - b, [(1 + a**2) ** 2 + b**2 - 4], []


@starts_at(-10, 10)
def hs10(a: Tensor, b: Tensor) -> Values:
    return a - b, [], [3 * a**2 - 2 * a * b + b**2 - 1]


@starts_at(4.9, 0.1)
def hs11(a: Tensor, b: Tensor) -> Values:
    return (a - 5) ** 2 + b**2 - 25, [], [a**2 - b]


@starts_at(0, 0)
def hs12(a: Tensor, b: Tensor) -> Values:
    return a**2 / 2 + b**2 - a * b - 7 * a - 7 * b, [], [4 * a**2 + b**2 - 25]


@starts_at(2, 2)
def hs14(a: Tensor, b: Tensor) -> Values:
    return (a - 2) ** 2 + (b - 1) ** 2, [a - 2 * b + 1], [a**2 / 4 + b**2 - 1]


@starts_at(2, 2)
def hs22(a: Tensor, b: Tensor) -> Values:
    return (a - 2) ** 2 + (b - 1) ** 2, [], [a + b - 2, a**2 - b]


@starts_at(-2.6, 2, 2)
def hs26(a: Tensor, b: Tensor, c: Tensor) -> Values:
    return (a - b) ** 2 + (b - c) ** 4, [(1 + b**2) * a + c**4 - 3], []


@starts_at(2, 2, 2)
def hs27(a: Tensor, b: Tensor, c: Tensor) -> Values:
    return (a - 1) ** 2 / 100 + (b - a**2) ** 2, [a + c**2 + 1], []


@starts_at(-4, 1, 1)
def hs28(a: Tensor, b: Tensor, c: Tensor) -> Values:
    return (a + b) ** 2 + (b + c) ** 2, [a + 2 * b + 3 * c - 1], []


@starts_at(1, 1, 1)
def hs29(a: Tensor, b: Tensor, c: Tensor) -> Values:
    return -a * b * c, [], [a**2 + 2 * b**2 + 4 * c**2 - 48]


@starts_at(0.5, 0.5, 0.5)
def hs35(a: Tensor, b: Tensor, c: Tensor) -> Values:
    objective = 9 - 8 * a - 6 * b - 4 * c + 2 * a**2 + 2 * b**2 + c**2 + 2 * a * b + 2 * a * c
    return objective, [], [a + b + 2 * c - 3, -a, -b, -c]


@starts_at(2, 2, 2, 2)
def hs39(a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Values:
    return -a, [b - a**3 - c**2, a**2 - b - d**2], []


@starts_at(0.8, 0.8, 0.8, 0.8)
def hs40(a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Values:
    return -a * b * c * d, [a**3 + b**2 - 1, a**2 * d - c, d**2 - b], []


@starts_at(1, 1, 1, 1)
def hs42(a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Values:
    return (a - 1) ** 2 + (b - 2) ** 2 + (c - 3) ** 2 + (d - 4) ** 2, [a - 2, c**2 + d**2 - 2], []


@starts_at(0, 0, 0, 0)
def hs43(a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Values:
    objective = a**2 + b**2 + 2 * c**2 + d**2 - 5 * a - 5 * b - 21 * c + 7 * d
    return (
        objective,
        [],
        [
            a**2 + b**2 + c**2 + d**2 + a - b + c - d - 8,
            a**2 + 2 * b**2 + c**2 + 2 * d**2 - a - d - 10,
            2 * a**2 + b**2 + c**2 + 2 * a - b - d - 5,
        ],
    )


@starts_at(ROOT_2 / 2, 1.75, 0.5, 2, 2)
def hs46(a: Tensor, b: Tensor, c: Tensor, d: Tensor, e: Tensor) -> Values:
    objective = (a - b) ** 2 + (c - 1) ** 2 + (d - 1) ** 4 + (e - 1) ** 6
    return objective, [a**2 * d + sin(d - e) - 1, b + c**4 * d**2 - 2], []


@starts_at(3, 5, -3, 2, -2)
def hs48(a: Tensor, b: Tensor, c: Tensor, d: Tensor, e: Tensor) -> Values:
    objective = (a - 1) ** 2 + (b - c) ** 2 + (d - e) ** 2
    return objective, [a + b + c + d + e - 5, c - 2 * (d + e) + 3], []


@starts_at(2, 2, 2, 2, 2)
def hs52(a: Tensor, b: Tensor, c: Tensor, d: Tensor, e: Tensor) -> Values:
    objective = (4 * a - b) ** 2 + (b + c - 2) ** 2 + (d - 1) ** 2 + (e - 1) ** 2
    return objective, [a + 3 * b, c + d - 2 * e, b - e], []


@starts_at(0, 0, 0)
def hs61(a: Tensor, b: Tensor, c: Tensor) -> Values:
    objective = 4 * a**2 + 2 * b**2 + 2 * c**2 - 33 * a + 16 * b - 24 * c
    return objective, [3 * a - 2 * b**2 - 7, 4 * a - c**2 - 11], []


@starts_at(1, 5, 5, 1)
def hs71(a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Values:
    objective = a * d * (a + b + c) + c
    return (
        objective,
        [a**2 + b**2 + c**2 + d**2 - 40],
        [25 - a * b * c * d, *(1 - x for x in (a, b, c, d)), *(x - 5 for x in (a, b, c, d))],
    )


@starts_at(2, 2, 2, 2, 2)
def hs77(a: Tensor, b: Tensor, c: Tensor, d: Tensor, e: Tensor) -> Values:
    objective = (a - 1) ** 2 + (a - b) ** 2 + (c - 1) ** 2 + (d - 1) ** 4 + (e - 1) ** 6
    return objective, [a**2 * d + sin(d - e) - 2 * ROOT_2, b + c**4 * d**2 - 8 - ROOT_2], []


@starts_at(-2, 1.5, 2, -1, -1)
def hs78(a: Tensor, b: Tensor, c: Tensor, d: Tensor, e: Tensor) -> Values:
    objective = a * b * c * d * e
    return (
        objective,
        [a**2 + b**2 + c**2 + d**2 + e**2 - 10, b * c - 5 * d * e, a**3 + b**3 + 1],
        [],
    )


@starts_at(2, 2, 2, 2, 2)
def hs79(a: Tensor, b: Tensor, c: Tensor, d: Tensor, e: Tensor) -> Values:
    objective = (a - 1) ** 2 + (a - b) ** 2 + (b - c) ** 2 + (c - d) ** 4 + (d - e) ** 4
    return (
        objective,
        [a + b**2 + c**3 - 2 - 3 * ROOT_2, b - c**2 + d + 2 - 2 * ROOT_2, a * e - 2],
        [],
    )
