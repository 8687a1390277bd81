import pytest

from memorylib.cli import main


@pytest.fixture
def album(tmp_path):
    (tmp_path / "album").mkdir()
    return tmp_path / "album"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(out):
    return lambda *words: main(["print", "--paper", "a4", "--out", str(out), *map(str, words)])
