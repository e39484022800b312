"""Times `repcheck survey` on a WARC of distinct files, beside a script on FastWARC and protego.

    python bench/survey.py REPCHECK FOLDER [CAPTURES]

FOLDER has one folder a site, with a robots.txt. It needs fastwarc, protego and warcio.
"""

import base64
import io
import itertools
import json
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from fastwarc.warc import ArchiveIterator, WarcRecordType
from protego import Protego
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

AGENT = "CCBot"
ROUNDS = 3
ADAPTERS = Path(__file__).parent.parent / "harness/adapters/python"


def write_warc(path: Path, folder: Path, captures: int) -> None:
    files = [file.read_bytes() for file in sorted(folder.glob("*/robots.txt"))]
    headers = StatusAndHeaders("200 OK", [("Content-Type", "text/plain")], protocol="HTTP/1.1")
    with path.open("wb") as out:
        writer = WARCWriter(out)
        for number, file in zip(range(captures), itertools.cycle(files)):
            body = io.BytesIO(b"%s\n# %d\n" % (file, number))
            url = f"https://site-{number}.test/robots.txt"
            writer.write_record(
                writer.create_warc_record(url, "response", body, http_headers=headers)
            )


def parse(robots: bytes) -> Protego:
    return Protego.parse(robots.decode("utf-8-sig", "ignore"))


def script(warc: Path) -> None:
    with warc.open("rb") as file:
        for record in ArchiveIterator(file, record_types=WarcRecordType.response):
            parse(record.reader.read()).can_fetch("https://example.com/page", AGENT)


def protego_alone(log: Path) -> float:
    """The CPU time of the library on the requests in `log`, without reading them."""
    seconds = 0.0
    with log.open() as lines:
        for request in map(json.loads, lines):
            robots, started = base64.b64decode(request["robots"]), time.process_time()
            rules = parse(robots)
            for query in request["queries"]:
                rules.can_fetch(query["url"], query["agent"])
            seconds += time.process_time() - started
    return seconds


def cpu_time(work: Callable[[], object]) -> float:
    """That of this process and its children."""
    before = os.times()
    work()
    return sum(os.times()[:4]) - sum(before[:4])


def main(repcheck: str, folder: Path, captures: int, scratch: Path) -> None:
    warc, log = scratch / "robots.warc.gz", scratch / "requests"
    write_warc(warc, folder, captures)
    # Work on two threads of one core costs more CPU time than the same work in turn.
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    adapter = shlex.join([sys.executable, str(ADAPTERS / "protego/adapter.py")])
    os.environ["PYTHONPATH"] = str(ADAPTERS)

    def survey(*options: str) -> None:
        command = [repcheck, "survey", str(warc), "--agent", AGENT, "--format=json", *options]
        ran = subprocess.run(command, capture_output=True)
        if ran.returncode > 1:
            sys.exit(ran.stderr.decode())

    def adapter_alone() -> None:
        with log.open() as requests:
            subprocess.run(shlex.split(adapter), stdin=requests, stdout=subprocess.DEVNULL)

    logging = shlex.join(["sh", "-c", f"tee {shlex.quote(str(log))} | {adapter}"])
    survey("--jobs=1", "--adapter", logging)
    timings: dict[str, Callable[[], float]] = {
        "FastWARC and protego, one URL a site": lambda: cpu_time(lambda: script(warc)),
        "`survey reference`": lambda: cpu_time(lambda: survey("reference")),
        "`survey protego`": lambda: cpu_time(lambda: survey("--adapter", adapter)),
        "protego's adapter, on the same requests": lambda: cpu_time(adapter_alone),
        "protego alone, on the same queries": lambda: protego_alone(log),
    }
    rounds = [{name: timing() for name, timing in timings.items()} for _ in range(ROUNDS)]
    print(f"| {captures} captures | CPU time | For each |\n|---|--:|--:|")
    for name in timings:
        seconds = min(times[name] for times in rounds)
        print(f"| {name} | {seconds:.2f} s | {seconds / captures * 1e6:.0f} µs |")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [repcheck, folder, *rest] if len(rest) <= 1:
            with TemporaryDirectory() as scratch:
                main(repcheck, Path(folder), int(rest[0]) if rest else 50_000, Path(scratch))
        case _:
            sys.exit(__doc__)
