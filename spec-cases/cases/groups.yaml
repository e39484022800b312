# Where a group starts and ends, and how groups are combined.

# Section 5.1 says that every .gif is restricted, but /publications/ is the longer rule.
- id: rfc-simple-star
  title: "The RFC's simple example: a crawler with no group of its own"
  clause: star-fallback
  source: RFC 9309, section 5.1
  tags: [rfc-example]
  robots: |
    User-Agent: *
    Disallow: *.gif$
    Disallow: /example/
    Allow: /publications/

    User-Agent: foobot
    Disallow:/
    Allow:/example/page.html
    Allow:/example/allowed.gif

    User-Agent: barbot
    User-Agent: bazbot
    Disallow: /example/page.html

    User-Agent: quxbot
  agent: otherbot
  checks:
    - { url: /example/page.html, expect: disallow }
    - { url: /publications/paper.html, expect: allow }
    - { url: /other, expect: allow }
    - { url: /images/a.gif, expect: disallow, clause: leading-star }
    - { url: /publications/a.gif, expect: allow, clause: pattern-length }

- id: rfc-simple-named
  title: "The RFC's simple example: crawlers with a group of their own"
  clause: group-structure
  source: RFC 9309, section 5.1
  tags: [rfc-example]
  robots: |
    User-Agent: *
    Disallow: *.gif$
    Disallow: /example/
    Allow: /publications/

    User-Agent: foobot
    Disallow:/
    Allow:/example/page.html
    Allow:/example/allowed.gif

    User-Agent: barbot
    User-Agent: bazbot
    Disallow: /example/page.html

    User-Agent: quxbot
  checks:
    - { url: /example/page.html, expect: allow, clause: most-octets }
    - { url: /example/allowed.gif, expect: allow, clause: most-octets }
    - { url: /example/other.html, expect: disallow }
    - { url: /publications/paper.html, expect: disallow }
    - { url: /example/page.html, agent: barbot, expect: disallow, clause: shared-rules }
    - { url: /example/other.html, agent: barbot, expect: allow }
    - { url: /example/page.html, agent: bazbot, expect: disallow, clause: shared-rules }
    - { url: /images/a.gif, agent: bazbot, expect: allow }
    - { url: /example/page.html, agent: quxbot, expect: allow, clause: empty-last-group }
    - { url: /images/a.gif, agent: quxbot, expect: allow, clause: empty-last-group }

- id: rfc-merge
  title: Two groups for one crawler are merged
  clause: merge-groups
  source: RFC 9309, Figure 2
  tags: [rfc-example]
  robots: |
    user-agent: ExampleBot
    disallow: /foo
    disallow: /bar

    user-agent: ExampleBot
    disallow: /baz
  agent: ExampleBot
  checks:
    - { url: /foo, expect: disallow }
    - { url: /bar, expect: disallow }
    - { url: /baz, expect: disallow }
    - { url: /qux, expect: allow }

- id: google-four-groups
  title: Four groups, one shared and one without rules
  clause: group-structure
  source: Google, grouping of lines and rules
  tags: [google-example]
  robots: |
    user-agent: a
    disallow: /c

    user-agent: b
    disallow: /d

    user-agent: e
    user-agent: f
    disallow: /g

    user-agent: h
  checks:
    - { url: /c, agent: a, expect: disallow }
    - { url: /d, agent: a, expect: allow }
    - { url: /d, agent: b, expect: disallow }
    - { url: /g, agent: b, expect: allow }
    - { url: /g, agent: e, expect: disallow, clause: shared-rules }
    - { url: /g, agent: f, expect: disallow, clause: shared-rules }
    - { url: /c, agent: f, expect: allow }
    - { url: /g, agent: h, expect: allow, clause: empty-last-group }

- id: google-merge
  title: Groups for one crawler are merged, and the * group between them is not
  clause: merge-groups
  source: Google, order of precedence for user agents
  tags: [google-example]
  robots: |
    user-agent: googlebot-news
    disallow: /fish

    user-agent: *
    disallow: /carrots

    user-agent: googlebot-news
    disallow: /shrimp
  agent: googlebot-news
  checks:
    - { url: /fish, expect: disallow }
    - { url: /shrimp, expect: disallow }
    - { url: /carrots, expect: allow, clause: star-fallback }

