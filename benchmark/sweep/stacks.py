"""Divides the jobs of a sweep into stacks, which are sets of runs that train together."""

import heapq
import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

import torch

from saddlebench.benchmark.config.job import Job, Options
from saddlebench.benchmark.sweep import hardware
from saddlebench.benchmark.sweep.survey import Footprint, SurveyedJob, survey
from saddlebench.benchmark.sweep.work import Work

#: On a CPU, a larger stack no longer fits in the caches and is no faster for each run.
CPU_BYTES, CPU_RUNS = 256 << 20, 100
GPU_RUNS = 10_000
#: The most memory that a stack on a CPU spends on data that its runs do not share.
CPU_DATA_BYTES = 128 << 20
#: Stacks are split for the sake of idle workers only if that saves this many seconds.
WORTH_A_SPLIT = 2.0


@dataclass(frozen=True)
class _Group:
    """Jobs that could all be one stack, and the number of stacks that they are cut into."""

    members: list[SurveyedJob]
    count: int

    @property
    def size(self) -> int:
        return math.ceil(len(self.members) / self.count)

    @property
    def seconds(self) -> float:
        """The estimated time of one stack."""
        footprint = self.members[0].footprint
        return footprint.stack_seconds + self.size * footprint.run_seconds

    def works(self, options: Options) -> list[Work]:
        ends = [len(self.members) * number // self.count for number in range(self.count + 1)]
        stacks = [self.members[ends[number] : ends[number + 1]] for number in range(self.count)]
        # A worker builds its problems in this order, so it prepares each data split once.
        stacks = [sorted(stack, key=lambda member: member.order) for stack in stacks]
        # A compiled step serves one size of stack, so a stack that is one run short is padded.
        size = 0 if options.compile is False else self.size
        return [
            Work(
                [member.job for member in stack],
                [member.id for member in stack],
                options,
                checksums={member.id: member.checksum for member in stack if member.checksum},
                stacks=self.count,
                size=size,
                seconds=self.seconds,
            )
            for stack in stacks
        ]


def plan_works(jobs: Sequence[SurveyedJob], options: Options) -> list[Work]:
    """Stacks that fit in memory and keep the workers busy, in the order to start them."""
    alike: dict[Hashable, list[SurveyedJob]] = defaultdict(list)
    for index, job in enumerate(jobs):
        alike[job.footprint.signature or index].append(job)
    workers = hardware.worker_count(options) if len(jobs) > 1 else 1
    groups = []
    for members in alike.values():
        members.sort(key=lambda member: member.order)
        footprints = [member.footprint for member in members]
        size = _largest_stack(footprints, options, workers)
        # Runs with one seed share their batches, so they belong in one stack. Every stack then
        # needs all the group's problems, which is affordable if those share most of their data.
        if _loaded_bytes(footprints) < CPU_DATA_BYTES // 8:
            members.sort(key=lambda member: member.job.seed)
        groups.append(_Group(members, math.ceil(len(members) / size)))
    if workers == 1:
        return [work for group in groups for work in group.works(options)]
    groups = sorted(_balanced(groups, workers), key=lambda group: -group.seconds)
    # Long stacks go first, so that short ones fill the end. One stack of each group goes ahead
    # of the rest, so that workers compile different steps instead of waiting for the same one.
    works = [group.works(options) for group in groups]
    leaders = [stacks.pop(0) for stacks in works[:workers]]
    return leaders + [work for stacks in works for work in stacks]


def plan_stacks(jobs: Sequence[Job], options: Options) -> list[list[int]]:
    """The stacks of `plan_works`, as indices into the jobs."""
    surveyed = survey(jobs, options.data_dir)
    numbered = [replace(job, id=str(index)) for index, job in enumerate(surveyed)]
    return [sorted(map(int, work.ids)) for work in plan_works(numbered, options)]


def finishing_time(seconds: Iterable[float], workers: int) -> float:
    """When the last stack ends, if each free worker takes the longest stack that is left."""
    loads = [0.0] * workers
    for duration in sorted(seconds, reverse=True):
        heapq.heapreplace(loads, loads[0] + duration)
    return max(loads)


def _largest_stack(footprints: Sequence[Footprint], options: Options, workers: int) -> int:
    if len(footprints) == 1:
        return 1
    data = _own_data_bytes(footprints)
    needed = footprints[0].working_bytes + data
    if gpus := hardware.gpu_count(options):
        memory = torch.cuda.get_device_properties(0).total_memory // 4
        sharers = math.ceil(workers / gpus) if options.executor == "local" else 1
        return max(min(memory // sharers // needed, GPU_RUNS), 1)
    return max(min(CPU_BYTES // needed, CPU_DATA_BYTES // max(data, 1), CPU_RUNS), 1)


def _loaded_bytes(footprints: Sequence[Footprint]) -> int:
    """The size of all the runs' data, beyond that of the first run."""
    first = footprints[0]
    distinct = {tensor for one in footprints for tensor in (*one.data, *one.held_out)}
    return sum(size for _, size in distinct - {*first.data, *first.held_out})


def _own_data_bytes(footprints: Sequence[Footprint]) -> int:
    """The memory that one more run adds to a stack for its data, on average."""
    # Where the runs' training data differ, the stack also holds a copy of each run's.
    columns = zip(*(one.data for one in footprints), strict=True)
    copied = sum(column[0][1] for column in columns if len(set(column)) > 1)
    return _loaded_bytes(footprints) // (len(footprints) - 1) + copied


def _balanced(groups: list[_Group], workers: int) -> list[_Group]:
    """The groups, cut into more stacks where workers would otherwise be idle at the end."""

    def duration(groups: list[_Group]) -> float:
        return finishing_time((g.seconds for g in groups for _ in range(g.count)), workers)

    best, shortest, trial = groups, duration(groups), list(groups)
    # One more stack may gain nothing where several do, so the search goes on past such a step.
    for _ in range(min(2 * workers, 256)):
        divisible = [index for index, group in enumerate(trial) if group.size > 1]
        if not divisible:
            break
        longest = max(divisible, key=lambda index: trial[index].seconds)
        trial[longest] = replace(trial[longest], count=trial[longest].count + 1)
        if (seconds := duration(trial)) < min(shortest - WORTH_A_SPLIT, 0.98 * shortest):
            best, shortest = list(trial), seconds
    return best
