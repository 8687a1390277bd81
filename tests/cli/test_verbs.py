"""A verb is a verb, and any other first word is a folder of lessons."""

import subprocess
import sys

import pytest

from memorylib import cli
from memorylib.cli import site


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("verb", ["homework", "mark", "site", "print"])
def test_a_verb_never_becomes_a_folder_of_lessons(verb, tmp_path, capsys):
    assert cli.main([verb, "--copy-only"]) == 1
    assert "add --help" in capsys.readouterr().err and not any(tmp_path.iterdir())


@pytest.mark.parametrize("verb", ["homework", "mark"])
def test_a_lone_verb_names_what_it_needs(verb, tmp_path, capsys):
    assert cli.main([verb]) == 1
    assert "required: FOLDER" in capsys.readouterr().err and not any(tmp_path.iterdir())


def test_site_alone_builds_the_site(monkeypatch):
    asked = []
    monkeypatch.setattr(site, "run", lambda options: asked.append(str(options.folder)))
    assert cli.main(["site"]) == 0 and asked == ["site"]


@pytest.mark.parametrize(
    ("words", "folder"),
    [([], "my-lessons"), (["class"], "class"), (["./mark"], "mark"), (["open", "site"], "site")],
)
def test_any_other_word_is_a_folder(words, folder, tmp_path):
    assert cli.main([*words, "--copy-only"]) == 0
    assert (tmp_path / folder / "00-start-here.ipynb").is_file()


def test_the_help_lists_every_verb(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--help"])
    said = capsys.readouterr().out
    assert all(verb in said for verb in cli.VERBS)


@pytest.mark.slow
def test_copying_the_lessons_loads_no_other_verb():
    code = "import sys, memorylib.cli as c; c.main(['--copy-only']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"memorylib.cli.mark", "memorylib.cli.site", "reportlab"}.isdisjoint(loaded)


@pytest.mark.slow
def test_no_verb_loads_matplotlib_before_its_help():
    modules = ", ".join(f"memorylib.cli.{module}" for module, _ in cli.VERBS.values())
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "matplotlib" not in loaded
