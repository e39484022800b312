# Keys, white space, line ends and comments: files that the grammar allows, and two conventions.

- id: empty-file
  title: An empty file allows everything
  clause: empty-file
  robots: ""
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: only-blank-lines
  title: A file of blank lines allows everything
  clause: empty-file
  robots: "\n\r\n \n\t\n"
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: only-comments
  title: A file of comments allows everything
  clause: empty-file
  robots: |
    # user-agent: *
    # disallow: /
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: leading-blank-lines
  title: Blank lines and comments may come before the first group
  clause: blank-lines
  robots: "\n\n# rules\n\nuser-agent: *\ndisallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: keys-capitalised
  title: Keys with a capital first letter
  clause: key-case
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /a/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: keys-upper-case
  title: Keys in capitals
  clause: key-case
  robots: |
    USER-AGENT: *
    DISALLOW: /a
    ALLOW: /a/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: keys-mixed-case
  title: Keys in any mix of cases
  clause: key-case
  robots: |
    uSeR-aGeNt: *
    dIsAlLoW: /a
    aLLoW: /a/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: key-case-in-agent-run
  title: A run of user-agent lines holds together whatever the case of its keys
  clause: key-case
  source: samclarke/robots-parser#7
  robots: |
    User-agent: foobot
    User-Agent: barbot
    USER-AGENT: bazbot
    Disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: key-case-ends-group
  title: A user-agent key in capitals starts a new group
  clause: key-case
  robots: |
    user-agent: foobot
    DISALLOW: /a
    USER-AGENT: barbot
    disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: no-space-after-colon
  title: No space is needed after the colon
  clause: whitespace
  source: t1gor/Robots.txt-Parser-Class#93
  robots: |
    user-agent:*
    disallow:/a
    allow:/a/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: spaces-after-colon
  title: Several spaces may follow the colon
  clause: whitespace
  robots: |
    user-agent:    foobot
    disallow:    /a
    allow:    /a/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: tab-after-colon
  title: A tab may follow the colon
  clause: whitespace
  robots: "user-agent:\tfoobot\ndisallow:\t/a\nallow:\t/a/b\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: space-before-colon
  title: Spaces may come before the colon
  clause: whitespace
  robots: |
    user-agent : foobot
    disallow  : /a
    allow :/a/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: tab-before-colon
  title: A tab may come before the colon
  clause: whitespace
  robots: "user-agent\t: foobot\ndisallow\t: /a\nallow\t: /a/b\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: indented-rules
  title: An indented rule is a line of its own, not a continuation
  clause: whitespace
  robots: |
    user-agent: foobot
      disallow: /a
        allow: /a/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: tab-indented-lines
  title: Any line may be indented with a tab
  clause: whitespace
  robots: "\tuser-agent: foobot\n\tdisallow: /a\n\tallow: /a/b\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: indented-agent-ends-group
  title: An indented user-agent line starts a new group
  clause: whitespace
  robots: |
    user-agent: foobot
    disallow: /a
      user-agent: barbot
    disallow: /b
  checks:
    - { url: /b, expect: allow }
    - { url: /b, agent: barbot, expect: disallow }

- id: space-after-pattern
  title: Spaces after a pattern are not part of it
  clause: whitespace
  robots: "user-agent: *\ndisallow: /a  \nallow: /a/b \n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: tab-after-pattern
  title: A tab after a pattern is not part of it
  clause: whitespace
  robots: "user-agent: *\ndisallow: /a\t\nallow: /a/b\t\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: space-after-token
  title: Spaces and tabs after a product token are not part of it
  clause: whitespace
  robots: "user-agent: foobot \t\ndisallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: space-after-star-agent
  title: Spaces and tabs after the * of a user-agent line are not part of it
  clause: whitespace
  robots: "user-agent: * \t\ndisallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: space-after-dollar
  title: A $ followed by white space still ends the pattern
  clause: whitespace
  robots: "user-agent: *\ndisallow: /a$ \t\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /ab, expect: allow }

