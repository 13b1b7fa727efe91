"""The agent against a scripted server."""

import itertools
import json
import subprocess
import threading

import gymnasium as gym
import pytest

from ipg_env import IPGError, sample
from ipg_env.agent import Server, expand, retell
from ipg_env.agent.family import Family
from ipg_env.agent.replies import Draft, RejectedError, parsed
from ipg_env.agent.seeds import read_seeds
from ipg_env.client import Reply
from ipg_env.datasets import generate, read_problems
from ipg_env.evaluation.serving import free_port
from ipg_env.verifier import verify

from .conftest import ROOT, command
from .servers import wait_until

ANALYSIS = {
    "principles": ["friction"],
    "scenarios": ["a sledge", "a crate"],
    "chapters": ["friction", "newtons_laws"],
}
SCRIPT = """def solve(mass, pull, mu, g):
    load = weight(mass, g)  # The floor carries the weight.
    friction = kinetic_friction(mu, load)
    if pull <= friction:
        raise ValueError("it does not speed up")
    acceleration = newtons_second_law__for_acceleration(pull - friction, mass)
    return acceleration"""
DRAFT = {
    "formula_ids": ["weight", "kinetic_friction", "newtons_second_law"],
    "givens": [
        {"name": "mass", "unit": "g", "low": 2000, "high": 6000, "value": 4000},
        {"name": "pull", "unit": "N", "low": 25, "high": 60, "value": 30},
        {"name": "mu", "unit": "", "low": 0.2, "high": 0.4, "value": 0.25},
        {"name": "g", "unit": "m/s^2", "low": 9.8, "high": 9.8, "value": 9.8, "constant": True},
    ],
    "target": {"name": "acceleration", "unit": "m/s^2", "low": 0.5, "high": 20},
    "script": SCRIPT,
    "question": (
        "A sliding {mass} box is pulled along a level floor by {pull} N, against a friction "
        "coefficient of {mu}. With g = {g}, what is its acceleration?"
    ),
}
ANSWER = (30 - 0.25 * 4 * 9.8) / 4


def edited(old, new, **fields):
    assert old in SCRIPT
    return DRAFT | {"script": SCRIPT.replace(old, new), **fields}


def family(draft):
    return Family(
        parsed(Reply(f"<think>{{}}</think>Here:\n```json\n{json.dumps(draft)}\n```"), Draft)
    )


def with_given(position, **changes):
    return DRAFT | {
        "givens": [g | changes if n == position else g for n, g in enumerate(DRAFT["givens"])]
    }


SPARE = [*DRAFT["givens"], {"name": "width", "unit": "m", "low": 1, "high": 2, "value": 1.5}]
FAULTY = [
    ("bad_json", {"question": "?"}),
    ("unknown_formula", DRAFT | {"formula_ids": ["wishful_thinking"]}),
    ("undeclared_formula", DRAFT | {"formula_ids": ["weight", "newtons_second_law"]}),
    ("unused_formula", DRAFT | {"formula_ids": [*DRAFT["formula_ids"], "kinetic_energy"]}),
    (
        "unused_formula",
        edited(
            "    return",
            "    grip = limiting_static_friction(mu, load)\n    return",
            formula_ids=[*DRAFT["formula_ids"], "limiting_static_friction"],
        ),
    ),
    ("forbidden_code", DRAFT | {"script": "def weight(m, g):\n    return 1\n" + SCRIPT}),
    ("forbidden_code", edited("    return", "    while True:\n        pass\n    return")),
    ("forbidden_code", edited("    return", "    big = [mass] * 9**9\n    return")),
    ("forbidden_code", edited("    return", "    import os\n    return")),
    ("undeclared_formula", edited("    return", "    secret = open(mass)\n    return")),
    ("script_error", edited("    return", "    big = 9**9**9**9\n    return")),
    ("script_error", edited("    return", "    none = mu / (mu - mu)\n    return")),
    ("script_error", edited("return acceleration", "return (")),
    ("inline_physics", edited("weight(mass, g)", "mass * g")),
    ("unit_mismatch", edited("pull - friction, mass", "pull - mass, mass")),
    ("hidden_number", edited("pull - friction", "pull - 0.37 * friction")),
    ("hidden_number", DRAFT | {"question": DRAFT["question"] + " It is 2.5 m wide."}),
    ("given_not_printed", DRAFT | {"question": DRAFT["question"].replace("{mu}", "some value")}),
    (
        "unused_given",
        edited(
            "mu, g)",
            "mu, g, width)",
            givens=SPARE,
            question=DRAFT["question"] + " It is {width} wide.",
        ),
    ),
    ("unused_given", with_given(2, low=0.001, value=0.001)),
    ("wrong_quantity", edited("return acceleration", "return friction")),
    ("bad_unit", with_given(0, unit="globs")),
    ("out_of_range", with_given(0, value=1)),
    ("out_of_range", DRAFT | {"target": DRAFT["target"] | {"high": 1}}),
    ("unphysical", with_given(2, low=-1, value=-0.25)),
    ("ill_conditioned", with_given(1, low=1, value=10) | {"target": DRAFT["target"] | {"low": 0}}),
]


