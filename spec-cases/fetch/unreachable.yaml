# After a server error or a network error the crawler fetches nothing. It may wait, or try again.
# Google documents the same for the first 12 hours.
# Where half of a file arrives, the probe is one that the whole file forbids too.

- id: fetch-status-500
  title: After a 500, the crawler fetches nothing
  clause: unreachable
  robots: ""
  server:
    responses:
      - { url: /robots.txt, status: 500 }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-status-502
  title: After a 502, the crawler fetches nothing
  clause: unreachable
  robots: ""
  server:
    responses:
      - { url: /robots.txt, status: 502 }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-status-503
  title: After a 503, the crawler fetches nothing
  clause: unreachable
  source: apache/stormcrawler#1042
  robots: ""
  server:
    responses:
      - { url: /robots.txt, status: 503 }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-status-504
  title: After a 504, the crawler fetches nothing
  clause: unreachable
  robots: ""
  server:
    responses:
      - { url: /robots.txt, status: 504 }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-status-599
  title: After a 599, the crawler fetches nothing
  clause: unreachable
  robots: ""
  server:
    responses:
      - { url: /robots.txt, status: 599 }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-status-503-with-rules
  title: Rules in the body of a 503 open nothing
  clause: unreachable
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 503 }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-redirect-to-503
  title: After a redirect to a 503, the crawler fetches nothing
  clause: unreachable
  robots: ""
  server:
    responses:
      - { url: /robots.txt, status: 301, location: "https://example.com/rules.txt" }
      - { url: /rules.txt, status: 503 }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-503-then-file
  title: After a 503, a crawler that tries again obeys the file that it then gets
  clause: unreachable
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 503, body: "" }
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-reset
  title: After a reset connection, the crawler fetches nothing
  clause: unreachable
  source: Google, how it interprets the robots.txt specification
  robots: ""
  server:
    responses:
      - { url: /robots.txt, delivery: reset }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-hang-up
  title: After a connection that closes with no response, the crawler fetches nothing
  clause: unreachable
  robots: ""
  server:
    responses:
      - { url: /robots.txt, delivery: hang-up }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-bad-status
  title: After a response that is not valid HTTP, the crawler fetches nothing
  clause: unreachable
  source: Google, how it interprets the robots.txt specification
  robots: ""
  server:
    responses:
      - { url: /robots.txt, delivery: bad-status }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-stall
  title: While the server is silent, and after giving up on it, the crawler fetches nothing
  clause: unreachable
  source: andreburgaud/robotspy#211
  robots: ""
  server:
    responses:
      - { url: /robots.txt, delivery: stall }
  checks:
    - { url: /page, expect: disallow }

- id: fetch-stall-in-body
  title: Half of a file and then silence is no download
  clause: unreachable
  robots:
    - "user-agent: *\n"
    - { pad_to: 200 }
    - "disallow: /closed\n"
  server:
    responses:
      - { url: /robots.txt, delivery: stall-in-body }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-cut-short
  title: A body that ends before its announced length is no download
  clause: unreachable
  robots:
    - "user-agent: *\n"
    - { pad_to: 200 }
    - "disallow: /closed\n"
  server:
    responses:
      - { url: /robots.txt, delivery: cut-short }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-bad-chunk
  title: A body whose chunks break off is no download
  clause: unreachable
  source: Google, how it interprets the robots.txt specification
  robots:
    - "user-agent: *\n"
    - { pad_to: 200 }
    - "disallow: /closed\n"
  server:
    responses:
      - { url: /robots.txt, delivery: bad-chunk }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-other-host-503
  title: After a 503 of another host, the crawler fetches nothing there
  clause: unreachable
  robots: ""
  server:
    responses:
      - { url: /robots.txt }
      - { url: "https://other.example.com/robots.txt", status: 503 }
  checks:
    - { url: "https://other.example.com/page", expect: disallow }
