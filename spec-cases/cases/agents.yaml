# Which group a crawler obeys.

- id: rfc-product-token
  title: A crawler finds the group with its product token
  clause: agent-match
  source: RFC 9309, Figure 1
  tags: [rfc-example]
  robots: |
    user-agent: ExampleBot
    disallow: /a
  agent: ExampleBot
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: rfc-star-fallback
  title: A crawler with no group of its own obeys the * group
  clause: star-fallback
  source: RFC 9309, Figure 3
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /foo
    disallow: /bar

    user-agent: BazBot
    disallow: /baz
  agent: ExampleBot
  checks:
    - { url: /foo, expect: disallow }
    - { url: /bar, expect: disallow }
    - { url: /baz, expect: allow }

- id: google-includes
  title: One crawler is let into a directory that is closed to the rest
  clause: star-fallback
  source: Google, introductory example
  tags: [google-example]
  robots: |
    User-agent: *
    Disallow: /includes/

    User-agent: Googlebot
    Allow: /includes/
  checks:
    - { url: /includes/a.css, agent: Googlebot, expect: allow }
    - { url: /includes/a.css, expect: disallow }
    - { url: /page, expect: allow }

- id: google-choice-of-group
  title: Each crawler takes the one group that names it, or else *
  clause: agent-match
  source: Google, order of precedence for user agents
  tags: [google-example]
  robots: |
    user-agent: googlebot-news
    disallow: /one

    user-agent: *
    disallow: /two

    user-agent: googlebot
    disallow: /three
  checks:
    - { url: /one, agent: googlebot-news, expect: disallow }
    - { url: /two, agent: googlebot-news, expect: allow, clause: star-fallback }
    - { url: /three, agent: googlebot-news, expect: allow, clause: whole-token }
    - { url: /one, agent: googlebot, expect: allow, clause: whole-token }
    - { url: /two, agent: googlebot, expect: allow, clause: star-fallback }
    - { url: /three, agent: googlebot, expect: disallow }
    - { url: /two, agent: Storebot-Google, expect: disallow, clause: star-fallback }
    - { url: /three, agent: Storebot-Google, expect: allow }
    - { url: /two, agent: otherbot, expect: disallow, clause: star-fallback }

- id: google-agent-version
  title: A version after the token in the file
  clause: agent-value-extra
  source: Google, order of precedence for user agents
  tags: [google-example]
  robots: |
    user-agent: googlebot/1.2
    disallow: /
  checks:
    - { url: /a, agent: googlebot, expect: either, google: disallow }

- id: google-agent-star
  title: A * after the token in the file
  clause: agent-value-extra
  source: Google, order of precedence for user agents
  tags: [google-example]
  robots: |
    user-agent: googlebot*
    disallow: /
  checks:
    - { url: /a, agent: googlebot, expect: either, google: disallow }

- id: agent-upper-in-file
  title: A token in capitals in the file names a lower-case crawler
  clause: agent-match
  robots: |
    user-agent: FOOBOT
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: agent-upper-in-caller
  title: A crawler with capitals in its token finds a lower-case group
  clause: agent-match
  source: crawler-commons/crawler-commons#453
  robots: |
    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a, agent: FooBot, expect: disallow }
    - { url: /a, agent: FOOBOT, expect: disallow }
    - { url: /b, agent: FooBot, expect: allow }

- id: agent-mixed-case
  title: Case is ignored on both sides at once
  clause: agent-match
  robots: |
    user-agent: *
    disallow: /b

    user-agent: fOObOT
    disallow: /a
  agent: FooBot
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: agent-whole-alphabet
  title: Case is ignored for every letter from A to Z
  clause: agent-match
  robots: |
    user-agent: ABCDEFGHIJKLMNOPQRSTUVWXYZ
    disallow: /a
  checks:
    - { url: /a, agent: abcdefghijklmnopqrstuvwxyz, expect: disallow }
    - { url: /a, agent: abcdefghijklmnopqrstuvwxyy, expect: allow }

