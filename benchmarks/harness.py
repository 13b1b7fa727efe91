"""The evaluation harness against a bare concurrent client, on a server that answers at once."""

import asyncio
import subprocess
import sys
import tempfile

import openai

from ipg_env.evaluation import Server, evaluate, load_benchmark
from ipg_env.evaluation.serving import free_port

from .timing import row, side_by_side

SAMPLES, CONCURRENCY = 5, 32
SERVER = """
from tests.servers import StandIn
server = StandIn({port})
server.script = lambda request: "Some working. " * 140 + r"\\boxed{{1.5}}"
print(flush=True)
server.serve_forever()
"""

benchmark, port = load_benchmark("ipg"), free_port()
url = f"http://127.0.0.1:{port}/v1"


async def bare():
    waiting = iter(benchmark.items * SAMPLES)
    async with openai.AsyncOpenAI(base_url=url, api_key="none") as client:

        async def work():
            for item in waiting:
                messages = [{"role": "user", "content": item.prompt}]
                await client.chat.completions.create(model="m", messages=messages)

        await asyncio.gather(*(work() for _ in range(CONCURRENCY)))


def harness():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(url, "m", concurrency=CONCURRENCY)
        assert evaluate(benchmark, folder, server, samples=SAMPLES)["complete"]


with subprocess.Popen(
    [sys.executable, "-c", SERVER.format(port=port)], stdout=subprocess.PIPE
) as job:
    try:
        job.stdout.readline()
        own, peer = side_by_side([harness, lambda: asyncio.run(bare())])
    finally:
        job.terminate()
n = SAMPLES * len(benchmark.items)
row(f"{n:,} requests, graded", f"{n / own:,.0f}/s", f"bare {n / peer:,.0f}/s", f"{peer / own:.0%}")
