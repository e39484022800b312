# Percent-encoding, alone and together with wildcards and queries.

- id: rfc-query-raw-rule
  title: A URL written raw in a rule's query matches its escaped form
  clause: query-escapes
  source: RFC 9309, Figure 4
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /foo/bar?baz=https://foo.bar
  checks:
    - { url: "/foo/bar?baz=https%3A%2F%2Ffoo.bar", expect: disallow, google: allow, tags: [disputed] }
    - { url: "/foo/bar?baz=https://foo.bar", expect: disallow, clause: same-spelling }
    - { url: "/foo/bar?baz=https%3A%2F%2Fbar.foo", expect: allow }

- id: rfc-query-escaped-rule
  title: A URL written escaped in a rule's query matches its raw form
  clause: query-escapes
  source: RFC 9309, Figure 4
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /foo/bar?baz=https%3A%2F%2Ffoo.bar
  checks:
    - { url: "/foo/bar?baz=https://foo.bar", expect: disallow, google: allow, tags: [disputed] }
    - { url: "/foo/bar?baz=https%3A%2F%2Ffoo.bar", expect: disallow, clause: same-spelling }
    - { url: "/foo/bar?baz=https://bar.foo", expect: allow }

- id: rfc-non-ascii-raw-rule
  title: A raw non-ASCII character in a rule matches its escapes and itself
  clause: non-ascii
  source: RFC 9309, Figure 4
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /foo/bar/ツ
  checks:
    - { url: /foo/bar/%E3%83%84, expect: disallow }
    - { url: "/foo/bar/ツ", expect: disallow, google: allow, tags: [raw-url] }
    - { url: /foo/bar/%E3%83%85, expect: allow }

- id: rfc-non-ascii-escaped-rule
  title: An escaped non-ASCII character in a rule matches its escapes and itself
  clause: non-ascii
  source: RFC 9309, Figure 4
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /foo/bar/%E3%83%84
  checks:
    - { url: /foo/bar/%E3%83%84, expect: disallow }
    - { url: "/foo/bar/ツ", expect: disallow, google: allow, tags: [raw-url] }
    - { url: "/foo/bar/ヅ", expect: allow, tags: [raw-url] }

- id: rfc-unreserved-in-url
  title: Escaped letters in the URL are decoded
  clause: decode-url
  source: RFC 9309, Figure 4
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /foo/bar/baz
  checks:
    - { url: /foo/bar/%62%61%7A, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /foo/bar/%62%61%72, expect: allow, tags: [raw-url] }

- id: rfc-unreserved-in-rule
  title: Escaped letters in a rule are decoded
  clause: decode-rule
  source: RFC 9309, Figure 4
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /foo/bar/%62%61%7A
  checks:
    - { url: /foo/bar/baz, expect: disallow, google: allow, tags: [disputed] }
    - { url: /foo/bar/%62%61%7A, expect: disallow, tags: [raw-url] }
    - { url: /foo/bar/bar, expect: allow }

- id: rfc-literal-star
  title: "%2A in a rule matches a literal * and is no wildcard"
  clause: escaped-specials
  source: RFC 9309, Figure 6
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /path/file-with-a-%2A.html
  checks:
    - { url: "/path/file-with-a-*.html", expect: disallow, google: allow }
    - { url: /path/file-with-a-%2A.html, expect: disallow }
    - { url: /path/file-with-a-x.html, expect: allow }
    - { url: /path/file-with-a-.html, expect: allow }

- id: rfc-literal-dollar
  title: "%24 in a rule matches a literal $ and is no anchor"
  clause: escaped-specials
  source: RFC 9309, Figure 6
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /path/foo-%24
  checks:
    - { url: "/path/foo-$", expect: disallow, google: allow }
    - { url: "/path/foo-$/more", expect: disallow, google: allow }
    - { url: /path/foo-%24, expect: disallow }
    - { url: /path/foo-, expect: allow }

- id: two-octet-character
  title: A raw two-octet character is escaped as UTF-8, not as Latin-1
  clause: non-ascii
  source: crawler-commons/crawler-commons#389
  robots: |
    user-agent: *
    disallow: /café
  checks:
    - { url: /caf%C3%A9, expect: disallow }
    - { url: "/café", expect: disallow, google: allow, tags: [raw-url] }
    - { url: /caf%E9, expect: allow }
    - { url: /cafe, expect: allow }

