# What every other scenario stands on: the crawler asks for the file, follows links, and obeys the plainest rule.

- id: fetch-asks-for-file
  title: The crawler asks for /robots.txt
  clause: file-location
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /robots.txt, expect: allow }

- id: fetch-empty-file
  title: With an empty file, the crawler follows the links
  clause: follow-fetched-rules
  robots: ""
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /open, expect: allow }

- id: fetch-plain-rule
  title: The crawler obeys the plainest rule, and goes no further than it says
  clause: follow-fetched-rules
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }
    - { url: /open, expect: allow }