- id: space-adds-no-length
  title: White space around a pattern adds nothing to its length
  clause: whitespace
  robots: "user-agent: *\ndisallow:        /a        \nallow:/a/b\n"
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/c, expect: disallow }

- id: whitespace-everywhere
  title: Spaces and tabs may be mixed in every place at once
  clause: whitespace
  robots: " \t user-agent \t : \t foobot \t \n\t disallow\t :\t /a\t \n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: one-space-line
  title: A line that holds one space is a blank line
  clause: blank-lines
  source: Folyd/robotstxt#1
  robots: "user-agent: *\n \ndisallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: whitespace-lines
  title: A line of spaces and tabs ends neither a run of user-agent lines nor a group
  clause: blank-lines
  robots: "user-agent: foobot\n\t\nuser-agent: barbot\ndisallow: /a\n \t \ndisallow: /b\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: crlf-line-ends
  title: Lines may end in CRLF
  clause: line-ends
  robots: "user-agent: foobot\r\ndisallow: /a\r\nallow: /a/b\r\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: cr-line-ends
  title: Lines may end in CR alone
  clause: line-ends
  source: tomverran/robots#14
  robots: "user-agent: foobot\rdisallow: /a\rallow: /a/b\r"
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }

- id: mixed-line-ends
  title: One file may mix CRLF, LF and CR
  clause: line-ends
  robots: "user-agent: *\r\ndisallow: /a\ndisallow: /b\rdisallow: /c\r\ndisallow: /d\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: disallow }
    - { url: /d, expect: disallow }
    - { url: /e, expect: allow }

- id: lf-then-cr
  title: LF followed by CR is two line ends
  clause: line-ends
  robots: "user-agent: *\n\rdisallow: /a\n\rdisallow: /b\n\r"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: doubled-cr
  title: CR CR LF, as left by a second conversion, is two line ends
  clause: line-ends
  robots: "user-agent: *\r\r\ndisallow: /a\r\r\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: crlf-after-dollar
  title: A $ before CRLF still ends the pattern
  clause: line-ends
  robots: "user-agent: *\r\ndisallow: /a$\r\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /ab, expect: allow }

- id: cr-ends-comment
  title: A CR alone ends a comment
  clause: line-ends
  robots: "user-agent: *\n# note\rdisallow: /a\ndisallow: /b # note\rdisallow: /c\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /c, expect: disallow }
    - { url: /d, expect: allow }

