"""Compiling one file of a pack."""

import ast
import importlib.util
import sys
import traceback
from pathlib import Path

from ..cards.format import FORMAT, FileCard, LawCard
from ..cards.packs import BUILT_IN, Pack, digest
from ..errors import IPGError, PackError
from ..physics.laws import Law
from ..physics.scene import Port, Stage
from ..physics.settings import Setting
from ..physics.terms import Symbol
from .dimensions import check_law
from .functions import law_source
from .latex import as_stated, latex
from .measures import setting_card
from .variants import stage_cards


def compile_file(pack: Pack, name: str) -> FileCard:
    """Raises PackError, naming the file, the line and the cause."""
    path = pack.folder / name
    where = str(path)
    try:
        module = pack.import_file(name)
        laws, variants, stages = [], [], {}
        for each in vars(module).values():
            if isinstance(each, Law | Stage) and each.function.__module__ == module.__name__:
                line = each.function.__code__.co_firstlineno
                where = f"{path}:{line}: {type(each).__name__.lower()} {each.id}"
                if isinstance(each, Law):
                    laws.append(law_card(each))
                else:
                    variants += stage_cards(each)
                    stages[each.id] = each.summary
        where = str(path)
        settings = tuple(map(setting_card, Setting.defined.get(module.__name__, ())))
    except Exception as error:  # the pack's own code may raise anything
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).is_relative_to(pack.folder)]
        at = f" (at {Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""
        cause = error if isinstance(error, IPGError) else f"{type(error).__name__}: {error}"
        raise PackError(f"{where}: {cause}{at}") from error
    classes = tuple(
        each.__name__
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Port | Setting)
        if each.__module__ == module.__name__
    )
    sources = {key: digest(file) for key, file in _sources(pack, module.__name__).items()}
    return FileCard(FORMAT, sources, tuple(laws), settings, stages, classes, tuple(variants))


def law_card(law: Law[...]) -> LawCard:
    check_law(law)
    body = law.expand(law.usual_shape)[1]
    sides = as_stated(Symbol(law.result.name, law.result), body)
    return LawCard(
        id=law.id,
        statement=law.statement,
        latex=" = ".join(
            latex(s, lambda x: rf"\text{{{x.name.replace('_', ' ')}}}") for s in sides
        ),
        source=law_source(law),
        parameters={
            name: f"[{kind.unit}]" if many else kind.unit
            for name, (kind, many) in law.parameters.items()
        },
        unit=law.result.unit,
    )


def _sources(pack: Pack, start: str) -> dict[str, Path]:
    """The pack files that a module imports, directly or not, itself included."""
    found: dict[str, Path] = {}
    waiting = [start]
    while waiting:
        module = sys.modules.get(waiting.pop())
        file = Path(getattr(module, "__file__", None) or "").resolve()
        owner = next((p for p in (pack, BUILT_IN) if file.is_relative_to(p.folder)), None)
        if module is None or owner is None or not file.is_file():
            continue
        key = pack.key(owner, file.relative_to(owner.folder).as_posix())
        if key not in found:
            found[key] = file
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.ImportFrom):
                    relative = "." * node.level + (node.module or "")
                    base = importlib.util.resolve_name(relative, module.__package__)
                    waiting += [base, *(f"{base}.{alias.name}" for alias in node.names)]
                elif isinstance(node, ast.Import):
                    waiting += [alias.name for alias in node.names]
    return dict(sorted(found.items()))