- id: four-octet-character
  title: A character outside the Basic Multilingual Plane is four escapes
  clause: non-ascii
  robots: |
    user-agent: *
    disallow: /😀
  checks:
    - { url: /%F0%9F%98%80, expect: disallow }
    - { url: "/😀", expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%F0%9F%98%81, expect: allow }

- id: utf8-range-ends
  title: Characters at the ends of the UTF-8 ranges are escaped like the rest
  clause: non-ascii
  robots: { escaped: 'user-agent: *\ndisallow: /a\xC2\x80z\ndisallow: /b\xDF\xBF\ndisallow: /c\xE0\xA0\x80\ndisallow: /d\xF4\x8F\xBF\xBD\n' }
  checks:
    - { url: /a%C2%80z, expect: disallow }
    - { url: /b%DF%BF, expect: disallow }
    - { url: /c%E0%A0%80, expect: disallow }
    - { url: /d%F4%8F%BF%BD, expect: disallow }
    - { url: /az, expect: allow }

- id: non-ascii-allow
  title: A raw non-ASCII allow opens the escaped URL
  clause: non-ascii
  robots: |
    user-agent: *
    disallow: /
    allow: /новости
  checks:
    - { url: /%D0%BD%D0%BE%D0%B2%D0%BE%D1%81%D1%82%D0%B8/1, expect: allow }
    - { url: /%D0%BD%D0%BE%D0%B2, expect: disallow }

- id: raw-and-escaped-in-one-rule
  title: A rule may mix raw and escaped characters, and its escapes are not escaped again
  clause: non-ascii
  robots: |
    user-agent: *
    disallow: /é/%C3%BC
  checks:
    - { url: /%C3%A9/%C3%BC, expect: disallow }
    - { url: "/%C3%A9/ü", expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%C3%A9/%25C3%25BC, expect: allow }

- id: non-ascii-in-query
  title: Non-ASCII characters are escaped in the query too
  clause: non-ascii
  robots: |
    user-agent: *
    disallow: /a?q=é
  checks:
    - { url: "/a?q=%C3%A9", expect: disallow }
    - { url: "/a?q=é", expect: disallow, google: allow, tags: [raw-url] }
    - { url: "/a?q=e", expect: allow }

