# Following a redirect is a SHOULD, and the check on the file's new URL tests it.
# Obeying the file so reached is a MUST, which binds only a crawler that has followed.

- id: fetch-redirect-301
  title: A 301 leads to the file
  clause: follow-redirects
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 301, location: "https://example.com/rules.txt" }
      - { url: /rules.txt }
  checks:
    - { url: /rules.txt, expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-redirect-302
  title: A 302 leads to the file
  clause: follow-redirects
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 302, location: "https://example.com/rules.txt" }
      - { url: /rules.txt }
  checks:
    - { url: /rules.txt, expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-redirect-303
  title: A 303 leads to the file
  clause: follow-redirects
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 303, location: "https://example.com/rules.txt" }
      - { url: /rules.txt }
  checks:
    - { url: /rules.txt, expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-redirect-307
  title: A 307 leads to the file
  clause: follow-redirects
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 307, location: "https://example.com/rules.txt" }
      - { url: /rules.txt }
  checks:
    - { url: /rules.txt, expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-redirect-308
  title: A 308 leads to the file
  clause: follow-redirects
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 308, location: "https://example.com/rules.txt" }
      - { url: /rules.txt }
  checks:
    - { url: /rules.txt, expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-redirect-relative
  title: The Location header is a path
  clause: follow-redirects
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 302, location: /rules.txt }
      - { url: /rules.txt }
  checks:
    - { url: /rules.txt, expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-five-redirects
  title: Five redirects in a row lead to the file
  clause: follow-redirects
  source: apache/stormcrawler#1058
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 301, location: "https://example.com/hop-1.txt" }
      - { url: /hop-1.txt, status: 302, location: "https://example.com/hop-2.txt" }
      - { url: /hop-2.txt, status: 301, location: "https://example.com/hop-3.txt" }
      - { url: /hop-3.txt, status: 302, location: "https://example.com/hop-4.txt" }
      - { url: /hop-4.txt, status: 301, location: "https://example.com/rules.txt" }
      - { url: /rules.txt }
  checks:
    - { url: /rules.txt, expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-redirect-to-host
  title: A file on another host governs the host that was asked
  clause: follow-redirects
  source: apache/stormcrawler#1058
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 301, location: "https://other.example.com/robots.txt" }
      - { url: "https://other.example.com/robots.txt" }
  checks:
    - { url: "https://other.example.com/robots.txt", expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-redirect-to-port
  title: A file on another port governs the port that was asked
  clause: follow-redirects
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 301, location: "https://example.com:8181/rules.txt" }
      - { url: "https://example.com:8181/rules.txt" }
  checks:
    - { url: "https://example.com:8181/rules.txt", expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }

- id: fetch-six-redirects
  title: After six redirects, the file may or may not be taken as unavailable
  clause: many-redirects
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 301, location: "https://example.com/hop-1.txt" }
      - { url: /hop-1.txt, status: 302, location: "https://example.com/hop-2.txt" }
      - { url: /hop-2.txt, status: 301, location: "https://example.com/hop-3.txt" }
      - { url: /hop-3.txt, status: 302, location: "https://example.com/hop-4.txt" }
      - { url: /hop-4.txt, status: 301, location: "https://example.com/hop-5.txt" }
      - { url: /hop-5.txt, status: 302, location: "https://example.com/rules.txt" }
      - { url: /rules.txt }
  checks:
    - { url: /closed, expect: either }

- id: fetch-redirect-loop
  title: A loop of redirects ends, one way or the other
  clause: many-redirects
  source: ekalinin/robots.js#24
  robots: ""
  server:
    responses:
      - { url: /robots.txt, status: 302, location: "https://example.com/loop.txt" }
      - { url: /loop.txt, status: 302, location: "https://example.com/robots.txt" }
  checks:
    - { url: /page, expect: either, google: allow }

- id: fetch-meta-refresh
  title: A refresh in an HTML page need not be followed, and Google does not follow it
  clause: follow-redirects
  source: Google, how it interprets the robots.txt specification
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, headers: { content-type: text/html }, body: '<meta http-equiv="refresh" content="0; url=/rules.txt">' }
      - { url: /rules.txt }
  checks:
    - { url: /closed, expect: either, google: allow }

- id: fetch-redirect-relative-on-host
  title: After a redirect to another host, a path leads on within that host
  clause: follow-redirects
  source: apache/stormcrawler#1103
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 301, location: "https://other.example.com/hop.txt" }
      - { url: "https://other.example.com/hop.txt", status: 302, location: /rules.txt }
      - { url: "https://other.example.com/rules.txt" }
  checks:
    - { url: "https://other.example.com/rules.txt", expect: allow }
    - { url: /closed, expect: disallow, clause: redirected-rules }
