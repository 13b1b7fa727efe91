"""Figures: what they say, how they look in a real browser and in LaTeX, and where they reach."""

import base64
import io
import json
import re
import shutil
import subprocess
from collections import Counter
from xml.etree import ElementTree

import datasets
import gymnasium as gym
import pytest
from msgspec.structs import replace
from PIL import Image

from ipg_env import IPGError, sample
from ipg_env.composer.illustration import part_of, port_names
from ipg_env.composer.library import load_library
from ipg_env.datasets import dataset, generate, read_problems
from ipg_env.evaluation import Server, evaluate, load_benchmark
from ipg_env.tex import tex_text
from ipg_env.verifier import verify

from .conftest import ROOT
from .test_invariants import printed_numbers
from .test_packs import EXAMPLE, FIGURE, save

DOMAINS = ("mechanics", "electromagnetism", "optics")
NEEDS_LATEX = pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not on PATH")

FAULTS_IN_PAGE = (ROOT / "tests/figure_faults.js").read_text()


@pytest.fixture(scope="module")
def problems():
    return [
        sample((1, 8), seed=3, index=n, domain=DOMAINS[n % 3], diagrams=True) for n in range(4500)
    ]


def labels_of(problem):
    texts = ElementTree.fromstring(problem.svg).iter("{http://www.w3.org/2000/svg}text")
    return ["".join(text.itertext()) for text in texts]


def values_in(problem):
    values = (label.partition(" = ")[2] for label in labels_of(problem))
    return {number for value in values for number in printed_numbers(value)}


def test_most_problems_have_one_and_are_otherwise_unchanged(problems):
    drawn = Counter((p.domain, bool(p.svg)) for p in problems if 2 <= p.formula_count <= 6)
    assert all(drawn[d, True] >= 0.7 * (drawn[d, True] + drawn[d, False]) for d in DOMAINS)
    assert all((p.svg is None) == (p.tikz is None) for p in problems)
    assert any(p.svg is None for p in problems)
    for n, problem in enumerate(problems[:300]):
        plain = sample((1, 8), seed=3, index=n, domain=DOMAINS[n % 3])
        assert replace(problem, svg=None, tikz=None) == plain


def test_a_figure_prints_the_givens_and_only_a_symbol_for_the_target(problems):
    for problem in filter(lambda p: p.svg, problems):
        givens = {given.value for given in problem.givens if given.role != "constant"}
        assert values_in(problem) == givens, problem.question
        assert sum(label.endswith(" = ?") for label in labels_of(problem)) == 1
        tags = {element.tag.split("}")[1] for element in ElementTree.fromstring(problem.svg).iter()}
        assert tags <= {"svg", "g", "rect", "path", "circle", "text", "tspan"}


def test_the_cases_of_a_regime_look_alike():
    pictures = {}
    for variant in load_library().variants:
        if variant.open().card.rivals and (part := part_of(variant, tuple(port_names(variant)))):
            choices = [
                choice for choice in variant.card.choices.values() if choice not in ("yes", "no")
            ]
            picture = part.base.svg, part.anchors
            assert pictures.setdefault((variant.card.stage, *choices), picture) == picture
    assert len(pictures) >= 15


def test_no_label_is_clipped_or_overlaps_anything(problems, browser):
    drawn, page, faults = [p for p in problems if p.svg], browser.new_page(), []
    for start in range(0, len(drawn), 250):
        page.set_content("".join(p.svg for p in drawn[start : start + 250]))
        faults += [(drawn[start + n].stages, *rest) for n, *rest in page.evaluate(FAULTS_IN_PAGE)]
    assert len(drawn) > 4000 and faults == []

    moved = re.sub(r'<text x="[^"]*" y="[^"]*"', '<text x="0" y="-40"', drawn[0].svg)
    page.set_content(moved)
    assert "overlap" in {fault[1] for fault in page.evaluate(FAULTS_IN_PAGE)}


def test_givens_that_are_in_the_figure_alone():
    problems = [sample((2, 6), index=n, diagrams="read") for n in range(300)]
    to_read = [p for p in problems if p.needs_figure]
    assert len(to_read) > 250
    missing = 0
    for problem in to_read:
        in_text = printed_numbers(problem.question)
        assert {given.value for given in problem.givens} <= in_text | values_in(problem)
        missing += any(g.value not in in_text for g in problem.givens if g.role == "needed")
    # Now and then another number in the text happens to have the same value.
    assert missing > 0.95 * len(to_read)
    assert [verify(problem) for problem in to_read[:40]] == [[]] * 40
    altered = replace(to_read[0], svg=to_read[0].svg.replace(" = ?", " = 123.456"))
    assert verify(altered) == ["figure_mismatch"]
    assert "given_not_printed" in verify(replace(to_read[0], svg=None))


def compiled(folder, name):
    result = subprocess.run(
        ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name],
        cwd=folder,
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert result.returncode == 0, result.stdout[-1500:]
    return result.stdout


