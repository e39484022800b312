# Crawl delays, for parsers that offer them. The RFC does not govern them, so they are reported apart from conformance.
# A case states a delay where site owners plainly mean one. The others are there for baselines to pin.

- id: crawl-delay-whole
  title: A delay in whole seconds
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 10
  checks:
    - { url: /a, expect: disallow }
  crawl_delays: { foobot: 10 }

- id: crawl-delay-first-in-group
  title: A delay before the rules of its group
  clause: crawl-delay
  robots: |
    user-agent: foobot
    Crawl-Delay: 3 # seconds
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
  crawl_delays: { foobot: 3 }

- id: crawl-delay-none
  title: A file with no delay asks for none
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    # crawl-delay: 10
  checks:
    - { url: /a, expect: disallow }
  crawl_delays: { foobot: null }

- id: crawl-delay-per-group
  title: Each group has its own delay
  clause: crawl-delay
  robots: |
    user-agent: foobot
    disallow: /a
    crawl-delay: 2

    user-agent: barbot
    disallow: /a
    crawl-delay: 20

    user-agent: *
    disallow: /a
    crawl-delay: 7
  checks:
    - { url: /a, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }
    - { url: /a, agent: bazbot, expect: disallow }
  crawl_delays: { foobot: 2, barbot: 20, bazbot: 7 }

- id: crawl-delay-shared
  title: A delay is for every crawler that its group names
  clause: crawl-delay
  robots: |
    user-agent: barbot
    user-agent: FooBot
    disallow: /a
    crawl-delay: 4
  checks:
    - { url: /a, expect: disallow }
    - { url: /a, agent: BarBot, expect: disallow }
  crawl_delays: { foobot: 4, BarBot: 4 }

- id: crawl-delay-of-others
  title: A crawler with a group of its own has no other group's delay
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 5

    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }
  crawl_delays: { foobot: null, barbot: 5 }

- id: crawl-delay-between-agents
  title: Crawlers that are named in turn, each with a delay, keep their own
  clause: crawl-delay
  robots: |
    user-agent: foobot
    crawl-delay: 1

    user-agent: barbot
    crawl-delay: 30
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: allow }
  crawl_delays: { foobot: 1, barbot: 30 }

- id: crawl-delay-zero
  title: A delay of 0
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 0
  checks:
    - { url: /a, expect: disallow }
  crawl_delays: { foobot: 0 }

- id: crawl-delay-fraction
  title: A delay of less than a second
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 0.5
  checks:
    - { url: /a, expect: disallow }
  crawl_delays: { foobot: 0.5 }

- id: crawl-delay-mixed-number
  title: A delay of seconds and a fraction
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 2.25
  checks:
    - { url: /a, expect: disallow }
  crawl_delays: { foobot: 2.25 }

- id: crawl-delay-inf
  title: An infinite delay
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: inf
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-nan
  title: A delay of NaN
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: nan
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-negative
  title: A negative delay
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: -3
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-exponent
  title: A delay with an exponent
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 1e1
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-unit
  title: A delay with a unit
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 5s
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-comma
  title: A delay with a decimal comma
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 1,5
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-longest
  title: A delay of five minutes, the most that crawler-commons takes
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 300
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-repeated
  title: Three delays in one group
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 5
    crawl-delay: 9
    crawl-delay: 2
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-then-invalid
  title: A delay, and then one that is no number
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay: 5
    crawl-delay: soon
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-in-two-groups
  title: Delays in two groups for one crawler
  clause: crawl-delay
  robots: |
    user-agent: foobot
    disallow: /a
    crawl-delay: 5

    user-agent: foobot
    disallow: /a
    crawl-delay: 8
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-in-first-of-two-groups
  title: A delay in only the first of two groups for one crawler
  clause: crawl-delay
  robots: |
    user-agent: foobot
    disallow: /a
    crawl-delay: 5

    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-key-crawl-space-delay
  title: The key crawl delay, which some parsers accept
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl delay: 6
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-key-crawldelay
  title: The key crawldelay, which some parsers accept
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawldelay: 6
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-key-craw-delay
  title: The key craw-delay, which some parsers accept
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    craw-delay: 6
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-key-clawl-delay
  title: The key clawl-delay, which some parsers accept
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    clawl-delay: 6
  checks:
    - { url: /a, expect: disallow }

- id: crawl-delay-without-colon
  title: A delay with no colon
  clause: crawl-delay
  robots: |
    user-agent: *
    disallow: /a
    crawl-delay 6
  checks:
    - { url: /a, expect: disallow }
