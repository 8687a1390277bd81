"""Print the oldest version of each package that the course declares, as pins for pip."""

import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    print(" ".join(name.replace(">=", "==") for name in project["dependencies"]))
