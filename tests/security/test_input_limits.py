import os
import re
import subprocess
import sys

import pytest

from tests.processes import ROOT
from tests.security.oversized import CASES


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_a_file_past_a_limit_is_refused_within_the_caps():
    command = [sys.executable, "-m", "tests.security.oversized"]
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.stdout.splitlines() == [
        f"{name} {read.__name__} refused" for name, _, readers, _ in CASES for read in readers
    ], result.stderr


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_the_costliest_files_publish_at_a_hundredth_of_their_size():
    """Keeps `tests.security.largest` working. At full size it takes too long for a test."""
    names = ["items.csv", "long.xlsx", "keys.json"]
    command = [sys.executable, "-m", "tests.security.largest", *names, "--share", "0.01"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert set(re.findall(r"(?m)^(\S+) .* published in", result.stdout)) == set(names)
