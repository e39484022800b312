# Large files, long lines, and patterns that a backtracking matcher cannot finish.

- id: rule-after-ten-kilobytes
  title: A rule after 400 others applies
  clause: size-minimum
  source: xroche/httrack#1286
  robots:
    - "user-agent: *\n"
    - { text: "disallow: /filler/@/\n", repeat: 400, counter: "@" }
    - "disallow: /vault\n"
  checks:
    - { url: /vault, expect: disallow }
    - { url: /filler/aaaa/, expect: disallow }
    - { url: /other, expect: allow }

- id: thousands-of-rules
  title: The first, a middle and the last of 3,000 rules apply
  clause: size-minimum
  source: t1gor/Robots.txt-Parser-Class#62
  robots:
    - "user-agent: *\n"
    - { text: "disallow: /@/\n", repeat: 3000, counter: "@" }
  checks:
    - { url: /aaaa/, expect: disallow }
    - { url: /acaa/, expect: disallow }
    - { url: /aelj/, expect: disallow }
    - { url: /aelk/, expect: allow }

- id: allow-after-many-rules
  title: A longer allow after 1,100 other rules still wins
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /x\n"
    - { text: "disallow: /@/\n", repeat: 1100, counter: "@" }
    - "allow: /x/open\n"
  checks:
    - { url: /x/open, expect: allow }
    - { url: /x/other, expect: disallow }

- id: many-wildcard-rules
  title: The last of 300 wildcard rules applies
  clause: size-minimum
  robots:
    - "user-agent: *\n"
    - { text: "disallow: /*.@$\n", repeat: 300, counter: "@" }
  checks:
    - { url: /x.aaln, expect: disallow }
    - { url: /x.aalo, expect: allow }

- id: thousands-of-agents
  title: The first and last of 3,000 user-agent lines share the rules
  clause: size-minimum
  robots:
    - { text: "user-agent: bot-@\n", repeat: 3000, counter: "@" }
    - "disallow: /a\n"
  checks:
    - { url: /a, agent: bot-aaaa, expect: disallow }
    - { url: /a, agent: bot-aelj, expect: disallow }
    - { url: /a, agent: bot-aelk, expect: allow }

- id: thousands-of-groups
  title: A crawler's group is found after 2,000 others
  clause: size-minimum
  robots:
    - { text: "user-agent: bot-@\ndisallow: /a\n\n", repeat: 2000, counter: "@" }
    - "user-agent: foobot\ndisallow: /b\n"
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: hundreds-of-merged-groups
  title: 300 groups for one crawler are all merged
  clause: size-minimum
  robots: { text: "user-agent: foobot\ndisallow: /@/\n\n", repeat: 300, counter: "@" }
  checks:
    - { url: /aaaa/, expect: disallow }
    - { url: /aaln/, expect: disallow }
    - { url: /aalo/, expect: allow }

- id: seventy-thousand-lines
  title: A rule after more lines than 16 bits can count applies
  clause: size-minimum
  robots:
    - "user-agent: *\n"
    - { text: "\n", repeat: 70000 }
    - "disallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: rules-across-buffer-ends
  title: Rules that straddle offsets 1,024, 4,096, 8,192 and 65,536 are read whole
  clause: size-minimum
  robots:
    - "user-agent: *\n"
    - { pad_to: 1012 }
    - "disallow: /a/end\n"
    - { pad_to: 4084 }
    - "disallow: /b/end\n"
    - { pad_to: 8180 }
    - "disallow: /c/end\n"
    - { pad_to: 65524 }
    - "disallow: /d/end\n"
  checks:
    - { url: /a/end, expect: disallow }
    - { url: /b/end, expect: disallow }
    - { url: /c/end, expect: disallow }
    - { url: /d/end, expect: disallow }
    - { url: /a/x, expect: allow }
    - { url: /b/x, expect: allow }
    - { url: /c/x, expect: allow }
    - { url: /d/x, expect: allow }