@pytest.mark.parametrize(("fault", "draft"), FAULTY, ids=[fault for fault, _ in FAULTY])
def test_a_faulty_draft_is_rejected(fault, draft):
    with pytest.raises(RejectedError) as rejection:
        family(draft)
    assert rejection.value.code == fault, rejection.value


def test_a_draft_becomes_a_family_of_verified_problems():
    members = list(family(DRAFT).members(30))
    assert members[0].answer == pytest.approx(ANSWER)
    assert "4000 g box is pulled along a level floor by 30 N, against" in members[0].question
    assert len({m.question for m in members}) == 30 and len({m.family for m in members}) == 1
    for member in members:
        mass, pull, mu, g = (given.value for given in member.givens)
        assert member.answer == pytest.approx(pull / (mass / 1000) - mu * g)
        assert verify(member) == []


def test_simultaneous_equations():
    search = (
        'def mismatch(a: "m/s^2"):\n        net = newtons_second_law(mass, a)\n        return pull '
        "- friction - net\n    acceleration = find_root(mismatch, 1.0)"
    )
    problem = family(
        edited("acceleration = newtons_second_law__for_acceleration(pull - friction, mass)", search)
    ).first
    assert (problem.kind, problem.answer) == ("simultaneous", pytest.approx(ANSWER))


def playing(drafts, solves=None):
    """A model that sends these drafts in turn, and then the last one for ever."""
    drafts = itertools.chain(drafts, itertools.repeat(drafts[-1]))
    solves = iter(solves or itertools.repeat(ANSWER))

    def script(request):
        prompt = request["messages"][0]["content"]
        if prompt.startswith("You are preparing"):
            return json.dumps(
                {"skip_reason": "it has no numbers"} if "Why is" in prompt else ANALYSIS
            )
        if prompt.startswith("Write one"):
            draft = next(drafts)
            return json.dumps(draft) if "question" in draft else draft
        return rf"\boxed{{{next(solves)}}}"

    return script


@pytest.fixture
def seeds(tmp_path):
    (tmp_path / "seeds.csv").write_text(
        "question,solution\nA box slides. How far?,Far.\nWhy is ice slippery?,Water.\n"
    )
    return tmp_path / "seeds.csv"


def run(server, seeds, **options):
    return expand(
        seeds, seeds.with_name("out.jsonl"), Server(server.url, "m"), **{"per_seed": 1, **options}
    )


def test_faults_go_back_for_repair_and_the_result_feeds_the_environment(
    ipg, server, seeds, tmp_path
):
    cut_off = {"content": None, "reasoning": "Hmm", "finish_reason": "length"}
    server.script = playing([cut_off, edited("weight(mass, g)", "mass * g"), DRAFT])
    printed = ipg("expand", seeds, *server.flags, "--per-seed", 1, "--out", "out.jsonl").stdout
    assert "1 cut_off, 1 inline_physics" in printed and "it has no numbers" in printed
    assert "6: 6.00 per kept, 0.15 per written" in printed
    repair, blind = (request["messages"] for request in server.requests[-2:])
    assert (
        '"fault": "inline_physics"' in repair[2]["content"]
        and '"script_line": 2' in repair[2]["content"]
    )
    assert len(blind) == 1 and "weight(" not in blind[0]["content"]
    ipg("verify", "out.jsonl")
    split = next(read_problems(tmp_path / "out.jsonl")).split
    env = gym.make("IPG-v0", problems=tmp_path / "out.jsonl", split=split)
    env.reset()
    assert env.step(env.unwrapped.problem.solution)[1] == 1.0


def test_a_wrong_count_or_a_disagreeing_solver_keeps_nothing(server, seeds):
    server.script = playing([DRAFT], solves=[ANSWER * 1.05])
    summary = run(server, seeds)
    assert (summary.written, summary.rejected) == (0, {"blind_solve": 3})
    assert not seeds.with_name("out.jsonl").exists()
    summary = expand(
        seeds, seeds.with_name("other.jsonl"), Server(server.url, "m"), formula_count=4, per_seed=1
    )
    assert summary.rejected == {"wrong_count": 3}


def test_a_signature_is_kept_once_across_seeds_and_runs(server, seeds):
    server.script = playing([DRAFT])
    assert run(server, seeds).kept == 1
    seeds.write_text(seeds.read_text() + "A crate slides. How fast?,Fast.\n")
    summary = run(server, seeds, per_seed=2)
    assert (summary.kept, summary.rejected) == (1, {"duplicate_signature": 9})


def test_the_cap_on_calls_and_resuming(server, seeds):
    server.script = playing([DRAFT])
    assert run(server, seeds, max_calls=3).capped and len(server.requests) == 3
    assert run(server, seeds).kept == 1 and len(server.requests) == 4
    assert run(server, seeds, family_size=55).written == 55 and len(server.requests) == 4
    with pytest.raises(IPGError, match="other settings"):
        run(server, seeds, formula_count=2)
    seeds.with_name("out.jsonl").write_text("my edits")
    with pytest.raises(IPGError, match="--overwrite"):
        run(server, seeds)


