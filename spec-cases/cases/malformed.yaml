# Lines outside the grammar. What such a line means is open; the well-formed lines around it still apply.

- id: junk-between-rules
  title: A line of prose between rules is skipped
  clause: parseable-rules
  robots: |
    user-agent: *
    disallow: /a
    please do not crawl too fast
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: junk-before-groups
  title: A line of prose before the first group is skipped
  clause: parseable-rules
  robots: |
    Robots file for example.com
    user-agent: *
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: junk-between-agents
  title: A line of dashes between user-agent lines is skipped
  clause: parseable-rules
  robots: |
    user-agent: foobot
    --------
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: junk-keeps-groups-apart
  title: A junk line does not join two groups
  clause: parseable-rules
  robots: |
    user-agent: foobot
    disallow: /a
    ========
    user-agent: barbot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: lines-without-key
  title: Lines with a colon and no key are skipped
  clause: parseable-rules
  robots: |
    user-agent: *
    :
    : /b
    :::
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: one-character-lines
  title: Lines of one character are skipped
  clause: parseable-rules
  robots: |
    user-agent: *
    d
    *
    $
    %
    é
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: many-bad-lines
  title: A parser does not give up after many bad lines
  clause: parseable-rules
  robots:
    - "user-agent: *\n"
    - { text: "not a rule at all\n", repeat: 200 }
    - "disallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: html-page
  title: An HTML page has no rules
  clause: parseable-rules
  source: ropensci/robotstxt#16
  robots: |
    <!DOCTYPE html>
    <html><head><title>Not found</title>
    <style>body { color: red }</style></head>
    <body><a href="https://example.com/">Home</a></body></html>
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: rules-inside-html
  title: Well-formed lines inside an HTML page apply
  clause: parseable-rules
  source: ropensci/robotstxt#16
  robots: |
    <html><body><pre>
    user-agent: *
    disallow: /a
    </pre></body></html>
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: binary-before-rules
  title: Binary junk on a line of its own is skipped
  clause: parseable-rules
  robots: { escaped: '\x01\x02\x7F\x80\xFE\xFF\x1B\nuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: misspelt-disallow
  title: The misspellings of disallow that Google's library accepts
  clause: misspelt-key
  source: crawler-commons/crawler-commons@7ae8617
  robots: |
    user-agent: *
    dissallow: /a
    dissalow: /b
    disalow: /c
    diasllow: /d
    Disallaw: /e
    disallow: /f
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, expect: either, google: disallow }
    - { url: /c, expect: either, google: disallow }
    - { url: /d, expect: either, google: disallow }
    - { url: /e, expect: either, google: disallow }
    - { url: /f, expect: disallow, clause: parseable-rules }

- id: other-misspelt-disallow
  title: Misspellings of disallow that Google's library ignores
  clause: misspelt-key
  robots: |
    user-agent: *
    dis-allow: /a
    disallo: /b
    disallow: /c
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, expect: either, google: allow }
    - { url: /c, expect: disallow, clause: parseable-rules }

- id: misspelt-allow
  title: A misspelt allow
  clause: misspelt-key
  robots: |
    user-agent: *
    disallow: /a
    alow: /a/b
  checks:
    - { url: /a/b, expect: either, google: disallow }
    - { url: /a/c, expect: disallow, clause: parseable-rules }

- id: agent-key-without-hyphen
  title: The key useragent
  clause: misspelt-key
  robots: |
    useragent: foobot
    disallow: /a

    user-agent: barbot
    disallow: /b
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, agent: barbot, expect: disallow, clause: parseable-rules }

- id: agent-key-with-space
  title: The key user agent
  clause: misspelt-key
  robots: |
    User Agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: disallow }

- id: agent-key-with-underscore
  title: The key user_agent
  clause: misspelt-key
  robots: |
    user_agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: allow }

- id: misspelt-agent-after-rules
  title: A misspelt user-agent key after rules
  clause: misspelt-key
  robots: |
    user-agent: foobot
    disallow: /a
    useragent: barbot
    disallow: /b
  checks:
    - { url: /b, expect: either, google: allow }
    - { url: /a, expect: disallow, clause: parseable-rules }

