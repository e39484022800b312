"""The loop of repcheck's adapter protocol 1: JSON lines on standard input and output."""

from __future__ import annotations

import binascii
import json
import os
import sys
from collections.abc import Callable, Iterable

# Importing `typing` would take a third of the start-up time.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Rules = TypeVar("Rules")


def serve(
    *,
    name: str,
    version: str | None,
    decoding: str,
    parse: Callable[[bytes], Rules],
    allows: Callable[[Rules, str, str], bool],
    sitemaps: Callable[[Rules], Iterable[str] | None] | None = None,
    crawl_delay: Callable[[Rules, str, str], float | None] | None = None,
) -> None:
    """Answers requests until the input ends.

    `allows` and `crawl_delay` take the rules, an agent and a URL. A delay is in seconds.
    """

    def judge(rules: Rules, query: dict[str, str]) -> tuple[str, str | None]:
        try:
            allowed = allows(rules, query["agent"], query["url"])
        except Exception as error:
            return failure(error)
        if not isinstance(allowed, bool):
            return "error", f"returned {allowed!a}"
        return "allow" if allowed else "disallow", None

    def delay(rules: Rules, query: dict[str, str]) -> float | None:
        try:
            return finite(crawl_delay(rules, query["agent"], query["url"])) if crawl_delay else None
        except Exception as error:
            print(f"crawl_delay: {error!a}", file=sys.stderr)
            return None

    runtime = f"Python {sys.version.split()[0]}"
    send(
        {"protocol": 1, "name": name, "version": version, "runtime": runtime, "decoding": decoding}
    )
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply = {"id": request["id"]}
        if sitemaps and request.get("sitemaps"):
            reply["sitemaps"] = []
        if crawl_delay and request.get("crawl_delays"):
            reply["crawl_delays"] = [None] * len(request["queries"])
        try:
            rules = parse(binascii.a2b_base64(request["robots"]))
        except Exception as error:
            answers = [failure(error)] * len(request["queries"])
        else:
            answers = [judge(rules, query) for query in request["queries"]]
            if sitemaps and request.get("sitemaps"):
                try:
                    reply["sitemaps"] = list(sitemaps(rules) or ())
                except Exception as error:
                    print(f"sitemaps: {error!a}", file=sys.stderr)
            if "crawl_delays" in reply:
                reply["crawl_delays"] = [delay(rules, query) for query in request["queries"]]
        reply["verdicts"] = [verdict for verdict, _ in answers]
        if "error" in reply["verdicts"]:
            reply["errors"] = [message for _, message in answers]
        send(reply)


def finite(seconds: float | None) -> float | None:
    """JSON has no infinity and no NaN."""
    if seconds is None or seconds != seconds:
        return None
    return float(max(-sys.float_info.max, min(seconds, sys.float_info.max)))


def failure(error: Exception) -> tuple[str, str | None]:
    return "error", f"{type(error).__name__}: {error}"


def send(message: dict[str, Any]) -> None:
    line = json.dumps(message, ensure_ascii=False) + "\n"
    sys.stdout.buffer.write(line.encode(errors="replace"))
    sys.stdout.buffer.flush()


def installed_version(distribution: str) -> str | None:
    """Reads the name of the metadata folder: `importlib.metadata` is slow to import."""
    for folder in filter(os.path.isdir, sys.path):
        for entry in os.listdir(folder):
            stem, extension = os.path.splitext(entry)
            if extension in (".dist-info", ".egg-info") and "-" in stem:
                found, version = stem.split("-")[:2]
                if found.lower().replace(".", "_") == distribution:
                    return version
    return None
