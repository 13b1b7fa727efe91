import pickle
import subprocess
import sys
import warnings
from concurrent.futures import ProcessPoolExecutor

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env

from ipg_env import IPGError, sample
from ipg_env.credit import MOST_CREDIT
from ipg_env.curricula import load_curriculum
from ipg_env.datasets import generate


def boxed(value):
    return rf"\boxed{{{value}}}"


@pytest.mark.parametrize("options", [{}, {"formula_count": 4}, {"attempts": 3, "tool_calls": 2}])
def test_gymnasium_finds_no_fault(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gym.make("IPG-v0", **options).unwrapped)


def test_an_episode():
    env = gym.make("IPG-v0", formula_count=4, render_mode="ansi")
    for index, (factor, reward, reason) in enumerate(
        [(1, 1.0, "correct"), (2, 0.0, "wrong_value")]
    ):
        prompt, info = env.reset(seed=None if index else 0)
        problem = env.unwrapped.problem
        assert problem == sample(4, seed=0, index=index)
        assert problem.question in prompt and problem.question == env.render()
        assert info.keys() == {"id", "formula_count", "domain", "chapter", "kind"}
        _, earned, terminated, truncated, info = env.step(boxed(problem.answer * factor))
        assert (earned, terminated, truncated, info["reason"]) == (reward, True, False, reason)
    with pytest.raises(gym.error.ResetNeeded):
        env.step(boxed(problem.answer))


def test_reset_sets_the_count_of_one_problem():
    env = gym.make("IPG-v0", formula_count=2)
    assert env.reset(options={"formula_count": 9})[1]["formula_count"] == 9
    assert env.reset()[1]["formula_count"] == 2
    with pytest.raises(IPGError, match="1 to 10"):
        env.reset(options={"formula_count": 40})
    with pytest.raises(IPGError, match="1 to 10"):
        gym.make("IPG-v0", formula_count=40)


def test_a_pickled_environment_goes_on_alike():
    env = gym.make("IPG-v0")
    env.reset(seed=5)
    copy = pickle.loads(pickle.dumps(env))
    assert copy.step(env.unwrapped.problem.solution)[1] == 1.0
    assert copy.reset() == env.reset()


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments(mode):
    sample(seed=len(mode) + 500).score("1")  # the parent has a sandbox running before it forks
    envs = gym.make_vec("IPG-v0", 3, mode, formula_count=3)
    prompts, _ = envs.reset(seed=10)
    problems = [sample(3, seed=10 + n) for n in range(3)]
    assert isinstance(prompts, tuple)
    assert all(p.question in prompt for p, prompt in zip(problems, prompts, strict=True))
    _, rewards, *_ = envs.step((problems[0].solution, "no idea", problems[2].solution))
    assert list(rewards) == [1, 0, 1]
    prompts, *_ = envs.step(("",) * 3)
    assert sample(3, seed=11, index=1).question in prompts[1]
    envs.close()


def test_a_prompt_of_ones_own():
    prompt, _ = gym.make("IPG-v0", prompt=r"Q: {question} \boxed{}").reset(seed=0)
    assert prompt == rf"Q: {sample().question} \boxed{{}}"
    with pytest.raises(IPGError, match="question"):
        gym.make("IPG-v0", prompt="Solve it.")


def test_feedback_tells_nothing_of_the_answer_and_retries_earn_less():
    env = gym.make("IPG-v0", attempts=2)
    seen = set()
    for factor in (-1, 0.98, 1000):
        env.reset(seed=0)
        answer = env.unwrapped.problem.answer
        feedback, reward, done, _, info = env.step(boxed(answer * factor))
        seen.add((feedback, reward, done, str(info)))
        assert env.step(boxed(answer))[1:3] == (0.5, True)
    assert len(seen) == 1


