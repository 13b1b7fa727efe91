"""A blind audit of the keys and the wording.

    python benchmarks/blind_audit.py draw FOLDER SEED   writes questions-N.md, and the records apart
    python benchmarks/blind_audit.py score FOLDER       reads the solvers' answers-N.jsonl

A solver sees one file of questions and nothing else. For each it writes a line such as
{"n": 7, "answer": "12.3 m/s", "flags": ["ambiguous"], "note": "..."}, where the flags are among
ambiguous, unrealistic, badly_worded and fewer_laws.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random

import ipg_env

SOLVERS = 6
PER_CELL = 10


def draw(folder, seed):
    problems = [
        ipg_env.sample(count, seed=seed, index=index, domain=domain, distractors=index == 0)
        for domain in ("mechanics", "electromagnetism", "optics")
        for count in range(1, 11)
        for index in range(PER_CELL)
    ]
    Random(seed).shuffle(problems)
    (folder / "questions").mkdir(parents=True)
    (folder / "records.jsonl").write_text("".join(json.dumps(p.to_dict()) + "\n" for p in problems))
    for solver in range(SOLVERS):
        numbered = list(enumerate(problems))[solver::SOLVERS]
        text = "".join(f"## {n} ({p.formula_count} laws)\n{p.question}\n\n" for n, p in numbered)
        (folder / "questions" / f"questions-{solver + 1}.md").write_text(text)


def score(folder):
    records = [json.loads(line) for line in (folder / "records.jsonl").open()]
    tally = Counter()
    for path in sorted(folder.glob("questions/answers-*.jsonl")):
        for answer in map(json.loads, filter(str.strip, path.open())):
            record, flags = records[answer["n"]], answer.get("flags", [])
            agrees = ipg_env.grade(
                rf"\boxed{{{answer['answer']}}}", record["answer"], record["unit"]
            ).correct
            clear = not {"ambiguous", "badly_worded"} & set(flags)
            tally.update(
                [
                    "solved",
                    *flags,
                    *["agrees"] * agrees,
                    *["agrees and is clear"] * (agrees and clear),
                ]
            )
            if flags or not agrees:
                print(
                    f"{answer['n']} {record['stages']} key {record['answer']:.4g} {record['unit']}",
                    end=" ",
                )
                print(
                    "agrees" if agrees else f"DISAGREES: {answer['answer']}",
                    flags,
                    answer.get("note", ""),
                )
    print(dict(tally))


if __name__ == "__main__":
    if sys.argv[1] == "draw":
        draw(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        score(Path(sys.argv[2]))
