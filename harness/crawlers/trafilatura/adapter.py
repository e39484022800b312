"""Trafilatura's focused crawler, which keeps to one site and goes by its own name."""

import sys

from trafilatura.settings import use_config
from trafilatura.spider import focused_crawler

start, _agent, timeout = sys.argv[1:]

config = use_config()
config["DEFAULT"].update(
    SSRF_PROTECTION="off",  # It refuses loopback otherwise.
    SLEEP_TIME="0",  # The pause where robots.txt has no Crawl-delay.
    # This is also the pause before the last retry of a 5xx. Retries cannot be limited instead,
    # since their setting is MAX_REDIRECTS.
    DOWNLOAD_TIMEOUT=str(min(int(timeout), 8)),
)
focused_crawler(start, max_seen_urls=1000, config=config)
