import json
import subprocess
import sys

import pytest

from ipg_env import IPGError, sample
from ipg_env.composer.library import DOMAINS, load_library
from ipg_env.signatures import SPLITS, signature_of, split_of


def test_a_problem_is_the_same_in_any_process(ipg):
    expected = sample(5, seed=3, index=9).to_dict()
    for hash_seed in ("1", "2"):
        shown = ipg(
            "sample", "-k", 5, "--seed", 3, "--index", 9, "--json", PYTHONHASHSEED=hash_seed
        )
        assert json.loads(shown.stdout) == expected


def test_neighbouring_seeds_share_nothing():
    first, second = ({sample(seed=seed, index=n).id for n in range(300)} for seed in (1, 2))
    assert len(first) == 300
    assert not first & second


def test_sampling_imports_nothing_heavy():
    code = (
        "import sys, ipg_env; ipg_env.sample(6); print({'sympy', 'pint', 'pyarrow'} & "
        "set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize("domain", DOMAINS)
def test_each_domain_serves_its_counts_in_each_split(domain, split):
    formulas = load_library().formulas
    for count in range(1, 11 if domain == "mechanics" else 9):
        for problem in (sample(count, index=n, domain=domain, split=split) for n in range(8)):
            assert (problem.formula_count, problem.domain, problem.split) == (count, domain, split)
            assert max(
                DOMAINS.index(formulas[law].domain) for law in problem.formula_ids
            ) == DOMAINS.index(domain)


def test_splits_do_not_leak():
    keys = [
        {
            p.formula_ids if p.formula_count >= 3 else p.signature
            for p in (sample((1, 6), index=n, split=split) for n in range(1200))
        }
        for split in SPLITS
    ]
    assert len(set().union(*keys)) == sum(map(len, keys))


def test_signatures_and_splits_never_change():
    assert signature_of(["weight", "kinetic_energy"], "m*s^-1") == "ebae138436ee5dc7"
    assert [split_of(["a", "b", name], "m")[:2] for name in "cdefghijkl"] == [
        "tr",
        "tr",
        "tr",
        "te",
        "tr",
        "tr",
        "te",
        "tr",
        "tr",
        "tr",
    ]


@pytest.mark.parametrize("chapter", load_library().chapters)
def test_a_chapter_can_be_asked_for(chapter):
    formulas = load_library().formulas
    for problem in (sample((1, 4), index=n, chapters=[chapter]) for n in range(20)):
        assert chapter in problem.chapters
        assert chapter in {formulas[law].chapter for law in problem.formula_ids}


@pytest.mark.parametrize("kind", ["forward", "inverse", "simultaneous", "limiting", "regime"])
def test_a_kind_can_be_asked_for(kind):
    assert {sample((3, 6), index=n, kinds=kind).kind for n in range(50)} == {kind}


def test_the_hard_preset():
    for problem in (sample(preset="hard", index=n) for n in range(100)):
        assert problem.formula_count >= 6
        assert problem.kind in ("simultaneous", "limiting", "regime")
        assert "distractor" in {given.role for given in problem.givens}


def test_options_are_read_as_people_type_them():
    assert sample("2-6") == sample((2, 6)) == sample([2, 6]) == sample(range(2, 7)) == sample()
    assert sample(3, chapters="Newton's Laws") == sample(3, chapters=["newtons_laws"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"formula_count": 11}, "counts on offer are 1 to 10"),
        ({"formula_count": 0}, "counts on offer are 1 to 10"),
        ({"formula_count": (1, 10**9)}, "counts on offer are 1 to 10"),
        ({"formula_count": (5, 2)}, "backwards"),
        ({"formula_count": 2.5}, "whole number"),
        ({"formula_count": True}, "whole number"),
        ({"split": "dev"}, "train, validation, test"),
        ({"domain": "acoustics"}, "mechanics, electromagnetism, optics"),
        ({"chapters": ["magic"]}, "friction"),
        ({"domain": "mechanics", "chapters": ["refraction"]}, "at any formula count"),
        ({"preset": "easy"}, "hard"),
        ({"colour": "red"}, "the options are"),
        ({"seed": 1.5}, "whole number"),
        ({"packs": "nowhere"}, "no pack"),
    ],
)
def test_what_cannot_be_served_is_refused_with_what_can(options, message):
    with pytest.raises(IPGError, match=message):
        sample(**options)


def test_score_runs_the_script():
    from msgspec.structs import replace

    problem = sample(4)
    tampered = replace(problem, answer=problem.answer * 2)
    assert tampered.score(problem.solution) == 1.0
    assert tampered.score(rf"\boxed{{{tampered.answer}}}") == 0.0


def test_the_listing_of_laws(ipg):
    laws = json.loads(ipg("formulas", "--json").stdout)
    assert {"id": "weight", "domain": "mechanics", "chapter": "newtons_laws"}.items() <= next(
        law for law in laws if law["id"] == "weight"
    ).items()
    listing = ipg("formulas", "--domain", "optics").stdout
    assert "refraction" in listing and "weight" not in listing
