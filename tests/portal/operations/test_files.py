"""What can be checked of the units, the image and the guide without starting them."""

import os
import re
import shutil
import subprocess
import tomllib

import pytest
import yaml
from django.core.management import get_commands, load_command_class

from portal.cli.running import own_commands
from portal.operations.health import Health
from tests.portal.operations.deployment import DEPLOY, UNITS, unit_command
from tests.processes import ROOT


def guide():
    return "".join((ROOT / "docs" / name).read_text() for name in ("operating.md", "reference.md"))


def test_the_guide_lists_every_setting_and_no_other():
    source = "".join((ROOT / "portal" / f).read_text() for f in ("settings.py", "environment.py"))
    read = set(re.findall(r'\b(?:text|parsed|number|choice)\(\s*"([A-Z_]+)"', source))
    first_cells = " ".join(re.findall(r"(?m)^\| (`[A-Z_]+`[^|]*)", guide()))
    assert set(re.findall(r"`([A-Z_]+)`", first_cells)) == read


def test_the_guide_lists_every_command_and_metric():
    listed = set(re.findall(r"`([a-z_-]+)[` ]", guide()))
    assert {*own_commands(), *Health.__annotations__} - listed == set()


def test_every_argument_of_a_command_has_help():
    names = [name.replace("-", "_") for name in own_commands()]
    parsers = [load_command_class(get_commands()[n], n).create_parser("", n) for n in names]
    assert [(p.prog, a.dest) for p in parsers for a in p._actions if not a.help] == []


def test_systemd_accepts_the_units(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    for unit in (DEPLOY / "systemd").iterdir():
        text = re.sub(r"/opt/benchledger/bin/\w+", shutil.which("true"), unit.read_text())
        (tmp_path / unit.name).write_text(text)
    command = ["systemd-analyze", "verify", *(f"./benchledger-{unit}.service" for unit in UNITS)]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "benchledger" not in result.stderr


def test_compose_runs_the_commands_that_the_units_do():
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    for unit in UNITS:
        expected = re.sub(r" -n \S+", "", " ".join(unit_command(unit)))
        assert services[unit.replace("@", "-")]["command"].startswith(expected)


def test_compose_accepts_its_file():
    if not shutil.which("docker-compose"):
        pytest.skip("docker-compose is not installed")
    command = ["docker-compose", "-f", DEPLOY / "compose.yaml", "config", "--quiet"]
    subprocess.run(command, env={**os.environ, "POSTGRES_PASSWORD": "test"}, check=True)


def test_the_image_gets_every_package_and_system_library():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    sent = re.findall(r"(?m)^!(.+)", (DEPLOY / "Dockerfile.dockerignore").read_text())
    assert {*wheel["packages"], *wheel["force-include"], project["project"]["readme"]} <= set(sent)
    assert all((ROOT / name).exists() for name in sent)
    libraries = set(
        re.findall(r"\b(?:lib(?:pango|harfbuzz)|fonts-)[\w.-]+", (ROOT / "run").read_text())
    )
    assert libraries
    for text in ((DEPLOY / "Dockerfile").read_text(), guide()):
        assert libraries <= set(text.split())
