# Records other than user-agent, allow and disallow.

- id: google-sitemap-between-agents
  title: A sitemap line and a blank line between user-agent lines do not split the group
  clause: other-records
  source: Google, grouping of lines and rules
  tags: [google-example]
  robots: |
    user-agent: a
    sitemap: https://example.com/sitemap.xml

    user-agent: b
    disallow: /
  checks:
    - { url: /x, agent: a, expect: disallow }
    - { url: /x, agent: b, expect: disallow }
    - { url: /x, agent: c, expect: allow, clause: no-group }

- id: sitemap-between-agents
  title: A sitemap line between user-agent lines does not split the group
  clause: other-records
  source: google/robotstxt@c8ac4b1
  robots: |
    user-agent: foobot
    Sitemap: https://example.com/s.xml
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: sitemap-between-rules
  title: A sitemap line between rules does not end the group
  clause: other-records
  source: RFC 9309, section 2.2.4
  tags: [rfc-example]
  robots: |
    user-agent: foobot
    disallow: /a
    sitemap: https://example.com/s.xml
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: sitemap-before-rules
  title: A sitemap line between the user-agent line and its rules changes nothing
  clause: other-records
  robots: |
    user-agent: foobot
    sitemap: https://example.com/s.xml
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: sitemap-between-groups
  title: A sitemap line after rules does not join two groups
  clause: other-records
  robots: |
    user-agent: foobot
    disallow: /a
    sitemap: https://example.com/s.xml
    user-agent: barbot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: sitemap-is-no-rule
  title: A sitemap's own URL is neither opened nor closed by its line
  clause: other-records
  robots: |
    user-agent: *
    disallow: /a
    sitemap: https://example.com/a.xml
    sitemap: /b.xml
  checks:
    - { url: /a.xml, expect: disallow }
    - { url: /b.xml, expect: allow }

- id: bad-sitemap-values
  title: A sitemap line with an empty or broken value changes nothing
  clause: other-records
  robots: |
    user-agent: *
    sitemap:
    sitemap: http://[
    sitemap: not a url
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: unknown-before-groups
  title: An unknown record before the first group changes nothing
  clause: other-records
  robots: |
    example-extension: yes
    user-agent: *
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: unknown-before-rules
  title: An unknown record before a group's rules changes nothing
  clause: other-records
  source: GoogleChrome/lighthouse#16983
  robots: |
    user-agent: *
    Example-Extension: yes
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: unknown-between-rules
  title: An unknown record between rules does not end the group
  clause: other-records
  robots: |
    user-agent: *
    disallow: /a
    example-extension: yes
    allow: /a/b
    disallow: /c
  checks:
    - { url: /a/b, expect: allow }
    - { url: /c, expect: disallow }

- id: unknown-between-agents
  title: An unknown record between user-agent lines does not split the group
  clause: other-records
  robots: |
    user-agent: foobot
    example-extension: yes
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: content-signal-between-agents
  title: Content-Signal and Content-Usage lines between user-agent lines do not split the group
  clause: other-records
  robots: |
    user-agent: foobot
    content-signal: ai-train=no
    content-usage: train-ai=n

    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow, tags: [disputed] }
    - { url: /b, expect: allow }

- id: unknown-only-group
  title: A last group with only an unknown record still replaces the * group
  clause: other-records
  robots: |
    user-agent: *
    disallow: /

    user-agent: foobot
    example-extension: yes
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: unknown-with-path-value
  title: An unknown record with a path as its value is no rule
  clause: other-records
  robots: |
    user-agent: *
    example-extension: /a
    disallow: /b
    other-extension: /b/c
  checks:
    - { url: /a, expect: allow }
    - { url: /b/c, expect: disallow }

- id: unknown-with-token-value
  title: An unknown record with a token as its value names no crawler
  clause: other-records
  robots: |
    user-agent: barbot
    example-extension: foobot
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: rule-inside-unknown-value
  title: A rule inside another record's value is no rule
  clause: other-records
  robots: |
    user-agent: *
    comment: disallow: /a
    disallow: /b
    comment: user-agent: barbot
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /c, expect: disallow }

- id: key-starts-with-disallow
  title: A key that only starts with disallow is another record
  clause: other-records
  robots: |
    user-agent: *
    disallow-ai-training: /a
    disallow: /b
  checks:
    - { url: /a, expect: allow, google: disallow }
    - { url: /b, expect: disallow }

