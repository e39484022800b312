"""Crawlee's `ParselCrawler`, told to respect robots.txt."""

import asyncio
import sys
from datetime import timedelta

from crawlee.crawlers import ParselCrawler, ParselCrawlingContext
from crawlee.http_clients import ImpitHttpClient
from crawlee.storage_clients import MemoryStorageClient

start, agent, timeout = sys.argv[1:]


async def follow(context: ParselCrawlingContext) -> None:
    # The default keeps to one host, and "same-domain" downloads the Public Suffix List.
    await context.enqueue_links(strategy="all")


async def main() -> None:
    crawler = ParselCrawler(
        request_handler=follow,
        respect_robots_txt_file=True,
        # The default client. Only its own headers are sent for robots.txt.
        http_client=ImpitHttpClient(headers={"User-Agent": agent}),
        navigation_timeout=timedelta(seconds=float(timeout)),
        storage_client=MemoryStorageClient(),
    )
    await crawler.run([start])


asyncio.run(main())
