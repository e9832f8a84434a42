"""The principal components of a model's hidden states."""

import torch
from torch import Tensor


def principal(hidden: Tensor, count: int) -> Tensor:
    """Find the leading directions, scaled so that each component has a mean square of one.

    They are not centred, so the first is nearly constant and serves as a bias.
    """
    _, sizes, directions = torch.linalg.svd(hidden.double(), full_matrices=False)
    # Rounding alone would decide a direction in which the states do not vary, and each one's sign.
    count = min(count, int((sizes > 1e-4 * sizes[0]).sum()))
    directions = directions[:count].T
    signs = directions.gather(0, directions.abs().argmax(0, keepdim=True)).sign()
    return (directions * signs * len(hidden) ** 0.5 / sizes[:count]).float().contiguous()
