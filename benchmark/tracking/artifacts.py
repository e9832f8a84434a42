"""The artifact files of stored runs: saving them, reading them, and noticing damage."""

import io
import os
import tempfile
import zipfile
from functools import partial
from pathlib import Path

from saddlebench.benchmark.tracking import client
from saddlebench.benchmark.tracking.failures import Lost, explained, retried
from saddlebench.benchmark.tracking.location import Location
from saddlebench.benchmark.tracking.stored_run import (
    DETAILS,
    WEIGHTS,
    NewerFormat,
    Packed,
    StoredRun,
    checksum,
)

#: Flushing a file to the disk takes milliseconds, which is only worth it for a run that trained
#: for this many seconds. If a power cut damages a shorter run, it is noticed and trains again.
_WORTH_FLUSHING = 1.0


def is_local(location: Location, experiment_uri: str | None) -> bool:
    """Whether an experiment with this artifact location keeps its files beside the database.

    MLflow remembers an absolute path, which goes stale when the store's folder is moved. So only
    the end of the path is compared.
    """
    uri = experiment_uri or ""
    return bool(location.database) and uri.startswith("file:") and uri.endswith("/artifacts")


def save(location: Location, mlflow_id: str, packed: Packed) -> None:
    """Write a run's files beside the database. Nobody reads them until the run is listed."""
    folder = location.artifacts.joinpath(mlflow_id, "artifacts")
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in packed.artifacts.items():
        with (folder / name).open("wb") as file:
            file.write(content)
            if packed.run.record.seconds >= _WORTH_FLUSHING:
                file.flush()
                os.fsync(file.fileno())


def fill(location: Location, run: StoredRun, weights: bool, check: bool = False) -> StoredRun:
    """A listed run with its constraints and curves, and with its weights if `weights` is set.

    With `check`, missing or damaged weights raise `Lost` even if they are not asked for.
    """
    if not isinstance(run.source, str):
        raise lost(location, run)
    names = [DETAILS, WEIGHTS] if weights else [DETAILS]
    folder = location.artifacts / run.source / "artifacts"
    if folder.is_dir():
        # Local weights are quick to read, and only reading them shows every kind of damage.
        names = [DETAILS, WEIGHTS] if check else names
        with explained(location):
            files = {n: (folder / n).read_bytes() for n in names if (folder / n).is_file()}
    else:
        files, sizes = retried(location, partial(_download, location, run.source, names))
        if check and not weights and not _size_is_right(run, sizes.get(WEIGHTS)):
            raise lost(location, run)
    if not all(_intact(run, name, files.get(name)) for name in names):
        raise lost(location, run)
    try:
        return run.filled(files if weights else {DETAILS: files[DETAILS]})
    except NewerFormat:
        raise
    except (KeyError, TypeError, ValueError) as error:
        raise lost(location, run) from error


def lost(location: Location, run: StoredRun) -> Lost:
    return Lost(
        f"The artifacts of run {run.record.id} are missing or damaged in {location}.\n"
        "Type the run's command again to restore them."
    )


def has_model(run: StoredRun) -> bool:
    """Whether training stores weights for a run with this outcome."""
    return run.record.outcome in ("finished", "converged")


def _intact(run: StoredRun, name: str, content: bytes | None) -> bool:
    if run.checksums is not None:
        return (None if content is None else checksum(content)) == run.checksums.get(name)
    if name == DETAILS:
        return content is not None  # Parsing it shows any other damage.
    # `torch.save` writes a zip file, and a zip file that was cut short has lost its directory.
    return not has_model(run) if content is None else zipfile.is_zipfile(io.BytesIO(content))


def _size_is_right(run: StoredRun, size: int | None) -> bool:
    if run.checksums is None:
        return bool(size) or not has_model(run)
    return WEIGHTS not in run.checksums or size == run.checksums[WEIGHTS][0]


def _download(
    location: Location, mlflow_id: str, names: list[str]
) -> tuple[dict[str, bytes], dict[str, int]]:
    """The named artifacts that exist, and the sizes of all the run's artifacts."""
    mlflow = client.connect(location)
    sizes = {artifact.path: artifact.file_size for artifact in mlflow.list_artifacts(mlflow_id)}
    with tempfile.TemporaryDirectory() as scratch:
        paths = {n: mlflow.download_artifacts(mlflow_id, n, scratch) for n in names if n in sizes}
        return {name: Path(path).read_bytes() for name, path in paths.items()}, sizes
