from protocol import serve


def allows(robots: bytes, agent: str, url: str) -> bool:
    return f"Disallow: /{url.split('/', 3)[-1]}".encode() not in robots  # FILL IN: ask your parser.


serve(
    name="my-parser",
    version=None,
    decoding="bytes",
    # Runs once a file. Parse here to go faster; `allows` gets the result.
    parse=lambda robots: robots,
    allows=allows,
    # If your parser lists sitemaps: sitemaps=lambda rules: rules.sitemaps,
    # If it reads Crawl-delay: crawl_delay=lambda rules, agent, url: rules.seconds(agent),
)
