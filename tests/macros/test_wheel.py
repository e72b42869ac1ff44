"""An installed copy works outside the checkout, with no Node and no network."""

import os
import subprocess
import sys
import sysconfig

from tests.support.pages import Form
from tests.support.server import StaticHost
from tests.support.sites import CHECKOUT


def test_a_wheel_builds_the_shipped_site_and_a_new_one(tmp_path, page):
    def run(*command, cwd=tmp_path):
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(command, cwd=cwd, env=variables | {"PATH": ""}, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, CHECKOUT)
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    python, paravent = tmp_path / "venv/bin/python", tmp_path / "venv/bin/paravent"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    # The locked dependencies are borrowed; a plain path leaves out the link to the checkout.
    (next(tmp_path.glob("venv/lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-c", "import macros; print(macros.__file__)").startswith(str(tmp_path))

    run(paravent, "build")
    run(paravent, "new", "game")
    run(paravent, "build", cwd=tmp_path / "game")
    assert "Resisting" in (tmp_path / "site/en/rigger/summary/index.html").read_text("utf-8")
    assert "plus Rigging" in (tmp_path / "game/site/en/skyships/summary/index.html").read_text("utf-8")
    assert "1 passed" in run(python, "-m", "pytest", cwd=tmp_path / "game")

    with StaticHost({"/shipped/": tmp_path / "site", "/game/": tmp_path / "game/site"}) as host:
        page.goto(f"{host.url}en/vehicles/damage/?calc=damage-threshold&vehicle=tank&damage=15")
        assert Form(page, "damage-threshold").results()["state"] == "exploded"
        page.goto(f"{host.url}../game/fr/skyships/?calc=storm&ship=galleon&force=2")
        assert Form(page, "storm").results() == {"needed_roll": 7, "p_success": 0.5, "hull_lost": 4}
