# Patterns without wildcards, and the exemption of /robots.txt.

- id: google-path-root
  title: The pattern / matches every URL
  clause: prefix-match
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /
  checks:
    - { url: /, expect: disallow }
    - { url: /page, expect: disallow }
    - { url: "/folder/page.html?a=b", expect: disallow }

- id: google-path-fish
  title: The pattern /fish matches any path that starts with it
  clause: prefix-match
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /fish
  checks:
    - { url: /fish, expect: disallow }
    - { url: /fish.html, expect: disallow }
    - { url: /fish/salmon.html, expect: disallow }
    - { url: /fishheads, expect: disallow }
    - { url: /fishheads/yummy.html, expect: disallow }
    - { url: "/fish.php?id=anything", expect: disallow }
    - { url: /Fish.asp, expect: allow, clause: path-case }
    - { url: /catfish, expect: allow, clause: anchored-start }
    - { url: "/?id=fish", expect: allow, clause: anchored-start }
    - { url: /desert/fish, expect: allow, clause: anchored-start }

- id: google-path-fish-folder
  title: The pattern /fish/ matches only inside that folder
  clause: prefix-match
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /fish/
  checks:
    - { url: /fish/, expect: disallow }
    - { url: "/fish/?id=anything", expect: disallow }
    - { url: /fish/salmon.htm, expect: disallow }
    - { url: /fish, expect: allow }
    - { url: /fish.html, expect: allow }
    - { url: /animals/fish/, expect: allow, clause: anchored-start }
    - { url: /Fish/Salmon.asp, expect: allow, clause: path-case }

- id: rfc-query
  title: A pattern with a query matches that query
  clause: match-rules
  source: RFC 9309, Figure 4
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /foo/bar?baz=quz
  checks:
    - { url: "/foo/bar?baz=quz", expect: disallow }
    - { url: /foo/bar, expect: allow }
    - { url: "/foo/bar?baz=qux", expect: allow }

- id: url-shorter-than-pattern
  title: A URL that ends before the pattern does not match
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /abc
  checks:
    - { url: /abc, expect: disallow }
    - { url: /ab, expect: allow }
    - { url: /, expect: allow }

- id: one-octet-differs
  title: One differing octet, anywhere, is no match
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /abc
  checks:
    - { url: /xbc, expect: allow }
    - { url: /axc, expect: allow }
    - { url: /abx, expect: allow }
    - { url: /abcx, expect: disallow }

- id: deep-path
  title: A pattern of several segments matches neither its parents nor its siblings
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /a/b/c
  checks:
    - { url: /a/b/c/d, expect: disallow }
    - { url: /a/b/cd, expect: disallow }
    - { url: /a/b/, expect: allow }
    - { url: /a/c/b, expect: allow }

- id: file-name-is-prefix
  title: A pattern that looks like a file name is still a prefix
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /a.html
  checks:
    - { url: /a.html5, expect: disallow }
    - { url: /a.html/b, expect: disallow }
    - { url: "/a.html?c", expect: disallow }
    - { url: /a.htm, expect: allow }

- id: allow-is-prefix
  title: An allow matches by prefix, as a disallow does
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /
    allow: /ab
  checks:
    - { url: /ab, expect: allow }
    - { url: /abc, expect: allow }
    - { url: /ab/c, expect: allow }
    - { url: /a, expect: disallow }

- id: allow-folder-not-bare-name
  title: An allow for a folder does not open the name without its slash
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /
    allow: /a/
  checks:
    - { url: /a/, expect: allow }
    - { url: /a, expect: disallow }
    - { url: /ab, expect: disallow }

- id: final-dot-kept
  title: A dot at the end of a pattern is part of it
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /a.
  checks:
    - { url: /a.b, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /ab, expect: allow }

- id: dot-files
  title: A dot at the start of a name is part of the pattern
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /.git
  checks:
    - { url: /.git/config, expect: disallow }
    - { url: /.gitignore, expect: disallow }
    - { url: /git, expect: allow }
    - { url: /, expect: allow }

