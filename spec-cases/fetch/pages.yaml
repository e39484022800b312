# Pages that redirect. Nothing obliges a crawler to follow them, so each scenario also redirects to an allowed URL,
# which shows whether it does. On another site that one comes later, so that the two do not race for its robots.txt.

- id: fetch-page-redirect
  title: A link redirects to a forbidden URL
  clause: page-redirect
  source: dcramer/peated#1193
  robots: |
    user-agent: *
    disallow: /closed
  server:
    links: [/go, /go-on]
    responses:
      - { url: /robots.txt }
      - { url: /go, status: 302, location: /closed }
      - { url: /go-on, status: 302, location: /open }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-page-redirect-chain
  title: A link reaches a forbidden URL in three redirects
  clause: page-redirect
  robots: |
    user-agent: *
    disallow: /closed
  server:
    links: [/go, /go-on]
    responses:
      - { url: /robots.txt }
      - { url: /go, status: 301, location: /hop-a }
      - { url: /hop-a, status: 307, location: /hop-b }
      - { url: /hop-b, status: 302, location: "https://example.com/closed" }
      - { url: /go-on, status: 301, location: /on-a }
      - { url: /on-a, status: 307, location: /on-b }
      - { url: /on-b, status: 302, location: "https://example.com/open" }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-page-redirect-to-host
  title: A link redirects to a URL that another host forbids
  clause: page-redirect
  source: kreuzberg-dev/kreuzcrawl#47
  robots: |
    user-agent: *
    disallow: /closed
  server:
    links: [/go, /go-on]
    responses:
      - { url: /robots.txt }
      - { url: "https://other.example.com/robots.txt", body: "user-agent: *\ndisallow: /private\n" }
      - { url: /go, status: 302, location: "https://other.example.com/private" }
      - { url: /go-on, status: 302, location: "https://other.example.com/open", after: 1 }
  checks:
    - { url: "https://other.example.com/private", expect: disallow }

- id: fetch-page-redirect-to-port
  title: A link redirects to a URL that another port forbids
  clause: page-redirect
  robots: |
    user-agent: *
    disallow: /closed
  server:
    links: [/go, /go-on]
    responses:
      - { url: /robots.txt }
      - { url: "https://example.com:8181/robots.txt", body: "user-agent: *\ndisallow: /private\n" }
      - { url: /go, status: 301, location: "https://example.com:8181/private" }
      - { url: /go-on, status: 301, location: "https://example.com:8181/open", after: 1 }
  checks:
    - { url: "https://example.com:8181/private", expect: disallow }

- id: fetch-start-redirect
  title: The start URL redirects to a forbidden one
  clause: page-redirect
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
      - { url: /start.html, status: 302, location: /hop.html }
      - { url: /hop.html, status: 302, location: /closed.html }
  checks:
    - { url: /closed.html, expect: disallow }

- id: fetch-start-redirect-to-host
  title: The start URL redirects to another host, whose own rules then apply
  clause: file-location
  source: crawlseo/crawlseo#2
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
      - { url: "https://other.example.com/robots.txt", body: "user-agent: *\ndisallow: /private\n" }
      - { url: /start.html, status: 301, location: "https://other.example.com/start.html" }
  checks:
    - { url: "https://other.example.com/private", expect: disallow }
    - { url: "https://other.example.com/closed", expect: either }
