# Which of several matching rules decides.

# The URI is corrected as erratum 7124 proposes; as printed, only the allow matches it.
- id: rfc-longest-match
  title: The longer of two matching rules decides
  clause: most-octets
  source: RFC 9309, section 5.2
  tags: [rfc-example]
  robots: |
    User-Agent: foobot
    Allow: /example/page/
    Disallow: /example/page/disallowed.gif
  checks:
    - { url: /example/page/disallowed.gif, expect: disallow }
    - { url: /example/page/disallow.gif, expect: allow }
    - { url: /example/page/, expect: allow }

- id: longer-allow-wins
  title: A longer allow overrides a shorter disallow
  clause: most-octets
  source: Google, order of precedence for rules
  tags: [google-example]
  robots: |
    user-agent: *
    allow: /p
    disallow: /
  checks:
    - { url: /page, expect: allow }
    - { url: /other, expect: disallow }

- id: google-tie
  title: Allow wins over the same disallow after it
  clause: tie-identical
  source: Google, order of precedence for rules
  tags: [google-example]
  robots: |
    user-agent: *
    allow: /folder
    disallow: /folder
  checks:
    - { url: /folder/page, expect: allow }
    - { url: /folder, expect: allow }

- id: google-longer-wildcard
  title: A wildcard disallow that is longer by its * overrides an allow
  clause: pattern-length
  source: Google, order of precedence for rules
  tags: [google-example]
  robots: |
    user-agent: *
    allow: /page
    disallow: /*.htm
  checks:
    - { url: /page.htm, expect: disallow }
    - { url: /page, expect: allow, clause: no-match }

- id: google-wildcard-tie
  title: Allow wins over a wildcard disallow of the same length
  clause: tie-equal-length
  source: Google, order of precedence for rules
  tags: [google-example]
  robots: |
    user-agent: *
    allow: /page
    disallow: /*.ph
  checks:
    - { url: /page.php5, expect: allow }
    - { url: /other.php5, expect: disallow, clause: star }

# The allow is longer if $ counts, and wins the tie if it does not.
- id: google-root-only
  title: An allow for exactly the root opens the root alone
  clause: tie-equal-length
  source: Google, order of precedence for rules
  tags: [google-example]
  robots: |
    user-agent: *
    allow: /$
    disallow: /
  checks:
    - { url: /, expect: allow }
    - { url: /page.htm, expect: disallow, clause: end-anchor }

- id: longer-allow-last
  title: A longer allow wins when it comes last
  clause: most-octets
  source: python/cpython#83368
  robots: |
    user-agent: *
    disallow: /shop
    allow: /shop/open
  checks:
    - { url: /shop/open/a, expect: allow }
    - { url: /shop/till, expect: disallow }

- id: longer-allow-first
  title: A longer allow wins when it comes first
  clause: most-octets
  source: spatie/robots-txt#52
  robots: |
    user-agent: *
    allow: /en
    disallow: /
  checks:
    - { url: /en/a, expect: allow }
    - { url: /fr/a, expect: disallow }

- id: longer-disallow-last
  title: A longer disallow wins when it comes last
  clause: most-octets
  source: crawler-commons/crawler-commons@af74ccf
  robots: |
    user-agent: *
    allow: /shop
    disallow: /shop/till
  checks:
    - { url: /shop/till/a, expect: disallow }
    - { url: /shop/open, expect: allow }

- id: longer-disallow-first
  title: A longer disallow wins when it comes first
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /shop/till
    allow: /shop
  checks:
    - { url: /shop/till/a, expect: disallow }
    - { url: /shop/open, expect: allow }

- id: allow-root-is-not-final
  title: An allow for / does not open what a longer rule closes
  clause: most-octets
  robots: |
    user-agent: *
    allow: /
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: one-octet-longer
  title: One more octet is enough to win
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a
    disallow: /ab
    allow: /abc
  checks:
    - { url: /ab, expect: disallow }
    - { url: /abd, expect: disallow }
    - { url: /abc, expect: allow }
    - { url: /ac, expect: allow }

- id: final-slash-counts
  title: A final slash adds to a pattern's length
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a
    disallow: /a/
    disallow: /b
    allow: /b/
  checks:
    - { url: /a/x, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /b/x, expect: allow }

- id: nested-short-to-long
  title: Three nested rules, from shortest to longest
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a
    allow: /a/b
    disallow: /a/b/c
  checks:
    - { url: /a/x, expect: disallow }
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/x, expect: allow }

- id: nested-long-to-short
  title: Three nested rules, from longest to shortest
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a/b/c
    allow: /a/b
    disallow: /a
  checks:
    - { url: /a/x, expect: disallow }
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/x, expect: allow }

- id: nested-middle-first
  title: "Three nested rules: middle, shortest, longest"
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a/b
    disallow: /a
    disallow: /a/b/c
  checks:
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/x, expect: allow }

- id: nested-middle-last
  title: "Three nested rules: longest, shortest, middle"
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a/b/c
    disallow: /a
    allow: /a/b
  checks:
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/x, expect: allow }

- id: nested-longest-between
  title: "Three nested rules: shortest, longest, middle"
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a
    disallow: /a/b/c
    allow: /a/b
  checks:
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/x, expect: allow }

- id: nested-shortest-last
  title: "Three nested rules: middle, longest, shortest"
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a/b
    disallow: /a/b/c
    disallow: /a
  checks:
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/x, expect: allow }

- id: longest-allow-of-several
  title: The longest matching allow is compared, not the first or the last
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a
    allow: /a/b/c
    allow: /
    disallow: /a/b
  checks:
    - { url: /a/b/c, expect: allow }
    - { url: /a/b/x, expect: disallow }

- id: five-levels
  title: Rules may alternate to any depth
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a/b
    disallow: /a/b/c/d/e
    disallow: /a
    allow: /a/b/c/d
    disallow: /a/b/c
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/c/d/e, expect: disallow }
    - { url: /a/b, expect: allow }
    - { url: /a/b/c/d, expect: allow }

- id: longer-rule-must-match
  title: A longer rule that does not match plays no part
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a
    allow: /a/long/path
    allow: /b
    disallow: /b/long/path
  checks:
    - { url: /a/long, expect: disallow }
    - { url: /b/long, expect: allow }

- id: rules-are-not-votes
  title: Several short rules do not outweigh one long rule
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /
    disallow: /a
    disallow: /a/
    disallow: /a/b
    allow: /a/bc
  checks:
    - { url: /a/bc, expect: allow }
    - { url: /a/bd, expect: disallow }

- id: length-is-a-number
  title: A length of 10 is more than a length of 9
  clause: most-octets
  robots: |
    user-agent: *
    allow: /12345678
    disallow: /123456789
  checks:
    - { url: /123456789, expect: disallow }
    - { url: /12345678, expect: allow }

- id: key-adds-no-length
  title: The key is not part of a rule's length
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a
    allow: /ab
  checks:
    - { url: /ab, expect: allow }
    - { url: /ac, expect: disallow }

- id: query-adds-length
  title: The query adds to a pattern's length
  clause: most-octets
  robots: |
    user-agent: *
    allow: /search
    disallow: /search?q=
    allow: /search?q=help
  checks:
    - { url: "/search?q=a", expect: disallow }
    - { url: /search, expect: allow }
    - { url: "/search?q=help", expect: allow }

- id: literal-allow-over-wildcard
  title: A longer literal allow beats a wildcard disallow
  clause: most-octets
  source: samclarke/robots-parser@42f76f1
  robots: |
    user-agent: *
    disallow: /d*s
    allow: /docs/open
  checks:
    - { url: /docs/open, expect: allow }
    - { url: /docs/other, expect: disallow }

- id: literal-disallow-over-wildcard
  title: A longer literal disallow beats a wildcard allow
  clause: most-octets
  robots: |
    user-agent: *
    allow: /d*s
    disallow: /docs/hidden
  checks:
    - { url: /docs/hidden, expect: disallow }
    - { url: /docs/other, expect: allow }

- id: wildcard-allow-over-literal
  title: A longer wildcard allow beats a literal disallow
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a/
    allow: /a/*/open
  checks:
    - { url: /a/b/open, expect: allow }
    - { url: /a/b/other, expect: disallow }

