"""Results on their way to the store: one small archive each, deleted once it has arrived."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from saddlebench.benchmark.errors import UserError
from saddlebench.benchmark.support.plain import key
from saddlebench.benchmark.support.text import warn
from saddlebench.benchmark.tracking import archive
from saddlebench.benchmark.tracking.stored_run import StoredRun


@dataclass(frozen=True)
class Outbox:
    folder: Path
    #: Where cluster jobs leave results for the same store.
    shared: Path | None = None

    def put(self, entry: StoredRun) -> None:
        name = f"{entry.time}-{key(entry.record.id + entry.experiment)}.zip"
        archive.write(self.folder / name, [entry])

    def paths(self) -> list[Path]:
        folders = {self.folder, self.shared or self.folder}
        return sorted(path for folder in folders for path in folder.glob("*.zip"))

    def entries(self) -> list[StoredRun]:
        """Light fields only."""
        return [entry for path in self.paths() if (entry := self.read(path, light=True))]

    def read(self, path: Path, light: bool = False, set_aside: bool = False) -> StoredRun | None:
        """None if the file is damaged, or if another process has just delivered it."""
        try:
            with archive.Reader(path) as reader:
                entry = reader.light(0) if light else reader.whole(0)
        except FileNotFoundError:
            return None
        except UserError:
            raise
        except archive.DAMAGE:
            if set_aside:
                warn(f"The waiting result {path} is damaged. Its run counts as not done.")
                with suppress(FileNotFoundError):
                    path.replace(path.with_suffix(".damaged"))
            return None
        entry.source = path
        return entry
