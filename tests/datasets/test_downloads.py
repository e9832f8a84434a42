import hashlib
import io
import random
import zipfile
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from loopback import server  # noqa: F401

from saddlebench.benchmark.commands import data
from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.errors import UserError
from saddlebench.datasets import files
from saddlebench.datasets.fairness import acs, compas
from saddlebench.datasets.fairness.acs_income import AcsFairness
from saddlebench.datasets.files import File, fetch

BODY = b"a,b\n1,2\n" * 1000


@pytest.fixture
def web(server, monkeypatch):  # noqa: F811
    """Every address that these tests could fetch is the local server's."""
    monkeypatch.setattr(acs, "CENSUS", server.url)
    monkeypatch.setattr(compas, "SOURCE", replace(compas.SOURCE, url=f"{server.url}/compas"))
    server.file = File(
        "sub/a.csv", f"{server.url}/a", (hashlib.sha256(BODY).hexdigest(),), ("dutch",)
    )
    monkeypatch.setattr(data, "catalogue", lambda: [server.file])
    return server


def contents(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_a_file_is_downloaded_once(web, tmp_path):
    web.files["/a"] = BODY
    assert fetch(web.file, tmp_path).read_bytes() == fetch(web.file, tmp_path).read_bytes() == BODY
    assert web.asked == ["/a"] and contents(tmp_path) == ["sub/a.csv"]


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [("absent", "404"), ("cut", "failed"), ("silent", "Timeout"), ("other", "checksum")],
)
def test_a_bad_download_leaves_nothing(web, tmp_path, monkeypatch, trouble, cause):
    if trouble != "absent":
        web.files["/a"] = b"<html>" if trouble == "other" else BODY
    if trouble == "silent":
        monkeypatch.setattr(files, "TIMEOUT", 0.1)
    web.cut, web.silent = trouble == "cut", trouble == "silent"
    with pytest.raises(UserError, match=cause) as caught:
        fetch(web.file, tmp_path)
    assert web.file.url in str(caught.value) and len(str(caught.value).splitlines()) == 2
    assert contents(tmp_path) == []


def test_a_wrong_file_is_reported_and_kept(web, tmp_path):
    web.files["/a"] = BODY
    path = fetch(web.file, tmp_path)
    path.write_bytes(BODY[:100])
    with pytest.raises(UserError, match="damaged"):
        fetch(web.file, tmp_path)
    assert path.read_bytes() == BODY[:100] and len(web.asked) == 1


def test_any_listed_checksum_will_do(tmp_path):
    (tmp_path / "a").write_bytes(BODY)
    file = File("a", None, ("0" * 64, f"md5:{hashlib.md5(BODY).hexdigest()}"))
    assert fetch(file, tmp_path) == tmp_path / "a"


def test_a_folder_that_cannot_be_written_is_named(web, tmp_path):
    (tmp_path / "taken").write_text("")
    with pytest.raises(UserError, match="cannot be written"):
        fetch(web.file, tmp_path / "taken")


@pytest.mark.parametrize(("content", "cause"), [(None, "is missing"), (b"id,name\n1,", "damaged")])
def test_run_stops_on_bad_data_before_training(web, tmp_path, capsys, content, cause):
    if content:
        (tmp_path / compas.SOURCE.name).write_bytes(content)
    assert main(["run", "task=compas", "solver=erm", f"data_dir={tmp_path}"]) == 2
    said = capsys.readouterr().err
    assert cause in said and "Training" not in said and "Traceback" not in said


def test_the_data_command(web, capsys):
    web.files["/a"] = BODY
    assert main(["data", "--check"]) == 1 and "missing" in capsys.readouterr().out
    assert main(["data", "digits"]) == 0 and not web.asked
    assert main(["data"]) == 0 and "fetched" in capsys.readouterr().out
    assert main(["data", "dutch"]) == 0 and "ok" in capsys.readouterr().out
    assert main(["data", "duch"]) == 2 and "'dutch'" in capsys.readouterr().err


def test_the_catalogue_names_real_tasks():
    from saddlebench.benchmark.config.plugins import built_in

    tasks = {task for file in data.catalogue() for task in file.tasks}
    assert {"compas", "acs_ok_race", "dutch"} <= tasks <= set(built_in("task"))


