"""Scrapy, obeying robots.txt as a project made by `scrapy startproject` does."""

import sys
from collections.abc import Iterator

from scrapy import Request, Spider
from scrapy.crawler import CrawlerProcess
from scrapy.http import Response

start, agent, timeout = sys.argv[1:]


class Links(Spider):
    name = "links"

    def parse(self, response: Response) -> Iterator[Request]:
        yield from response.follow_all(response.css("a::attr(href)").getall())


process = CrawlerProcess(
    {
        "ROBOTSTXT_OBEY": True,
        "USER_AGENT": agent,
        "DOWNLOAD_TIMEOUT": float(timeout),
        "LOG_LEVEL": "WARNING",
        # The first two listen on a port, and the third may download a list of domains.
        "TELNETCONSOLE_ENABLED": False,
        "REMOTE_CONTROL_ENABLED": False,
        "COOKIES_ENABLED": False,
    }
)
process.crawl(Links, start_urls=[start])
process.start()