- id: pattern-later-in-path
  title: A pattern does not match further along the path
  clause: anchored-start
  robots: |
    user-agent: *
    disallow: /a/b
  checks:
    - { url: /x/a/b, expect: allow }
    - { url: /a/a/b, expect: allow }
    - { url: /a/b/a/b, expect: disallow }

- id: allow-later-in-path
  title: An allow does not match further along the path
  clause: anchored-start
  robots: |
    user-agent: *
    disallow: /
    allow: /open
  checks:
    - { url: /x/open, expect: disallow }
    - { url: "/x?next=/open", expect: disallow }
    - { url: /open/x, expect: allow }

- id: every-rule-is-tried
  title: The first, a middle and the last rule of a group all apply
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /c
    disallow: /a
    disallow: /e
    disallow: /b
  checks:
    - { url: /c, expect: disallow }
    - { url: /a, expect: disallow }
    - { url: /e, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /d, expect: allow }

- id: rules-share-a-prefix
  title: Rules that share a prefix do not match at the point where they part
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /abc
    disallow: /abd
    disallow: /abcde
  checks:
    - { url: /abc, expect: disallow }
    - { url: /abd, expect: disallow }
    - { url: /abcd, expect: disallow }
    - { url: /ab, expect: allow }
    - { url: /abe, expect: allow }

- id: short-rule-behind-near-miss
  title: A short rule still matches when a longer one fails late
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
    allow: /a/b/c/d
  checks:
    - { url: /a/b/c/x, expect: disallow }
    - { url: /a/b/c/, expect: disallow }
    - { url: /a/b/c/d, expect: allow, clause: most-octets }

- id: sorted-neighbour-misses
  title: The matching rule need not be the URL's neighbour in sorted order
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
    allow: /ab
    allow: /ac
  checks:
    - { url: /ad, expect: disallow }
    - { url: /aa, expect: disallow }
    - { url: /ac, expect: allow, clause: most-octets }

- id: allow-alone
  title: An allow does not close what it leaves out
  clause: no-match
  robots: |
    user-agent: *
    allow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }
    - { url: /, expect: allow }

- id: unmatched-is-allowed
  title: A URL that neither kind of rule matches is allowed
  clause: no-match
  robots: |
    user-agent: *
    disallow: /a
    allow: /b
  checks:
    - { url: /c, expect: allow }
    - { url: /, expect: allow }
    - { url: /a, expect: disallow, clause: match-rules }

- id: upper-case-pattern
  title: Capitals in a pattern match only capitals
  clause: path-case
  source: crawler-commons/crawler-commons#68
  robots: |
    user-agent: *
    disallow: /Vault
  checks:
    - { url: /Vault, expect: disallow, clause: prefix-match }
    - { url: /vault, expect: allow }
    - { url: /VAULT, expect: allow }

- id: lower-case-pattern
  title: A lower-case pattern does not match capitals
  clause: path-case
  robots: |
    user-agent: *
    disallow: /vault
  checks:
    - { url: /vault, expect: disallow, clause: prefix-match }
    - { url: /Vault, expect: allow }
    - { url: /vaulT, expect: allow }

- id: allow-case
  title: An allow is matched with regard to case
  clause: path-case
  robots: |
    user-agent: *
    disallow: /
    allow: /Open
  checks:
    - { url: /Open, expect: allow, clause: most-octets }
    - { url: /open, expect: disallow }

- id: rules-differ-in-case
  title: Rules that differ only in case are different rules
  clause: path-case
  robots: |
    user-agent: *
    disallow: /a
    allow: /A
    disallow: /B
    allow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /B, expect: disallow }
    - { url: /A, expect: allow }
    - { url: /b, expect: allow }

- id: query-case
  title: The query is matched with regard to case
  clause: path-case
  robots: |
    user-agent: *
    disallow: /a?id=X
  checks:
    - { url: "/a?id=X", expect: disallow, clause: match-rules }
    - { url: "/a?id=x", expect: allow }
    - { url: "/a?ID=X", expect: allow }

- id: non-ascii-case
  title: Letters outside ASCII are matched with regard to case
  clause: path-case
  robots: |
    user-agent: *
    disallow: /É
  checks:
    - { url: /%C3%89, expect: disallow, clause: non-ascii }
    - { url: /%C3%A9, expect: allow }

