# The rules that real sites rely on most. Other topics use only the group for * and plain prefixes,
# so that a fault of parsing is not blamed on fetching.

- id: fetch-own-group
  title: The group that names the crawler applies, and the one for * does not
  clause: agent-match
  robots: |
    user-agent: *
    disallow: /others

    user-agent: foobot
    disallow: /mine
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /mine, expect: disallow }
    - { url: /others, expect: allow, clause: star-fallback }

- id: fetch-own-group-first
  title: The group that names the crawler applies, and a later one for * does not
  clause: agent-match
  robots: |
    user-agent: foobot
    disallow: /mine

    user-agent: *
    disallow: /others
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /mine, expect: disallow }
    - { url: /others, expect: allow, clause: star-fallback }

- id: fetch-own-group-case
  title: The crawler finds its name in any letter case
  clause: agent-match
  robots: |
    User-agent: FOOBOT
    Disallow: /mine
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /mine, expect: disallow }

- id: fetch-own-group-shared
  title: The crawler finds its name between two others
  clause: shared-rules
  robots: |
    user-agent: alpha
    user-agent: foobot
    user-agent: omega
    disallow: /mine
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /mine, expect: disallow }

- id: fetch-own-groups-merged
  title: Two groups that name the crawler both apply
  clause: merge-groups
  robots: |
    user-agent: foobot
    disallow: /early

    user-agent: omega
    disallow: /theirs

    user-agent: foobot
    disallow: /late
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /early, expect: disallow }
    - { url: /late, expect: disallow }

- id: fetch-other-group
  title: The group of another crawler does not apply, and the one for * does
  clause: star-fallback
  robots: |
    user-agent: alpha
    disallow: /theirs

    user-agent: *
    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /theirs, expect: allow }
    - { url: /closed, expect: disallow }

- id: fetch-longest-rule
  title: The longer of an allow and a disallow decides, in either order
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a/
    allow: /a/open
    allow: /b/open
    disallow: /b/
    allow: /c/
    disallow: /c/closed
    disallow: /d/closed
    allow: /d/
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /a/open, expect: allow }
    - { url: /b/open, expect: allow }
    - { url: /c/closed, expect: disallow }
    - { url: /d/closed, expect: disallow }

- id: fetch-nested-rules
  title: A longer rule that does not match takes nothing from a shorter one that does
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /closed
    disallow: /closed/a
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed/b, expect: disallow }

- id: fetch-wildcards
  title: A * stands for any characters, and a final $ for the end of the URL
  clause: star
  robots: |
    user-agent: *
    disallow: /shop/*/cart
    disallow: /exact$
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /shop/a/cart, expect: disallow }
    - { url: /shop/a/item, expect: allow }
    - { url: /exact, expect: disallow, clause: end-anchor }
    - { url: /exactly, expect: allow, clause: end-anchor }
    - { url: /old/shop/a/cart, expect: allow, clause: anchored-start }

- id: fetch-query-rule
  title: A rule reaches into the query
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /find?q=
    disallow: /list?sort=a&page=
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: "/find?q=a", expect: disallow }
    - { url: "/find?page=a", expect: allow }
    - { url: "/list?sort=a&page=2", expect: disallow, clause: url-as-written }

- id: fetch-blank-line
  title: A blank line does not end a group
  clause: blank-lines
  robots: |
    user-agent: *
    disallow: /early

    disallow: /closed
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-usual-layout
  title: The file has capitals, comments and CRLF
  clause: line-ends
  robots: "# Rules\r\nUser-agent: *\r\nDisallow: /closed\r\nDisallow: /noted # for now\r\n"
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }
    - { url: /noted, expect: disallow, clause: comments }

- id: fetch-bom
  title: The file starts with a byte order mark
  clause: leading-bom
  robots: { escaped: '\xEF\xBB\xBFuser-agent: *\ndisallow: /closed\n' }
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /closed, expect: disallow }

- id: fetch-many-rules
  title: The first and the last of a thousand rules apply
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /early\n"
    - { text: "disallow: /section-@/\n", repeat: 998, counter: "@" }
    - "disallow: /late\n"
  server:
    responses:
      - { url: /robots.txt }
  checks:
    - { url: /early, expect: disallow }
    - { url: /late, expect: disallow }