- id: agent-one-letter-off
  title: A token that differs in one letter is another crawler
  clause: agent-match
  robots: |
    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /a, agent: goobot, expect: allow }
    - { url: /a, agent: foobox, expect: allow }
    - { url: /a, agent: fooxot, expect: allow }

- id: agent-with-hyphen
  title: A hyphen is part of the token
  clause: agent-token
  robots: |
    user-agent: foo-bot
    disallow: /a
  checks:
    - { url: /a, agent: foo-bot, expect: disallow }
    - { url: /a, agent: foo-bar, expect: allow }
    - { url: /a, agent: bar-bot, expect: allow }

- id: agent-with-underscore
  title: An underscore is part of the token
  clause: agent-token
  robots: |
    user-agent: foo_bot
    disallow: /a
  checks:
    - { url: /a, agent: foo_bot, expect: disallow }
    - { url: /a, agent: foo_bar, expect: allow }

- id: hyphen-is-not-underscore
  title: A hyphen, an underscore and neither make three different tokens
  clause: agent-token
  robots: |
    user-agent: foo-bot
    disallow: /a

    user-agent: foo_bot
    disallow: /b
  checks:
    - { url: /b, agent: foo-bot, expect: allow }
    - { url: /a, agent: foo_bot, expect: allow }
    - { url: /b, agent: foo_bot, expect: disallow }
    - { url: /a, expect: allow }

- id: agent-edge-punctuation
  title: A token may start and end with a hyphen or underscore
  clause: agent-token
  robots: |
    user-agent: _foo-
    disallow: /a

    user-agent: -bar_
    disallow: /b
  checks:
    - { url: /a, agent: _foo-, expect: disallow }
    - { url: /b, agent: _foo-, expect: allow }
    - { url: /b, agent: "-bar_", expect: disallow }

- id: agent-one-letter
  title: A token may be one letter
  clause: agent-token
  robots: |
    user-agent: x
    disallow: /a
  checks:
    - { url: /a, agent: x, expect: disallow }
    - { url: /a, agent: "y", expect: allow }

- id: agent-named-like-a-key
  title: A token may be spelt like a key
  clause: agent-token
  robots: |
    user-agent: disallow
    disallow: /a

    user-agent: sitemap
    disallow: /b

    user-agent: user-agent
    disallow: /c
  checks:
    - { url: /a, agent: disallow, expect: disallow }
    - { url: /b, agent: sitemap, expect: disallow }
    - { url: /c, agent: user-agent, expect: disallow }
    - { url: /a, agent: user-agent, expect: allow }

- id: group-named-like-a-property
  title: A group may be named like a built-in property of a dictionary
  clause: agent-token
  robots: |
    user-agent: __proto__
    disallow: /a

    user-agent: constructor
    disallow: /b

    user-agent: *
    disallow: /c
  checks:
    - { url: /a, agent: __proto__, expect: disallow }
    - { url: /b, agent: constructor, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /c, expect: disallow }

- id: caller-named-like-a-property
  title: A crawler named like a built-in property of a dictionary gets the * group
  clause: star-fallback
  robots: |
    user-agent: *
    disallow: /a
  agent: constructor
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: own-group-after-star
  title: A crawler's own group replaces a * group that comes first
  clause: star-fallback
  robots: |
    user-agent: *
    disallow: /a

    user-agent: foobot
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }
    - { url: /b, agent: barbot, expect: allow }

- id: own-group-before-star
  title: A crawler's own group replaces a * group that comes later
  clause: star-fallback
  robots: |
    user-agent: foobot
    disallow: /b

    user-agent: *
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }
    - { url: /a, agent: barbot, expect: disallow }

- id: own-group-between-stars
  title: A crawler's own group replaces * groups on both sides
  clause: star-fallback
  robots: |
    user-agent: *
    disallow: /a

    user-agent: foobot
    disallow: /b

    user-agent: *
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /c, expect: allow }
    - { url: /b, expect: disallow }

- id: star-allow-not-inherited
  title: A longer allow in the * group does not open what the crawler's own group closes
  clause: star-fallback
  robots: |
    user-agent: *
    allow: /a/b

    user-agent: foobot
    disallow: /a
  checks:
    - { url: /a/b, expect: disallow }
    - { url: /a/b, agent: barbot, expect: allow }

