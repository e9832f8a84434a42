import os
from pathlib import Path

import pytest

# Tests run side by side on small models, where more threads only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# MKL's sine differs in the last bit between processors, and an equation's run id covers its
# reference solution. The release's stored ids are those of MKL's portable kernels.
os.environ.setdefault("MKL_CBWR", "COMPATIBLE")
SHARED = (
    Path(os.environ["SADDLEBENCH_DATA"]).resolve() if "SADDLEBENCH_DATA" in os.environ else None
)


@pytest.fixture(scope="session")
def data_dir():
    """The folder of real data. Tests that need it skip without it."""
    if not SHARED or not SHARED.is_dir():
        pytest.skip("set SADDLEBENCH_DATA to the folder of real data")
    return SHARED


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    """Each test gets its own folder, hence its own store, and an empty data folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    monkeypatch.setenv("SADDLEBENCH_DATA", str(tmp_path / "data"))
    return tmp_path
