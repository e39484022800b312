from __future__ import annotations

from protocol import installed_version, serve
from robotstxt import RobotsMatcher


def crawl_delay(text: str, agent: str, url: str) -> float | None:
    # The matcher keeps the delay of its last question.
    matcher = RobotsMatcher()
    matcher.is_allowed(text, agent, url)
    seconds: float | None = matcher.crawl_delay
    return seconds


serve(
    name="fast-robotstxt",
    version=installed_version("fast_robotstxt"),
    decoding="UTF-8 with the BOM, invalid bytes replaced",
    parse=lambda robots: robots.decode(errors="replace"),
    allows=lambda text, agent, url: RobotsMatcher().is_allowed(text, agent, url),
    crawl_delay=crawl_delay,
)