- id: misspelt-sitemap
  title: A misspelt sitemap key changes no verdict
  clause: other-records
  robots: |
    user-agent: foobot
    site-map: https://example.com/s.xml
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: space-for-colon
  title: A space in place of a disallow's colon
  clause: missing-colon
  robots: |
    user-agent: *
    disallow /a
    disallow: /b
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, expect: disallow, clause: parseable-rules }

- id: tab-for-colon
  title: A tab, or a run of white space, in place of the colon
  clause: missing-colon
  source: scrapy/protego, changelog of 0.7.0
  robots: "user-agent: *\ndisallow\t/a\n  disallow \t /b  # note\n"
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, expect: either, google: disallow }

- id: allow-without-colon
  title: An allow with no colon
  clause: missing-colon
  robots: |
    user-agent: *
    disallow: /a
    allow /a/b
  checks:
    - { url: /a/b, expect: either, google: allow }
    - { url: /a/c, expect: disallow, clause: parseable-rules }

- id: agent-without-colon
  title: A user-agent line with no colon
  clause: missing-colon
  robots: |
    user-agent foobot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: disallow }

- id: no-colon-three-words
  title: No colon, and more than two words
  clause: missing-colon
  robots: |
    user-agent: *
    disallow /a b
  checks:
    - { url: /a%20b, expect: either, google: allow }

- id: no-colon-three-words-between-agents
  title: No colon and more than two words, between user-agent lines
  clause: missing-colon
  robots: |
    user-agent: foobot
    disallow /a b
    user-agent: barbot
    disallow: /c
  checks:
    - { url: /c, expect: either, google: disallow }

- id: no-colon-but-one-in-pattern
  title: No colon after the key, but one in the pattern
  clause: missing-colon
  robots: |
    user-agent: *
    disallow /a:b
  checks:
    - { url: "/a:b", expect: either, google: allow }

- id: no-colon-but-path-after-one
  title: No colon after the key, and a path after a colon in the pattern
  clause: missing-colon
  robots: |
    user-agent: *
    disallow /a:/b
    disallow: /c
  checks:
    - { url: /b, expect: either, google: disallow }
    - { url: /c, expect: disallow, clause: parseable-rules }

- id: key-alone
  title: A key with no colon and no value does not spoil the next line
  clause: parseable-rules
  source: samclarke/robots-parser@bad077e
  robots: |
    user-agent: *
    disallow
    allow
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow, clause: empty-pattern }

- id: two-records-on-one-line
  title: A rule on the same line as the user-agent
  clause: star-value-extra
  robots: |
    user-agent: * disallow: /a
    disallow: /b
  checks:
    - { url: /a, expect: either, google: allow, clause: missing-line-end }
    - { url: /b, expect: either, google: disallow }

- id: pattern-without-slash
  title: A pattern with no leading slash
  clause: relative-pattern
  robots: |
    user-agent: *
    disallow: a
    disallow: /b
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, expect: disallow, clause: parseable-rules }

- id: allow-without-slash
  title: An allow with no leading slash
  clause: relative-pattern
  robots: |
    user-agent: *
    disallow: /
    allow: open
  checks:
    - { url: /open, expect: either, google: disallow }
    - { url: /other, expect: disallow, clause: parseable-rules }

- id: pattern-starts-with-query
  title: A pattern that starts with ?
  clause: relative-pattern
  robots: |
    user-agent: *
    disallow: ?a=
  checks:
    - { url: "/?a=1", expect: either, google: allow }

- id: pattern-only-dollar
  title: A pattern that is only $
  clause: relative-pattern
  robots: |
    user-agent: *
    disallow: $
  checks:
    - { url: /, expect: either, google: allow }

- id: pattern-is-own-url
  title: A full URL on the same host as a pattern
  clause: relative-pattern
  robots: |
    user-agent: *
    disallow: https://example.com/a
  checks:
    - { url: /a, expect: either, google: allow }

- id: pattern-is-foreign-url
  title: A full URL on another host does not close this site
  clause: foreign-url-pattern
  source: scrapy/protego#4
  robots: |
    user-agent: *
    disallow: https://other.example.com/
    disallow: /a
  checks:
    - { url: /page, expect: allow }
    - { url: /a, expect: disallow, clause: parseable-rules }

- id: bad-pattern-between-agents
  title: A rule with no leading slash between user-agent lines
  clause: malformed-rule-boundary
  robots: |
    user-agent: foobot
    disallow: x
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: parseable-rules }