- id: key-starts-with-allow
  title: A key that only starts with allow is another record
  clause: other-records
  robots: |
    user-agent: *
    disallow: /a
    allow-ai-training: /a/b
  checks:
    - { url: /a/b, expect: disallow, google: allow }
    - { url: /b, expect: allow }

- id: key-starts-with-allow-between-agents
  title: A key that only starts with allow does not end a run of user-agent lines
  clause: other-records
  robots: |
    user-agent: foobot
    allow-ai-training: no
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow, google: allow }
    - { url: /b, expect: allow }

- id: key-starts-with-user-agent
  title: A key that only starts with user-agent does not start a group
  clause: other-records
  robots: |
    user-agent: foobot
    disallow: /a
    user-agent-purpose: search
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow, google: allow }
    - { url: /c, expect: allow }

- id: key-ends-with-rule-name
  title: A key that only ends with allow or disallow is another record
  clause: other-records
  robots: |
    user-agent: *
    x-archive-disallow: /a
    disallow: /b
    x-archive-allow: /b/c
  checks:
    - { url: /a, expect: allow }
    - { url: /b/c, expect: disallow }

- id: key-ends-with-user-agent
  title: A key that only ends with user-agent does not start a group
  clause: other-records
  robots: |
    user-agent: foobot
    disallow: /a
    x-archive-user-agent: barbot
    disallow: /b
  checks:
    - { url: /b, expect: disallow }
    - { url: /b, agent: barbot, expect: allow }

- id: key-named-like-a-property
  title: A key named like a built-in property of a dictionary is another record
  clause: other-records
  robots: |
    user-agent: *
    constructor: x
    __proto__: y
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: host-and-clean-param
  title: Host and Clean-param lines change nothing
  clause: other-records
  robots: |
    user-agent: *
    host: www.example.org
    disallow: /a
    clean-param: ref /b
    disallow: /c
  checks:
    - { url: /a, expect: disallow }
    - { url: /c, expect: disallow }
    - { url: "/b?ref=1", expect: allow }

- id: host-between-agents
  title: A Host line between user-agent lines does not split the group
  clause: other-records
  robots: |
    user-agent: foobot
    host: example.com
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

# Disputed for the same reason as a crawl-delay in this place.
- id: rate-between-agents
  title: A Request-rate line between user-agent lines does not split the group
  clause: other-records
  robots: |
    user-agent: foobot
    request-rate: 1/5
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow, tags: [disputed] }
    - { url: /b, expect: allow }

- id: rate-records
  title: Request-rate and Visit-time lines change nothing
  clause: other-records
  source: scrapy/protego#74
  robots: |
    user-agent: *
    request-rate: 2/30
    disallow: /a
    visit-time: 0000-2359
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: bad-rate-values
  title: A Request-rate or Visit-time that does not parse changes nothing
  clause: other-records
  source: python/cpython#153404
  robots: |
    user-agent: *
    request-rate: 1/0
    request-rate: fast
    request-rate: ²/³
    request-rate: 1/
    visit-time: noon
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: delay-before-rules
  title: A crawl-delay before a group's rules changes nothing
  clause: crawl-delay
  robots: |
    user-agent: *
    crawl-delay: 1
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: delay-between-rules
  title: A crawl-delay between rules does not end the group
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 1
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: delay-before-groups
  title: A crawl-delay before the first group changes nothing
  clause: crawl-delay
  robots: |
    crawl-delay: 1
    user-agent: *
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: delay-after-rules
  title: A crawl-delay after rules does not join two groups
  clause: crawl-delay
  source: yacy/yacy_search_server#773
  robots: |
    user-agent: foobot
    disallow: /a
    crawl-delay: 1

    user-agent: *
    crawl-delay: 2
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: delay-between-agents
  title: A crawl-delay between user-agent lines does not split the group
  clause: crawl-delay
  source: crawler-commons/crawler-commons#430
  robots: |
    user-agent: foobot
    crawl-delay: 1

    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow, tags: [disputed] }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: delay-after-star-agent
  title: A * line with only a crawl-delay shares the rules of the next user-agent line
  clause: crawl-delay
  robots: |
    user-agent: *
    crawl-delay: 1
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow, tags: [disputed] }
    - { url: /b, expect: allow }