- id: wildcard-disallow-over-literal
  title: A longer wildcard disallow beats a literal allow
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a/
    disallow: /a/*/closed
  checks:
    - { url: /a/b/closed, expect: disallow }
    - { url: /a/b/other, expect: allow }

- id: longer-of-two-wildcards
  title: The longer of two wildcard rules decides
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /*.js
    allow: /*.json
    disallow: /*.jsonp
  checks:
    - { url: /a.js, expect: disallow }
    - { url: /a.jsonp, expect: disallow }
    - { url: /a.json, expect: allow }

- id: short-prefix-long-pattern
  title: Length is the whole pattern's, not that of the text before the first *
  clause: most-octets
  robots: |
    user-agent: *
    allow: /abc
    disallow: /*/private
  checks:
    - { url: /abc/private, expect: disallow }
    - { url: /abc/public, expect: allow }

- id: all-pieces-add-length
  title: Length is the whole pattern's, not that of its longest piece
  clause: most-octets
  robots: |
    user-agent: *
    allow: /abcde
    disallow: /ab*fg*hi*jk
  checks:
    - { url: /abcdefghijk, expect: disallow }
    - { url: /abcdefghi, expect: allow }

- id: anchored-allow-over-prefix
  title: A longer allow with $ opens one URL of a closed folder
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a/
    allow: /a/page$
  checks:
    - { url: /a/page, expect: allow }
    - { url: /a/page2, expect: disallow }