- id: query-prefix
  title: A pattern may end inside the query
  clause: match-rules
  source: yasserg/crawler4j#256
  robots: |
    user-agent: *
    disallow: /list?page
  checks:
    - { url: "/list?page=2", expect: disallow }
    - { url: "/list?pages", expect: disallow }
    - { url: /list, expect: allow }
    - { url: "/list?size=2&page=2", expect: allow }

- id: query-on-root
  title: A pattern may name a query on the root path
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /?s=
  checks:
    - { url: "/?s=term", expect: disallow }
    - { url: /, expect: allow }
    - { url: "/a?s=term", expect: allow }

- id: allow-with-query
  title: An allow may open one query of a closed path
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
    allow: /a?open=1
  checks:
    - { url: "/a?open=1", expect: allow }
    - { url: /a, expect: disallow }
    - { url: "/a?open=0", expect: disallow }

- id: empty-disallow
  title: An empty disallow closes nothing
  clause: empty-pattern
  source: TurnerSoftware/RobotsExclusionTools#71
  robots: |
    user-agent: *
    disallow:
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: blank-disallow
  title: A disallow with only white space or a comment after the colon closes nothing
  clause: empty-pattern
  robots: "user-agent: *\ndisallow: \t\ndisallow: # /a\ndisallow:#/b\n"
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }

- id: empty-allow
  title: An empty allow neither opens nor closes anything
  clause: empty-pattern
  robots: |
    user-agent: *
    allow:
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: empty-disallow-first
  title: An empty disallow does not cancel the rules after it
  clause: empty-pattern
  robots: |
    user-agent: *
    disallow:
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: empty-disallow-last
  title: An empty disallow does not cancel the rules before it
  clause: empty-pattern
  robots: |
    user-agent: *
    disallow: /a
    disallow:
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: empty-disallow-against-root
  title: An empty disallow is not an allow for /
  clause: empty-pattern
  robots: |
    user-agent: *
    disallow: /
    disallow:
  checks:
    - { url: /, expect: disallow }
    - { url: /a, expect: disallow }

- id: index-html-opens-only-itself
  title: An allow for index.html does not open its directory
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /
    allow: /d/index.html
  checks:
    - { url: /d/, expect: disallow, google: allow, tags: [disputed] }
    - { url: /d/index.html, expect: allow, clause: most-octets }
    - { url: /d/other, expect: disallow }
    - { url: /d, expect: disallow }

- id: index-htm-at-root
  title: An allow for /index.htm does not open the root
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /
    allow: /index.htm
  checks:
    - { url: /, expect: disallow, google: allow, tags: [disputed] }
    - { url: /index.htm, expect: allow, clause: most-octets }
    - { url: /a, expect: disallow }

- id: index-html-lookalike
  title: An allow whose last segment only starts with index.htm does not open its directory
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /
    allow: /d/index.htmlx?q
  checks:
    - { url: /d/, expect: disallow, google: allow, tags: [disputed] }
    - { url: "/d/index.htmlx?q", expect: allow, clause: most-octets }

- id: index-html-against-exact
  title: An allow for index.html does not cancel a disallow of exactly its directory
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /d/$
    allow: /d/index.html
  checks:
    - { url: /d/, expect: disallow, google: allow, tags: [disputed] }
    - { url: /d/index.html, expect: allow }

- id: index-html-after-star
  title: An allow for index.html under a * does not open the directories
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /
    allow: /*/index.html
  checks:
    - { url: /d/, expect: disallow, google: allow, tags: [disputed] }
    - { url: /d/index.html, expect: allow, clause: most-octets }

- id: index-html-against-longer
  title: An allow for index.html does not outweigh a wildcard disallow of its directory
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /*a*/b/
    allow: /a/b/index.html
  checks:
    - { url: /a/b/, expect: disallow }
    - { url: /a/b/index.html, expect: allow, clause: most-octets }

