import pytest
from classes import table, zipped

from memorylib import cli


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def marks(here, capsys):
    """Mark some files as a zip, and return the rows. What was said is left in `marks.said`."""

    def again(*flags):
        status = cli.main(["mark", marks.source, *flags])
        marks.said = "".join(capsys.readouterr())
        return status

    def marks(files, *flags, source="class.zip"):
        for earlier in here.glob("marks*"):
            earlier.unlink()
        (here / "class.zip").write_bytes(zipped(files))
        marks.source = source
        if again(*flags):
            assert not list(here.glob("marks*"))
            return None
        return table()

    marks.again = again
    return marks
