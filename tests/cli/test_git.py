"""A teacher who marks inside a clone, and then publishes it, publishes nothing of the class's."""

import json
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from memorylib import cli

ROOT = Path(__file__).parents[2]
HAND_IN = json.dumps({"format": 1, "name": "Zoë", "answers": {"two-pairs": {"tries": ["0"]}}})


def write(name, text=""):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def staged(program, tmp_path, monkeypatch):
    """Work in a repository with our rules, and return what `git add -A` stages."""
    monkeypatch.chdir(tmp_path)
    git = program("git", "git")
    shutil.copy(ROOT / ".gitignore", tmp_path)
    subprocess.run([git, "init", "-q"], check=True)

    def staged():
        subprocess.run([git, "add", "-A"], check=True)
        return set(subprocess.check_output([git, "ls-files"], text=True).split()) - {".gitignore"}

    return staged


@pytest.mark.parametrize("folder", [".", "7b", "term 1/week 3", "docs", "notebooks", "tools/7b"])
def test_no_hand_in_mark_or_key_is_staged_whatever_the_folders_are_called(staged, folder):
    assert cli.main(["homework", folder, "--students", "1"]) == 0
    with ZipFile(f"{folder}/class.zip", "w") as archive:
        archive.writestr("memory-Zoë.json", HAND_IN)
    assert cli.main(["mark", f"{folder}/class.zip", "--out", folder]) == 0
    assert cli.main(["mark", f"{folder}/class.zip", "--out", f"{folder}/7b.csv"]) == 0
    write(f"{folder}/memory-Zoë.json", HAND_IN)
    assert all("/for-students/homework-" in name for name in staged())


@pytest.mark.parametrize("folder", ["handed-in", "tests/7b"])
def test_nothing_in_a_folder_that_was_marked_is_staged(staged, folder):
    for name in ("pasted.txt", "Zoë_12/work (1).json", "photo.png", "13-mine (Zoë).ipynb"):
        write(f"{folder}/{name}", HAND_IN)
    assert cli.main(["mark", folder]) == 0
    assert not staged()


def test_a_teachers_lessons_and_the_project_itself_are_staged(staged):
    wanted = {"ours/01-play.ipynb", "ours/04b-more.ipynb", "tests/stored/1/my-work.json"}
    for pattern in ("*.toml", "*.yml", "*.md", "docs/*", "notebooks/*.ipynb", ".github/*/*"):
        wanted |= {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
    for name in (*wanted, "ours/my-work.json", "ours/earlier/01-play.ipynb", "7b/pasted.txt"):
        write(name)
    assert staged() == wanted