- id: anchored-disallow-over-prefix
  title: A longer disallow with $ closes one URL of an open folder
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a/
    disallow: /a/page$
  checks:
    - { url: /a/page, expect: disallow }
    - { url: /a/page2, expect: allow }

- id: failed-anchor-has-no-weight
  title: A long rule whose $ fails leaves the decision to a shorter one
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /a
    allow: /a/*.html$
  checks:
    - { url: "/a/b.html?c", expect: disallow }
    - { url: /a/b.html, expect: allow }

- id: alphabetical-order-irrelevant
  title: Length decides, not the alphabetical order of the patterns
  clause: most-octets
  robots: |
    user-agent: *
    allow: /z
    disallow: /*zzzz
    disallow: /a
    allow: /*aaaa
  checks:
    - { url: /z/zzzz, expect: disallow }
    - { url: /a/b, expect: disallow }
    - { url: /a/aaaa, expect: allow }

- id: query-allow-over-any-query
  title: A longer allow opens one query when all queries are closed
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /*?
    allow: /*?page=
  checks:
    - { url: "/a?page=2", expect: allow }
    - { url: "/a?sort=up", expect: disallow }

- id: final-star-covers-nothing
  title: The text that a final * covers does not count for a disallow
  clause: pattern-length
  source: samclarke/robots-parser@42f76f1
  robots: |
    user-agent: *
    disallow: /d*
    allow: /docs/open
  checks:
    - { url: /docs/open, expect: allow }
    - { url: /docs/open/a/b, expect: allow }
    - { url: /docs/other, expect: disallow, clause: star }

- id: final-star-allow-covers-nothing
  title: The text that a final * covers does not count for an allow
  clause: pattern-length
  robots: |
    user-agent: *
    allow: /a*
    disallow: /abcd
  checks:
    - { url: /abcdef, expect: disallow }
    - { url: /abc, expect: allow, clause: star }

- id: inner-star-covers-nothing
  title: The text that an inner * covers does not count for a disallow
  clause: pattern-length
  robots: |
    user-agent: *
    allow: /page
    disallow: /*m
  checks:
    - { url: /page.htm, expect: allow }
    - { url: /other.htm, expect: disallow, clause: star }

- id: inner-star-allow-covers-nothing
  title: The text that an inner * covers does not count for an allow
  clause: pattern-length
  robots: |
    user-agent: *
    disallow: /private/
    allow: /*.css
  checks:
    - { url: /private/a.css, expect: disallow }
    - { url: /public/a.css, expect: allow, clause: star }

- id: anchored-suffix-is-not-longest
  title: A short pattern with $ does not win by reaching the end of the URL
  clause: pattern-length
  robots: |
    user-agent: *
    disallow: /*.pdf$
    allow: /downloads/
  checks:
    - { url: /downloads/a.pdf, expect: allow }
    - { url: /other/a.pdf, expect: disallow, clause: end-anchor }

- id: anchored-allow-is-not-longest
  title: A short allow with $ does not open a folder with a longer name
  clause: pattern-length
  robots: |
    user-agent: *
    allow: /*.js$
    disallow: /internal/
  checks:
    - { url: /internal/a.js, expect: disallow }
    - { url: /other/a.js, expect: allow, clause: end-anchor }

- id: root-star-loses
  title: The pattern /* loses to any rule with a longer pattern
  clause: pattern-length
  robots: |
    user-agent: *
    disallow: /*
    allow: /open
  checks:
    - { url: /open/a, expect: allow }
    - { url: /other, expect: disallow, clause: star }

- id: allow-root-star-loses
  title: An allow for /* does not open what a longer rule closes
  clause: pattern-length
  robots: |
    user-agent: *
    allow: /*
    disallow: /closed
  checks:
    - { url: /closed/a, expect: disallow }
    - { url: /other, expect: allow, clause: star }

- id: earlier-longer-piece-wins
  title: Of two wildcard rules the longer wins, though the other matches further along
  clause: pattern-length
  robots: |
    user-agent: *
    disallow: /*/private/
    allow: /*.png
  checks:
    - { url: /a/private/b.png, expect: disallow }
    - { url: /a/public/b.png, expect: allow, clause: star }

- id: inner-star-counts-one
  title: An inner * counts as one octet, even where it matches nothing
  clause: pattern-length
  robots: |
    user-agent: *
    allow: /abc
    disallow: /a*bc
  checks:
    - { url: /abc, expect: disallow }
    - { url: /ab, expect: allow, clause: no-match }

- id: inner-star-counts-only-one
  title: An inner * counts as no more than one octet
  clause: tie-equal-length
  robots: |
    user-agent: *
    allow: /abcd
    disallow: /a*cd
  checks:
    - { url: /abcd, expect: allow }
    - { url: /axcd, expect: disallow, clause: star }

- id: each-inner-star-counts
  title: Each inner * adds one octet
  clause: pattern-length
  robots: |
    user-agent: *
    allow: /abcd
    disallow: /a*b*c
  checks:
    - { url: /abcd, expect: disallow }
    - { url: /acd, expect: allow, clause: no-match }

- id: more-stars-is-not-longer
  title: A pattern does not win by having more stars
  clause: pattern-length
  robots: |
    user-agent: *
    disallow: /*a*c
    allow: /abcdefg
  checks:
    - { url: /abcdefgc, expect: allow }
    - { url: /abc, expect: disallow, clause: star }

- id: dot-counts-one
  title: A dot counts one octet, not the two of its escaped form in a regular expression
  clause: pattern-length
  robots: |
    user-agent: *
    disallow: /*a.b.c.d
    allow: /x/a.b.c.d/
  checks:
    - { url: /x/a.b.c.d/, expect: allow }
    - { url: /y/a.b.c.d/, expect: disallow, clause: star }

- id: depth-is-not-length
  title: Octets are counted, not segments
  clause: pattern-length
  robots: |
    user-agent: *
    disallow: /a/b/c/
    allow: /*longfilename
  checks:
    - { url: /a/b/c/longfilename, expect: allow }
    - { url: /a/b/c/other, expect: disallow, clause: prefix-match }

- id: leading-star-competes
  title: A pattern that starts with * competes by its length
  clause: leading-star
  robots: |
    user-agent: *
    disallow: */private/
    allow: /a
    allow: /b/private/open
  checks:
    - { url: /a/private/x, expect: disallow }
    - { url: /b/private/open, expect: allow }