- id: next-agent-ends-group
  title: A user-agent line after a rule starts a new group, with no blank line needed
  clause: group-structure
  robots: |
    user-agent: foobot
    disallow: /a
    user-agent: barbot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: allow }
    - { url: /b, agent: barbot, expect: disallow }

- id: allow-ends-agents
  title: An allow line ends the run of user-agent lines, as a disallow does
  clause: group-structure
  robots: |
    user-agent: foobot
    allow: /a
    user-agent: barbot
    disallow: /
  checks:
    - { url: /b, expect: allow }
    - { url: /b, agent: barbot, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }

- id: middle-group
  title: A group in the middle takes no rules from its neighbours
  clause: group-structure
  robots: |
    user-agent: barbot
    disallow: /a

    user-agent: foobot
    disallow: /b

    user-agent: bazbot
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /c, expect: allow }
    - { url: /b, expect: disallow }

- id: other-groups-allow
  title: Another crawler's allow opens nothing
  clause: group-structure
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: barbot
    allow: /a/b
  checks:
    - { url: /a/b, expect: disallow }
    - { url: /a/b, agent: barbot, expect: allow }

- id: agents-share-rules
  title: Every line of a run of user-agent lines gets the rules
  clause: shared-rules
  robots: |
    user-agent: foobot
    user-agent: barbot
    user-agent: bazbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }
    - { url: /a, agent: bazbot, expect: disallow }
    - { url: /a, agent: quxbot, expect: allow, clause: no-group }

- id: blank-between-agents
  title: A blank line between user-agent lines does not split them
  clause: shared-rules
  robots: |
    user-agent: foobot

    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: comment-between-agents
  title: A comment between user-agent lines does not split them
  clause: shared-rules
  robots: |
    user-agent: foobot
    # and also
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: agent-repeated-in-run
  title: A token that is repeated in one run gets the rules
  clause: shared-rules
  robots: |
    user-agent: foobot
    user-agent: barbot
    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: star-first-in-run
  title: A run that starts with * also serves the crawler it names
  clause: shared-rules
  robots: |
    user-agent: *
    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: star-last-in-run
  title: A run that ends with * serves every crawler
  clause: shared-rules
  robots: |
    user-agent: barbot
    user-agent: *
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: star-mid-run
  title: A * in the middle of a run serves every crawler
  clause: shared-rules
  robots: |
    user-agent: barbot
    user-agent: *
    user-agent: bazbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: blank-before-rules
  title: A blank line between the user-agent line and its rules does not end the group
  clause: blank-lines
  robots: |
    user-agent: foobot

    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: blank-between-rules
  title: A blank line between rules does not end the group
  clause: blank-lines
  robots: |
    user-agent: foobot
    disallow: /a

    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: blanks-before-allow
  title: An allow after several blank lines still belongs to the group
  clause: blank-lines
  robots: |
    user-agent: foobot
    disallow: /a



    allow: /a/b
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/c, expect: disallow }

- id: comment-between-rules
  title: A comment between rules does not end the group
  clause: blank-lines
  robots: |
    user-agent: foobot
    disallow: /a
    # more
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: rules-after-blank-stay-private
  title: Rules after a blank line do not become rules for everyone
  clause: blank-lines
  robots: |
    user-agent: barbot
    disallow: /a

    disallow: /b
  checks:
    - { url: /b, expect: allow }
    - { url: /b, agent: barbot, expect: disallow }

- id: commented-out-agent
  title: A commented-out user-agent line leaves its rules in the group above
  clause: blank-lines
  robots: |
    user-agent: foobot
    disallow: /a

    # user-agent: barbot
    disallow: /b
  checks:
    - { url: /b, expect: disallow }
    - { url: /b, agent: barbot, expect: allow }

- id: last-group-empty
  title: A last group without rules allows everything, despite the * group
  clause: empty-last-group
  robots: |
    user-agent: *
    disallow: /

    user-agent: foobot
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: star-fallback }

- id: last-group-empty-shared
  title: Every crawler of a last group without rules is free
  clause: empty-last-group
  robots: |
    user-agent: *
    disallow: /

    user-agent: foobot
    user-agent: barbot
    # nothing to keep out
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: allow }
    - { url: /a, agent: bazbot, expect: disallow, clause: star-fallback }

