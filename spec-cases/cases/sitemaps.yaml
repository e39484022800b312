# The list of sitemaps, for parsers that offer one. The lists are reported apart from conformance.
# Most checks test only that the record leaves the rules alone, and cite that clause.

- id: sitemap-first
  title: A sitemap before any group is listed
  clause: sitemap-list
  source: scrapy/protego@69d9b1a
  robots: |
    sitemap: https://example.com/s.xml
    user-agent: *
    disallow: /a
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - https://example.com/s.xml

- id: sitemap-last
  title: A sitemap after other crawlers' groups is listed
  clause: sitemap-list
  source: crawler-commons/crawler-commons#112
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: barbot
    disallow: /b

    user-agent: bazbot
    disallow: /c

    sitemap: https://example.com/s.xml
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - https://example.com/s.xml

- id: sitemap-in-other-group
  title: A sitemap inside another crawler's group is listed
  clause: sitemap-list
  robots: |
    user-agent: barbot
    sitemap: https://example.com/s.xml
    disallow: /b

    user-agent: foobot
    disallow: /a
  checks:
    - { url: /b, expect: allow }
  sitemaps:
    - https://example.com/s.xml

- id: sitemap-alone
  title: A sitemap in a file with no groups is listed
  clause: sitemap-list
  robots: |
    sitemap: https://example.com/s.xml
  checks:
    - { url: /a, expect: allow, clause: other-records }
  sitemaps:
    - https://example.com/s.xml

- id: several-sitemaps
  title: Every sitemap line is listed
  clause: sitemap-list
  robots: |
    sitemap: https://example.com/a.xml
    user-agent: *
    sitemap: https://example.com/b.xml
    disallow: /a
    sitemap: https://example.com/c.xml
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - https://example.com/a.xml
    - https://example.com/b.xml
    - https://example.com/c.xml

- id: no-sitemap
  title: A commented-out sitemap is not listed
  clause: sitemap-list
  robots: |
    user-agent: *
    disallow: /a
    # sitemap: https://example.com/s.xml
  checks:
    - { url: /a, expect: disallow, clause: comments }
  sitemaps: []

- id: sitemap-keeps-case
  title: A sitemap's URL keeps its case
  clause: sitemap-list
  source: crawler-commons/crawler-commons#28
  robots: |
    user-agent: *
    disallow: /a
    sitemap: https://example.com/Map.XML
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - https://example.com/Map.XML

- id: sitemap-key-case
  title: The key is read without regard to case
  clause: sitemap-list
  robots: |
    user-agent: *
    disallow: /a
    Sitemap: https://example.com/a.xml
    SITEMAP: https://example.com/b.xml
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - https://example.com/a.xml
    - https://example.com/b.xml

- id: sitemap-whitespace
  title: White space, a comment and CRLF are not part of a sitemap's URL
  clause: sitemap-list
  robots: "user-agent: *\r\ndisallow: /a\r\nsitemap:https://example.com/a.xml\r\nsitemap: \thttps://example.com/b.xml # news\r\n"
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - https://example.com/a.xml
    - https://example.com/b.xml

- id: sitemap-on-other-host
  title: A sitemap on another host and port is listed
  clause: sitemap-list
  robots: |
    user-agent: *
    disallow: /a
    sitemap: http://cdn.example.org:8080/s.xml
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - http://cdn.example.org:8080/s.xml

- id: sitemap-query-and-escapes
  title: A sitemap's query and escapes are kept as written
  clause: sitemap-list
  robots: |
    user-agent: *
    disallow: /a
    sitemap: https://example.com/a%20b.xml?page=1&path=%2Fc
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - https://example.com/a%20b.xml?page=1&path=%2Fc

- id: sitemap-unterminated
  title: A sitemap on an unterminated last line is listed
  clause: sitemap-list
  robots: "user-agent: *\ndisallow: /a\nsitemap: https://example.com/s.xml"
  checks:
    - { url: /a, expect: disallow, clause: other-records }
  sitemaps:
    - https://example.com/s.xml

- id: sitemap-key-misspelt
  title: Misspellings of sitemap that some parsers accept, for baselines to pin
  clause: other-records
  robots: |
    user-agent: *
    disallow: /a

    sitemaps: https://example.com/a.xml
    site-map: https://example.com/b.xml
    site map: https://example.com/c.xml
    sitemap https://example.com/d.xml
    sitemap: /e.xml
  checks:
    - { url: /a, expect: disallow }
