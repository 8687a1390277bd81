"""What the build refuses, and what it leaves alone."""

import pytest

from memorylib import cli
from memorylib.cli import main
from memorylib.hosts.site import build, downloads, programs
from memorylib.hosts.site.output import RECORD, replace_site
from memorylib.hosts.site.programs import SiteError


def tree(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name, encoding="utf-8")
    return folder


def listing(folder):
    return {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()} - {RECORD}


@pytest.mark.parametrize("names", [["index.html"], ["index.html", RECORD], [".git/HEAD"]])
def test_a_folder_that_is_not_our_site_is_left_alone(tmp_path, capsys, names):
    assert main(["site", str(tree(tmp_path, *names))]) == 1
    assert "left alone" in capsys.readouterr().err
    assert all((tmp_path / name).read_text("utf-8") == name for name in names)


def test_a_site_that_a_newer_version_built_is_left_alone(tmp_path):
    (tree(tmp_path, "index.html") / RECORD).write_text('{"format": 2, "built": ["index.html"]}')
    with pytest.raises(SiteError, match="newer version"):
        replace_site(tree(tmp_path / "draft", "new.html"), tmp_path)
    assert (tmp_path / "index.html").exists()


def test_rebuilding_removes_old_pages_and_keeps_what_the_owner_added(tmp_path):
    folder = tmp_path / "site"
    replace_site(tree(tmp_path / "first", "index.html", "old.html", "live/old.js"), folder)
    tree(folder, "CNAME", ".git/HEAD")
    replace_site(tree(tmp_path / "second", "index.html", "live/new.js"), folder)
    assert listing(folder) == {"index.html", "live/new.js", "CNAME", ".git/HEAD"}


def test_rebuilding_does_not_write_over_what_the_owner_added(tmp_path):
    folder = tmp_path / "site"
    replace_site(tree(tmp_path / "first", "index.html"), folder)
    tree(folder, "extra/mine.txt")
    with pytest.raises(SiteError, match="extra was not built by this command"):
        replace_site(tree(tmp_path / "second", "index.html", "extra/ours.txt"), folder)
    assert listing(folder) == {"index.html", "extra/mine.txt"}


def test_without_npm_the_build_says_so_and_the_last_site_stays(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "site"
    replace_site(tree(tmp_path / "first", "index.html"), folder)
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", str(folder)]) == 1
    assert "install Node.js" in capsys.readouterr().err
    assert listing(folder) == {"index.html"}
    assert list(downloads.CACHE.iterdir()) == []


@pytest.mark.parametrize(
    ("names", "message"), [([], "there are no lessons"), (["01-a.ipynb"], "is not a notebook")]
)
def test_a_folder_without_readable_lessons_is_named(tmp_path, capsys, names, message):
    assert main(["site", str(tmp_path / "site"), "--lessons", str(tree(tmp_path, *names))]) == 1
    assert message in capsys.readouterr().err


def test_without_solutions_the_pages_are_given_none(tmp_path, monkeypatch):
    given = []
    monkeypatch.setattr(
        build, "write_living_pages", lambda lessons, _: given.append(str(lessons[0].notebook))
    )
    for flags in [], ["--without-solutions"]:
        assert main(["site", str(tmp_path), *flags]) == 0
    assert ["Five cards are left" in text for text in given] == [True, False]
    assert ["solution=None" in text for text in given] == [False, True]


def test_a_missing_package_is_named_in_a_command_that_installs_it(tmp_path, monkeypatch, capsys):
    needs = [
        "sympy>=1",
        "absent>=2; extra == 'site'",
        "pytest<1; extra == 'site'",
        "x; extra == 'test'",
    ]
    monkeypatch.setattr(programs.metadata, "requires", lambda _: needs)
    assert cli.main(["site", str(tmp_path)]) == 1
    assert capsys.readouterr().err.endswith(' -m pip install "absent>=2" "pytest<1"\n')