- id: other-index-names
  title: An allow for index.php, or with index.html in mid-path, does not open a directory
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /
    allow: /a/index.php
    allow: /b/index.html/c
    allow: /d/myindex.html
  checks:
    - { url: /a/, expect: disallow }
    - { url: /b/, expect: disallow }
    - { url: /d/, expect: disallow }
    - { url: /a/index.php, expect: allow, clause: most-octets }

- id: index-html-closes-only-itself
  title: A disallow for index.html does not close its directory
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /d/index.html
  checks:
    - { url: /d/, expect: allow }
    - { url: /d/index.html, expect: disallow, clause: prefix-match }

- id: index-html-suffix-closes-only-itself
  title: A disallow for a name that only ends in index.html does not close the rest of that name
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /siteindex.html
  checks:
    - { url: /site, expect: allow }
    - { url: /siteindex.html, expect: disallow, clause: prefix-match }

- id: index-html-after-star-closes-only-itself
  title: A disallow for every index.html does not close the site
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /*index.html
  checks:
    - { url: /a, expect: allow }
    - { url: /a/index.html, expect: disallow, clause: star }

- id: exact-folder-not-index
  title: A rule for exactly a directory does not match its index.html
  clause: no-index-alias
  robots: |
    user-agent: *
    disallow: /d/$
  checks:
    - { url: /d/index.html, expect: allow }
    - { url: /d/, expect: disallow, clause: end-anchor }

- id: robots-txt-under-root
  title: /robots.txt is allowed when the whole site is closed
  clause: robots-txt-allowed
  source: scrapy/protego#84
  robots: |
    user-agent: *
    disallow: /
  checks:
    - { url: /robots.txt, expect: allow, google: disallow }
    - { url: /other.txt, expect: disallow }

- id: robots-txt-under-prefix
  title: /robots.txt is allowed under a prefix in the crawler's own group
  clause: robots-txt-allowed
  robots: |
    user-agent: foobot
    disallow: /r
  checks:
    - { url: /robots.txt, expect: allow, google: disallow }
    - { url: /readme.txt, expect: disallow }

- id: robots-txt-under-wildcard
  title: /robots.txt is allowed under a rule for every .txt
  clause: robots-txt-allowed
  robots: |
    user-agent: *
    disallow: /*.txt$
  checks:
    - { url: /robots.txt, expect: allow, google: disallow }
    - { url: /humans.txt, expect: disallow }

- id: robots-txt-lookalikes
  title: Only /robots.txt itself is exempt
  clause: robots-txt-allowed
  robots: |
    user-agent: *
    disallow: /
  checks:
    - { url: /robots.txt.bak, expect: disallow }
    - { url: /robots.txt/, expect: disallow }
    - { url: /robots.txt;a, expect: disallow }
    - { url: /a/robots.txt, expect: disallow }
    - { url: /robots.tx, expect: disallow }
    - { url: /robots-txt, expect: disallow }
    - { url: "/a?b=/robots.txt", expect: disallow }
    - { url: /ROBOTS.TXT, expect: disallow, clause: path-case }

- id: robots-txt-named
  title: A rule that names /robots.txt
  clause: robots-txt-reach
  robots: |
    user-agent: *
    disallow: /robots.txt
  checks:
    - { url: /robots.txt, expect: either, google: disallow }
    - { url: /robots.txt.bak, expect: disallow, clause: prefix-match }

- id: robots-txt-with-query
  title: /robots.txt with a query, when the whole site is closed
  clause: robots-txt-reach
  robots: |
    user-agent: *
    disallow: /
  checks:
    - { url: "/robots.txt?x", expect: either, google: disallow }

- id: robots-txt-escaped
  title: /robots.txt with an escaped letter, when the whole site is closed
  clause: robots-txt-reach
  robots: |
    user-agent: *
    disallow: /
  checks:
    - { url: /%72obots.txt, expect: either, google: disallow, tags: [raw-url] }

- id: pattern-like-bracketed-host
  title: A pattern that starts with //[ is a path, and leaves the other rules in force
  clause: pattern-characters
  source: repcheck diagnose urllib
  robots: |
    user-agent: *
    disallow: //[
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
