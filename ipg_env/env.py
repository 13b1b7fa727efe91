"""The Gymnasium environment, registered as IPG-v0."""

from __future__ import annotations

import multiprocessing
import os
from typing import TYPE_CHECKING, Any, Unpack

import gymnasium as gym

from .composer.options import Request
from .credit import working_of
from .episode import TOOL_NOTE, Episode, Rules
from .errors import RequestError
from .problem import Problem
from .prompt import PROMPT, check_prompt, prompt_for
from .sources import Stored, source_of
from .spaces import AnyText

if TYPE_CHECKING:
    from .curricula import Curriculum

LONGEST_OBSERVATION = 65_536
LONGEST_REPLY = 10_000_000


class PhysicsEnv(gym.Env[str, str]):
    """An episode is one problem: the observation is its prompt, and an action is a reply.

    The keywords of `ipg_env.sample` choose the problems. See docs/environment.md for the rest.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        *,
        prompt: str = PROMPT,
        attempts: int = 1,
        tool_calls: int = 0,
        partial_credit: bool = False,
        thinking: bool = False,
        problems: Stored | None = None,
        curriculum: Curriculum | str | os.PathLike[str] | None = None,
        render_mode: str | None = None,
        **request: Unpack[Request],
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            modes = " or ".join(self.metadata["render_modes"])
            raise RequestError(f"there is no render mode {render_mode!r}; use {modes}")
        self.render_mode = render_mode
        self.observation_space = AnyText(LONGEST_OBSERVATION)
        self.action_space = AnyText(LONGEST_REPLY)
        self._prompt = check_prompt(prompt) + f" {TOOL_NOTE}" * bool(tool_calls)
        self._rules = Rules(attempts, tool_calls, thinking)
        self._partial_credit = partial_credit
        if curriculum is not None and (request or problems is not None):
            raise RequestError("a curriculum chooses the problems: put these options in its file")
        if isinstance(curriculum, str | os.PathLike):
            from .curricula import load_curriculum

            curriculum = load_curriculum(curriculum)
        if curriculum and curriculum.process != os.getpid() and multiprocessing.parent_process():
            raise RequestError(
                "workers can't share one curriculum object: use a sync vector environment, or pass "
                "the curriculum's name or file, so that each has its own"
            )
        self.curriculum = curriculum
        if render_mode == "rgb_array" and curriculum is None and request.get("diagrams") is None:
            request["diagrams"] = True
        self._source = curriculum.source if curriculum else source_of(problems, **request)
        if curriculum is None:
            self._source.problem(0, 0)  # so that what can't be served is refused now
        self._seed: int | None = None
        self._seeded = False
        self._index = 0
        self._playing: tuple[Problem, Episode] | None = None

    @property
    def problem(self) -> Problem:
        return self._current()[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """After `reset(seed=s)`, episode n has the problem `sample(seed=s, index=n)`."""
        count = (options or {}).get("formula_count")
        if unknown := set(options or ()) - {"formula_count"}:
            raise RequestError(f"reset has no option {min(unknown)}; it takes formula_count")
        super().reset(seed=seed)
        if seed is not None or self._seed is None:
            self._seed = int(self.np_random.integers(2**63)) if seed is None else seed
            self._index, self._seeded = 0, seed is not None
        if self.curriculum and count is None:
            problem = self.curriculum.draw(self._seed if self._seeded else None)
        else:
            problem = self._source.problem(self._seed, self._index, count)
        self._index += 1
        working = working_of(problem) if self._partial_credit else ""
        self._playing = problem, Episode(problem.script, problem.unit, self._rules, working)
        figure = {"image": problem.png()} if problem.needs_figure else {}
        return prompt_for(problem.question, self._prompt), self._info() | figure

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        problem, episode = self._current()
        if episode.over:
            raise gym.error.ResetNeeded("the episode is over; call reset")
        attempts = episode.attempts
        feedback = episode.respond(action if isinstance(action, str) else "")
        info = self._info()
        if episode.grade is not None and self.curriculum and (attempts, episode.attempts) == (0, 1):
            self.curriculum.record(problem, episode.grade.reason)
        if episode.grade is not None and episode.over:
            info |= {"correct": episode.grade.correct, "reason": episode.grade.reason}
        return feedback, episode.reward, episode.over, False, info

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        problem, episode = self._current()
        verdict = (
            f"\n\nLast reply: {episode.grade.reason}"
            if episode.over and episode.grade is not None
            else ""
        )
        if self.render_mode == "ansi":
            return problem.question + verdict
        from .figures.raster import frame

        return frame(problem.question + verdict, problem.svg)

    def _current(self) -> tuple[Problem, Episode]:
        if self._playing is None:
            raise gym.error.ResetNeeded("there is no problem yet; call reset")
        return self._playing

    def _info(self) -> dict[str, Any]:
        problem = self.problem
        return {
            "id": problem.id,
            "formula_count": problem.formula_count,
            "domain": problem.domain,
            "chapter": problem.chapter,
            "kind": problem.kind,
        }