- id: non-ascii-after-star
  title: A non-ASCII character after * matches its escapes
  clause: non-ascii
  robots: |
    user-agent: *
    disallow: /*ツ
  checks:
    - { url: /a/%E3%83%84, expect: disallow }
    - { url: /%E3%83%85%E3%83%84, expect: disallow }
    - { url: "/a/ツ", expect: disallow, google: allow, tags: [raw-url] }
    - { url: /a/%E3%83%85, expect: allow }

- id: non-ascii-before-star
  title: A non-ASCII character before * matches its escapes
  clause: non-ascii
  robots: |
    user-agent: *
    disallow: /ツ*z
  checks:
    - { url: /%E3%83%84/z, expect: disallow }
    - { url: /%E3%83%84/y, expect: allow }

- id: non-ascii-before-dollar
  title: A non-ASCII character before $ matches its escapes at the end
  clause: non-ascii
  robots: |
    user-agent: *
    disallow: /*é$
  checks:
    - { url: /caf%C3%A9, expect: disallow }
    - { url: "/café", expect: disallow, google: allow, tags: [raw-url] }
    - { url: /caf%C3%A9s, expect: allow }

- id: star-over-raw-non-ascii
  title: A * covers raw characters of any width
  clause: star
  robots: |
    user-agent: *
    disallow: /a*z$
  checks:
    - { url: "/aéツ😀z", expect: disallow, tags: [raw-url] }
    - { url: "/aéツ😀", expect: allow, tags: [raw-url] }

- id: no-unicode-normalisation
  title: Composed and decomposed forms of a letter are different octets
  clause: prefix-match
  robots: { escaped: 'user-agent: *\ndisallow: /\xC3\xA9\ndisallow: /u\xCC\x88\n' }
  checks:
    - { url: /e%CC%81, expect: allow }
    - { url: /%C3%BC, expect: allow }
    - { url: /u%CC%88, expect: disallow, clause: non-ascii }

- id: full-width-specials
  title: "Full-width forms of * and # are ordinary characters"
  clause: pattern-characters
  robots: |
    user-agent: *
    disallow: /a＊b
    disallow: /c＃d
  checks:
    - { url: /a%EF%BC%8Ab, expect: disallow }
    - { url: /c%EF%BC%83d, expect: disallow }
    - { url: /axb, expect: allow }
    - { url: /c, expect: allow }

- id: escaped-octets-not-utf8
  title: Escapes that are not UTF-8 are compared as octets, not replaced
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /%E9
    disallow: /*%FF%FE
  checks:
    - { url: /%E9, expect: disallow }
    - { url: /a%FF%FE, expect: disallow }
    - { url: /%E8, expect: allow }
    - { url: /%C3%A9, expect: allow }
    - { url: /%EF%BF%BD, expect: allow }

- id: prefix-ends-inside-character
  title: A pattern may end after the first escapes of a character
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /%E3%83
  checks:
    - { url: /%E3%83%84, expect: disallow }
    - { url: /%E3%82%84, expect: allow }

- id: lower-hex-in-rule
  title: Lower-case hex digits in a rule match upper-case ones
  clause: hex-case
  source: samclarke/robots-parser@7575ad5
  robots: |
    user-agent: *
    disallow: /%c3%a9
  checks:
    - { url: /%C3%A9, expect: disallow }
    - { url: /%C3%A8, expect: allow }

- id: lower-hex-in-url
  title: Lower-case hex digits in the URL match upper-case ones
  clause: hex-case
  robots: |
    user-agent: *
    disallow: /%C3%A9
  checks:
    - { url: /%c3%a9, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%c3%A9, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%c3%a8, expect: allow, tags: [raw-url] }

- id: lower-hex-on-both-sides
  title: Lower-case hex digits match themselves
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /%e3%83%84
  checks:
    - { url: /%e3%83%84, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%e3%83%85, expect: allow, tags: [raw-url] }

- id: lower-hex-against-raw
  title: A raw character in a rule matches lower-case escapes
  clause: hex-case
  robots: |
    user-agent: *
    disallow: /ツ
  checks:
    - { url: /%e3%83%84, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%e3%83%85, expect: allow, tags: [raw-url] }

- id: hex-case-of-reserved
  title: The case of hex digits does not matter for reserved characters either
  clause: hex-case
  robots: |
    user-agent: *
    disallow: /a%2fb
    disallow: /c%3Ad
  checks:
    - { url: /a%2Fb, expect: disallow }
    - { url: /c%3ad, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /a%2Bb, expect: allow }

- id: hex-case-both-digits
  title: Both digits of an escape are read in either case, up to f
  clause: hex-case
  robots: |
    user-agent: *
    disallow: /%ef%bc%aF
  checks:
    - { url: /%EF%BC%AF, expect: disallow }
    - { url: /%EF%BC%AE, expect: allow }

- id: hex-case-with-wildcards
  title: The case of hex digits does not matter after * or in a query
  clause: hex-case
  robots: |
    user-agent: *
    disallow: /*?q=*%c3%a9$
  checks:
    - { url: "/a?q=caf%C3%A9", expect: disallow }
    - { url: "/a?q=caf%C3%A9s", expect: allow }

- id: hex-case-stops-at-escape
  title: Letters after an escape keep their case
  clause: path-case
  robots: |
    user-agent: *
    disallow: /%C3%A9ab
  checks:
    - { url: /%C3%A9ab, expect: disallow, clause: non-ascii }
    - { url: /%C3%A9Ab, expect: allow }
    - { url: /%C3%A9AB, expect: allow }

- id: escaped-tilde-in-url
  title: An escaped tilde in the URL is decoded
  clause: decode-url
  robots: |
    user-agent: *
    disallow: /~joe
  checks:
    - { url: /%7Ejoe, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /~joe, expect: disallow }
    - { url: /joe, expect: allow }

- id: escaped-marks-in-url
  title: An escaped hyphen, dot or underscore in the URL is decoded
  clause: decode-url
  robots: |
    user-agent: *
    disallow: /a-b.c_d
  checks:
    - { url: /a%2Db.c_d, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /a-b%2Ec_d, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /a-b.c%5Fd, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /a%2Eb.c_d, expect: allow, tags: [raw-url] }

- id: escaped-range-ends-in-url
  title: Escaped digits and letters in the URL are decoded, to the ends of their ranges
  clause: decode-url
  robots: |
    user-agent: *
    disallow: /09
    disallow: /AZ
    disallow: /az
  checks:
    - { url: /%30%39, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%41%5A, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%61%7A, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%30%38, expect: allow, tags: [raw-url] }

- id: escaped-letter-keeps-case
  title: An escaped capital is still a capital
  clause: path-case
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: /%41, expect: allow, tags: [raw-url] }
    - { url: /%61, expect: disallow, google: allow, clause: decode-url, tags: [raw-url] }

- id: escaped-letter-lower-hex
  title: An escaped letter with a lower-case hex digit is decoded
  clause: hex-case
  robots: |
    user-agent: *
    disallow: /zoo
  checks:
    - { url: /%7a%6f%6f, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /%7a%6f%6e, expect: allow, tags: [raw-url] }

- id: escaped-url-meets-allow
  title: An escaped URL is decoded for an allow too
  clause: decode-url
  robots: |
    user-agent: *
    disallow: /
    allow: /baz
  checks:
    - { url: /%62%61%7A, expect: allow, google: disallow, tags: [raw-url] }
    - { url: /%62%61%72, expect: disallow, tags: [raw-url] }

- id: escaped-letter-in-query
  title: An escaped letter in the query is decoded
  clause: decode-url
  robots: |
    user-agent: *
    disallow: /a?id=x
  checks:
    - { url: "/a?%69d=%78", expect: disallow, google: allow, tags: [raw-url] }
    - { url: "/a?%69d=%79", expect: allow, tags: [raw-url] }

- id: escaped-suffix
  title: An escaped letter does not slip past a pattern with * and $
  clause: decode-url
  robots: |
    user-agent: *
    disallow: /*.php$
  checks:
    - { url: /a.ph%70, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /a%2Ephp, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /a.ph%70%35, expect: allow, tags: [raw-url] }

- id: url-decoded-once
  title: An escaped percent sign in the URL does not start a second round of decoding
  clause: decode-url
  robots: |
    user-agent: *
    disallow: /b
  checks:
    - { url: /%2562, expect: allow }
    - { url: /%25%36%32, expect: allow, tags: [raw-url] }
    - { url: /%62, expect: disallow, google: allow, tags: [raw-url] }

- id: escaped-letter-in-rule
  title: One escaped letter in a rule is decoded
  clause: decode-rule
  source: crawler-commons/crawler-commons#420
  robots: |
    user-agent: *
    disallow: /%6Dap
  checks:
    - { url: /map, expect: disallow, google: allow, tags: [disputed] }
    - { url: /m%61p, expect: disallow, google: allow, tags: [disputed, raw-url] }
    - { url: /nap, expect: allow }

- id: escaped-tilde-in-rule
  title: An escaped tilde in a rule is decoded, in either case
  clause: decode-rule
  robots: |
    user-agent: *
    disallow: /%7Ejoe
    disallow: /%7eann
  checks:
    - { url: /~joe, expect: disallow, google: allow, tags: [disputed] }
    - { url: /~ann, expect: disallow, google: allow, tags: [disputed] }
    - { url: /%7Ejoe, expect: disallow, tags: [raw-url] }
    - { url: /joe, expect: allow }

- id: escaped-marks-in-rule
  title: An escaped hyphen, underscore or digit in a rule is decoded
  clause: decode-rule
  robots: |
    user-agent: *
    disallow: /a%2Db%5F%31
  checks:
    - { url: /a-b_1, expect: disallow, google: allow, tags: [disputed] }
    - { url: /a-b_2, expect: allow }

- id: escaped-dot-in-wildcard-rule
  title: An escaped dot in a wildcard rule is decoded to a literal dot
  clause: decode-rule
  robots: |
    user-agent: *
    disallow: /*%2Ephp$
  checks:
    - { url: /a.php, expect: disallow, google: allow, tags: [disputed] }
    - { url: /axphp, expect: allow }

- id: escaped-allow
  title: Escaped letters in an allow are decoded
  clause: decode-rule
  robots: |
    user-agent: *
    disallow: /
    allow: /%6Fpen
  checks:
    - { url: /open, expect: allow, google: disallow, tags: [disputed] }
    - { url: /oven, expect: disallow }

- id: rule-decoded-once
  title: An escaped percent sign in a rule does not start a second round of decoding
  clause: decode-rule
  robots: |
    user-agent: *
    disallow: /a%2541
  checks:
    - { url: /aA, expect: allow }
    - { url: /a%41, expect: allow, tags: [raw-url] }
    - { url: /a%2541, expect: disallow, clause: same-spelling }

- id: escaped-space
  title: An escaped space matches itself, and neither a + nor nothing
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a%20b
  checks:
    - { url: /a%20b, expect: disallow }
    - { url: /a+b, expect: allow }
    - { url: /ab, expect: allow }
    - { url: /a, expect: allow }

- id: plus-is-not-space
  title: A + in a path does not match an escaped space
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a+b
  checks:
    - { url: /a+b, expect: disallow }
    - { url: /a%20b, expect: allow }

- id: plus-in-query
  title: A + and an escaped space in a query each match themselves
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a?q=b+c
    disallow: /d?q=e%20f
  checks:
    - { url: "/a?q=b+c", expect: disallow }
    - { url: "/d?q=e%20f", expect: disallow }
    - { url: "/a?q=bc", expect: allow }

- id: final-escaped-space
  title: An escaped space at the end of a pattern is not trimmed
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a%20
  checks:
    - { url: /a%20b, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /ab, expect: allow }

- id: escaped-hash
  title: "%23 starts neither a comment nor a fragment"
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a%23b
  checks:
    - { url: /a%23b, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /a%23c, expect: allow }

- id: escaped-percent
  title: An escaped percent sign matches itself
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /100%25
  checks:
    - { url: /100%25, expect: disallow }
    - { url: /100%25-off, expect: disallow }
    - { url: /100, expect: allow }
    - { url: /100%20, expect: allow }

- id: escaped-controls
  title: Escaped control characters match themselves and end nothing
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a%00b
    disallow: /c%0Ad
  checks:
    - { url: /a%00b, expect: disallow }
    - { url: /c%0Ad, expect: disallow }
    - { url: /a%00c, expect: allow }
    - { url: /c, expect: allow }

- id: escaped-non-uri-characters
  title: Escapes of characters that a URI cannot hold match themselves
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /%7Ba%7D
    disallow: /*%22
    disallow: /b%5Cc%7C
  checks:
    - { url: /%7Ba%7D, expect: disallow }
    - { url: /x%22, expect: disallow }
    - { url: /b%5Cc%7C, expect: disallow }
    - { url: /b/c%7C, expect: allow }

- id: escaped-reserved
  title: Escapes of reserved characters match themselves
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a%2Fb
    disallow: /c%3Fd
    disallow: /e%26%3D%40
  checks:
    - { url: /a%2Fb, expect: disallow }
    - { url: /c%3Fd, expect: disallow }
    - { url: /e%26%3D%40, expect: disallow }
    - { url: /ab, expect: allow }

- id: raw-reserved-in-path
  title: Reserved characters in a path match themselves
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a:@!b
    disallow: /c&=,d
    disallow: /e'f
  checks:
    - { url: "/a:@!b", expect: disallow }
    - { url: "/c&=,d", expect: disallow }
    - { url: "/e'f", expect: disallow }
    - { url: /ef, expect: allow }

- id: raw-reserved-in-query
  title: Reserved characters in a query match themselves
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a?b=:@/,;!
    disallow: /c?d='e'
    disallow: /f?g=?h
  checks:
    - { url: "/a?b=:@/,;!", expect: disallow }
    - { url: "/c?d='e'", expect: disallow }
    - { url: "/f?g=?h", expect: disallow }
    - { url: "/c?d=e", expect: allow }

- id: escaped-reserved-in-query
  title: Escaped separators in a query match themselves
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a?b=%26c%3D%2B
  checks:
    - { url: "/a?b=%26c%3D%2B", expect: disallow }
    - { url: "/a?b=%26c", expect: allow }

- id: equals-after-star
  title: An = after * matches the = of a query
  clause: same-spelling
  source: scrapy/protego#29
  robots: |
    user-agent: *
    disallow: /*sort=
  checks:
    - { url: "/list?sort=up", expect: disallow }
    - { url: "/list?a=b&sort=up", expect: disallow }
    - { url: "/list?sorted", expect: allow }

- id: equals-after-star-in-path
  title: An = after * matches an = in the path
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*sort=
  checks:
    - { url: /list/sort=up, expect: disallow }
    - { url: /list/sorted, expect: allow }

- id: ampersand-after-star
  title: An & after * matches the & of a query
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*&b
  checks:
    - { url: "/x?a=1&b=2", expect: disallow }
    - { url: "/x&b", expect: disallow }
    - { url: "/x?b=2", expect: allow }

- id: key-and-value-after-star
  title: Several query separators after * match themselves, up to a $
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*a=1&b=2$
  checks:
    - { url: "/x?a=1&b=2", expect: disallow }
    - { url: "/x?a=1&b=23", expect: allow }

- id: slash-after-star
  title: A slash after * matches a slash in the query
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*/admin
  checks:
    - { url: "/login?next=/admin", expect: disallow }
    - { url: "/login?next=admin", expect: allow }

