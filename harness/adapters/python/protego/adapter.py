from protego import Protego
from protocol import installed_version, serve

serve(
    name="protego",
    version=installed_version("protego"),
    decoding="UTF-8 without the BOM and invalid bytes, as Scrapy decodes",
    parse=lambda robots: Protego.parse(robots.decode("utf-8-sig", errors="ignore")),
    allows=lambda rules, agent, url: rules.can_fetch(url, agent),
    sitemaps=lambda rules: rules.sitemaps,
    crawl_delay=lambda rules, agent, _url: rules.crawl_delay(agent),
)
