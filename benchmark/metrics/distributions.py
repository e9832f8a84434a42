"""Figures that compare distributions of scores: the AUC and Wasserstein distances.

Each takes the scores in ascending order, and `members`: a matrix of groups by rows that holds a
row's weight where it belongs to the group, and 0 elsewhere. No shape depends on the values.
"""

import torch
from torch import Tensor
from torch.nn.functional import pad

from saddlebench.benchmark.metrics.metric import ratio


def _cumulative(members: Tensor) -> Tensor:
    """Column k holds each group's weight among the first k rows."""
    return pad(members.cumsum(-1), (1, 0))


def auc(scores: Tensor, labels: Tensor, members: Tensor) -> tuple[Tensor, Tensor]:
    """For each group: the chance that a positive row outscores a negative one, a tie counting
    half; and whether the group has both kinds of row."""
    count = len(scores)
    differs, place = scores[1:] != scores[:-1], torch.arange(count, device=scores.device)
    # Each row's run of equal scores spans the places first to last - 1.
    first = (place * pad(differs, (1, 0))).cummax(0).values
    last = (place + 1).where(pad(differs, (0, 1)), count).flip(0).cummin(0).values.flip(0)
    positives, below = members * labels, _cumulative(members * (1 - labels))
    beaten = sum(below.gather(1, ends.expand(len(members), -1)) for ends in (first, last))
    pairs = positives.sum(1) * below[:, -1]
    return ratio((positives * beaten).sum(1) / 2, pairs), pairs > 0


def exact_distances(scores: Tensor, members: Tensor) -> Tensor:
    """The 1-Wasserstein distance of each pair of groups: the area between their distributions."""
    totals = members.cumsum(1)
    areas = ratio(totals[:, :-1], totals[:, -1:]) * scores.diff()
    return torch.cdist(areas, areas, p=1)


def binned_distances(scores: Tensor, members: Tensor, bins: int = 50) -> Tensor:
    """Entry (g, h) is the squared 2-Wasserstein distance of two histograms, as in arXiv 2507.04033.

    The bins span group g's scores, scores outside them are dropped, and a bin's mass sits at its
    right edge.
    """
    count, totals, inside = len(members), _cumulative(members), members > 0
    low, high = scores.where(inside, scores[-1]).amin(1), scores.where(inside, scores[0]).amax(1)

    def weights_up_to(places: Tensor) -> tuple[Tensor, Tensor]:
        """For places of shape (g, h, k): the weight of group g before them, and of group h."""
        own = totals.gather(1, places.flatten(1)).view(places.shape)
        other = totals.gather(1, places.transpose(0, 1).flatten(1)).view(places.shape)
        return own, other.transpose(0, 1)

    def places(edges: Tensor) -> Tensor:
        """The last bin includes its right edge."""
        left = torch.searchsorted(scores, edges[..., :-1].contiguous())
        return torch.cat(
            [left, torch.searchsorted(scores, edges[..., -1:].contiguous(), right=True)], -1
        )

    ends = torch.stack([low, high], 1)[:, None].expand(count, count, 2)
    overlap = weights_up_to(places(ends))[1].diff()[..., 0] > 0
    # With no overlap the paper's figure is 0/0. Bins over both groups keep the distance meaningful.
    start = ends[..., 0].where(overlap, low[:, None].minimum(low))[..., None]
    stop = ends[..., 1].where(overlap, high[:, None].maximum(high))[..., None]
    steps = torch.arange(bins, device=scores.device, dtype=scores.dtype)
    edges = torch.cat([steps * ((stop - start) / bins) + start, stop], -1)
    masses = (total[..., 1:] - total[..., :1] for total in weights_up_to(places(edges)))
    a, b = (ratio(mass, mass[..., -1:]) for mass in masses)
    # The integral over t of the squared difference between the two quantile functions.
    levels = torch.cat([a, b], -1).sort().values
    x, y = (
        edges[..., 1:].gather(-1, torch.searchsorted(cdf.contiguous(), levels).clamp(max=bins - 1))
        for cdf in (a, b)
    )
    return (pad(levels, (1, 0)).diff() * (x - y).square()).sum(-1)