- id: url-after-star
  title: A colon and slashes after * match themselves in the path and in the query
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*http://
  checks:
    - { url: "/go?to=http://a.example", expect: disallow }
    - { url: "/web/http://a.example", expect: disallow }
    - { url: "/go?to=http", expect: allow }

- id: marks-after-star
  title: A comma, semicolon or @ after * matches itself in the query
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*a,b
    disallow: /*c;d
    disallow: /*e@f
  checks:
    - { url: "/x?q=a,b", expect: disallow }
    - { url: "/x?q=c;d", expect: disallow }
    - { url: "/x?q=e@f", expect: disallow }
    - { url: "/x?q=ab", expect: allow }

- id: escaped-slash-after-star
  title: An escaped slash after * matches itself in the path and in the query
  clause: same-spelling
  source: crawler-commons/crawler-commons#195
  robots: |
    user-agent: *
    disallow: /*%2F
  checks:
    - { url: /a%2Fb, expect: disallow }
    - { url: "/a?b=%2F", expect: disallow }
    - { url: /a/b, expect: allow, clause: escaped-delimiters }

- id: escaped-separators-after-star
  title: An escaped = or ? after * matches itself in the query
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*a%3Db
    disallow: /*c%3Fd
  checks:
    - { url: "/x?q=a%3Db", expect: disallow }
    - { url: "/x?q=c%3Fd", expect: disallow }
    - { url: "/x?q=ab", expect: allow }

- id: second-question-mark
  title: A ? after * matches a later ? inside the query
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*?b=
  checks:
    - { url: "/x?a=/y?b=1", expect: disallow }
    - { url: "/x?a=1&b=1", expect: allow }

- id: star-before-spelt-query
  title: A * before the ? may cover the real one, and the rest still matches itself
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*?u=a:b/c
  checks:
    - { url: "/x?u=a:b/c", expect: disallow }
    - { url: "/x?y?u=a:b/c", expect: disallow }
    - { url: "/x?u=a:b", expect: allow }

- id: allow-with-star-and-query
  title: An allow with *, = and an escape opens its URL
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /api
    allow: /api/*format=a%2Bb
  checks:
    - { url: "/api/list?format=a%2Bb", expect: allow }
    - { url: "/api/list?format=a", expect: disallow }

- id: star-query-escape-dollar
  title: A *, a query, an escape and $ work together
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*?q=*%20*&p=1$
  checks:
    - { url: "/s?q=a%20b&p=1", expect: disallow }
    - { url: "/s?q=ab&p=1", expect: allow }
    - { url: "/s?q=a%20b&p=10", expect: allow }

- id: slash-against-escaped-url
  title: A slash in a rule does not match %2F in the path
  clause: escaped-delimiters
  robots: |
    user-agent: *
    disallow: /a/b
  checks:
    - { url: /a%2Fb, expect: allow }
    - { url: /a/b, expect: disallow, clause: prefix-match }

- id: escaped-slash-against-path
  title: "%2F in a rule does not match a slash in the path"
  clause: escaped-delimiters
  robots: |
    user-agent: *
    disallow: /a%2Fb
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a%2Fb, expect: disallow, clause: same-spelling }

- id: escaped-slash-misses-allow
  title: "%2F in the path does not get into an allowed folder"
  clause: escaped-delimiters
  robots: |
    user-agent: *
    disallow: /
    allow: /open/
  checks:
    - { url: /open%2Fa, expect: disallow }
    - { url: /open/a, expect: allow, clause: most-octets }

- id: question-mark-against-escaped-url
  title: A ? in a rule does not match %3F in the path
  clause: escaped-delimiters
  source: python/cpython#138502
  robots: |
    user-agent: *
    disallow: /a?b
  checks:
    - { url: /a%3Fb, expect: allow }
    - { url: "/a?b", expect: disallow, clause: match-rules }

- id: escaped-question-mark-against-query
  title: "%3F in a rule does not match the ? that starts the query"
  clause: escaped-delimiters
  robots: |
    user-agent: *
    disallow: /a%3Fb
  checks:
    - { url: "/a?b", expect: allow }
    - { url: /a%3Fb, expect: disallow, clause: same-spelling }

- id: any-query-against-escape
  title: The pattern /*? does not match %3F in the path
  clause: escaped-delimiters
  robots: |
    user-agent: *
    disallow: /*?
  checks:
    - { url: /what%3F, expect: allow }
    - { url: "/what%3F?a", expect: disallow, clause: star }

- id: slash-in-query-value
  title: A slash in a rule's query equals its escape
  clause: query-escapes
  source: google/robotstxt#64
  robots: |
    user-agent: *
    disallow: /login?next=/admin
  checks:
    - { url: "/login?next=%2Fadmin", expect: disallow, google: allow, tags: [disputed] }
    - { url: "/login?next=%2Fhome", expect: allow }

- id: colon-in-query-after-star
  title: An escaped colon after a * and a ? equals the raw one
  clause: query-escapes
  robots: |
    user-agent: *
    disallow: /*?t=10%3A30
  checks:
    - { url: "/a?t=10:30", expect: disallow, google: allow, tags: [disputed] }
    - { url: "/a?t=10:31", expect: allow }

- id: literal-star-beside-wildcard
  title: "%2A and a wildcard work in one pattern"
  clause: escaped-specials
  source: google/robotstxt#57
  robots: |
    user-agent: *
    disallow: /*a%2Ab
  checks:
    - { url: "/x/a*b", expect: disallow, google: allow }
    - { url: /x/axb, expect: allow }
    - { url: /x/ab, expect: allow }

- id: final-literal-star
  title: A final %2A is not dropped like a final wildcard
  clause: escaped-specials
  robots: |
    user-agent: *
    disallow: /a%2A
  checks:
    - { url: "/a*", expect: disallow, google: allow }
    - { url: /a, expect: allow }
    - { url: /ab, expect: allow }

- id: literal-dollar-then-anchor
  title: "%24 followed by $ matches a literal $ at the end"
  clause: escaped-specials
  robots: |
    user-agent: *
    disallow: /a%24$
  checks:
    - { url: "/a$", expect: disallow, google: allow }
    - { url: /a, expect: allow }
    - { url: "/a$b", expect: allow }

- id: literal-dollar-in-query
  title: "%24 matches a literal $ in the query"
  clause: escaped-specials
  robots: |
    user-agent: *
    disallow: /*?%24filter=
  checks:
    - { url: "/a?$filter=b", expect: disallow, google: allow }
    - { url: "/a?filter=b", expect: allow }

- id: literal-specials-in-allow
  title: "%2A in an allow opens only a literal *"
  clause: escaped-specials
  robots: |
    user-agent: *
    disallow: /
    allow: /a%2A
  checks:
    - { url: "/a*", expect: allow, google: disallow }
    - { url: /ab, expect: disallow }

- id: literal-star-lower-hex
  title: "%2a in lower case matches a literal * too"
  clause: hex-case
  robots: |
    user-agent: *
    disallow: /a%2ab
  checks:
    - { url: "/a*b", expect: disallow, google: allow }
    - { url: /axb, expect: allow }

- id: colon-in-path-against-escape
  title: A colon in the path against its escape
  clause: reserved-escapes
  robots: |
    user-agent: *
    disallow: /a:b
    disallow: /c%3Ad
  checks:
    - { url: /a%3Ab, expect: either, google: allow }
    - { url: "/c:d", expect: either, google: allow }

- id: at-sign-against-escape
  title: An @ or a comma in the path against its escape
  clause: reserved-escapes
  robots: |
    user-agent: *
    disallow: /@a
    disallow: /b%2Cc
  checks:
    - { url: /%40a, expect: either, google: allow }
    - { url: "/b,c", expect: either, google: allow }

- id: query-separator-against-escape
  title: An = or & in the query against its escape
  clause: reserved-escapes
  robots: |
    user-agent: *
    disallow: /p?a=b
    disallow: /q?c%26d
  checks:
    - { url: "/p?a%3Db", expect: either, google: allow }
    - { url: "/q?c&d", expect: either, google: allow }

- id: brackets-against-escape
  title: Square brackets in a rule against their escapes
  clause: reserved-escapes
  robots: |
    user-agent: *
    disallow: /*?f[a]
  checks:
    - { url: "/x?f%5Ba%5D=1", expect: either, google: allow }

- id: slash-in-unspelt-query
  title: An escaped slash after *, against a raw one in a query that the rule does not spell out
  clause: reserved-escapes
  robots: |
    user-agent: *
    disallow: /*%2Fb
  checks:
    - { url: "/a?q=/b", expect: either, google: allow }

- id: bar-against-escape
  title: A | in a rule against its escape
  clause: non-uri-characters
  robots: |
    user-agent: *
    disallow: /a|b
  checks:
    - { url: /a%7Cb, expect: either, google: allow }

- id: escape-against-brace
  title: An escaped brace in a rule against a raw one in the query
  clause: non-uri-characters
  robots: |
    user-agent: *
    disallow: /a?b=%7B
  checks:
    - { url: "/a?b={", expect: either, google: allow, tags: [raw-url] }

- id: delete-against-escape
  title: DEL in a rule against its escape
  clause: non-uri-characters
  robots: { escaped: 'user-agent: *\ndisallow: /a\x7F\n' }
  checks:
    - { url: /a%7F, expect: either, google: allow }

- id: stray-percent
  title: A % that starts no escape, against %25
  clause: non-uri-characters
  robots: |
    user-agent: *
    disallow: /100%$
    disallow: /a%zz
  checks:
    - { url: /100%25, expect: either, google: allow }
    - { url: /a%25zz, expect: either, google: allow }

- id: cut-off-escapes
  title: Patterns that end in half an escape do not spoil the file
  clause: parseable-rules
  robots: |
    user-agent: *
    disallow: /a%
    disallow: /b%4
    disallow: /c%g1
    disallow: /d%1g
    disallow: /e
  checks:
    - { url: /e, expect: disallow }
    - { url: /f, expect: allow }

- id: half-escape-keeps-case
  title: A % with one hex digit after it, against %25
  clause: non-uri-characters
  robots: |
    user-agent: *
    disallow: /a%ez
    disallow: /b%ze
    disallow: /c%e
  checks:
    - { url: /a%25ez, expect: either, google: allow }
    - { url: /b%25ze, expect: either, google: allow }
    - { url: /c%25e, expect: either, google: allow }

- id: star-stops-inside-escape
  title: A digit after *, against a digit of an escape
  clause: star-inside-escape
  robots: |
    user-agent: *
    disallow: /*3
  checks:
    - { url: /%E3%83%84, expect: either, google: disallow }
    - { url: /a3, expect: disallow, clause: star }

- id: parenthesis-before-raw-non-ascii
  title: Escaping a non-ASCII character of the URL leaves the other characters as they are
  clause: same-spelling
  source: repcheck diagnose grobotstxt
  robots: |
    user-agent: *
    disallow: /(a)
  checks:
    - { url: /(a)/é, expect: disallow, tags: [raw-url] }
    - { url: /(b)/é, expect: allow, tags: [raw-url] }

- id: lone-percent
  title: A pattern of a slash and a stray %, against %25
  clause: non-uri-characters
  robots: |
    user-agent: *
    disallow: /%
  checks:
    - { url: /%25, expect: either, google: disallow }

- id: escaped-slash-before-question-mark
  title: An escaped slash that stands before the rule's ?, against a raw one in the query
  clause: reserved-escapes
  robots: |
    user-agent: *
    disallow: /*%2F?
  checks:
    - { url: "/?/?", expect: either, google: allow }

- id: non-ascii-between-stars
  title: A non-ASCII piece between two stars is escaped too
  clause: non-ascii
  robots: |
    user-agent: *
    disallow: /*ツ*.gif
  checks:
    - { url: /a%E3%83%84b.gif, expect: disallow }
    - { url: /a%E3%83%85b.gif, expect: allow }

- id: escape-between-star-and-dollar
  title: An escape between * and $ matches itself, and only at the end
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*%2F$
  checks:
    - { url: /a%2F, expect: disallow }
    - { url: /a%2Fb%2F, expect: disallow }
    - { url: /a%2Fb, expect: allow }

- id: literal-star-before-anchor
  title: "%2A before a $ is a literal * at the end, and no wildcard"
  clause: escaped-specials
  robots: |
    user-agent: *
    disallow: /a%2A$
  checks:
    - { url: "/a*", expect: disallow, google: allow }
    - { url: /a, expect: allow }
    - { url: /ab, expect: allow }

- id: literal-dollar-after-star
  title: A final %24 after a * is a literal $, and no anchor
  clause: escaped-specials
  robots: |
    user-agent: *
    disallow: /*a%24
  checks:
    - { url: "/xa$b", expect: disallow, google: allow }
    - { url: /xa, expect: allow }

- id: escaped-url-under-dollar
  title: A URL is decoded before its length is compared with an anchored pattern
  clause: decode-url
  robots: |
    user-agent: *
    disallow: /ab$
  checks:
    - { url: /a%62, expect: disallow, google: allow, tags: [raw-url] }
    - { url: /a%62c, expect: allow, tags: [raw-url] }

- id: escaped-hash-before-comment
  title: "%23 stays in the pattern when a comment follows it"
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a%23b#c
  checks:
    - { url: /a%23b, expect: disallow }
    - { url: /a%23x, expect: allow }
    - { url: /ax, expect: allow }
