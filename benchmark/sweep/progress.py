"""A bar on a terminal, and plain lines in a log."""

import sys
import time

from tqdm import tqdm

from saddlebench.benchmark.engine.callback import Callback

#: Seconds between lines in a log.
PAUSE = 15.0
#: A run that needs more seconds than this is announced.
LONG = 600.0


class Progress(Callback):
    def __init__(self, label: str) -> None:
        self._label = label
        self._bar: tqdm | None = None
        self._mark: tuple[float, float] | None = None
        self._printed, self._estimated = time.monotonic(), False

    def progress(self, step: int, share: float, objective: float, violation: float) -> None:
        now = time.monotonic()
        text = f"step {step}, objective {objective:.4g}, worst violation {violation:.3g}"
        self._estimate(now, share)
        if sys.stderr.isatty():
            if self._bar is None:
                shape = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"
                self._bar = tqdm(desc=self._label, total=1.0, bar_format=shape, leave=False)
            self._bar.set_postfix_str(text, refresh=False)
            self._bar.update(share - self._bar.n)
        elif now - self._printed >= PAUSE:
            self._printed = now
            self.notice(f"{self._label}: {share:.0%}, {text}")
        if share >= 1:
            self.close()

    def _estimate(self, now: float, share: float) -> None:
        """From the first seconds of training, which leave out loading and compiling."""
        if self._mark is None or share < self._mark[1]:
            self._mark = now, share
        elif not self._estimated and now - self._mark[0] > 5 and share > self._mark[1]:
            self._estimated = True
            left = (now - self._mark[0]) * (1 - share) / (share - self._mark[1])
            if left > LONG:
                span = f"{left / 3600:.1f} hours" if left > 5400 else f"{left / 60:.0f} minutes"
                self.notice(
                    f"{self._label}: about {span} to go. Without a GPU, protocol=quick is shorter."
                )

    def notice(self, message: str) -> None:
        tqdm.write(message, file=sys.stderr)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
