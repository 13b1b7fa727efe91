"""The package works when it is installed, away from its checkout."""

import json
import os
import subprocess
import sys

import pytest

from .conftest import ROOT


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy(source, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        [package] = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    site = tmp_path / "site"
    subprocess.run([*pip, "install", "--no-deps", "--target", site, package], check=True)
    assert {path.name for path in site.iterdir() if "dist-info" not in path.name} == {
        "bin",
        "ipg_env",
    }

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site), "IPG_CACHE": str(tmp_path / "cache")}
        return subprocess.check_output(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, text=True
        )

    run(site / "bin/ipg", "generate", "-n", "5", "--out", "d.jsonl")
    assert len([json.loads(line) for line in (tmp_path / "d.jsonl").open()]) == 5
    run(site / "bin/ipg", "report", "d.jsonl", "--out", "d.html")
    code = (
        "from ipg_env.curricula import load_curriculum; from ipg_env.evaluation import "
        "load_benchmark;"
        "import ipg_env.formulas.quantities as q; load_curriculum('ramp'); load_benchmark('ipg'); "
        "print(q.__file__)"
    )
    assert run("-c", code).startswith(str(site))
    assert not (tmp_path / "cache").exists(), "the shipped cards were not used"