def census(year=2018, count=300):
    """Person records in the Census layout, with children, blanks and a column of text."""
    rng = np.random.default_rng(year)
    ranges = {"AGEP": 90, "COW": 8, "SCHL": 24, "MAR": 5, "OCCP": 900, "POBP": 50, "WKHP": 60}
    ranges |= {"RELP" if year < 2019 else "RELSHIPP": 17, "SEX": 2, "RAC1P": 3, "PWGTP": 200}
    frame = pd.DataFrame({n: rng.integers(1, top + 1, count) for n, top in ranges.items()})
    frame = frame.assign(PINCP=rng.integers(-5000, 120_000, count)).astype("Int64")
    for name in ("COW", "WKHP", "PINCP"):
        frame[name] = frame[name].mask(rng.random(count) < 0.1)
    frame.insert(0, "SERIALNO", [f"{year}HU{n:07}" for n in range(count)])
    frame.insert(0, "RT", "P")
    return frame


def zipped(text, name="psam_p56.csv"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
        archive.writestr("ACS_PUMS_README.pdf", "")
    return buffer.getvalue()


def test_census_files_read_as_in_folktables_but_for_blanks(web, tmp_path):
    from folktables import ACSDataSource, ACSIncome

    text = census().to_csv(index=False)
    web.files["/2018/1-Year/csv_pwy.zip"] = zipped(text)
    state = random.getstate()
    ours = pd.DataFrame(acs.read(acs.locate("WY", 2018, tmp_path / "ours")))
    assert random.getstate() == state

    (tmp_path / "2018/1-Year").mkdir(parents=True)
    (tmp_path / "2018/1-Year/psam_p56.csv").write_text(text)
    source = ACSDataSource("2018", "1-Year", "person", root_dir=str(tmp_path))
    features, labels, _ = ACSIncome.df_to_numpy(source.get_data(["WY"], download=False))
    assert (features == 0).any()
    assert np.array_equal(ours[list(acs.FEATURES)], np.where(features == 0, -1, features))
    assert np.array_equal(ours["PINCP"], labels)
    # The file that folktables left serves as well, with no download.
    assert ours.equals(pd.DataFrame(acs.read(acs.locate("WY", 2018, tmp_path))))
    assert len(web.asked) == 1


@pytest.mark.parametrize(("year", "name"), [(2015, "ss15pwy.csv"), (2021, "psam_p56.csv")])
def test_other_years(web, tmp_path, year, name):
    text = census(year).to_csv(index=False).replace(",,", ", ,")
    web.files[f"/{year}/1-Year/csv_pwy.zip"] = zipped(text, name)
    assert main(["data", "acs_ok_race", "task.state=wy", f"task.year={year}"]) == 0
    problem = AcsFairness(state="WY", year=year, group="sex").build(0, tmp_path / "data")
    assert problem.split("train")["inputs"].shape[1] == 9 and problem.groups == ("female", "male")
    assert len(web.asked) == 1


@pytest.mark.parametrize("damage", ["page", "half", "flipped", "empty"])
def test_a_bad_census_archive_is_not_kept(web, tmp_path, damage):
    good = zipped(census().to_csv(index=False))
    web.files["/2018/1-Year/csv_pwy.zip"] = {
        "page": b"<html>Request rejected</html>",
        "half": good[: len(good) // 2],
        "flipped": good[:500] + bytes([good[500] ^ 1]) + good[501:],
        "empty": zipped("", "other.txt"),
    }[damage]
    with pytest.raises(UserError, match="server's copy is bad"):
        acs.locate("WY", 2018, tmp_path)
    assert contents(tmp_path) == []


def test_half_a_census_file_is_refused(web, tmp_path):
    text = census().to_csv(index=False)
    (tmp_path / "2018/1-Year").mkdir(parents=True)
    (tmp_path / "2018/1-Year/psam_p56.csv").write_text(text[: text.index("\n", 5000) - 2])
    with pytest.raises(UserError, match="middle of a row"):
        acs.locate("WY", 2018, tmp_path)


def test_an_unknown_state_is_refused(web, tmp_path):
    with pytest.raises(UserError, match="Unknown state 'DC'"):
        acs.locate("DC", 2018, tmp_path)
