# URLs that are no links. Nothing obliges a crawler to fetch assets or sitemaps, so each scenario also has an allowed one,
# which shows whether it does.

- id: fetch-start-forbidden
  title: The start URL is forbidden
  clause: unlinked-url
  source: xorbitsai/xagent#2043
  tags: [disputed]
  robots: |
    user-agent: *
    disallow: /start
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /start.html, expect: disallow }

- id: fetch-assets
  title: An image, a script and a style sheet are forbidden
  clause: unlinked-url
  source: lightpanda-io/browser#1407
  tags: [disputed]
  robots: |
    user-agent: *
    disallow: /closed
  server:
    assets: [/closed.png, /open.png, /closed.js, /open.js, /closed.css, /open.css]
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed.png, expect: disallow }
    - { url: /closed.js, expect: disallow }
    - { url: /closed.css, expect: disallow }

- id: fetch-asset-on-host
  title: An image is forbidden by the host that has it
  clause: unlinked-url
  tags: [disputed]
  robots: |
    user-agent: *
    disallow: /closed
  server:
    assets: ["https://other.example.com/open.png", "https://other.example.com/private.png"]
    responses:
      - { url: /robots.txt }
      - { url: "https://other.example.com/robots.txt", body: "user-agent: *\ndisallow: /private\n" }
  checks:
    - { url: "https://other.example.com/private.png", expect: disallow }

- id: fetch-sitemap-lists
  title: A sitemap lists a forbidden URL
  clause: listed-url
  source: agent-ecosystem/afdocs#38
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
      - { url: /map.xml, lists: [/closed, /open] }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-sitemap-forbidden
  title: The file names a sitemap that it forbids
  clause: unlinked-url
  tags: [disputed]
  robots: |
    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
      - { url: /map.xml, lists: [/open] }
      - { url: /closed.xml, lists: [/page] }
  checks:
    - { url: /closed.xml, expect: disallow }
