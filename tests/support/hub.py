"""A real JupyterHub on loopback, whose users are folders."""

import os
import secrets
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlencode

import pytest

from tools.browser import CONFIG, free_port, private_jupyter, running


@dataclass
class Hub:
    address: str
    password: str
    homes: Path

    def follow(self, page, name, repository, lesson):
        """Follow the lecturer's link, and log in."""
        query = {"repo": repository.as_uri(), "branch": "main"}
        query["urlpath"] = f"lab/tree/{repository.name}/{lesson}"
        page.goto(f"{self.address}/hub/user-redirect/git-pull?{urlencode(query)}")
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill(self.password)
        page.get_by_label("Password").press("Enter")
        page.wait_for_url("**/lab/**", timeout=180_000)

    def log_out(self, page):
        """This stops the user's server too."""
        page.goto(f"{self.address}/hub/logout")
        page.get_by_label("Username").wait_for()


@contextmanager
def jupyterhub(folder):
    if not all(map(find_spec, ["jupyterhub", "nbgitpuller", "configurable_http_proxy"])):
        pytest.fail("The Hub's packages are missing. Run: python start.py test --all")
    port, password = free_port(), secrets.token_hex(16)
    ours = private_jupyter(folder, {"config/jupyter_server_config.json": CONFIG})
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    settings = {
        "JupyterHub.bind_url": f"http://127.0.0.1:{port}",
        "JupyterHub.hub_bind_url": f"http://127.0.0.1:{free_port()}",
        "JupyterHub.db_url": "sqlite://",
        "JupyterHub.cookie_secret_file": str(folder / "secret"),
        "JupyterHub.authenticator_class": "dummy",
        "JupyterHub.spawner_class": "simple",
        "JupyterHub.shutdown_on_logout": True,
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
        "ConfigurableHTTPProxy.pid_file": str(folder / "proxy.pid"),
        "Authenticator.allow_all": True,
        "DummyAuthenticator.password": password,
        "SimpleLocalProcessSpawner.home_dir_template": str(folder / "home/{username}"),
        "Spawner.args": ["--allow-root"],
        "Spawner.http_timeout": 150,
        "Spawner.env_keep": ["PATH", "PYTHONPATH", "LANG"],
        "Spawner.environment": {name: ours[name] for name in ours if name.endswith("_PATH")},
    }
    lines = (f"c.{name} = {value!r}\n" for name, value in settings.items())
    (folder / "hub.py").write_text("".join(lines), encoding="utf-8")
    command = ["jupyterhub", "-f", str(folder / "hub.py")]
    with running(command, folder, {"PATH": path}, port, "/hub/api/"):
        yield Hub(f"http://127.0.0.1:{port}", password, folder / "home")
