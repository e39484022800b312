# Which part of a URL is matched, and in what form.

- id: host-is-not-matched
  title: The scheme and host are not part of the match
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /example.com
    disallow: /*example
    disallow: /*https
  checks:
    - { url: /a, expect: allow }
    - { url: /, expect: allow }
    - { url: /example.com, expect: disallow }

- id: leading-star-skips-host
  title: A leading * does not reach the scheme or host
  clause: leading-star
  robots: |
    user-agent: *
    disallow: *example.com
  checks:
    - { url: /a, expect: allow }
    - { url: /example.com, expect: disallow }

- id: http-scheme
  title: An http URL is matched like an https one
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "http://example.com/a", expect: disallow }
    - { url: "http://example.com/b", expect: allow }

- id: port-is-not-matched
  title: A port is not part of the match
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
    disallow: /*8443
  checks:
    - { url: "https://example.com:8443/a", expect: disallow }
    - { url: "https://example.com:8443/b", expect: allow }

- id: default-port
  title: A default port that is written out changes nothing
  clause: match-rules
  source: samclarke/robots-parser#30
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "https://example.com:443/a", expect: disallow, tags: [raw-url] }
    - { url: "http://example.com:80/a", expect: disallow, tags: [raw-url] }
    - { url: "https://example.com:443/b", expect: allow, tags: [raw-url] }

- id: address-as-host
  title: The host may be an IPv4 or IPv6 address
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "http://192.0.2.1/a", expect: disallow }
    - { url: "http://[2001:db8::1]:8080/a", expect: disallow }
    - { url: "http://[2001:db8::1]:8080/b", expect: allow }

- id: upper-case-origin
  title: Capitals in the scheme and host change nothing
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "HTTPS://EXAMPLE.COM/a", expect: disallow, tags: [raw-url] }
    - { url: "HTTPS://EXAMPLE.COM/b", expect: allow, tags: [raw-url] }

- id: userinfo
  title: A user name before the host is not part of the match
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "https://user@example.com/a", expect: disallow }
    - { url: "https://a@example.com/b", expect: allow }

- id: semicolon-in-userinfo
  title: A semicolon before the host does not start the path
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /x
  checks:
    - { url: "https://u;p@example.com/x", expect: disallow, google: allow }
    - { url: "https://u;p@example.com/y", expect: allow }

- id: url-inside-url
  title: A URL inside the path or query is not taken for the URL itself
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
    disallow: /web/
  checks:
    - { url: "/go?to=https://example.com/a", expect: allow }
    - { url: "/web/https://example.com/b", expect: disallow }
    - { url: "/a?to=https://example.com/b", expect: disallow }

- id: at-sign-in-path
  title: An @ in the path does not end a user name
  clause: match-rules
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "/@example.com/a", expect: allow }
    - { url: "/a@example.com/b", expect: disallow }

- id: bar-in-url-query
  title: A | that a browser leaves in a query does not hide the path before it
  clause: unescaped-url
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "/a?f=x|y", expect: disallow, tags: [raw-url] }
    - { url: "/b?f=x|y", expect: allow, tags: [raw-url] }

- id: no-path
  title: A URL with no path is matched as /
  clause: empty-path
  source: scrapy/protego@6d9469e
  robots: |
    user-agent: *
    disallow: /
  checks:
    - { url: "https://example.com", expect: disallow, tags: [raw-url] }
    - { url: "https://example.com:8443", expect: disallow, tags: [raw-url] }

- id: no-path-is-exactly-root
  title: A URL with no path matches /$ and no longer pattern
  clause: empty-path
  robots: |
    user-agent: *
    disallow: /$
  checks:
    - { url: "https://example.com", expect: disallow, tags: [raw-url] }
    - { url: /a, expect: allow, clause: end-anchor }

- id: no-path-misses-others
  title: A URL with no path does not match a longer pattern
  clause: empty-path
  robots: |
    user-agent: *
    disallow: /a
    disallow: /example
  checks:
    - { url: "https://example.com", expect: allow, tags: [raw-url] }
    - { url: /a, expect: disallow, clause: prefix-match }

- id: no-path-meets-allow
  title: A URL with no path is opened by an allow for exactly the root
  clause: empty-path
  robots: |
    user-agent: *
    disallow: /
    allow: /$
  checks:
    - { url: "https://example.com", expect: allow, tags: [raw-url] }
    - { url: /a, expect: disallow, clause: end-anchor }

- id: query-without-path
  title: A URL with a query and no path is closed by /
  clause: empty-path
  source: crawler-commons/crawler-commons@d5f614b
  robots: |
    user-agent: *
    disallow: /
  checks:
    - { url: "https://example.com?x=1", expect: disallow, tags: [raw-url] }

- id: query-without-path-kept
  title: A query straight after the host is matched after a /
  clause: empty-path
  robots: |
    user-agent: *
    disallow: /?q
  checks:
    - { url: "https://example.com?q=1", expect: disallow, tags: [raw-url] }
    - { url: "https://example.com?r=1", expect: allow, tags: [raw-url] }

- id: slash-in-query-without-path
  title: A slash in a query straight after the host does not start the path
  clause: empty-path
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "https://example.com?next=/a", expect: allow, tags: [raw-url] }
    - { url: "/a?next=/b", expect: disallow, clause: prefix-match }

- id: fragment-and-dollar
  title: A fragment does not defeat $
  clause: fragment
  source: scrapy/protego, changelog of 0.7.0
  robots: |
    user-agent: *
    disallow: /end$
  checks:
    - { url: "/end#top", expect: disallow }
    - { url: "/end#", expect: disallow }
    - { url: "/ends#top", expect: allow }

- id: fragment-after-query
  title: A fragment after a query is dropped, and the query kept
  clause: fragment
  robots: |
    user-agent: *
    disallow: /a?b$
  checks:
    - { url: "/a?b#c", expect: disallow }
    - { url: "/a?bc#d", expect: allow }

- id: star-stops-at-fragment
  title: A * does not reach into the fragment
  clause: fragment
  robots: |
    user-agent: *
    disallow: /*secret
  checks:
    - { url: "/a#secret", expect: allow }
    - { url: "/secret#a", expect: disallow }

- id: query-inside-fragment
  title: A ? inside the fragment starts no query
  clause: fragment
  robots: |
    user-agent: *
    disallow: /*?
  checks:
    - { url: "/a#b?c", expect: allow }
    - { url: "/a?b#c", expect: disallow }

- id: fragment-cannot-open
  title: A fragment does not earn an allow
  clause: fragment
  robots: |
    user-agent: *
    disallow: /
    allow: /*.css$
  checks:
    - { url: "/a#.css", expect: disallow }
    - { url: "/a.css#b", expect: allow }

- id: escaped-hash-misses-fragment
  title: "%23 in a rule does not match the # of a fragment"
  clause: fragment
  robots: |
    user-agent: *
    disallow: /a%23f
  checks:
    - { url: "/a#f", expect: allow }
    - { url: /a%23f, expect: disallow, clause: same-spelling }

- id: fragment-without-path
  title: A slash in a fragment straight after the host does not start the path
  clause: fragment
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "https://example.com#/a", expect: allow, tags: [raw-url] }
    - { url: "/a#/b", expect: disallow }

- id: fragment-without-path-is-root
  title: A URL with a fragment and no path is the root
  clause: fragment
  robots: |
    user-agent: *
    disallow: /$
  checks:
    - { url: "https://example.com#top", expect: disallow, tags: [raw-url] }
    - { url: "/a#top", expect: allow }

- id: robots-txt-with-fragment
  title: /robots.txt is still exempt with a fragment
  clause: fragment
  robots: |
    user-agent: *
    disallow: /
  checks:
    - { url: "/robots.txt#top", expect: allow, google: disallow }
    - { url: "/a#/robots.txt", expect: disallow }

- id: double-slash-in-url
  title: Repeated slashes in the URL are not collapsed
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /a/b
  checks:
    - { url: /a//b, expect: allow }
    - { url: /a/b//c, expect: disallow }

- id: double-slash-in-rule
  title: Repeated slashes in a rule are not collapsed
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /a//b
  checks:
    - { url: /a//b, expect: disallow }
    - { url: /a/b, expect: allow }

- id: url-starts-with-two-slashes
  title: A path that starts with two slashes names no host
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "https://example.com//a", expect: allow }
    - { url: "https://example.com//x/a", expect: allow }
    - { url: /a, expect: disallow }

- id: rule-starts-with-two-slashes
  title: A pattern that starts with two slashes names no host
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: //a/b
  checks:
    - { url: "https://example.com//a/b", expect: disallow }
    - { url: /b, expect: allow }
    - { url: /a/b, expect: allow }

- id: rule-of-two-slashes
  title: The pattern // does not close the whole site
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: //
  checks:
    - { url: "https://example.com//a", expect: disallow }
    - { url: /, expect: allow }
    - { url: /a, expect: allow }

- id: double-slash-after-star
  title: The pattern /*// finds a repeated slash in the path, not the one after the scheme
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /*//
  checks:
    - { url: /a//b, expect: disallow }
    - { url: /a/b/, expect: allow }

- id: semicolon-in-rule
  title: A semicolon and what follows are part of a pattern
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /a;b
  checks:
    - { url: /a;b, expect: disallow }
    - { url: /a;b=c, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /a;c, expect: allow }

- id: semicolon-in-url
  title: Parameters after a semicolon are part of the URL
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /a$
    disallow: /*;jsessionid=
  checks:
    - { url: /a;b, expect: allow }
    - { url: /a;, expect: allow }
    - { url: /b;jsessionid=1, expect: disallow }
    - { url: "/b;jsessionid=1/c?d", expect: disallow }

- id: final-semicolon
  title: A semicolon at the end of a pattern is kept
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /a;
  checks:
    - { url: /a;, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /ab, expect: allow }

- id: empty-query-in-rule
  title: A ? at the end of a pattern is kept
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /a?
  checks:
    - { url: "/a?", expect: disallow }
    - { url: "/a?b", expect: disallow }
    - { url: /a, expect: allow }
    - { url: /ab, expect: allow }

- id: empty-query-in-url
  title: A ? at the end of the URL is kept
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /q$
  checks:
    - { url: "/q?", expect: allow }
    - { url: /q, expect: disallow }

- id: empty-query-in-allow
  title: An allow that ends in ? opens only URLs with a query
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /
    allow: /a?
  checks:
    - { url: "/a?", expect: allow }
    - { url: "/a?b", expect: allow }
    - { url: /a, expect: disallow }

- id: query-order-in-url
  title: Query keys are not sorted
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /p?a=1&b=2
    disallow: /q?b=2&a=1
  checks:
    - { url: "/p?a=1&b=2", expect: disallow }
    - { url: "/q?b=2&a=1", expect: disallow }
    - { url: "/p?b=2&a=1", expect: allow }
    - { url: "/q?a=1&b=2", expect: allow }

- id: query-key-without-value
  title: A key with no = is not the same as a key with an empty value
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /p?a=
    disallow: /q?a$
  checks:
    - { url: "/p?a=", expect: disallow }
    - { url: "/q?a", expect: disallow }
    - { url: "/p?a", expect: allow }
    - { url: "/q?a=", expect: allow }

- id: repeated-query-key
  title: A repeated query key is kept
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /p?a=1&a=2
  checks:
    - { url: "/p?a=1&a=2", expect: disallow }
    - { url: "/p?a=1", expect: allow }
    - { url: "/p?a=2", expect: allow }

- id: empty-query-pairs
  title: Empty pairs in a query are kept
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /p?&a
    disallow: /q?a&$
  checks:
    - { url: "/p?&a", expect: disallow }
    - { url: "/q?a&", expect: disallow }
    - { url: "/p?a", expect: allow }
    - { url: "/q?a", expect: allow }

- id: dots-that-are-names
  title: Segments that only start with dots are ordinary names
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /a/
  checks:
    - { url: /a/..b, expect: disallow }
    - { url: /a/.../b, expect: disallow }
    - { url: /a/.b, expect: disallow }
    - { url: /b/..a/, expect: allow }

- id: dots-in-query
  title: Dot segments in a query are left alone
  clause: url-as-written
  robots: |
    user-agent: *
    disallow: /a?p=../b
  checks:
    - { url: "/a?p=../b", expect: disallow }
    - { url: "/a?p=b", expect: allow }
    - { url: /b, expect: allow }

- id: parent-segment-in-url
  title: A .. segment in the URL
  clause: dot-segments
  robots: |
    user-agent: *
    disallow: /b
  checks:
    - { url: /a/../b, expect: either, google: allow, tags: [raw-url] }
    - { url: /b/../a, expect: either, google: disallow, tags: [raw-url] }

- id: current-segment-in-url
  title: A . segment in the URL
  clause: dot-segments
  robots: |
    user-agent: *
    disallow: /b
  checks:
    - { url: /./b, expect: either, google: allow, tags: [raw-url] }

- id: parent-segment-in-rule
  title: A .. segment in a rule
  clause: dot-segments
  robots: |
    user-agent: *
    disallow: /a/../b
  checks:
    - { url: /b, expect: either, google: allow }

- id: bracket-in-url-path
  title: A square bracket that a browser leaves in a path does not hide the path before it
  clause: unescaped-url
  source: repcheck diagnose webrobots
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: "/a/photo[1].jpg", expect: disallow, tags: [raw-url] }
    - { url: "/b/photo[1].jpg", expect: allow, tags: [raw-url] }

- id: stray-percent-in-url-path
  title: A % that starts no escape does not hide the path before it
  clause: unescaped-url
  source: repcheck diagnose grobotstxt, benjaminestes
  robots: |
    user-agent: *
    disallow: /a
  checks:
    - { url: /a/50%-off, expect: disallow, tags: [raw-url] }
    - { url: /b/50%-off, expect: allow, tags: [raw-url] }

- id: bar-in-url-path
  title: A raw | in the path does not hide what follows it
  clause: unescaped-url
  robots: |
    user-agent: *
    disallow: /*.gif$
  checks:
    - { url: "/a|b.gif", expect: disallow, tags: [raw-url] }
    - { url: "/a|b.png", expect: allow, tags: [raw-url] }

- id: stray-percent-in-url-query
  title: A stray % in the query does not hide what follows it
  clause: unescaped-url
  robots: |
    user-agent: *
    disallow: /*sid
  checks:
    - { url: "/a?off=50%&sid=1", expect: disallow, tags: [raw-url] }
    - { url: "/a?off=50%&id=1", expect: allow, tags: [raw-url] }