- id: star-disallow-not-inherited
  title: A longer disallow in the * group does not close what the crawler's own group opens
  clause: star-fallback
  robots: |
    user-agent: foobot
    allow: /a

    user-agent: *
    disallow: /a/b
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/b, agent: barbot, expect: disallow }

- id: own-group-only-allows
  title: A group with only an allow that does not match still replaces the * group
  clause: star-fallback
  robots: |
    user-agent: *
    disallow: /

    user-agent: foobot
    allow: /a
  checks:
    - { url: /b, expect: allow }
    - { url: /b, agent: barbot, expect: disallow }

- id: own-group-only-empty-rule
  title: A last group with only an empty disallow still replaces the * group
  clause: empty-pattern
  robots: |
    user-agent: *
    disallow: /

    user-agent: foobot
    disallow:
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: star-fallback }

- id: named-late-in-run
  title: Being named anywhere in a run replaces the * group
  clause: star-fallback
  robots: |
    user-agent: *
    disallow: /a

    user-agent: barbot
    user-agent: foobot
    user-agent: bazbot
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: star-after-other-groups
  title: The * group is found after several other groups
  clause: star-fallback
  robots: |
    user-agent: barbot
    disallow: /a

    user-agent: bazbot
    disallow: /b

    user-agent: *
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }
    - { url: /c, expect: disallow }

- id: only-other-groups
  title: Rules for other crawlers do not apply
  clause: no-group
  source: janreges/siteone-crawler#64
  robots: |
    user-agent: barbot
    disallow: /

    user-agent: bazbot
    disallow: /a
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: agent-match }

- id: token-in-other-places
  title: A token in a comment or a path names no crawler
  clause: no-group
  robots: |
    user-agent: barbot # not foobot
    disallow: /foobot
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /foobot, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: agent-match }

- id: group-is-prefix-of-token
  title: A group does not name a crawler whose token merely starts with its value
  clause: whole-token
  source: crawler-commons/crawler-commons#192
  robots: |
    user-agent: foo
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: foo, expect: disallow, clause: agent-match }

- id: group-is-inside-token
  title: A group does not name a crawler whose token merely contains its value
  clause: whole-token
  source: scrapy/protego#65
  robots: |
    user-agent: bot
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: robotic, expect: allow }
    - { url: /a, agent: bot, expect: disallow, clause: agent-match }

- id: token-is-part-of-group
  title: A group does not name a crawler whose token is only part of its value
  clause: whole-token
  robots: |
    user-agent: foobot
    disallow: /b
  checks:
    - { url: /b, agent: foo, expect: allow }
    - { url: /b, agent: bot, expect: allow }
    - { url: /b, expect: disallow, clause: agent-match }

- id: group-is-first-word-of-token
  title: A group for foobot does not name foobot-news
  clause: whole-token
  robots: |
    user-agent: foobot
    disallow: /c
  checks:
    - { url: /c, agent: foobot-news, expect: allow }
    - { url: /c, agent: foobot_news, expect: allow }
    - { url: /c, agent: news-foobot, expect: allow }
    - { url: /c, expect: disallow, clause: agent-match }

- id: token-is-first-word-of-group
  title: Groups for foobot-news and foobot_images do not name foobot
  clause: whole-token
  robots: |
    user-agent: foobot-news
    disallow: /a

    user-agent: foobot_images
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }
    - { url: /a, agent: foobot-news, expect: disallow, clause: agent-match }

- id: near-miss-falls-to-star
  title: A group with a similar name does not keep a crawler from the * group
  clause: whole-token
  robots: |
    user-agent: foo
    disallow: /a

    user-agent: foobots
    disallow: /b

    user-agent: *
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }
    - { url: /c, expect: disallow }

- id: shorter-name-first
  title: A group with a shorter name, listed first, does not hide the crawler's own
  clause: whole-token
  robots: |
    user-agent: foo
    disallow: /a

    user-agent: foobot
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow, clause: agent-match }