@NEEDS_LATEX
def test_the_tikz_of_every_stage_compiles(problems, tmp_path):
    chosen = {
        p.id: p for p in {stage: p for p in problems if p.tikz for stage in p.stages}.values()
    }
    body = "\n\\clearpage\n".join(f"{tex_text(p.question)}\n\n{p.tikz}" for p in chosen.values())
    every_character = tex_text("".join(map(chr, range(1, 0x2300))))
    preamble = "\\documentclass{article}\\usepackage{amsmath,tikz}\\begin{document}\n"
    (tmp_path / "all.tex").write_text(f"{preamble}{body}\n\n{every_character}\n\\end{{document}}")
    assert len(chosen) > 250 and "(U+" not in body
    compiled(tmp_path, "all.tex")


@NEEDS_LATEX
def test_a_users_words_stay_text(ipg, tmp_path, browser):
    words = "50% & $5 #1 a_b ~^ <b> é 日本"
    save(tmp_path, EXAMPLE.replace("bucket of water|pail", words), FIGURE)
    options = ["--pack", "my_pack", "--chapter", "winches", "-k", 2, "-n", 3]
    for name in ("sheet.tex", "sheet.html"):
        ipg("worksheet", *options, "--title", r"\input{x} <i>", "--out", name)
    compiled(tmp_path, "sheet.tex")
    assert (tmp_path / "sheet.tex").read_text().count("tikzpicture") == 6
    page = browser.new_page()
    page.goto((tmp_path / "sheet.html").as_uri())
    assert page.locator("svg text", has_text=words).count() == 3
    assert page.locator("#key li").count() == 3 and page.locator("b, i").count() == 0
    assert "exists" in ipg("worksheet", "--out", "sheet.tex", status=2).stderr
    assert ".html or a .tex" in ipg("worksheet", "--out", "sheet.pdf", status=2).stderr


@pytest.mark.parametrize("name", ["records", "sft", "grpo", "verl"])
def test_an_image_column(name, tmp_path):
    generate(tmp_path / "d.parquet", 4, format=name, diagrams=True)
    stored = datasets.Dataset.from_parquet(str(tmp_path / "d.parquet"), cache_dir=tmp_path / "hf")
    for rows in (stored, dataset(4, format=name, diagrams=True)):
        assert rows.features["images"] == datasets.List(datasets.Image())
        [image] = rows[0]["images"]
        assert image.size == Image.open(io.BytesIO(sample(diagrams=True).png())).size
    assert "images" not in dataset(1, format=name).features


def test_the_commands(ipg, tmp_path):
    ipg("sample", "--seed", 0, "--figure", "one.png")
    assert (tmp_path / "one.png").read_bytes() == sample(diagrams=True).png()
    ipg("generate", "-n", 30, "--diagram-mode", "read", "--split", "all", "--out", "d.jsonl")
    assert json.loads((tmp_path / "d.jsonl").read_text().splitlines()[0])["svg"].startswith("<svg")
    ipg("push", "d.jsonl", "me/figures", "--dry-run", "--out", "tree")
    rows = datasets.load_dataset(str(tmp_path / "tree"), "grpo", cache_dir=tmp_path / "hf")
    assert rows["test"].features["images"] == datasets.List(datasets.Image())
    ipg("report", "d.jsonl", "--out", "d.html")
    assert (tmp_path / "d.html").read_text().count("data:image/svg+xml") > 20


def test_frames_have_one_size_with_or_without_a_figure():
    frames = []
    for diagrams in (None, False):
        env = gym.make("IPG-v0", render_mode="rgb_array", diagrams=diagrams)
        env.reset(seed=0)
        frames.append(env.render())
    assert frames[0].shape == frames[1].shape == (720, 960, 3)
    assert (frames[0] < 128).sum() > (frames[1] < 128).sum() > 1000


def test_evaluation_sends_the_figure(server, tmp_path):
    generate(tmp_path / "d.jsonl", 1, diagrams="read")
    evaluate(
        load_benchmark("ipg", data=tmp_path / "d.jsonl"), tmp_path / "run", Server(server.url, "m")
    )
    picture, text = server.requests[0]["messages"][0]["content"]
    problem = sample(diagrams="read")
    assert base64.b64decode(picture["image_url"]["url"].partition(",")[2]) == problem.png()
    assert problem.question in text["text"]


def test_a_stored_figure_can_do_nothing_but_be_looked_at():
    problem = sample(diagrams=True)
    assert "<img" in problem._repr_html_()
    hostile = replace(problem, svg=problem.svg.replace("<rect", '<image href="a.png"/><rect'))
    assert "a.png" not in hostile._repr_html_()
    with pytest.raises(IPGError, match="not one of"):
        hostile.png()


def test_the_figures_of_the_first_release_still_open():
    for problem in read_problems(ROOT / "tests/data/version-1/figures.jsonl"):
        assert problem.needs_figure and problem.png().startswith(b"\x89PNG")