- id: only-agent-line
  title: A file with only a user-agent line allows everything
  clause: empty-last-group
  robots: |
    user-agent: *
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: empty-repeat-keeps-rules
  title: A last group without rules does not erase the crawler's earlier group
  clause: merge-groups
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: foobot
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: merge-across-other-group
  title: Groups for one crawler are merged across another crawler's group
  clause: merge-groups
  source: crawler-commons/crawler-commons#351
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: barbot
    disallow: /x

    user-agent: foobot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /x, expect: allow }

- id: merge-three
  title: More than two groups are merged
  clause: merge-groups
  robots: |
    user-agent: foobot
    disallow: /a
    user-agent: foobot
    disallow: /b
    user-agent: foobot
    disallow: /c
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: disallow }
    - { url: /d, expect: allow }

- id: merge-differing-case
  title: Groups are merged when their tokens differ in case
  clause: merge-groups
  robots: |
    user-agent: FooBot
    disallow: /a

    user-agent: FOOBOT
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: merge-later-allow
  title: A longer allow in a later group overrides a disallow in an earlier one
  clause: merge-groups
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: foobot
    allow: /a/b
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/c, expect: disallow }

- id: merge-earlier-allow
  title: A longer allow in an earlier group overrides a disallow in a later one
  clause: merge-groups
  robots: |
    user-agent: foobot
    allow: /a/b

    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/c, expect: disallow }

- id: merge-later-disallow
  title: A longer disallow in a later group overrides an allow in an earlier one
  clause: merge-groups
  robots: |
    user-agent: foobot
    allow: /

    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: merge-shared-then-own
  title: Merging adds nothing to a crawler that shares only the first group
  clause: merge-groups
  robots: |
    user-agent: foobot
    user-agent: barbot
    disallow: /a

    user-agent: foobot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }
    - { url: /b, agent: barbot, expect: allow }

- id: merge-own-then-shared
  title: Merging adds nothing to a crawler that shares only the second group
  clause: merge-groups
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: barbot
    user-agent: foobot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /a, agent: barbot, expect: allow }
    - { url: /b, agent: barbot, expect: disallow }

- id: merge-shared-with-star
  title: A group shared with * is merged with the crawler's own
  clause: merge-groups
  robots: |
    user-agent: *
    user-agent: foobot
    disallow: /a

    user-agent: foobot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /b, agent: barbot, expect: allow, clause: star-fallback }

- id: merge-star
  title: Two * groups are merged
  clause: merge-star-groups
  source: python/cpython#138908
  robots: |
    user-agent: *
    disallow: /a

    user-agent: *
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: merge-star-across-other-group
  title: Two * groups are merged across a named group
  clause: merge-star-groups
  robots: |
    user-agent: *
    disallow: /a

    user-agent: barbot
    disallow: /x

    user-agent: *
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /x, expect: allow, clause: group-structure }

- id: merge-star-precedence
  title: The longest rule wins across merged * groups
  clause: merge-star-groups
  robots: |
    user-agent: *
    disallow: /a

    user-agent: *
    allow: /a/b
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/c, expect: disallow }

- id: merge-star-in-run
  title: A * that shares a group with a named crawler is merged with another * group
  clause: merge-star-groups
  robots: |
    user-agent: barbot
    user-agent: *
    disallow: /a

    user-agent: *
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /b, agent: barbot, expect: allow, clause: star-fallback }

- id: rule-before-groups
  title: A disallow before the first user-agent line is ignored
  clause: rules-outside-groups
  robots: |
    disallow: /a
    user-agent: *
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow, clause: parseable-rules }

- id: allow-before-groups
  title: An allow before the first user-agent line is ignored
  clause: rules-outside-groups
  robots: |
    allow: /a/b

    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a/b, expect: disallow }
    - { url: /b, expect: allow, clause: no-match }

- id: rules-without-group
  title: A file with rules and no user-agent line restricts nothing
  clause: rules-outside-groups
  robots: |
    disallow: /
    disallow: /a
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: empty-disallow-ends-agents
  title: An empty disallow ends the run of user-agent lines
  clause: empty-rule-ends-agents
  robots: |
    user-agent: foobot
    disallow:
    user-agent: barbot
    disallow: /
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: group-structure }