- id: bare-star-loses
  title: A disallow of * loses to a longer allow
  clause: leading-star
  robots: |
    user-agent: *
    disallow: *
    allow: /open
  checks:
    - { url: /open/a, expect: allow }
    - { url: /other, expect: disallow }

- id: tie-disallow-first
  title: Allow wins over the same disallow before it
  clause: tie-identical
  source: samclarke/robots-parser@c1fd2ff
  robots: |
    user-agent: *
    disallow: /same
    allow: /same
    disallow: /other
  checks:
    - { url: /same, expect: allow }
    - { url: /same/a, expect: allow }
    - { url: /other, expect: disallow, clause: prefix-match }

- id: tie-at-root
  title: Allow wins when both rules are /
  clause: tie-identical
  robots: |
    user-agent: *
    disallow: /
    allow: /
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: tie-allow-between
  title: Allow wins from between two copies of the disallow
  clause: tie-identical
  robots: |
    user-agent: *
    disallow: /a
    allow: /a
    disallow: /a
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow, clause: prefix-match }

- id: tie-same-wildcards
  title: Allow wins over the same wildcard pattern, in either order
  clause: tie-identical
  robots: |
    user-agent: *
    disallow: /*.gif
    allow: /*.gif
    allow: /*.png
    disallow: /*.png
  checks:
    - { url: /a.gif, expect: allow }
    - { url: /a.png, expect: allow }

- id: tie-same-anchored
  title: Allow wins over the same pattern with $, in either order
  clause: tie-identical
  robots: |
    user-agent: *
    disallow: /a$
    allow: /a$
    allow: /b$
    disallow: /b$
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }

- id: tie-across-groups
  title: Allow wins a tie between merged groups, in either order
  clause: tie-identical
  robots: |
    user-agent: foobot
    disallow: /a
    allow: /b

    user-agent: foobot
    allow: /a
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }

- id: tie-loses-to-longer
  title: A tie between short rules does not stop a longer disallow
  clause: most-octets
  robots: |
    user-agent: *
    allow: /a
    disallow: /a
    disallow: /a/b
  checks:
    - { url: /a/b, expect: disallow }
    - { url: /a/c, expect: allow, clause: tie-identical }

- id: tie-different-wildcards
  title: Allow wins between different wildcard patterns of one length, when it comes last
  clause: tie-equal-length
  robots: |
    user-agent: *
    disallow: /*b*d
    allow: /*a*c
  checks:
    - { url: /abcd, expect: allow }
    - { url: /bd, expect: disallow, clause: star }

- id: tie-different-wildcards-allow-first
  title: Allow wins between different wildcard patterns of one length, when it comes first
  clause: tie-equal-length
  robots: |
    user-agent: *
    allow: /a*c
    disallow: /*bc
  checks:
    - { url: /abc, expect: allow }
    - { url: /xbc, expect: disallow, clause: star }

- id: tie-wildcard-allow
  title: A wildcard allow wins over a literal disallow of the same length
  clause: tie-equal-length
  robots: |
    user-agent: *
    disallow: /abc
    allow: /a*c
  checks:
    - { url: /abc, expect: allow }

- id: duplicate-disallow
  title: A repeated disallow does not outweigh a longer allow
  clause: duplicate-rules
  robots: |
    user-agent: *
    disallow: /a
    disallow: /a
    disallow: /a
    allow: /ab
  checks:
    - { url: /ab, expect: allow }
    - { url: /ac, expect: disallow }

- id: duplicate-allow
  title: A repeated allow does not outweigh a longer disallow
  clause: duplicate-rules
  robots: |
    user-agent: *
    allow: /a
    allow: /a
    disallow: /ab
    allow: /a
  checks:
    - { url: /ab, expect: disallow }
    - { url: /ac, expect: allow }

- id: covered-rule-still-counts
  title: A rule that a shorter one of its kind covers is not a duplicate
  clause: duplicate-rules
  robots: |
    user-agent: *
    disallow: /
    disallow: /a/b
    allow: /a
  checks:
    - { url: /a/b, expect: disallow }
    - { url: /a/c, expect: allow }

- id: final-star-length
  title: A disallow that is longer only by a final *
  clause: special-length
  robots: |
    user-agent: *
    allow: /a
    disallow: /a*
  checks:
    - { url: /ab, expect: either, google: disallow }

- id: root-star-length
  title: A disallow of /* against an allow of /
  clause: special-length
  robots: |
    user-agent: *
    allow: /
    disallow: /*
  checks:
    - { url: /a, expect: either, google: disallow }

- id: final-star-allow-length
  title: An allow that ties only if its final * counts
  clause: special-length
  robots: |
    user-agent: *
    allow: /a*
    disallow: /ab
  checks:
    - { url: /ab, expect: either, google: allow }

- id: dollar-length
  title: A disallow that is longer only by its $
  clause: special-length
  robots: |
    user-agent: *
    allow: /a
    disallow: /a$
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /ab, expect: allow, clause: end-anchor }

- id: dollar-allow-length
  title: An allow that ties only if its $ counts
  clause: special-length
  robots: |
    user-agent: *
    allow: /*c$
    disallow: /abc
  checks:
    - { url: /abc, expect: either, google: allow }

- id: star-run-length
  title: A disallow that is longer only by a run of stars
  clause: special-length
  robots: |
    user-agent: *
    allow: /abcd
    disallow: /a****d
  checks:
    - { url: /abcd, expect: either, google: disallow }

- id: final-star-run-length
  title: A disallow that is longer only by a final run of stars
  clause: special-length
  robots: |
    user-agent: *
    allow: /abc
    disallow: /a****
  checks:
    - { url: /abc, expect: either, google: disallow }

- id: non-ascii-length
  title: A raw non-ASCII allow that is the longer only once it is escaped
  clause: escaped-length
  robots: |
    user-agent: *
    allow: /é
    disallow: /*xyz
  checks:
    - { url: /%C3%A9xyz, expect: either, google: allow }

- id: non-ascii-length-against-escape
  title: A raw character against an escaped prefix of it
  clause: escaped-length
  robots: |
    user-agent: *
    allow: /ツ
    disallow: /%E3%83
  checks:
    - { url: /%E3%83%84, expect: either, google: allow }

- id: unreserved-escape-length
  title: A disallow that is the longer only before it is decoded
  clause: escaped-length
  robots: |
    user-agent: *
    allow: /ab
    disallow: /%61
  checks:
    - { url: /ab, expect: either, google: allow }

- id: reserved-length
  title: An allow that is the longer only once its colon is escaped
  clause: escaped-length
  robots: |
    user-agent: *
    allow: /*:
    disallow: /abc
  checks:
    - { url: "/abc:", expect: either, google: disallow }

- id: octets-not-characters
  title: A non-ASCII character counts by its octets, raw or escaped, and not as one
  clause: pattern-length
  robots: |
    user-agent: *
    allow: /*abcd
    disallow: /ツツツ
  checks:
    - { url: /%E3%83%84%E3%83%84%E3%83%84abcd, expect: disallow }
    - { url: /abcd, expect: allow, clause: star }

- id: non-ascii-nesting
  title: Nested non-ASCII rules compete like any others
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /é
    allow: /é/ツ
    disallow: /é/ツ/ü
  checks:
    - { url: /%C3%A9/a, expect: disallow }
    - { url: /%C3%A9/%E3%83%84/%C3%BC, expect: disallow }
    - { url: /%C3%A9/%E3%83%84/a, expect: allow }

- id: tie-across-spellings
  title: An escaped allow wins over the same disallow written raw
  clause: tie-equal-length
  robots: |
    user-agent: *
    disallow: /é
    allow: /%C3%A9
  checks:
    - { url: /%C3%A9, expect: allow }

- id: query-escapes-beyond-the-rules
  title: Escapes in a query that no pattern reaches leave the longest match in force
  clause: most-octets
  robots: |
    user-agent: *
    allow: /
    disallow: /private/
  checks:
    - { url: "/private/login?next=https%3A%2F%2Fexample.com%2F%3Fq%3D1", expect: disallow }

- id: tie-across-star-groups
  title: Allow wins a tie between two groups for *
  clause: merge-star-groups
  robots: |
    user-agent: *
    disallow: /a
    allow: /b

    user-agent: *
    allow: /a
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }

- id: same-text-with-and-without-dollar
  title: An allow with a $ does not replace the disallow that lacks it
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /*.php
    allow: /*.php$
  checks:
    - { url: /a.php5, expect: disallow }
    - { url: "/a.php?x", expect: disallow }