- id: bad-delay-between-agents
  title: A crawl-delay that is no number, between user-agent lines, does not split the group
  clause: crawl-delay
  robots: |
    user-agent: foobot
    crawl-delay: soon
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow, tags: [disputed] }
    - { url: /b, expect: allow }

- id: delay-only-group
  title: A last group with only a crawl-delay still replaces the * group
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /

    user-agent: foobot
    crawl-delay: 1
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: delay-for-other-crawler
  title: A file with only another crawler's crawl-delay allows everything
  clause: crawl-delay
  source: python/cpython#80103
  robots: |
    user-agent: barbot
    crawl-delay: 3
  checks:
    - { url: /a, expect: allow }

- id: delay-fraction-or-negative
  title: A fractional or negative crawl-delay changes nothing
  clause: crawl-delay
  source: scrapy/protego, changelog of 0.7.0
  robots: |
    user-agent: *
    crawl-delay: 0.5
    crawl-delay: -3
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: delay-not-a-number
  title: A crawl-delay that is empty or no number changes nothing
  clause: crawl-delay
  robots: |
    user-agent: *
    crawl-delay:
    crawl-delay: soon
    crawl-delay: 1,5
    crawl-delay: NaN
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: delay-unicode-digit
  title: A crawl-delay with a digit that is not decimal changes nothing
  clause: crawl-delay
  source: python/cpython#153404
  robots: |
    user-agent: *
    crawl-delay: ³
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: delay-of-a-day
  title: A long crawl-delay does not close the site
  clause: crawl-delay
  robots: |
    user-agent: *
    crawl-delay: 86400
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow, tags: [disputed] }

- id: delay-overflows
  title: A crawl-delay too large for any integer does not lose the rules after it
  clause: crawl-delay
  robots: |
    user-agent: *
    crawl-delay: 99999999999999999999999
    disallow: /a
  checks:
    - { url: /a, expect: disallow }

- id: last-group-has-only-request-rate
  title: A last group with a request-rate and no rules allows everything
  clause: empty-last-group
  source: repcheck diagnose robots-parser
  robots: |
    user-agent: *
    disallow: /

    user-agent: foobot
    request-rate: 1/5
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: star-fallback }

- id: content-signal-alone-between-agents
  title: A Content-Signal line between user-agent lines does not split the group
  clause: other-records
  robots: |
    user-agent: foobot
    Content-Signal: search=yes
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow, tags: [disputed] }
    - { url: /a, agent: barbot, expect: disallow }

- id: content-usage-among-rules
  title: Content-Usage and Content-Signal lines among rules change nothing
  clause: other-records
  robots: |
    user-agent: *
    Content-Signal: search=yes
    disallow: /a
    Content-Usage: /b train-ai=n
    disallow: /c
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /c, expect: disallow }

- id: empty-sitemap-between-agents
  title: A sitemap line with no value, between user-agent lines, does not split the group
  clause: other-records
  robots: |
    user-agent: foobot
    sitemap:
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }

- id: empty-host-between-agents
  title: A host line with no value, between user-agent lines, does not split the group
  clause: other-records
  robots: |
    user-agent: foobot
    host:
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }

- id: empty-unknown-between-agents
  title: An unknown record with no value, between user-agent lines, does not split the group
  clause: other-records
  robots: |
    user-agent: foobot
    example-extension:
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }

- id: empty-delay-between-agents
  title: A crawl-delay with no value, between user-agent lines, does not split the group
  clause: crawl-delay
  robots: |
    user-agent: foobot
    crawl-delay:
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow, tags: [disputed] }
    - { url: /a, agent: barbot, expect: disallow }

- id: empty-records-between-rules
  title: Other records with no value neither end the group nor take the next line
  clause: other-records
  robots: |
    user-agent: *
    crawl-delay:
    disallow: /a
    request-rate:
    disallow: /b
    host:
    disallow: /c
    clean-param:
    disallow: /d
  checks:
    - { url: /a, expect: disallow, clause: crawl-delay }
    - { url: /b, expect: disallow }
    - { url: /c, expect: disallow }
    - { url: /d, expect: disallow }
    - { url: /e, expect: allow }

- id: empty-sitemap-between-groups
  title: A sitemap line with no value does not join two groups
  clause: other-records
  robots: |
    user-agent: foobot
    disallow: /a
    sitemap:
    user-agent: barbot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /b, agent: barbot, expect: disallow }
