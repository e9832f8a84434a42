import errno
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from saddlebench.benchmark.commands import cli
from saddlebench.benchmark.support import atomic

KILLED_EXPORT = """
import os
from saddlebench.benchmark.commands import export
os.fsync = lambda _: os._exit(9)
export.main(["-o", "runs.json"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there a partial file stays for an hour")
def test_the_next_export_removes_what_a_killed_one_left():
    assert subprocess.run([sys.executable, "-c", KILLED_EXPORT]).returncode == 9
    assert len(list(Path().glob(".*.partial"))) == 1
    assert cli.main(["export", "-o", "runs.json"]) == 0
    assert [path.name for path in Path().iterdir()] == ["runs.json"]


def test_the_files_of_a_live_writer_and_of_the_user_are_not_removed():
    Path(".notes.partial").write_text("mine")
    os.utime(".notes.partial", (0, 0))
    with atomic.writing(Path("file")) as file:
        file.write(b"content")
        atomic.remove_partials(Path())
    assert (Path("file").read_text(), Path(".notes.partial").read_text()) == ("content", "mine")


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "No space left on device"),
        (OSError(errno.EROFS, "Read-only file system"), "Read-only file system"),
        (OSError("the share has gone"), "the share has gone"),
    ],
)
def test_a_failed_write_names_the_path_and_the_cause_and_keeps_the_old_file(error, cause):
    atomic.write(Path("report.html"), b"old")
    with pytest.raises(atomic.WriteError) as caught, atomic.writing(Path("report.html")):
        raise error
    assert str(caught.value).startswith(f"Cannot write report.html: {cause}.\n")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"report.html": b"old"}
