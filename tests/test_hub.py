"""Pushing through the real clients, to a stand-in for the Hub."""

import base64
import json

import datasets
import pytest

from ipg_env import sample
from ipg_env.datasets import generate
from ipg_env.datasets.formats import FORMATS

from .servers import Loopback

REVISION = "a" * 40


class Hub(Loopback):
    def __init__(self):
        super().__init__()
        self.private = None
        self.blobs, self.files = {}, {}
        self.room = 10**6

    def handle(self, method, path, headers, body):
        path = path.partition("?")[0]
        if path == "/api/repos/create":
            request = json.loads(body)
            if self.private is None:
                self.private = request.get("private") or request.get("visibility") == "private"
            return 200, {"url": f"{self.address}/datasets/me/physics"}, {}
        if path == "/api/datasets/me/physics":
            return (
                200,
                {
                    "id": "me/physics",
                    "private": self.private,
                    "siblings": [{"rfilename": n} for n in self.files],
                },
                {},
            )
        if "/tree/" in path:
            return (
                200,
                [{"type": "file", "path": name, "size": 1, "oid": "0"} for name in self.files],
                {},
            )
        if "/preupload/" in path:
            modes = {True: "lfs", False: "regular"}
            files = [
                {
                    "path": f["path"],
                    "uploadMode": modes[f["path"].endswith("parquet")],
                    "shouldIgnore": False,
                }
                for f in json.loads(body)["files"]
            ]
            return 200, {"files": files}, {}
        if path.endswith("/objects/batch"):
            objects = [
                each
                | (
                    {}
                    if each["oid"] in self.blobs
                    else {"actions": {"upload": {"href": f"{self.address}/blob/{each['oid']}"}}}
                )
                for each in json.loads(body)["objects"]
            ]
            return 200, {"transfer": "basic", "objects": objects}, {}
        if path.startswith("/blob/"):
            if len(self.blobs) >= self.room:
                return 403, {"error": "storage is full"}, {}
            self.blobs[path.removeprefix("/blob/")] = body
        if "/commit/" in path:
            for line in map(json.loads, body.splitlines()):
                value = line["value"]
                if line["key"] == "deletedFile":
                    del self.files[value["path"]]
                elif line["key"] != "header":
                    self.files[value["path"]] = (
                        self.blobs[value["oid"]]
                        if "oid" in value
                        else base64.b64decode(value["content"])
                    )
            return (
                200,
                {
                    "commitUrl": f"{self.address}/datasets/me/physics/commit/{REVISION}",
                    "commitOid": REVISION,
                },
                {},
            )
        return 200, {}, {}


@pytest.fixture
def hub():
    with Hub() as stand_in:
        yield stand_in


@pytest.fixture
def push(ipg, hub, tmp_path):
    generate(tmp_path / "data", 40, split="all")

    def run(*arguments, path="data", status=0, token="hf_test"):
        environment = {
            "HF_ENDPOINT": hub.address,
            "HF_TOKEN": token,
            "HF_HOME": str(tmp_path / "home"),
            "HF_HUB_DISABLE_XET": "1",
        }
        return ipg("push", path, "me/physics", *arguments, status=status, **environment)

    return run


def test_a_failure_part_way_publishes_nothing_and_a_second_try_finishes(push, hub, tmp_path):
    hub.room = 3
    assert "run the same command again" in push(status=2).stderr
    assert hub.blobs and not hub.files
    hub.room = 100
    assert REVISION in push().stdout
    assert hub.private is True

    push("--dry-run", "--out", "tree")
    tree = tmp_path / "tree"
    assert hub.files == {p.relative_to(tree).as_posix(): p.read_bytes() for p in tree.rglob("*.*")}
    for name in FORMATS:
        splits = datasets.load_dataset(str(tree), name, cache_dir=tmp_path / "hf")
        assert splits.num_rows == {"train": 32, "validation": 4, "test": 4}
    card = (tree / "README.md").read_text()
    assert "ipg generate -n 40" in card and "2603.14486" in card and str(tmp_path) not in card


def test_a_repository_is_not_exposed_or_replaced_unasked(push, hub):
    hub.private = False
    assert "--public" in push(status=2).stderr
    hub.files = {"records/train-00007.parquet": b"old", "notes.txt": b"mine"}
    assert "--overwrite" in push("--public", status=2).stderr
    push("--public", "--overwrite")
    assert "records/train-00007.parquet" not in hub.files and hub.files["notes.txt"] == b"mine"


def test_a_missing_token_faults_and_leaks_are_refused(push, hub, tmp_path):
    assert "HF_TOKEN" in push(status=2, token="").stderr
    record = sample().to_dict()
    for name, rows, message in (
        ("faulty.jsonl", [record | {"answer": 1.0}], "answer_mismatch"),
        ("leaky.jsonl", [record, record | {"split": "test"}], "leak"),
        ("data/test.jsonl", [sample(seed=9).to_dict()], "leak"),
    ):
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
        assert message in push(path=name.partition("/")[0], status=2).stderr
    assert hub.private is None