- id: misspelt-rule-between-agents
  title: A misspelt rule between user-agent lines
  clause: malformed-rule-boundary
  robots: |
    user-agent: foobot
    disalow: /x
    user-agent: barbot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: allow }

- id: space-in-pattern
  title: A space inside a pattern
  clause: space-in-pattern
  robots: |
    user-agent: *
    disallow: /a b
    disallow: /c
  checks:
    - { url: /a%20b, expect: either, google: allow }
    - { url: /a, expect: either, google: allow }
    - { url: /c, expect: disallow, clause: parseable-rules }

- id: two-patterns-on-one-line
  title: Two patterns on one line
  clause: space-in-pattern
  robots: |
    user-agent: *
    disallow: /a /b
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, expect: either, google: allow }

- id: nul-in-pattern
  title: A NUL inside a pattern
  clause: control-characters
  robots: { escaped: 'user-agent: *\ndisallow: /a\0b\ndisallow: /c\n' }
  checks:
    - { url: /ax, expect: either, google: disallow }
    - { url: /a%00b, expect: either, google: disallow }
    - { url: /c, expect: disallow, clause: parseable-rules }

- id: nul-before-key
  title: A NUL before a key
  clause: control-characters
  robots: { escaped: 'user-agent: *\n\0disallow: /a\n' }
  checks:
    - { url: /a, expect: either, google: allow }

