# Waiting, and the number of fetches, are outside the RFC: they are shown and pinned, and fail nothing.
# Whatever the delay, the rules beside it apply, and a crawler may stay away from a site that asks for a silly one.

- id: fetch-delay
  title: The file asks for two seconds between requests
  clause: crawl-delay
  source: Yoko-Co/yoko-crawler#57
  robots: |
    user-agent: *
    crawl-delay: 2
    disallow: /closed
  crawl_delays: { foobot: 2 }
  server:
    links: [/page]
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-delay-infinite
  title: The delay is infinite
  clause: crawl-delay
  source: dondai44423/donsetch#155
  robots: |
    user-agent: *
    crawl-delay: inf
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-delay-negative
  title: The delay is negative
  clause: crawl-delay
  robots: |
    user-agent: *
    crawl-delay: -1
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-delay-word
  title: The delay is no number
  clause: crawl-delay
  robots: |
    user-agent: *
    crawl-delay: soon
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-count
  title: The crawler may fetch the file once, or for each page
  clause: follow-fetched-rules
  source: nanos/FediFetcher#127
  robots: |
    user-agent: *
    disallow: /closed
  server:
    links: [/page-a, /page-b]
    count_fetches: true
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }
