"""A user's own physics: the worked example of the docs, and the mistakes that can be made in it."""

import json
import re
import shlex

import pytest

from .conftest import ROOT

PAGE = (ROOT / "docs/adding-physics.md").read_text()
EXAMPLE, FIGURE = re.findall(r"```python\n(.*?)```", PAGE, re.S)


def save(folder, source=EXAMPLE, figure=None):
    path = folder / "my_pack/mechanics/winches/winding.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source)
    if figure:
        (path.parent / "_figures").mkdir(exist_ok=True)
        (path.parent / "_figures/winding.py").write_text(figure)


def test_the_worked_example(ipg, tmp_path):
    save(tmp_path, figure=FIGURE)
    checked, shown = (
        ipg(*shlex.split(line)).stdout for line in re.findall(r"^\$ ipg (.*)", PAGE, re.M)
    )
    assert "1 laws, 1 stages, 1 settings, 0 faults" in checked
    assert "crank" in shown and "def wheel_and_axle" in shown
    ipg(
        "generate",
        "-n",
        30,
        "-k",
        "2",
        "--pack",
        "my_pack",
        "--chapter",
        "winches",
        "--out",
        "own.jsonl",
    )
    ipg("verify", "own.jsonl", "--pack", "my_pack")


def test_an_unchecked_pack_is_compiled_on_first_use_and_again_when_it_changes(ipg, tmp_path):
    for noun in ("crank", "handle"):
        save(tmp_path, EXAMPLE.replace("crank", noun))
        shown = ipg("sample", "--pack", "my_pack", "--chapter", "winches", "-k", 2, "--json").stdout
        assert noun in json.loads(shown)["question"]
    assert not (tmp_path / "my_pack/_compiled").exists()


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("load * axle_radius / wheel_radius", "load * axle_radius", "units disagree"),
        ('between(6, 12, "cm")', 'between(6, 12, "kg")', "kg is not a unit of length"),
        ('between(6, 12, "cm")', 'between(12, 6, "cm")', "is empty"),
        ('between(6, 18, "kg")', 'between(6, 18, "s")', "s is not a unit of mass"),
        ("[ of mass {mass}]", " of mass {mass}", "square brackets"),
        ("[ of mass {mass}]", "[ of mass {mass}", "is missing"),
        ("slowly on", "slowly  on", "a doubled space"),
        ("{where.load}[", "{where.lode}[", "has no field 'lode'"),
        ("    scene.assumes(", "    scene.prefers(drum > crank)\n    scene.assumes(", "it prefers"),
        (
            "wheel_and_axle(load, drum, crank))",
            "mass * scene.constant(GRAVITY), 'So.')",
            "outside a law",
        ),
        ("wheel_and_axle", "hookes_law", "law hookes_law is also in"),
        ("def winding_up(", "def winding_up((", "SyntaxError"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_cause(ipg, tmp_path, right, wrong, cause):
    assert right in EXAMPLE
    save(tmp_path, EXAMPLE.replace(right, wrong))
    result = ipg("check", "my_pack", status=1 if "doubled" in cause else 2)
    assert re.search(rf"winding\.py.*{cause}", result.stdout + result.stderr)


@pytest.mark.parametrize(
    ("right", "wrong", "cause", "status"),
    [
        ('label("m"', 'label("M"', "winding.py.*labels M, which is none of", 1),
        ("{Windlass.load}", "{Windlass.lode}", "winding.py.*Windlass.lode", 1),
        ("def winding_up", "def winding", "a figure is named winding, but no stage", 1),
        ("fig.pulley", "fig.puley", "_figures/winding.py.*puley", 2),
    ],
)
def test_a_mistake_in_a_figure(ipg, tmp_path, right, wrong, cause, status):
    save(tmp_path, figure=FIGURE.replace(right, wrong))
    result = ipg("check", "my_pack", status=status)
    assert re.search(cause, result.stdout + result.stderr)


def test_a_figure_can_be_looked_at(ipg, tmp_path):
    save(tmp_path, figure=FIGURE)
    ipg("check", "my_pack", "--show", 2, "--figures", "out/figures")
    assert len(list((tmp_path / "out/figures").glob("winding_up-*.png"))) == 2