- id: nul-after-token
  title: A NUL after a product token
  clause: control-characters
  robots: { escaped: 'user-agent: foobot\0\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: either, google: disallow }

- id: nul-line
  title: A NUL on a line of its own does not end the file
  clause: parseable-rules
  robots: { escaped: 'user-agent: *\n\0\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: nul-in-comment
  title: A NUL in a comment does not end the file
  clause: parseable-rules
  robots: { escaped: '# a\0b\nuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: nul-padding
  title: NULs after the last line do no harm
  clause: parseable-rules
  robots:
    - "user-agent: *\ndisallow: /a\n"
    - { escaped: '\0', repeat: 64 }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: form-feed-as-space
  title: VT and FF where white space may stand
  clause: control-characters
  robots: { escaped: 'user-agent: *\n\x0Cdisallow: /a\ndisallow:\x0B/b\ndisallow: /c\x0C\ndisallow: /d\x0B\ndisallow: /e\n' }
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, expect: either, google: disallow }
    - { url: /c, expect: either, google: disallow }
    - { url: /d, expect: either, google: disallow }
    - { url: /e, expect: disallow, clause: parseable-rules }

- id: form-feed-in-comment
  title: VT or FF between a comment and a rule
  clause: control-characters
  robots: { escaped: 'user-agent: *\n# note\x0Cdisallow: /a\n# note\x0Bdisallow: /b\n' }
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, expect: either, google: allow }

- id: control-lines
  title: A form feed or Ctrl-Z on a line of its own ends neither the group nor the file
  clause: parseable-rules
  robots: { escaped: 'user-agent: *\n\x0C\ndisallow: /a\n\x1A\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: no-break-space-before-pattern
  title: A no-break space before a pattern
  clause: control-characters
  robots: { escaped: 'user-agent: *\ndisallow:\xC2\xA0/a\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, expect: disallow, clause: parseable-rules }

- id: two-thirds-of-a-bom
  title: The first two octets of a byte order mark
  clause: stray-bom
  robots: { escaped: '\xEF\xBBuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: either, google: disallow }

- id: one-third-of-a-bom
  title: The first octet of a byte order mark
  clause: stray-bom
  robots: { escaped: '\xEFuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: either, google: disallow }

- id: corrupt-bom
  title: A byte order mark with its middle octet missing
  clause: stray-bom
  robots: { escaped: '\xEF\xBFuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: either, google: allow }

- id: second-bom
  title: Two byte order marks
  clause: stray-bom
  robots: { escaped: '\xEF\xBB\xBF\xEF\xBB\xBFuser-agent: *\ndisallow: /a\n\nuser-agent: barbot\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, agent: barbot, expect: disallow, clause: parseable-rules }

- id: bom-in-mid-file
  title: A byte order mark at the start of a later line
  clause: stray-bom
  robots: { escaped: 'user-agent: *\n\xEF\xBB\xBFdisallow: /a\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, expect: disallow, clause: parseable-rules }

- id: utf-16-little-endian
  title: A file in UTF-16, little-endian
  clause: not-utf8
  source: crawler-commons/crawler-commons@0758bd5
  robots: { escaped: '\xFF\xFEu\0s\0e\0r\0-\0a\0g\0e\0n\0t\0:\0*\0\n\0d\0i\0s\0a\0l\0l\0o\0w\0:\0/\0\n\0' }
  checks:
    - { url: /a, expect: either, google: allow }

- id: utf-16-big-endian
  title: A file in UTF-16, big-endian
  clause: not-utf8
  robots: { escaped: '\xFE\xFF\0u\0s\0e\0r\0-\0a\0g\0e\0n\0t\0:\0*\0\n\0d\0i\0s\0a\0l\0l\0o\0w\0:\0/\0\n' }
  checks:
    - { url: /a, expect: either, google: allow }

- id: latin-1-pattern
  title: A pattern in Latin-1
  clause: not-utf8
  robots: { escaped: 'user-agent: *\ndisallow: /caf\xE9\ndisallow: /b\n' }
  checks:
    - { url: /caf%E9, expect: either, google: disallow }
    - { url: /caf%C3%A9, expect: either, google: allow }
    - { url: /b, expect: disallow, clause: parseable-rules }

- id: latin-1-comment
  title: An octet that is not UTF-8, in a comment, does not lose the file
  clause: parseable-rules
  source: mwmbl/crawler-script#1
  robots: { escaped: '# caf\xE9\nuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: cut-character-before-line-end
  title: Half a character at the end of a line does not swallow the line end
  clause: parseable-rules
  robots: { escaped: 'user-agent: *\n# \xE3\x83\ndisallow: /a\n# \xF0\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: cut-character-at-end-of-file
  title: Half a character at the end of the file does not lose it
  clause: parseable-rules
  robots: { escaped: 'user-agent: *\ndisallow: /a\n# \xE3\x83' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: overlong-and-surrogate
  title: Overlong forms and surrogates in a comment do not lose the file
  clause: parseable-rules
  robots: { escaped: 'user-agent: *\n# \xED\xA0\x80 \xC0\xAF\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: bad-octet-in-other-group
  title: A rule that is not UTF-8, in another crawler's group, changes nothing
  clause: parseable-rules
  robots: { escaped: 'user-agent: barbot\ndisallow: /\xFF\ndisallow: /b\n\nuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: bom-encoded-twice
  title: A byte order mark that was encoded twice may or may not hide the first line
  clause: stray-bom
  source: vsb.org, March 2025
  robots: |
    ï»¿user-agent: *
    disallow: /a

    user-agent: barbot
    disallow: /b
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, agent: barbot, expect: disallow, clause: parseable-rules }

- id: foreign-url-keeps-its-path
  title: The path of a full URL on another host is neither closed nor opened here
  clause: foreign-url-pattern
  robots: |
    user-agent: *
    disallow: https://other.example.com/a
    disallow: /b
    allow: https://other.example.com/b/open
  checks:
    - { url: /a, expect: allow }
    - { url: /b/open, expect: disallow }

- id: foreign-host-starts-like-own
  title: A host that only starts or ends like the site's own is another host
  clause: foreign-url-pattern
  robots: |
    user-agent: *
    disallow: https://example.com.example.org/a
    disallow: https://notexample.com/b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }

- id: foreign-url-as-text
  title: A full URL on another host, against a path that spells it out
  clause: relative-pattern
  robots: |
    user-agent: *
    disallow: https://other.example.com/a
  checks:
    - { url: "/https://other.example.com/a", expect: either, google: allow }

- id: pattern-is-own-host-elsewhere
  title: A full URL on the same host, with another scheme or port
  clause: relative-pattern
  robots: |
    user-agent: *
    disallow: http://example.com/a
    disallow: https://example.com:8443/b
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, expect: either, google: allow }

- id: control-in-trailing-comment
  title: A rule with a control character in its comment
  clause: control-characters
  robots: { escaped: 'user-agent: *\ndisallow: /#\x1F\n' }
  checks:
    - { url: /, expect: either, google: disallow }

- id: control-in-comment-of-agent
  title: A user-agent line with a control character in its comment
  clause: control-characters
  robots: { escaped: 'user-agent: foobot # \x01\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, expect: allow, clause: parseable-rules }

- id: bad-octet-in-trailing-comment
  title: A rule whose comment is not UTF-8
  clause: not-utf8
  robots: { escaped: 'user-agent: *\ndisallow: /a # caf\xE9\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: either, google: disallow }
    - { url: /b, expect: disallow, clause: parseable-rules }

- id: bad-octet-opens-non-ascii-rule
  title: A non-ASCII rule in a file that is not UTF-8 elsewhere
  clause: not-utf8
  robots: { escaped: 'user-agent: *\ndisallow: /é\ndisallow: /b\n# \xF4\x80\n' }
  checks:
    - { url: /%C3%A9, expect: either, google: disallow }
    - { url: /b, expect: disallow, clause: parseable-rules }

- id: bad-octet-spares-escaped-rule
  title: A rule in escapes is ASCII, and applies in a file that is not UTF-8
  clause: parseable-rules
  robots: { escaped: 'user-agent: *\ndisallow: /%C3%A9\n# \xF4\x80\n' }
  checks:
    - { url: /%C3%A9, expect: disallow }
    - { url: /%C3%A8, expect: allow }

- id: control-spares-non-ascii-rule
  title: A control character on another line leaves a non-ASCII rule in force
  clause: parseable-rules
  robots: { escaped: 'user-agent: *\ndisallow: /é\n# \x01\n' }
  checks:
    - { url: /%C3%A9, expect: disallow }

- id: equals-sign-for-colon
  title: A user-agent line with = for its colon, and a rule with no colon
  clause: missing-colon
  robots: |
    user-agent=foobot
    disallow /
  checks:
    - { url: /, expect: either, google: allow }

- id: pattern-without-slash-inside-path
  title: A pattern with no slash, against a path that holds it further on
  clause: relative-pattern
  robots: |
    user-agent: *
    disallow: b
  checks:
    - { url: /ab, expect: either, google: allow }

- id: ten-malformed-lines-about-other-paths
  title: Ten lines, each malformed in its own way, do not touch a rule about another path
  clause: parseable-rules
  robots:
    - "user-agent: *\ndisallow: /private\n"
    - "disalow: /q1\nalow: /q2\nallow /q3\ndisallow=/q4\nallow: q5\nallow: /q6 /q6\n"
    - { escaped: 'allow: /q7\0\n\x0Callow: /q8\nallow: /q9\xFF\n\xEF\xBB\xBFallow: /q10\n' }
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: rare-misspelt-disallow
  title: Further misspellings of disallow that crawler-commons accepts
  clause: misspelt-key
  robots: |
    user-agent: *
    desallow: /a
    dssalow: /b
    dsallow: /c
    diallow: /d
    disallows: /e
    disllow: /f
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: /b, expect: either, google: allow }
    - { url: /c, expect: either, google: allow }
    - { url: /d, expect: either, google: allow }
    - { url: /e, expect: either, google: disallow }
    - { url: /f, expect: either, google: allow }

- id: rare-misspelt-allow
  title: Further misspellings of allow
  clause: misspelt-key
  robots: |
    user-agent: *
    disallow: /a
    allaw: /a/b
    allows: /a/c
  checks:
    - { url: /a/b, expect: either, google: disallow }
    - { url: /a/c, expect: either, google: allow }

- id: agent-key-useg-agent
  title: The key useg-agent, which crawler-commons accepts
  clause: misspelt-key
  robots: |
    useg-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: allow }

- id: agent-key-ser-agent
  title: The key ser-agent, which crawler-commons accepts
  clause: misspelt-key
  robots: |
    ser-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: allow }

- id: agent-key-users-agent
  title: The key users-agent, which crawler-commons accepts
  clause: misspelt-key
  robots: |
    users-agent: foobot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: allow }

- id: agent-key-user-agents
  title: The key user-agents, which crawler-commons accepts
  clause: misspelt-key
  robots: |
    user-agents: foobot
    disallow: /a
  checks:
    - { url: /a, expect: either, google: disallow }

- id: misspelt-keys-without-colon
  title: Keys that are misspelt and have no colon
  clause: missing-colon
  robots: |
    user agent foobot
    disalow /a
  checks:
    - { url: /a, expect: either, google: allow }

- id: capitalised-keys-without-colon
  title: Keys in capitals that have no colon
  clause: missing-colon
  robots: |
    USER-AGENT *
    Disallow /A
  checks:
    - { url: /A, expect: either, google: disallow }
    - { url: /b, expect: allow, clause: parseable-rules }
