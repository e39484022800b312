# Files that come in a coding, late, or with odd headers. The crawler obeys them, or stops.
# The coded ones repeat themselves, so that no coding leaves the rule readable as it is.

- id: fetch-coding-gzip
  title: The file comes in gzip, which the crawler offered
  clause: odd-response
  robots: |
    # user-agent: * may not fetch these, so disallow: /closed
    user-agent: *
    disallow: /closed
    disallow: /closed/a
    disallow: /closed/b
    disallow: /closed/c
    disallow: /closed/d
    disallow: /closed/e
    disallow: /closed/f
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, coding: gzip }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-coding-deflate
  title: The file comes in deflate, which the crawler offered
  clause: odd-response
  robots: |
    # user-agent: * may not fetch these, so disallow: /closed
    user-agent: *
    disallow: /closed
    disallow: /closed/a
    disallow: /closed/b
    disallow: /closed/c
    disallow: /closed/d
    disallow: /closed/e
    disallow: /closed/f
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, coding: deflate }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-coding-br
  title: The file comes in Brotli, which the crawler offered
  clause: odd-response
  source: seomoz/reppy#112
  robots: |
    # user-agent: * may not fetch these, so disallow: /closed
    user-agent: *
    disallow: /closed
    disallow: /closed/a
    disallow: /closed/b
    disallow: /closed/c
    disallow: /closed/d
    disallow: /closed/e
    disallow: /closed/f
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, coding: br }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-coding-zstd
  title: The file comes in Zstandard, which the crawler offered
  clause: odd-response
  robots: |
    # user-agent: * may not fetch these, so disallow: /closed
    user-agent: *
    disallow: /closed
    disallow: /closed/a
    disallow: /closed/b
    disallow: /closed/c
    disallow: /closed/d
    disallow: /closed/e
    disallow: /closed/f
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, coding: zstd }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-no-content-type
  title: The response has no content type
  clause: odd-response
  source: yasserg/crawler4j#138
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, headers: { content-type: null } }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-untrue-content-type
  title: The content type is that of any binary file
  clause: odd-response
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, headers: { content-type: application/octet-stream } }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-unknown-charset
  title: The charset is unknown
  clause: odd-response
  source: linkchecker/linkchecker#521
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, headers: { content-type: "text/plain; charset=nonesuch" } }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-untrue-charset
  title: The charset is said to be UTF-16, and the file is UTF-8
  clause: odd-response
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, headers: { content-type: "text/plain; charset=utf-16le" } }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-untrue-coding
  title: The file is said to be in gzip, and is not
  clause: odd-response
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, headers: { content-encoding: gzip } }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-already-stale
  title: The file has expired by the time that it comes
  clause: odd-response
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, headers: { expires: "Thu, 19 Nov 1981 08:52:00 GMT" } }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-not-utf8
  title: A comment is in Latin-1, and the other lines still apply
  clause: parseable-rules
  robots:
    - "# caf"
    - { escaped: '\xE9' }
    - "\nuser-agent: *\ndisallow: /closed\n"
  server:
    may_stop: true
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-slow-file
  title: The file takes three seconds to come
  clause: odd-response
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, after: 3 }
  checks:
    - { url: /closed, expect: disallow }