def test_a_killed_run_pays_for_nothing_twice(server, seeds, tmp_path):
    play, release = playing([DRAFT]), threading.Event()
    server.script = lambda request: (len(server.requests) == 4 and release.wait(60), play(request))[
        1
    ]
    job = subprocess.Popen(
        command(
            "expand",
            seeds,
            *server.flags,
            "--per-seed",
            1,
            "--concurrency",
            1,
            "--out",
            tmp_path / "out.jsonl",
        )
    )
    wait_until(lambda: len(server.requests) == 4)
    job.kill()
    job.wait()
    release.set()
    with (tmp_path / "out.jsonl.work/journal.jsonl").open("a") as journal:
        journal.write('{"key": "torn')
    assert not (tmp_path / "out.jsonl").exists()
    assert run(server, seeds).kept == 1
    assert len(server.requests) == 5


def test_rate_limits_and_server_faults_are_retried(server, seeds):
    play, faults = playing([DRAFT]), iter([429, 503, 500])
    server.script = lambda request: next(faults, None) or play(request)
    assert run(server, seeds).kept == 1


def test_a_hopeless_server_stops_it_at_once_and_the_key_stays_secret(ipg, server, seeds, tmp_path):
    def attempt(*flags, status=2):
        result = ipg(
            "expand", seeds, *flags, "--out", "out.jsonl", status=status, OPENAI_API_KEY="sk-secret"
        )
        assert (
            "sk-secret"
            not in result.stdout
            + result.stderr
            + (tmp_path / "out.jsonl.work/journal.jsonl").read_text()
        )
        return result.stdout + result.stderr

    assert "no server answers" in attempt("--base-url", f"http://127.0.0.1:{free_port()}/v1")
    assert "does not serve the model 'other'" in attempt(
        "--base-url", server.url, "--model", "other"
    )
    server.script = lambda request: 400
    assert "Failed requests" in attempt(*server.flags, status=1)
    server.key = "another"
    assert "refused the API key" in attempt(*server.flags)


@pytest.mark.parametrize(
    "text",
    [
        '\ufeffQuestion;Solution\r\n"A box, 2 kg.";Far\r\n\r\n;\r\n',
        "My seeds\n\nquestion\tsolution\nA box, 2 kg.\tFar\n",
        'SOLUTION , Question\nFar, "A box,\n 2 kg."\n',
    ],
)
def test_seed_files_as_people_save_them(tmp_path, text):
    (tmp_path / "seeds.csv").write_bytes(text.encode())
    (tmp_path / "seeds.jsonl").write_text('{"question": "A box, 2 kg.", "solution": "Far"}\n')
    [typed], [clean] = read_seeds(tmp_path / "seeds.csv"), read_seeds(tmp_path / "seeds.jsonl")
    assert typed._replace(place="") == clean._replace(place="")


def test_the_example_seeds_and_a_file_without_questions(tmp_path):
    assert len(read_seeds(ROOT / "examples/seeds.csv")) == 30
    (tmp_path / "seeds.csv").write_text("problem,answer\na,b\n")
    with pytest.raises(IPGError, match="columns question"):
        read_seeds(tmp_path / "seeds.csv")


def test_a_retelling_is_kept_only_with_its_numbers_and_its_key(server, tmp_path):
    generate(tmp_path / "in.jsonl", 3)
    sound, altered, misleading = (sample(index=n) for n in range(3))

    def script(request):
        prompt = request["messages"][0]["content"]
        problem = next(p for p in (sound, altered, misleading) if p.question in prompt)
        if prompt.startswith("Rewrite"):
            return json.dumps(
                {
                    "question": f"Consider this. {problem.question}"
                    + " Add 73.19 kg." * (problem == altered)
                }
            )
        return problem.solution if problem == sound else r"\boxed{0}"

    server.script = script
    summary = retell(
        tmp_path / "in.jsonl", tmp_path / "out.jsonl", Server(server.url, "m"), retries=0
    )
    assert summary.rejected == {"numbers_changed": 1, "blind_solve": 1}
    [kept] = read_problems(tmp_path / "out.jsonl")
    assert (kept.question, kept.answer, verify(kept)) == (
        f"Consider this. {sound.question}",
        sound.answer,
        [],
    )


def test_other_seeds_start_a_new_run_only_when_asked(server, seeds):
    server.script = playing([DRAFT])
    run(server, seeds)
    asked = len(server.requests)
    seeds.write_text("question\nAnother box is pulled. How fast?\n")
    with pytest.raises(IPGError, match="its input"):
        run(server, seeds)
    assert run(server, seeds, overwrite=True).kept == 1 and len(server.requests) == asked + 3


def test_an_unclosed_quote_is_refused_with_its_line(server, seeds):
    seeds.write_text(
        'Title\nquestion,solution\nA ball falls,one\n"A box slides,two\nIt rolls,three\n'
    )
    with pytest.raises(IPGError, match=r"line 4.*quote"):
        run(server, seeds)
