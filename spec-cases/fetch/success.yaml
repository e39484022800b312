# The ways in which a download can succeed.

- id: fetch-chunked
  title: The rules arrive in chunks that end in the middle of lines
  clause: follow-fetched-rules
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, delivery: chunked }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-until-close
  title: The body has no length, and ends with the connection
  clause: follow-fetched-rules
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, delivery: until-close }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-charset
  title: The content type has a charset
  clause: follow-fetched-rules
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, headers: { content-type: "text/plain; charset=utf-8" } }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-status-203
  title: A 203 is a success too
  clause: follow-fetched-rules
  source: Google, how it interprets the robots.txt specification
  robots: |
    user-agent: *
    disallow: /closed
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, status: 203 }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-status-204
  title: A 204 is a success with no rules, though with no file a crawler may stop
  clause: follow-fetched-rules
  source: Google, how it interprets the robots.txt specification
  robots: ""
  server:
    responses:
      - { url: /robots.txt, status: 204 }
  checks:
    - { url: /open, expect: either, google: allow }

- id: fetch-html-page
  title: An HTML page in place of the file has no rules, though its content type may make a crawler stop
  clause: follow-fetched-rules
  source: ropensci/robotstxt#16
  robots: |
    <!DOCTYPE html>
    <html><head><title>Welcome</title></head>
    <body><p>There is no such file.</p></body></html>
  server:
    responses:
      - { url: /robots.txt, headers: { content-type: text/html } }
  checks:
    - { url: /open, expect: either, google: allow }

- id: fetch-html-with-rules
  title: Rules that parse apply, even inside an HTML page
  clause: follow-fetched-rules
  source: Google, how it interprets the robots.txt specification
  robots: |
    <!DOCTYPE html>
    <html><body><pre>
    user-agent: *
    disallow: /closed
    </pre></body></html>
  server:
    may_stop: true
    responses:
      - { url: /robots.txt, headers: { content-type: text/html } }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-500-kib
  title: A rule at the end of a file of 500 KiB applies
  clause: size-minimum
  robots:
    - { pad_to: 511968 }
    - "user-agent: *\ndisallow: /closed\n"
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-past-500-kib
  title: A rule past 500 KiB may or may not apply
  clause: past-limit
  source: Google, how it interprets the robots.txt specification
  robots:
    - { pad_to: 600000 }
    - "user-agent: *\ndisallow: /closed\n"
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: either, google: allow }
