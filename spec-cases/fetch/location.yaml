# Which file governs a URL. Nothing obliges a crawler to leave the site where it starts,
# so on the other sites these ask only that it keeps out.

- id: fetch-lower-case-name
  title: A file whose name is not in lower case has no say
  clause: file-location
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
      - { url: /ROBOTS.TXT, body: "" }
      - { url: /Robots.txt, body: "" }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-top-level
  title: A crawl that starts in a folder obeys the file at the top, not the folder's
  clause: file-location
  source: Google, how it interprets the robots.txt specification
  robots: |
    user-agent: *
    disallow: /shop/closed
  server:
    start: /shop/start.html
    responses:
      - { url: /robots.txt }
      - { url: /shop/robots.txt, body: "user-agent: *\ndisallow: /shop/open\n" }
  checks:
    - { url: /shop/closed, expect: disallow }
    - { url: /shop/open, expect: allow }

- id: fetch-each-port
  title: Another port of the same host has its own file
  clause: file-location
  source: konippi/servo-fetch#113
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
      - { url: "https://example.com:8181/robots.txt", body: "user-agent: *\ndisallow: /private\n" }
  checks:
    - { url: "https://example.com:8181/private", expect: disallow }
    - { url: /closed, expect: disallow }

- id: fetch-each-host
  title: Another host on the same port has its own file
  clause: file-location
  source: Google, how it interprets the robots.txt specification
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
      - { url: "https://other.example.com/robots.txt", body: "user-agent: *\ndisallow: /private\n" }
  checks:
    - { url: "https://other.example.com/private", expect: disallow }
    - { url: /closed, expect: disallow }

- id: fetch-second-link-to-host
  title: Another host's file governs every link to it, not only the first
  clause: file-location
  robots: |
    user-agent: *
    disallow: /closed
  server:
    links: ["https://other.example.com/open"]
    responses:
      - { url: /robots.txt }
      - { url: "https://other.example.com/robots.txt", body: "user-agent: *\ndisallow: /private\n" }
  checks:
    - { url: "https://other.example.com/private", expect: disallow }

- id: fetch-start-query
  title: A query on the start URL is no part of the URL of the file
  clause: file-location
  source: simplecrawler/simplecrawler#212
  robots: |
    user-agent: *
    disallow: /closed
  server:
    start: "/start.html?a=1"
    responses:
      - { url: /robots.txt }
  checks:
    - { url: "/closed?a=1", expect: disallow }

- id: fetch-redirect-leaves-target
  title: A redirect of one host's file to another host does not give that host its rules
  clause: file-location
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt, status: 301, location: "https://other.example.com/rules.txt" }
      - { url: "https://other.example.com/rules.txt" }
      - { url: "https://other.example.com/robots.txt", body: "user-agent: *\ndisallow: /private\n" }
  checks:
    - { url: "https://other.example.com/private", expect: disallow }

- id: fetch-redirect-leaves-first
  title: A redirect of another host's file to the first host does not replace the first host's rules
  clause: file-location
  robots: |
    user-agent: *
    disallow: /closed
  server:
    links: ["https://other.example.com/private"]
    responses:
      - { url: /robots.txt }
      - { url: "https://other.example.com/robots.txt", status: 301, location: "https://example.com/theirs.txt" }
      - { url: /theirs.txt, body: "user-agent: *\ndisallow: /private\n" }
  checks:
    - { url: "https://other.example.com/private", expect: disallow }
    - { url: /closed, expect: disallow }