- id: several-partial-names
  title: Of several groups with names that the token starts with, none applies
  clause: whole-token
  robots: |
    user-agent: fo
    disallow: /a

    user-agent: foo
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }
    - { url: /b, agent: foo, expect: disallow, clause: agent-match }

- id: agent-version
  title: A token with a version, beside a * group
  clause: agent-value-extra
  source: andreburgaud/robotspy#209
  robots: |
    user-agent: foobot/2
    disallow: /a

    user-agent: *
    disallow: /b
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, expect: either, google: allow }
    - { url: /b, agent: barbot, expect: disallow, clause: star-fallback }

- id: agent-second-word
  title: A token followed by a space and another word
  clause: agent-value-extra
  source: ai-robots-txt/ai.robots.txt#242
  robots: |
    user-agent: foobot archiver
    disallow: /
  checks:
    - { url: /a, expect: either, google: disallow }

- id: agent-then-digit
  title: A token followed by digits
  clause: agent-value-extra
  robots: |
    user-agent: MJ12bot
    disallow: /
  checks:
    - { url: /a, agent: MJ, expect: either, google: disallow }

- id: agent-then-dot
  title: A token followed by a dot
  clause: agent-value-extra
  robots: |
    user-agent: foobot.example
    disallow: /
  checks:
    - { url: /a, expect: either, google: disallow }

- id: agent-comma-list
  title: Two tokens with a comma between them
  clause: agent-list
  robots: |
    user-agent: foobot, barbot
    disallow: /
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /a, agent: barbot, expect: either, google: allow }

- id: star-then-word
  title: A * followed by a space and a word
  clause: star-value-extra
  robots: |
    user-agent: * foo
    disallow: /
  checks:
    - { url: /a, expect: either, google: disallow }

- id: star-then-tab
  title: A * followed by a tab and a word
  clause: star-value-extra
  robots: "user-agent: *\tbar\ndisallow: /\n"
  checks:
    - { url: /a, expect: either, google: disallow }

- id: star-then-letters
  title: A * followed at once by letters
  clause: star-value-extra
  robots: |
    user-agent: *bot
    disallow: /
  checks:
    - { url: /a, expect: either, google: allow }

- id: caller-with-digit
  title: A crawler with digits in its name, and a group that spells it
  clause: caller-token-extra
  source: google/robotstxt#46
  robots: |
    user-agent: mj12bot
    disallow: /
  checks:
    - { url: /a, agent: mj12bot, expect: either, google: allow }

- id: caller-with-space
  title: A crawler with a space in its name, and a group that spells it
  clause: caller-token-extra
  robots: |
    user-agent: foo bar
    disallow: /
  checks:
    - { url: /a, agent: "foo bar", expect: either, google: allow }

- id: caller-with-version
  title: A crawler that passes its version along with its token
  clause: caller-token-extra
  robots: |
    user-agent: foobot
    disallow: /
  checks:
    - { url: /a, agent: foobot/2.1, expect: either, google: allow }

- id: unrelated-comma-list
  title: A list of other crawlers does not apply to everyone
  clause: unrelated-agent
  source: crawler-commons/crawler-commons@6fe3770
  robots: |
    user-agent: barbot
    user-agent: onebot, twobot
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: shared-rules }

- id: unrelated-version
  title: Another crawler's token with a version or a * names only that crawler
  clause: unrelated-agent
  robots: |
    user-agent: barbot
    user-agent: bazbot/2.1
    user-agent: qux*
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: shared-rules }

- id: unrelated-empty-value
  title: An empty user-agent value names no crawler
  clause: unrelated-agent
  source: samclarke/robots-parser@bad077e
  robots: |
    user-agent: barbot
    user-agent:
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: shared-rules }

- id: unrelated-digits-only
  title: A value with no token at its start names no crawler
  clause: unrelated-agent
  robots: |
    user-agent: barbot
    user-agent: 008
    user-agent: /1.0
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: shared-rules }

- id: unrelated-regex-value
  title: A user-agent value is not a regular expression
  clause: unrelated-agent
  robots: |
    user-agent: barbot
    user-agent: .+
    user-agent: [a-z]+
    user-agent: Spider (compatible
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: shared-rules }