- id: cr-separates-groups
  title: Groups are told apart in a file with CR line ends
  clause: line-ends
  robots: "user-agent: foobot\rdisallow: /a\r\ruser-agent: barbot\rdisallow: /b\r"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: crlf-empty-pattern
  title: An empty disallow before CRLF does not take the next line as its value
  clause: empty-pattern
  robots: "user-agent: *\r\ndisallow:\r\ndisallow: /a\r\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: backslash-does-not-continue
  title: A backslash at the end of a line does not join it to the next
  clause: line-ends
  robots: |
    user-agent: *
    # see C:\
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: nel-in-comment
  title: U+0085 does not end a comment
  clause: unicode-line-ends
  robots: { escaped: 'user-agent: *\n# note\xC2\x85disallow: /a\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: line-separator-in-comment
  title: U+2028 does not end a comment
  clause: unicode-line-ends
  robots: { escaped: 'user-agent: *\n# note\xE2\x80\xA8disallow: /a\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: paragraph-separator-in-comment
  title: U+2029 does not end a comment
  clause: unicode-line-ends
  robots: { escaped: 'user-agent: *\n# note\xE2\x80\xA9disallow: /a\ndisallow: /b\n' }
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: unicode-separators-in-pattern
  title: U+0085 and U+2028 are ordinary characters of a pattern
  clause: unicode-line-ends
  robots: { escaped: 'user-agent: *\ndisallow: /a\xC2\x85b\ndisallow: /c\xE2\x80\xA8d\n' }
  checks:
    - { url: /a%C2%85b, expect: disallow }
    - { url: /c%E2%80%A8d, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /c, expect: allow }

- id: octet-85-in-character
  title: The octet 0x85 inside a character such as Å does not end a line
  clause: unicode-line-ends
  robots: |
    user-agent: *
    # Ådisallow: /a
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: rfc-comments
  title: A comment may follow a rule or have a line of its own
  clause: comments
  source: RFC 9309, Figure 5
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /
    allow: /a # comment in line
    # comment on its own line
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: comment-after-disallow
  title: A comment after a disallow is not part of its pattern
  clause: comments
  source: samclarke/robots-parser@85bafee
  robots: |
    user-agent: *
    disallow: /a # keep out
  checks:
    - { url: /a, expect: disallow }
    - { url: /ab, expect: disallow }
    - { url: /b, expect: allow }

- id: comment-without-space
  title: No space is needed before a comment
  clause: comments
  robots: |
    user-agent: *
    disallow: /a#b
  checks:
    - { url: /a, expect: disallow }
    - { url: /ac, expect: disallow }
    - { url: /b, expect: allow }

- id: comment-after-tab
  title: A tab may come before a comment
  clause: comments
  robots: "user-agent: *\ndisallow: /a\t# keep out\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: comment-after-token
  title: A comment after a product token is not part of it
  clause: comments
  robots: |
    user-agent: foobot # ours
    user-agent: barbot#theirs
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: comment-after-star-agent
  title: A comment may follow the * of a user-agent line at once
  clause: comments
  robots: |
    user-agent: *# everyone
    disallow: /a
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: commented-out-rules
  title: A commented-out rule has no effect
  clause: comments
  robots: |
    user-agent: *
    #disallow: /a
    disallow: /b
    # allow: /b/c
  checks:
    - { url: /a, expect: allow }
    - { url: /b/c, expect: disallow }

- id: indented-comment
  title: A comment may be indented
  clause: comments
  robots: "user-agent: *\n  # disallow: /a\n\t#disallow: /b\ndisallow: /c\n"
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }
    - { url: /c, expect: disallow }

- id: comment-holds-rule
  title: A rule inside a trailing comment has no effect
  clause: comments
  robots: |
    user-agent: *
    disallow: /a # disallow: /b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: first-hash-starts-comment
  title: "The first # starts the comment, not the last"
  clause: comments
  robots: |
    user-agent: *
    disallow: /a#b#c
    ##
    disallow: /d ## note # more
  checks:
    - { url: /a, expect: disallow }
    - { url: /d, expect: disallow }
    - { url: /b, expect: allow }

- id: bare-hash
  title: "A # with nothing after it is a comment"
  clause: comments
  robots: |
    user-agent: *
    #
    disallow: /a#
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: comment-after-dollar
  title: A $ followed by a comment still ends the pattern
  clause: comments
  robots: |
    user-agent: *
    disallow: /a$ # exactly
    disallow: /b$#exactly
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /ax, expect: allow }
    - { url: /bx, expect: allow }

- id: comment-specials-inert
  title: A * or $ in a comment does not change the pattern before it
  clause: comments
  robots: |
    user-agent: *
    disallow: /a #*x$
  checks:
    - { url: /ab, expect: disallow }
    - { url: /bx, expect: allow }

- id: comment-adds-no-length
  title: A comment adds nothing to a pattern's length
  clause: comments
  robots: |
    user-agent: *
    disallow: /a # a long explanation
    allow: /a/b
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/c, expect: disallow }

