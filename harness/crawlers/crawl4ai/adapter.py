"""Crawl4AI without a browser, told to check robots.txt.

It fetches one URL. Its deep crawl drops links to a host with no dot, such as localhost, and
follows none from a page with little text, which it takes for a block page.
"""

import asyncio
import sys

from crawl4ai import AsyncWebCrawler, BrowserConfig, CrawlerRunConfig, HTTPCrawlerConfig
from crawl4ai.async_crawler_strategy import AsyncHTTPCrawlerStrategy

start, agent, timeout = sys.argv[1:]


async def main() -> None:
    # The header comes from the strategy, and the name for robots.txt from `BrowserConfig`.
    strategy = AsyncHTTPCrawlerStrategy(HTTPCrawlerConfig(headers={"User-Agent": agent}))
    run = CrawlerRunConfig(check_robots_txt=True, page_timeout=int(float(timeout) * 1000))
    async with AsyncWebCrawler(strategy, BrowserConfig(user_agent=agent)) as crawler:
        result = await crawler.arun(start, run)
        print(result.status_code, result.error_message)


asyncio.run(main())