def test_the_tool_runs_in_the_sandbox():
    env = gym.make("IPG-v0", tool_calls=3)
    env.reset(seed=0)
    assert env.step("```python\nimport math\nprint(math.sqrt(16))\n```")[:3] == ("4.0", 0.0, False)
    assert "Error" in env.step("```python\nopen('pyproject.toml').read()\n```")[0]
    assert "Error" in env.step("```python\nx = [0] * 10**10\n```")[0]
    assert env.step(env.unwrapped.problem.solution)[1:3] == (1.0, True)


def test_partial_credit():
    env = gym.make("IPG-v0", formula_count=5, kinds="forward", partial_credit=True)
    honest, listing = [], []
    for seed in range(40):
        env.reset(seed=seed)
        problem = env.unwrapped.problem
        wrong = boxed(problem.answer * 3)
        honest.append(env.step(problem.solution.rpartition("\n\n")[0] + wrong)[1])
        env.reset(seed=seed)
        flood = [
            f"x = {s.value * 1.03**n} {s.unit}"
            for s in problem.intermediates
            for n in range(-12, 12)
        ]
        listing.append(env.step("\n".join(flood) + wrong)[1])
    assert max(honest) == pytest.approx(MOST_CREDIT) and sum(honest) > 20 * MOST_CREDIT
    assert max(listing) == 0


def test_stored_problems_and_curricula_feed_it(tmp_path):
    generate(tmp_path / "few.jsonl", 5, formula_count=3)
    env = gym.make("IPG-v0", problems=tmp_path / "few.jsonl")
    assert {env.reset(seed=n)[1]["id"] for n in range(50)} == {
        sample(3, index=n).id for n in range(5)
    }

    env = gym.make("IPG-v0", curriculum="adaptive")
    counts = []
    for _ in range(250):
        counts.append(env.reset()[1]["formula_count"])
        env.step(env.unwrapped.problem.solution)
    assert sum(counts[-30:]) > sum(counts[:30]) + 60


def test_a_process_that_was_forked_after_grading_can_grade():
    code = """if True:
        import os, sys, gymnasium as gym, ipg_env
        def score(index):
            problem = ipg_env.sample(seed=91, index=index)
            return problem.score(problem.solution)
        score(0)
        if not os.fork():
            env = gym.make("IPG-v0", tool_calls=2)
            env.reset()
            shown = [env.step(f"```python\\n{c}\\n```")[0] for c in ("print(1); len", "1 / 0")]
            print(score(1), score(2), shown[0][0], shown[1], flush=True)
            sys.exit()
        print(os.wait()[1], score(3))
    """
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=100)
    assert printed == "1.0 1.0 1 ZeroDivisionError: division by zero\n0 1.0\n"


def test_stored_problems_are_dealt_without_repeats_and_by_weight():
    problems = [sample(2 + n % 2, index=n) for n in range(100)]
    env = gym.make("IPG-v0", problems=problems)
    assert len({env.reset()[1]["id"] for _ in range(100)}) == 100
    env = gym.make("IPG-v0", problems=problems, formula_count={2: 1, 3: 99})
    assert sum(env.reset(seed=n)[1]["formula_count"] == 2 for n in range(200)) < 10
    with pytest.raises(IPGError, match="the splits are train"):
        gym.make("IPG-v0", problems=problems, split="test")


def test_a_curriculum_keeps_its_seed_and_is_not_split_among_workers():
    first, second = (gym.make("IPG-v0", curriculum=load_curriculum("paper", seed=5)) for _ in "ab")
    assert first.reset() == second.reset()
    with ProcessPoolExecutor(1) as pool, pytest.raises(IPGError, match="can't share"):
        pool.submit(gym.make, "IPG-v0", curriculum=load_curriculum("adaptive")).result()


def test_givens_in_a_figure_come_with_the_prompt():
    _, info = gym.make("IPG-v0", diagrams="read").reset(seed=0)
    assert info["image"] == sample(diagrams="read").png()


def test_a_problem_scores_chat_messages():
    assert sample().score([{"role": "assistant", "content": sample().solution}]) == 1