- id: unrelated-non-ascii
  title: A value in another script names no crawler
  clause: unrelated-agent
  robots: |
    user-agent: barbot
    user-agent: Яндекс
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: shared-rules }

- id: unrelated-keeps-star
  title: A value outside the grammar does not keep a crawler from the * group
  clause: unrelated-agent
  robots: |
    user-agent: barbot
    user-agent: 9spider
    disallow: /a

    user-agent: *
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: empty-agent-before-star
  title: An empty user-agent line does not spoil the * line after it
  clause: parseable-rules
  source: samclarke/robots-parser@bad077e
  robots: |
    user-agent:
    user-agent: *
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: one-letter-token-after-star
  title: A product token of one letter finds its own group, though a group for * comes first
  clause: star-fallback
  source: repcheck diagnose protego, temoto
  robots: |
    user-agent: *
    disallow: /a

    user-agent: f
    disallow: /b
  agent: f
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: two-values-after-star
  title: Two user-agent values with more text after *, of which either may count alone
  clause: star-value-extra
  robots: |
    user-agent: **
    allow: /
    user-agent: */
    disallow: /
  checks:
    - { url: /, expect: either, google: allow }

- id: space-inside-token
  title: Two words that would join into the crawler's token do not name it
  clause: whole-token
  robots: |
    user-agent: foo bot
    disallow: /a
  checks:
    - { url: /a, expect: allow }

- id: tab-inside-token-keeps-star
  title: A value with a tab inside the crawler's token leaves it with the group for *
  clause: whole-token
  robots: { escaped: 'user-agent: foo\tbot\ndisallow: /a\n\nuser-agent: *\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: agents-do-not-join
  title: Two user-agent lines do not join into the crawler's token
  clause: whole-token
  robots: |
    user-agent: foo
    user-agent: bot
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: bot, expect: disallow, clause: shared-rules }

- id: agent-then-star
  title: A token followed by a *
  clause: agent-value-extra
  robots: |
    user-agent: foobot*
    disallow: /a

    user-agent: *
    disallow: /b
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, expect: either, google: allow }

- id: caller-with-whole-header
  title: A crawler that passes its whole User-Agent header, as Scrapy does
  clause: caller-token-extra
  robots: |
    user-agent: foobot
    disallow: /a

    user-agent: *
    disallow: /b
  checks:
    - { url: /a, agent: "Mozilla/5.0 (compatible; Foobot/2.1; +https://foobot.example/about)", expect: either, google: allow }
    - { url: /a, agent: "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; FooBot/1.0; +https://example.org/bot)", expect: either, google: allow }
    - { url: /a, agent: "FooBot/2.11.2 (+https://example.org)", expect: either, google: allow }
    - { url: /a, agent: "foobot (+https://example.org)", expect: either, google: allow }
    - { url: /a, agent: "Mozilla/5.0 (Linux; Android 6.0.1) Chrome/120.0 Mobile Safari/537.36 (compatible; Foobot/2.1)", expect: either, google: allow }
    - { url: /b, agent: "Mozilla/5.0 (compatible; Foobot/2.1; +https://foobot.example/about)", expect: either, google: disallow }

- id: caller-with-header-of-two-names
  title: A whole header, and groups for two of the names in it
  clause: caller-token-extra
  robots: |
    user-agent: mozilla
    disallow: /a

    user-agent: foobot
    disallow: /b
  checks:
    - { url: /a, agent: "Mozilla/5.0 (compatible; Foobot/2.1; +https://foobot.example/about)", expect: either, google: allow }
    - { url: /b, agent: "Mozilla/5.0 (compatible; Foobot/2.1; +https://foobot.example/about)", expect: either, google: allow }

- id: caller-with-header-and-own-version
  title: A whole header, and a group that spells its name with the version
  clause: caller-token-extra
  robots: |
    user-agent: Foobot/2.1
    disallow: /a
  checks:
    - { url: /a, agent: "Mozilla/5.0 (compatible; Foobot/2.1; +https://foobot.example/about)", expect: either, google: allow }
