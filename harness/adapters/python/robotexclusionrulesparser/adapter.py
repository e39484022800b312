from protocol import installed_version, serve
from robotexclusionrulesparser import RobotExclusionRulesParser


def parse(robots: bytes) -> RobotExclusionRulesParser:
    rules = RobotExclusionRulesParser()
    # Given bytes, the library would read them as Latin-1.
    rules.parse(robots.decode("utf-8-sig", errors="ignore"))
    return rules


serve(
    name="robotexclusionrulesparser",
    version=installed_version("robotexclusionrulesparser"),
    decoding="UTF-8 without the BOM and invalid bytes, as Scrapy decodes",
    parse=parse,
    allows=lambda rules, agent, url: rules.is_allowed(agent, url),
    sitemaps=lambda rules: rules.sitemaps,
    crawl_delay=lambda rules, agent, _url: rules.get_crawl_delay(agent),
)