- id: characters-across-buffer-ends
  title: Characters that straddle offsets 4,096 and 8,192 are read whole
  clause: size-minimum
  robots:
    - "user-agent: *\n"
    - { pad_to: 4083 }
    - "disallow: /aツ\n"
    - { pad_to: 8178 }
    - "disallow: /bツ\n"
  checks:
    - { url: /a%E3%83%84, expect: disallow }
    - { url: /b%E3%83%84, expect: disallow }
    - { url: /a, expect: allow }

- id: crlf-across-buffer-ends
  title: A CRLF that straddles offset 4,096 or 8,192 is a line end like any other
  clause: size-minimum
  robots:
    - "user-agent: *\r\n"
    - { pad_to: 4083 }
    - "disallow: /a\r\ndisallow: /b\r\n"
    - { pad_to: 8179 }
    - "disallow: /c\r\ndisallow: /d\r\n"
  checks:
    - { url: /b, expect: disallow }
    - { url: /c, expect: disallow }
    - { url: /d, expect: disallow }
    - { url: /e, expect: allow }

- id: length-over-255
  title: A pattern of 257 octets is longer than one of 200
  clause: most-octets
  robots:
    - "user-agent: *\nallow: /"
    - { text: a, repeat: 199 }
    - "\ndisallow: /"
    - { text: a, repeat: 256 }
    - "\n"
  checks:
    - { url: ["/", { text: a, repeat: 256 }], expect: disallow }
    - { url: ["/", { text: a, repeat: 255 }], expect: allow }

- id: length-over-65535
  title: A pattern of 65,537 octets is longer than one of 5
  clause: size-minimum
  robots:
    - "user-agent: *\nallow: /aaaa\ndisallow: /"
    - { text: a, repeat: 65536 }
    - "\n"
  checks:
    - { url: ["/", { text: a, repeat: 65536 }], expect: disallow, tags: [disputed] }
    - { url: /aaaaa, expect: allow }

- id: pattern-of-three-kilobytes
  title: A pattern of 3,000 octets is matched to its last octet
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /"
    - { text: a, repeat: 2998 }
    - "x\n"
  checks:
    - { url: ["/", { text: a, repeat: 2998 }, "x"], expect: disallow }
    - { url: ["/", { text: a, repeat: 2998 }, "y"], expect: allow }

- id: line-of-16663-bytes
  title: A line of 16,663 bytes, the most that Google's library keeps, is matched to its last octet
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /"
    - { text: a, repeat: 16651 }
    - "x\n"
  checks:
    - { url: ["/", { text: a, repeat: 16651 }, "x"], expect: disallow }
    - { url: ["/", { text: a, repeat: 16651 }, "y"], expect: allow }

- id: line-of-16664-bytes
  title: A line of 16,664 bytes is matched to its last octet
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /"
    - { text: a, repeat: 16652 }
    - "x\n"
  checks:
    - { url: ["/", { text: a, repeat: 16652 }, "x"], expect: disallow, tags: [disputed] }
    - { url: ["/", { text: a, repeat: 16652 }, "y"], expect: allow, google: disallow, tags: [disputed] }

- id: long-rule-spares-neighbours
  title: A wildcard rule of 100,000 octets does not lose the rules around it
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /a\ndisallow: /x*"
    - { text: "y", repeat: 100000 }
    - "\ndisallow: /b\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: long-indent
  title: A rule applies after 17,000 spaces
  clause: size-minimum
  robots:
    - "user-agent: *\n"
    - { text: " ", repeat: 17000 }
    - "disallow: /a\n"
  checks:
    - { url: /a, expect: disallow, google: allow, tags: [disputed] }
    - { url: /b, expect: allow, tags: [disputed] }

- id: long-comment
  title: A comment of 70,000 bytes does not lose the rules after it
  clause: size-minimum
  source: internetarchive/heritrix3#192
  robots:
    - "user-agent: *\n# "
    - { text: x, repeat: 70000 }
    - "\ndisallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: long-comment-stays-comment
  title: The tail of a long comment is not read as a new line
  clause: size-minimum
  robots:
    - "user-agent: *\n#"
    - { text: " ", repeat: 70000 }
    - "disallow: /a\ndisallow: /b\n"
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: long-trailing-comment
  title: A long comment after a rule does not lose the rule
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /a # "
    - { text: x, repeat: 20000 }
    - "\n"
  checks:
    - { url: /a, expect: disallow, tags: [disputed] }
    - { url: /b, expect: allow }

