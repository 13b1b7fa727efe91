"""The manual's examples run as written, and its generated pages are current."""

import re
import runpy
import shlex

import pytest
import trl

from ipg_env.curricula import load_curriculum
from ipg_env.verifier import FAULTS

from .conftest import ROOT
from .tiny_model import build

# The page on adding physics has tests of its own, and the gallery's code is problems' scripts.
OTHERS = ("adding-physics.md", "gallery.md", "laws.md")
EVERY_PAGE = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
PAGES = {path.name: path.read_text() for path in sorted(EVERY_PAGE) if path.name not in OTHERS}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.S | re.M)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_the_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    if page == "training.md":
        sizes = {"max_steps": 1, "max_completion_length": 4, "per_device_train_batch_size": 8}
        names["model"] = build(tmp_path / "model")
        names["args"] = trl.GRPOConfig("run", use_cpu=True, bf16=False, report_to="none", **sizes)
    for code in blocks(page, "python"):
        exec(code, names)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_the_commands(page, ipg, server):
    commands = re.findall(r"^\$ ipg (.*)", "".join(blocks(page, "console")), re.M)
    assert commands
    for line in commands:
        ipg(*shlex.split(line.replace("$URL", server.url).replace("$MODEL", server.model)))


def test_the_example_curriculum(tmp_path):
    (tmp_path / "own.yaml").write_text(*blocks("training.md", "yaml"))
    assert load_curriculum(tmp_path / "own.yaml").draw().kind in ("simultaneous", "regime")


def test_every_fault_is_explained():
    assert all(f"| `{code}` | {text} |" in PAGES["datasets.md"] for code, text in FAULTS.items())


def test_links_lead_somewhere():
    for page in EVERY_PAGE:
        for target in re.findall(r"\]\(([\w./-]+\.(?:md|svg|py))[)#]", page.read_text()):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_generated_pages_are_current():
    """If this fails, run `python docs/generate.py`."""
    generator = runpy.run_path(str(ROOT / "docs/generate.py"))
    made = generator["laws"]() | generator["gallery"]()
    for name in ("laws.md", "gallery.md"):
        assert (ROOT / "docs" / name).read_text() == made[name]
    question = re.search(r"## Pulleys\n\n(.*)", made["gallery.md"])[1]
    assert question in " ".join(PAGES["README.md"].replace("\n> ", " ").split())
