"""Starting vLLM for the length of an evaluation."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from ..client import ServerError
from ..errors import DataError
from ..shipped import shipped

# The first start downloads the weights.
LONGEST_START = 3600.0
LORA_RANKS = (8, 16, 32, 64, 128, 256, 320, 512)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def vllm_command(model: str, port: int, config: Path | None = None) -> list[str]:
    """`model`, also the served name, is a Hub id, a checkpoint's folder or a LoRA adapter's."""
    program = shutil.which(
        "vllm", path=os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    )
    if program is None:
        raise ServerError(
            '--serve needs vLLM: install ipg-env with its `vllm` extra, as in pip install ".[vllm]"'
        )
    base, extra = model, []
    adapter = Path(model, "adapter_config.json")
    if adapter.is_file():
        try:
            settings = json.loads(adapter.read_bytes())
            base, rank = (
                settings["base_model_name_or_path"],
                next(r for r in LORA_RANKS if r >= settings["r"]),
            )
        except (ValueError, KeyError, StopIteration):
            raise DataError(
                f"{adapter} does not name a base model and a rank that vLLM takes"
            ) from None
        extra = [
            "--enable-lora",
            "--max-lora-rank",
            str(rank),
            "--lora-modules",
            json.dumps({"name": model, "path": model}),
        ]
    config = config or shipped("eval") / "qwen3-14b.yaml"
    return [program, "serve", base, "--config", str(config), "--port", str(port), *extra]


@contextmanager
def served(command: list[str], port: int, log: Path) -> Iterator[None]:
    """Run the server until the block ends, and stop it and its workers however that comes about."""
    with log.open("ab") as output:
        server = subprocess.Popen(
            command,
            stdout=output,
            stderr=subprocess.STDOUT,
            stdin=subprocess.DEVNULL,
            process_group=0,
        )
    try:
        deadline = time.monotonic() + LONGEST_START
        while not _is_healthy(port):
            if server.poll() is not None or time.monotonic() > deadline:
                ending = "\n".join(log.read_text(errors="replace").splitlines()[-8:])
                raise ServerError(f"the server did not start. {log} ends:\n{ending}")
            time.sleep(0.25)
        yield
    finally:
        for stop in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(server.pid, stop)
                server.wait(30)


def _is_healthy(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
