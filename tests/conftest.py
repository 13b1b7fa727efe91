import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from .servers import StandIn

ROOT = Path(__file__).parent.parent

os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", TRL_EXPERIMENTAL_SILENCE="1", OMP_NUM_THREADS="1")
os.environ["PYTHONPATH"] = str(ROOT)
os.environ.pop("OPENAI_API_KEY", None)


def command(*arguments):
    return [sys.executable, "-m", "ipg_env", *map(str, arguments)]


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["IPG_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def ipg(tmp_path):
    """Run the command as a user does, in an empty folder, and expect this exit status."""

    def run(*arguments, status=0, **environment):
        result = subprocess.run(
            command(*arguments),
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=300,
            env=os.environ | environment,
        )
        assert "Traceback" not in result.stderr, result.stderr
        assert result.returncode == status, result.stdout + result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def outside():
    """The folder of other people's data."""
    if "IPG_TEST_DATA" not in os.environ:
        pytest.skip("IPG_TEST_DATA is not set")
    return Path(os.environ["IPG_TEST_DATA"])


@pytest.fixture
def server():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
