"""Publishing verified records on the Hugging Face Hub, with a config for each format."""

import itertools
import json
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..composer.library import Library
from ..errors import DataError, IPGError
from ..extras import require
from ..files import whole_file
from ..pages import render
from ..records import read_problems
from ..signatures import SPLITS
from ..tables import data_files
from ..verifier import verify_file
from ..version import __version__
from .formats import FORMATS, Layout
from .job import CHUNK
from .statistics import Statistics
from .writing import SHARD_ROWS, manifest_path, write_parquet

ROWS_PER_FILE = 5 * SHARD_ROWS


def vet(path: Path, library: Library, *, progress: bool = False) -> Statistics:
    """Verify every row, and refuse the data if any has a fault or if its splits leak."""
    data = Statistics(library)
    faults: Counter[str] = Counter()
    first = ""
    for verdict in tqdm(
        verify_file(path, library), "Verifying", unit=" problems", disable=not progress
    ):
        if verdict.problem is None:
            raise DataError(verdict.detail)
        data.add(verdict.problem)
        named = Path(verdict.place.rpartition(", ")[0]).stem.partition("-")[0]
        if named in SPLITS and named != verdict.problem.split and path.is_dir():
            raise DataError(
                f"the splits leak: {verdict.place} is a {verdict.problem.split} problem"
            )
        faults.update(verdict.faults)
        first = first or verdict.place * bool(verdict.faults)
    for (one, other), (questions, signatures) in data.overlaps.items():
        if questions or signatures:
            raise DataError(
                f"the splits leak: {one} and {other} share {questions} questions and {signatures} "
                "signatures"
            )
    if faults:
        listed = ", ".join(f"{number} {fault}" for fault, number in faults.most_common())
        raise DataError(f"the data has faults ({listed}), the first at {first}; see ipg verify")
    return data


def write_tree(path: Path, repo_id: str, data: Statistics, tree: Path) -> None:
    """The files of the dataset's repository."""
    splits = [split for split in SPLITS if split in data.splits]
    for name, split in itertools.product(FORMATS, splits):
        layout = Layout(name, figures=bool(data.figures))
        problems = (problem for problem in read_problems(path) if problem.split == split)
        for number in range(-(-data.splits[split] // ROWS_PER_FILE)):
            groups = (
                list(itertools.islice(problems, CHUNK)) for _ in range(ROWS_PER_FILE // CHUNK)
            )
            with whole_file(tree / name / f"{split}-{number:05}.parquet") as file:
                write_parquet(
                    file, layout.schema(), map(layout.batch, itertools.takewhile(bool, groups))
                )
    card = render(
        "card.md",
        repo_id=repo_id,
        data=data,
        splits=splits,
        formats=FORMATS,
        manifests=_manifests(path, data),
        version=__version__,
    )
    (tree / "README.md").write_text(card, encoding="utf-8")
    datasets = require("datasets", "hub")
    for name in FORMATS:
        # Open it as its users will, before anyone else has to.
        for split in datasets.load_dataset(str(tree), name, streaming=True).values():
            next(iter(split))


def _manifests(path: Path, data: Statistics) -> list[Any]:
    """A folder's own, or its files'; none unless together they describe these very rows."""
    made = [path] if manifest_path(path).is_file() else data_files(path)
    found = [json.loads(each.read_bytes()) for each in map(manifest_path, made) if each.is_file()]
    rows = sum((Counter(each.get("rows")) for each in found), Counter[str]())
    return found if rows == data.splits else []


def _check_name(repo_id: str) -> None:
    try:
        require("huggingface_hub.utils", "hub").validate_repo_id(repo_id)
    except ValueError as error:
        raise IPGError(str(error)) from None


def dry_run(
    path: Path,
    repo_id: str,
    folder: Path,
    library: Library,
    *,
    overwrite: bool = False,
    progress: bool = False,
) -> None:
    _check_name(repo_id)
    present = {entry.name for entry in folder.iterdir()} if folder.is_dir() else set()
    if folder.is_file() or present not in (set(), {*FORMATS, "README.md"}):
        raise DataError(f"{folder} holds something else; name a new folder")
    if present and not overwrite:
        raise DataError(f"{folder} is not empty; pass --overwrite to replace it")
    data = vet(path, library, progress=progress)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{folder.name}.", dir=folder.parent) as scratch:
        write_tree(path, repo_id, data, Path(scratch, "tree"))
        shutil.rmtree(folder, ignore_errors=True)
        Path(scratch, "tree").replace(folder)


def push(
    path: Path,
    repo_id: str,
    library: Library,
    *,
    public: bool = False,
    overwrite: bool = False,
    progress: bool = False,
) -> str:
    """Upload in one commit, so that a failure publishes nothing. Returns the revision."""
    hub = require("huggingface_hub", "hub")
    _check_name(repo_id)
    if not hub.get_token():
        raise IPGError("there is no Hub token: run `hf auth login`, or set HF_TOKEN")
    data = vet(path, library, progress=progress)
    api = hub.HfApi()
    with tempfile.TemporaryDirectory() as scratch:
        write_tree(path, repo_id, data, Path(scratch))
        try:
            repo_id = api.create_repo(
                repo_id, repo_type="dataset", private=not public, exist_ok=True
            ).repo_id
            info = api.dataset_info(repo_id)
            if not public and info.private is False:
                raise IPGError(f"{repo_id} exists and is public; pass --public to publish there")
            present = [
                file.rfilename for file in info.siblings or () if file.rfilename != ".gitattributes"
            ]
            if present and not overwrite:
                raise IPGError(
                    f"{repo_id} already holds files; pass --overwrite to replace its data"
                )
            commit = api.upload_folder(
                repo_id=repo_id,
                repo_type="dataset",
                folder_path=scratch,
                commit_message=f"Add {data.total:,} verified physics problems",
                delete_patterns=[f"{name}/*" for name in FORMATS] if present else None,
            )
        except IPGError:
            raise
        except Exception as error:  # the client raises its own, its transport's and built-in types
            cause = " ".join(str(error).split())[:400]
            raise IPGError(
                f"the Hub did not take the upload ({cause}). Nothing was published; run the same "
                "command again to finish"
            ) from error
    return str(commit.oid)
