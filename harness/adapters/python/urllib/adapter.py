from __future__ import annotations

import io
import os
import sys
import urllib.request

from protocol import serve

# Given a checkout of CPython, take this one module from it and the rest from the interpreter.
checkout = sys.argv[1] if len(sys.argv) > 1 else None
if checkout:
    urllib.__path__.insert(0, os.path.join(checkout, "Lib", "urllib"))

from urllib.robotparser import RobotFileParser  # noqa: E402


def parse(robots: bytes) -> RobotFileParser:
    # `read` is where the library decodes, so it gets the bytes as if it had fetched them.
    urllib.request.urlopen = lambda *_, **__: io.BytesIO(robots)
    rules = RobotFileParser("https://example.com/robots.txt")
    rules.read()
    return rules


def crawl_delay(rules: RobotFileParser, agent: str, _url: str) -> float | None:
    seconds = rules.crawl_delay(agent)
    return None if seconds is None else float(seconds)


serve(
    name="urllib",
    version="checkout" if checkout else sys.version.split()[0],
    decoding="bytes, which the library's read() decodes",
    parse=parse,
    allows=RobotFileParser.can_fetch,
    sitemaps=getattr(RobotFileParser, "site_maps", None),  # New in Python 3.8.
    crawl_delay=crawl_delay,
)
