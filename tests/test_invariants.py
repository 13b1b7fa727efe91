"""What must be true of every problem, checked from its record with no code of the composer's."""

import re
from collections import Counter

import pint
import pytest

import ipg_env
from ipg_env.checking import slip_in

COUNTS = range(1, 11)
UNITS = pint.UnitRegistry()
NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?: × 10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?")


@pytest.fixture(scope="module", params=COUNTS)
def problems(request):
    count = request.param
    drawn = [ipg_env.sample(count, seed=7, index=n, distractors=n % 10 == 0) for n in range(1000)]
    assert {problem.formula_count for problem in drawn} == {count}
    return drawn


def near(value, rel):
    """By default pytest takes all values under 1e-12 to be equal."""
    return pytest.approx(value, rel=rel, abs=0)


def loaded(problem):
    names = {}
    exec(problem.script, names)  # fresh from the composer, so it is our own code
    return names


def outcome(names, **givens):
    try:
        return names["solve"](**givens)
    except ValueError:
        return None


def functions_of(names, law):
    return [name for name in names if name == law or name.startswith(f"{law}__for_")]


def printed_numbers(text):
    digits = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
    return {
        float(m[0].split(" ")[0] + "e" + (m[1] or "0").translate(digits))
        for m in NUMBER.finditer(text)
    }


def test_the_script_gives_the_answer_from_the_printed_givens(problems):
    for problem in problems:
        names = loaded(problem)
        givens = {given.name: given.value for given in problem.givens}
        assert names["solve"]() == names["solve"](**givens) == near(problem.answer, rel=1e-10)
        assert problem.answer != 0
        assert set(givens.values()) <= printed_numbers(problem.question), problem.question


def test_each_law_is_called_and_matters(problems):
    for problem in problems:
        names = loaded(problem)
        defined = {
            name.split("__for_")[0] for name in re.findall(r"^def (\w+)", problem.script, re.M)
        }
        assert defined - {"solve", "find_root"} == set(problem.formula_ids)
        assert len(set(problem.formula_ids)) == problem.formula_count
        for law in problem.formula_ids:
            originals = {name: names[name] for name in functions_of(names, law)}
            results = []
            for factor in (1.5, 0.5, 2, 0.2, 5, 0.05, 20):
                names.update(
                    {n: (lambda *a, f=f, k=factor: f(*a) * k) for n, f in originals.items()}
                )
                results.append(outcome(names))
                if results[-1] != near(problem.answer, rel=0.005):
                    break
            else:
                pytest.fail(f"{law} does not matter in {problem.question}")
            names.update(originals)


def test_each_given_has_its_role(problems):
    for problem in problems:
        names = loaded(problem)
        same = near(problem.answer, rel=1e-6)
        for given in problem.givens:
            changed = [outcome(names, **{given.name: given.value * k}) for k in (1.3, 0.7)]
            if given.role == "needed":
                assert changed[0] != near(problem.answer, rel=0.01), problem.question
            elif given.role in ("cancels", "distractor"):
                assert changed == [same, same], problem.question
            elif given.role == "regime":
                changed += [outcome(names, **{given.name: given.value * k}) for k in (0.05, 20)]
                assert None in changed and all(x is None or x == same for x in changed[:2])


def test_working_to_four_figures_lands_within_tolerance(problems):
    for problem in problems:
        names = loaded(problem)
        if "find_root" not in names:  # a rounded mismatch has no exact root to converge on
            for name in (name for law in problem.formula_ids for name in functions_of(names, law)):
                names[name] = lambda *a, f=names[name]: float(f"{f(*a):.4g}")
            assert names["solve"]() == near(problem.answer, rel=0.01), problem.question


def test_the_text_is_clean_and_the_solution_ends_in_the_answer(problems):
    for problem in problems:
        assert slip_in(problem.question) is None
        assert not re.search(
            r"[\x00-\x08]|\d{8}|\bnan\b|\binf\b", problem.question + problem.solution
        )
        assert problem.solution.count("{") == problem.solution.count("}")
        assert ipg_env.grade(problem.solution, problem.answer, problem.unit).correct, (
            problem.solution
        )


def test_no_formula_set_or_kind_of_plan_dominates(problems):
    assert Counter(p.formula_ids for p in problems).most_common(1)[0][1] <= 0.05 * len(problems)
    if problems[0].formula_count >= 3:
        kinds = Counter(problem.kind for problem in problems)
        assert kinds["forward"] <= 0.5 * len(problems)
        assert kinds["simultaneous"] >= 0.15 * len(problems)
        assert kinds["regime"] + kinds["limiting"] >= 0.1 * len(problems)