- id: long-non-ascii-comment
  title: A long comment of two-octet characters does no harm
  clause: size-minimum
  source: Folyd/robotstxt#5
  robots:
    - "user-agent: *\n# "
    - { text: "é", repeat: 9000 }
    - "\ndisallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: long-non-ascii-pattern
  title: A pattern that triples in length when escaped is matched to its end
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /"
    - { text: "é", repeat: 1000 }
    - "x\n"
  checks:
    - { url: ["/", { text: "%C3%A9", repeat: 1000 }, "x"], expect: disallow }
    - { url: ["/", { text: "%C3%A9", repeat: 1000 }, "y"], expect: allow }

- id: long-token
  title: A product token of 80 letters is compared to its end
  clause: agent-token
  robots: |
    user-agent: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaax
    disallow: /a
  checks:
    - { url: /a, agent: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaax, expect: disallow }
    - { url: /a, agent: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaay, expect: allow }

- id: long-url
  title: A * reaches the end of a URL of 5,000 octets
  clause: star
  robots: |
    user-agent: *
    disallow: /*.gif$
  checks:
    - { url: ["/", { text: a, repeat: 5000 }, ".gif"], expect: disallow }
    - { url: ["/", { text: a, repeat: 5000 }, ".gifs"], expect: allow }

- id: last-rule-ends-at-limit
  title: A rule whose line ends exactly at byte 512,000 applies
  clause: size-minimum
  tags: [large]
  robots:
    - "user-agent: *\n"
    - { pad_to: 511986 }
    - "disallow: /ab\n"
  checks:
    - { url: /ab, expect: disallow }
    - { url: /ac, expect: allow }

- id: group-near-limit
  title: A crawler's own group is found just inside 512,000 bytes
  clause: size-minimum
  tags: [large]
  robots:
    - "user-agent: *\ndisallow: /a\n"
    - { pad_to: 511960 }
    - "user-agent: foobot\ndisallow: /b\n"
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: disallow }

- id: one-line-of-500-kilobytes
  title: A rule after one comment line of 500,000 bytes applies
  clause: size-minimum
  source: internetarchive/heritrix3#192
  tags: [large]
  robots:
    - "user-agent: *\n#"
    - { text: x, repeat: 500000 }
    - "\ndisallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: oversized-file-keeps-start
  title: A file over the limit is not thrown away
  clause: size-minimum
  source: t1gor/Robots.txt-Parser-Class#75
  tags: [large]
  robots:
    - "user-agent: *\ndisallow: /a\n"
    - { pad_to: 511986 }
    - "disallow: /b\n"
    - { pad_to: 600000 }
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: disallow }
    - { url: /c, expect: allow }

- id: character-cut-by-limit
  title: A character that the limit cuts in half does not lose the file
  clause: size-minimum
  tags: [large]
  robots:
    - "user-agent: *\ndisallow: /a\n"
    - { pad_to: 511997 }
    - "# ツ\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }

- id: rule-past-limit
  title: A rule that starts just past 512,000 bytes
  clause: past-limit
  tags: [large]
  robots:
    - "user-agent: *\n"
    - { pad_to: 512000 }
    - "disallow: /a\n"
  checks:
    - { url: /a, expect: either, google: either }

- id: rule-cut-by-limit
  title: A rule that the limit cuts after its first slash
  clause: past-limit
  source: internetarchive/heritrix3#192
  tags: [large]
  robots:
    - "user-agent: *\n"
    - { pad_to: 511989 }
    - "disallow: /private\n"
  checks:
    - { url: /private, expect: either, google: either }
    - { url: /public, expect: either, google: either }

- id: many-stars-near-miss
  title: Many stars against a near miss are answered at once
  clause: untrusted-content
  source: CVE-2026-55520
  tags: [slow]
  robots:
    - "user-agent: *\ndisallow: /"
    - { text: "*a", repeat: 24 }
    - "z\n"
  checks:
    - { url: ["/z", { text: a, repeat: 120 }], expect: allow }

- id: many-stars-early-match
  title: Many stars that must match nothing, before a $, are answered at once
  clause: untrusted-content
  tags: [slow]
  robots:
    - "user-agent: *\ndisallow: /"
    - { text: "*a", repeat: 24 }
    - "*z*b$\n"
  checks:
    - { url: ["/", { text: a, repeat: 24 }, "z", { text: a, repeat: 119 }, "b"], expect: disallow }

- id: run-of-stars-miss
  title: A long run of stars against a miss is answered at once
  clause: untrusted-content
  tags: [slow]
  robots:
    - "user-agent: *\ndisallow: /a"
    - { text: "*", repeat: 30 }
    - "z\n"
  checks:
    - { url: ["/", { text: a, repeat: 120 }], expect: allow }

- id: line-end-past-limit
  title: A rule whose line end is byte 512,001
  clause: past-limit
  tags: [large]
  robots:
    - "user-agent: *\ndisallow: /b\n"
    - { pad_to: 511988 }
    - "disallow: /a\n"
  checks:
    - { url: /a, expect: either }
    - { url: /b, expect: disallow, clause: size-minimum }

- id: forty-stars-and-dollar
  title: A pattern with 40 stars and a $ applies, and so does the rule beside it
  clause: star
  robots:
    - "user-agent: *\ndisallow: /b\ndisallow: /x"
    - { text: "*a", repeat: 40 }
    - "$\n"
  checks:
    - { url: /b, expect: disallow, clause: parseable-rules }
    - { url: /xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, expect: disallow }
    - { url: /y, expect: allow }

- id: three-hundred-stars
  title: A pattern with 300 stars applies, and so does the rule beside it
  clause: star
  robots:
    - "user-agent: *\ndisallow: /b\ndisallow: /x"
    - { text: "*@", repeat: 300, counter: "@" }
    - "\n"
  checks:
    - { url: /b, expect: disallow, clause: parseable-rules }
    - { url: ["/x", { text: "@", repeat: 300, counter: "@" }], expect: disallow }
    - { url: ["/x", { text: "@", repeat: 299, counter: "@" }], expect: allow }

- id: long-pattern-and-dollar
  title: A pattern of two kilobytes may end in $
  clause: size-minimum
  robots:
    - "user-agent: *\ndisallow: /b\ndisallow: /"
    - { text: "a", repeat: 2000 }
    - "$\n"
  checks:
    - { url: /b, expect: disallow }
    - { url: ["/", { text: "a", repeat: 2000 }], expect: disallow }
    - { url: ["/", { text: "a", repeat: 2001 }], expect: allow }

- id: allow-after-many-anchored-rules
  title: After 300 patterns with * and $, the last still applies, and a longer allow still wins
  clause: size-minimum
  robots:
    - "user-agent: *\n"
    - { text: "disallow: /*.@$\n", repeat: 300, counter: "@" }
    - "disallow: /*.gif$\nallow: /open/*.gif$\n"
  checks:
    - { url: /a.gif, expect: disallow }
    - { url: /open/a.gif, expect: allow, clause: pattern-length }
    - { url: /a.aaaa, expect: disallow }

- id: star-after-many-agents
  title: A * counts after 300 other names in one run of user-agent lines
  clause: size-minimum
  robots:
    - { text: "user-agent: x@\n", repeat: 300, counter: "@" }
    - "user-agent: *\ndisallow: /a\n"
  checks:
    - { url: /a, expect: disallow }
    - { url: /a, agent: xaaaa, expect: disallow }
    - { url: /b, expect: allow }

- id: rule-after-many-duplicates
  title: A rule counts after 300 copies of another
  clause: duplicate-rules
  robots:
    - "user-agent: *\n"
    - { text: "disallow: /a\n", repeat: 300 }
    - "allow: /a/b\n"
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/c, expect: disallow }
