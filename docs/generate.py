"""Writes the table of laws and the gallery from the code: python docs/generate.py"""

import itertools
from pathlib import Path

import ipg_env
from ipg_env.composer.library import load_library

DOCS = Path(__file__).parent
MADE = "<!-- Made by docs/generate.py. Do not edit. -->\n"

# Each heading's problem is the first that has this stage, under these options.
GALLERY = {
    "Inclines": ("over_rough_incline", {"formula_count": 5, "kinds": "forward"}),
    "Pulleys": ("heavy_pulley", {"formula_count": (4, 6), "kinds": "simultaneous"}),
    "Springs": ("spring_network", {"formula_count": 4, "kinds": "inverse"}),
    "Projectiles": ("off_the_edge", {"formula_count": 4}),
    "Collisions": ("ballistic_pendulum", {"formula_count": 3}),
    "Circular tracks": ("leaving_a_dome", {"formula_count": (3, 6), "kinds": "limiting"}),
    "Rotating bodies": ("rolls_or_slips", {"formula_count": (4, 8), "kinds": "regime"}),
    "Fluids": ("float_or_sink", {"formula_count": (2, 4)}),
    "Circuits": ("two_batteries", {"formula_count": (2, 4)}),
    "Charges and fields": ("closest_approach", {"formula_count": 4}),
    "Mirrors": ("slider_seen_in_mirror", {"formula_count": 5}),
    "Lenses": ("two_lenses_apart", {"formula_count": (2, 3)}),
    "Prisms": ("ray_through_prism", {"formula_count": (2, 3)}),
    "Givens in the figure alone": ("atwood_machine", {"formula_count": 2, "diagrams": "read"}),
    "The hard preset": ("spring_launch", {"preset": "hard"}),
}


def laws():
    formulas = load_library().formulas.values()
    lines = [
        MADE,
        "# Laws\n",
        f"The built-in pack has {len(formulas)}. `ipg formulas` lists them too.",
    ]
    for (domain, chapter), own in itertools.groupby(formulas, lambda f: (f.domain, f.chapter)):
        lines += [f"\n## {domain.capitalize()}: {chapter.replace('_', ' ')}\n"]
        lines += ["| Id | Statement |", "|---|---|"]
        lines += [f"| `{each.card.id}` | {each.card.statement} |" for each in own]
    return {"laws.md": "\n".join(lines) + "\n"}


def gallery():
    files, lines = (
        {},
        [MADE, "# Gallery\n", "Problems as the composer wrote them, with their figures."],
    )
    for heading, (stage, options) in GALLERY.items():
        options = {"diagrams": True} | options
        plain = options | {"diagrams": False}
        index = next(
            n for n in itertools.count() if stage in ipg_env.sample(index=n, **plain).stages
        )
        problem = ipg_env.sample(index=index, **options)
        picture = f"images/{heading.lower().replace(' ', '-')}.svg"
        files[picture] = problem.svg + "\n"
        lines += [
            f"\n## {heading}\n\n{problem.question}\n\n![The problem's figure]({picture})\n",
            f"<details><summary>Solution: {problem.formula_count} laws, {problem.kind}</summary>\n",
            f"{problem.solution}\n\n```python\n{problem.script}```\n\n</details>",
        ]
    return files | {"gallery.md": "\n".join(lines) + "\n"}


if __name__ == "__main__":
    for name, text in (laws() | gallery()).items():
        (DOCS / name).write_text(text, encoding="utf-8")