- id: backslash-does-not-escape-hash
  title: "A backslash does not stop # from starting a comment"
  clause: comments
  robots: |
    user-agent: *
    # \# disallow: /a
    disallow: /b # \#
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: non-ascii-comment
  title: A comment may hold any UTF-8 text
  clause: comments
  robots: |
    # règles 規則 🤖
    user-agent: *
    disallow: /a # privé
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: other-comment-styles
  title: The comment marks of other languages are ordinary characters
  clause: pattern-characters
  robots: |
    user-agent: *
    disallow: /a//b
    disallow: /c;d
    disallow: /e/*f*/g
  checks:
    - { url: /a//b, expect: disallow }
    - { url: /c;d, expect: disallow }
    - { url: /e/f/g, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /c, expect: allow }
    - { url: /e/g, expect: allow }

- id: colon-in-pattern
  title: Only the first colon of a line divides key from value
  clause: pattern-characters
  robots: |
    user-agent: *
    disallow: /wiki/Special:Search
    disallow: /a:b:c
  checks:
    - { url: "/wiki/Special:Search", expect: disallow }
    - { url: "/a:b:c", expect: disallow }
    - { url: /wiki/Special, expect: allow }
    - { url: "/a:b", expect: allow }

- id: key-inside-pattern
  title: A pattern may contain the name of a key
  clause: pattern-characters
  robots: |
    user-agent: *
    disallow: /allow:/a
    disallow: /user-agent:barbot
    disallow: /b
  checks:
    - { url: "/allow:/a", expect: disallow }
    - { url: "/user-agent:barbot", expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /a, expect: allow }

- id: disallow-inside-allow-pattern
  title: An allow whose pattern contains the word disallow is an allow
  clause: pattern-characters
  robots: |
    user-agent: *
    disallow: /
    allow: /disallow
  checks:
    - { url: /disallow, expect: allow }
    - { url: /allow, expect: disallow }

- id: trailing-no-break-space
  title: "Only space and tab are trimmed: a final U+00A0 or U+3000 is part of the pattern"
  clause: pattern-characters
  robots: { escaped: 'user-agent: *\ndisallow: /a\xC2\xA0\ndisallow: /b\xE3\x80\x80\n' }
  checks:
    - { url: /a%C2%A0, expect: disallow }
    - { url: /b%E3%80%80, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }

- id: trailing-octet-like-space
  title: The last octet of à or Å is not trimmed as Latin-1 white space
  clause: pattern-characters
  robots: |
    user-agent: *
    disallow: /aà
    disallow: /bÅ
  checks:
    - { url: /a%C3%A0, expect: disallow }
    - { url: /b%C3%85, expect: disallow }
    - { url: /a%C3%A9, expect: allow }
    - { url: /b%C3%A9, expect: allow }

- id: bom-before-agent
  title: A byte order mark does not hide the first user-agent line
  clause: leading-bom
  source: scrapy/scrapy#6195
  robots: { escaped: '\xEF\xBB\xBFuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: bom-before-named-group
  title: A byte order mark does not send a crawler to the * group, in a file with CRLF line ends
  clause: leading-bom
  robots: { escaped: '\xEF\xBB\xBFUser-agent: foobot\r\nDisallow: /a\r\n\r\nUser-agent: *\r\nDisallow: /b\r\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: bom-before-comment
  title: The lines after a byte order mark and a comment apply
  clause: parseable-rules
  robots: { escaped: '\xEF\xBB\xBF# rules\nuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: bom-only
  title: A file that holds only a byte order mark allows everything
  clause: leading-bom
  robots: { escaped: '\xEF\xBB\xBF' }
  checks:
    - { url: /a, expect: allow }

- id: last-disallow-unterminated
  title: A last disallow counts without a line end, to its last character
  clause: final-newline
  source: chrisakroyd/robots-txt-parser@797e569
  robots: "user-agent: *\ndisallow: /ab"
  checks:
    - { url: /ab, expect: disallow }
    - { url: /ac, expect: allow }

- id: last-allow-unterminated
  title: A last allow counts without a line end
  clause: final-newline
  robots: "user-agent: *\r\ndisallow: /\r\nallow: /a$"
  checks:
    - { url: /a, expect: allow }
    - { url: /ab, expect: disallow }

- id: last-agent-unterminated
  title: A last user-agent line counts without a line end
  clause: final-newline
  robots: "user-agent: *\ndisallow: /\nuser-agent: foobot"
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: star-fallback }

- id: last-comment-unterminated
  title: A commented-out record on an unterminated last line does no harm
  clause: parseable-rules
  source: ropensci/robotstxt#60
  robots: "user-agent: *\ndisallow: /a\n\n# Sitemap: /s.xml"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: tab-and-delete-in-comment
  title: A comment may hold a tab and the octet 0x7F
  clause: comments
  robots: { escaped: 'user-agent: *\ndisallow: /a # x\ty\ndisallow: /b # x\x7Fy\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }

- id: backslash-before-first-hash
  title: "A backslash before the first # does not make it a part of the pattern"
  clause: comments
  robots: |
    user-agent: *
    disallow: /a\#b
    disallow: /c
  checks:
    - { url: /a%23b, expect: allow }
    - { url: /c, expect: disallow }

- id: backslash-before-hash-in-allow
  title: "An allow with a backslash before its # opens no path with %23"
  clause: comments
  robots: |
    user-agent: *
    disallow: /a
    allow: /a/x\#y
  checks:
    - { url: /a/x%23y, expect: disallow }

- id: cr-ends-comment-of-agent
  title: A lone CR ends the comment of a user-agent line
  clause: line-ends
  robots: { escaped: 'user-agent: foobot#ours\rdisallow: /a#x\rdisallow: /b\r' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: crlf-after-bare-hash
  title: "A # directly before CRLF takes no more than its own line"
  clause: comments
  robots: { escaped: 'user-agent: *#\r\ndisallow: /a#\r\n#\r\ndisallow: /b\r\n' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: comment-directly-after-colon
  title: A rule with only a comment after its colon is empty
  clause: empty-pattern
  robots: |
    user-agent: *
    disallow:#/a
    disallow: /b
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: comment-after-final-star
  title: A comment directly after a * is no piece of the pattern
  clause: comments
  robots: |
    user-agent: *
    disallow: /a*#b
  checks:
    - { url: /ax, expect: disallow }
    - { url: /b, expect: allow }

- id: dollar-ends-comment
  title: A $ at the end of a comment does not anchor the pattern before it
  clause: comments
  robots: |
    user-agent: *
    disallow: /*a#$
  checks:
    - { url: /xab, expect: disallow }

- id: comment-with-colon-and-no-spaces
  title: A colon in a comment does not part key and value
  clause: comments
  robots: |
    user-agent:foobot#see:barbot
    disallow:/a#was:/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a, agent: barbot, expect: allow }

- id: star-in-comment-of-agent
  title: A * in the comment of a user-agent line names no crawler
  clause: comments
  robots: |
    user-agent: barbot # *
    disallow: /a
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow }

- id: comment-on-unterminated-rule
  title: The comment of a last line with no line end is cut off too
  clause: final-newline
  robots: { escaped: 'user-agent: *\ndisallow: /a$#x' }
  checks:
    - { url: /a, expect: disallow }
    - { url: /ab, expect: allow }

- id: one-character-unterminated
  title: A last line with no line end keeps its final $
  clause: final-newline
  robots: { escaped: 'user-agent: *\r\ndisallow: /*a$' }
  checks:
    - { url: /xa, expect: disallow }
    - { url: /xab, expect: allow }

- id: bom-before-indent
  title: White space after a byte order mark is trimmed
  clause: leading-bom
  robots: { escaped: '\xEF\xBB\xBF \tuser-agent: *\ndisallow: /a\n' }
  checks:
    - { url: /a, expect: disallow }

- id: cr-after-empty-rule
  title: A lone CR ends a rule with an empty pattern
  clause: empty-rule-ends-agents
  robots: { escaped: 'user-agent: foobot\rdisallow:\ruser-agent: barbot\rdisallow: /a\r' }
  checks:
    - { url: /a, expect: allow }
    - { url: /a, agent: barbot, expect: disallow, clause: line-ends }