- id: empty-allow-ends-agents
  title: An empty allow ends the run of user-agent lines
  clause: empty-rule-ends-agents
  robots: |
    user-agent: foobot
    allow:
    user-agent: barbot
    disallow: /
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: group-structure }

- id: empty-disallow-exempts
  title: A group with only an empty disallow exempts its crawler from the * group after it
  clause: empty-rule-ends-agents
  robots: |
    user-agent: foobot
    disallow:

    user-agent: *
    disallow: /
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: star-fallback }

- id: digit-agent-starts-group
  title: A user-agent line with digits in its value still ends the group above
  clause: malformed-agent-starts-group
  source: andreburgaud/robotspy#223
  robots: |
    user-agent: *
    disallow: /a

    user-agent: MJ12bot
    disallow: /
  checks:
    - { url: /a, expect: disallow, clause: parseable-rules }
    - { url: /b, expect: allow }

- id: tokenless-agent-starts-group
  title: A user-agent value that starts with a digit still ends the group above
  clause: malformed-agent-starts-group
  source: andreburgaud/robotspy#223
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: 360Spider
    disallow: /
  checks:
    - { url: /a, expect: disallow, clause: parseable-rules }
    - { url: /b, expect: allow }

- id: empty-agent-starts-group
  title: A user-agent line with no value still ends the group above
  clause: malformed-agent-starts-group
  source: scrapy/protego, changelog of 0.7.0
  robots: |
    user-agent: *
    disallow: /a
    user-agent:
    disallow: /
  checks:
    - { url: /a, expect: disallow, clause: parseable-rules }
    - { url: /b, expect: allow }

- id: spaced-agent-starts-group
  title: An allow under a user-agent value with spaces does not join the group above
  clause: malformed-agent-starts-group
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: Other Web Spider
    allow: /a/b
  checks:
    - { url: /a/b, expect: disallow }
    - { url: /b, expect: allow, clause: no-match }

- id: malformed-agent-in-run
  title: A user-agent value outside the grammar does not break up the run it stands in
  clause: shared-rules
  robots: |
    user-agent: foobot
    user-agent: MJ12bot
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: commented-empty-rule-ends-agents
  title: A rule with only a comment for its pattern still ends the run of user-agent lines
  clause: empty-rule-ends-agents
  robots: |
    user-agent: foobot
    disallow: # nothing
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: allow }

- id: commented-out-rule-between-agents
  title: A rule inside a comment does not end the run of user-agent lines
  clause: shared-rules
  robots: |
    user-agent: foobot
    #disallow: /b
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: merge-wildcard-precedence
  title: A pattern with * competes by length with the rules of another merged group
  clause: merge-groups
  robots: |
    user-agent: foobot
    disallow: /shop/*.pdf$

    user-agent: barbot
    allow: /

    user-agent: foobot
    allow: /shop
    allow: /shop/manuals/x.pdf
  checks:
    - { url: /shop/a.pdf, expect: disallow }
    - { url: /shop/manuals/x.pdf, expect: allow, clause: pattern-length }

- id: merge-longest-in-middle
  title: Of three merged groups, the middle one may hold the longest match
  clause: merge-groups
  robots: |
    user-agent: foobot
    allow: /a

    user-agent: foobot
    disallow: /a/b/c

    user-agent: foobot
    allow: /a/b
  checks:
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/d, expect: allow }

- id: merge-empty-rule-keeps-others
  title: An empty disallow in a later group does not clear the rules of an earlier one
  clause: empty-pattern
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: foobot
    disallow:
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: merge-skips-longer-star-rule
  title: A longer rule for *, between two merged groups, does not compete with them
  clause: star-fallback
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: *
    allow: /a/open
    disallow: /c

    user-agent: foobot
    disallow: /b
  checks:
    - { url: /a/open, expect: disallow, clause: merge-groups }
    - { url: /b, expect: disallow, clause: merge-groups }
    - { url: /c, expect: allow }

- id: merge-allow-stays-with-its-agent
  title: An allow merged in for one name does not open the path for a name that shared the first group
  clause: merge-groups
  robots: |
    user-agent: foobot
    user-agent: barbot
    disallow: /a

    user-agent: barbot
    allow: /a/b
  checks:
    - { url: /a/b, expect: disallow }
    - { url: /a/b, agent: barbot, expect: allow }
