import json

import pytest
from msgspec.structs import replace

from ipg_env import sample
from ipg_env.verifier import FAULTS, verify, verify_file

PROBLEM = next(
    problem
    for n in range(500)
    for problem in [sample(3, index=n, kinds="forward", chapters="work_energy_power")]
    if "def kinetic_energy(" in problem.script and problem.givens[0].role == "needed"
)
FIRST = PROBLEM.givens[0]


def scripted(body):
    return {"script": f"def solve():\n    {body}"}


TAMPERINGS = [
    ("answer_mismatch", {"answer": PROBLEM.answer * 1.001}),
    ("script_error", scripted("return 1 / 0")),
    ("script_error", scripted("return 'five'")),
    ("script_error", scripted("while True: pass")),
    ("script_error", scripted("return len([0] * 10**10)")),
    ("script_error", scripted("return len(open('pyproject.toml').read())")),
    ("script_error", {"script": "import socket"}),
    ("not_finite", scripted("return float('inf')")),
    ("zero_answer", scripted("return 0.0")),
    ("unused_formula", scripted(f"return {PROBLEM.answer}")),
    ("unused_formula", {"formula_ids": (*PROBLEM.formula_ids, "ohms_law"), "formula_count": 4}),
    ("undeclared_formula", {"formula_ids": PROBLEM.formula_ids[1:], "formula_count": 2}),
    ("altered_formula", {"script": PROBLEM.script.replace("0.5 * mass", "0.6 * mass")}),
    ("wrong_count", {"formula_count": 5}),
    ("given_not_printed", {"question": "What is it?"}),
    ("given_mismatch", {"givens": (replace(FIRST, value=FIRST.value * 1.1), *PROBLEM.givens[1:])}),
    ("wrong_role", {"givens": (replace(FIRST, role="distractor"), *PROBLEM.givens[1:])}),
    (
        "unused_given",
        {
            "script": PROBLEM.script.replace("def solve(", "def solve(spare=7.0,"),
            "givens": (*PROBLEM.givens, replace(FIRST, name="spare", value=7.0)),
        },
    ),
    ("unphysical", {"givens": (replace(FIRST, name="mass", unit="kg", value=-1.0),)}),
    ("bad_unit", {"unit": "9**9**9**9"}),
    ("solution_mismatch", {"solution": r"\boxed{0}"}),
    ("wrong_signature", {"signature": "0"}),
    ("wrong_split", {"split": "test"}),
]


@pytest.mark.parametrize(("fault", "changes"), TAMPERINGS, ids=[fault for fault, _ in TAMPERINGS])
def test_each_fault_is_found(fault, changes):
    assert fault in FAULTS
    assert fault in verify(replace(PROBLEM, **changes))


def test_composed_problems_pass_in_the_sandbox():
    problems = [sample((1, 10), seed=11, index=n, distractors=n % 3 == 0) for n in range(3000)]
    assert [(p.stages, p.target, faults) for p in problems if (faults := verify(p))] == []


def test_the_command_reports_every_row(ipg, tmp_path):
    good = json.dumps(PROBLEM.to_dict())
    (tmp_path / "rows.jsonl").write_text(f"\ufeff{good}\r\n\r\n{good[:50]}\r\n{good}\r\n")
    result = ipg("verify", "rows.jsonl", "--out", "report.jsonl", status=1)
    rows = [json.loads(line) for line in (tmp_path / "report.jsonl").open()]
    assert [(row["row"], row["ok"], row["faults"]) for row in rows] == [
        (0, True, []),
        (1, False, ["unreadable"]),
        (2, False, ["duplicate_question"]),
    ]
    assert "line 3" in result.stderr
    assert "not a report" in ipg("verify", "rows.jsonl", "--out", "rows.jsonl", status=2).stderr


def test_the_papers_dataset(outside):
    verdicts = list(verify_file(outside / "classical_mechanics_v1/problems.jsonl"))

    def rows(fault):
        return [verdict.row for verdict in verdicts if fault in verdict.faults]

    assert len(verdicts) == 1335
    assert rows("answer_mismatch") == rows("script_error") == rows("unreadable") == []
    assert rows("unphysical") == [415, 416]
    assert 980 <= len(rows("unused_formula")) <= 1040
    assert 180 <= len(rows("unused_given")) <= 220
    assert len(rows("duplicate_signature")) == 10


def test_the_papers_export_for_the_hub(tmp_path):
    record = {
        "word_problem": "A 2 kg box weighs how much?",
        "code": "def w(m):\n    return m * 9.8\ndef solve():\n    mass = 2\n    return w(mass)",
        "formula_ids": ["5_A"],
        "unknown_var": "load",
        "variables": {
            "mass": {"value": 2, "unit": "kg"},
            "load": {"value": None, "unit": "Newton"},
            "other": None,
        },
        "execution_result": "19.6",
    }
    (tmp_path / "hub.json").write_text(json.dumps([record], indent=1))
    [verdict] = verify_file(tmp_path / "hub.json")
    assert (verdict.faults, verdict.problem.answer, verdict.problem.unit) == ([], 19.6, "newton")
