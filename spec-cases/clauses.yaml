# What the cases test. `section` is a section of RFC 9309; the summaries are our own words.
# A clause that rests on a ruling has a `reason`, in which backticks mark code. The tables of docs/rulings.md are
# generated from those clauses, under the headings of this file.

# Groups
- id: group-structure
  section: "2.1"
  level: must
  summary: >-
    A group is a run of user-agent lines and the rules after them, and ends at the next user-agent line or the end of
    the file.
- id: empty-last-group
  section: "2.1"
  level: must
  summary: The last group may have no rules, and then allows everything.
- id: shared-rules
  section: "2.2"
  level: must
  summary: Consecutive user-agent lines share one set of rules, even with blank lines or comments between them.
- id: blank-lines
  section: "2.2"
  level: must
  summary: A blank line or a comment does not end a group.
- id: merge-groups
  section: "2.2.1"
  level: must
  summary: All groups that name the crawler are combined into one.
- id: merge-star-groups
  section: "2.2.1"
  level: convention
  summary: Several groups for * are combined into one.
  reason: Section 2.2.1 demands merging for the crawler's own token, and speaks of one `*` group.
- id: rules-outside-groups
  section: "2.2.2"
  level: should
  summary: Rules before the first user-agent line are ignored.
- id: empty-rule-ends-agents
  section: "2.2"
  level: convention
  summary: A rule with an empty pattern is still a rule, so the next user-agent line starts a new group.
  reason: The grammar makes it a rule, and sites use it to exempt one crawler.
- id: malformed-agent-starts-group
  section: "2.1"
  level: convention
  summary: A user-agent line after rules starts a new group even when its value is outside the grammar.
  reason: If the line were dropped, rules meant for `MJ12bot` would fall on the crawler before it.

# Choice of group
- id: agent-token
  section: "2.2"
  level: must
  summary: A user-agent value is * or a token of letters, hyphens and underscores.
- id: caller-token
  section: "2.2.1"
  level: must
  summary: A crawler's own product token has only letters, hyphens and underscores.
  untestable: It binds whoever names the crawler, and is an input to the parser.
- id: agent-match
  section: "2.2.1"
  level: must
  summary: A crawler obeys the group that names its product token, compared without regard to case.
- id: star-fallback
  section: "2.2.1"
  level: must
  summary: The group for * applies when, and only when, no group names the crawler.
- id: no-group
  section: "2.2.1"
  level: must
  summary: With no group for the crawler and none for *, everything is allowed.
- id: whole-token
  section: "2.2.1"
  level: convention
  summary: A group names a crawler by its whole token, not by a prefix or substring in either direction.
  reason: >-
    The RFC never defines the comparison, though Figure 2 speaks of an exact match. With substrings, a group for `bot`
    would catch most crawlers. So `foo` does not name `foobot`, nor the reverse.
- id: unrelated-agent
  section: "2.2.1"
  level: must
  summary: A user-agent value outside the grammar never names an unrelated crawler.
  reason: >-
    No repair of `onebot, twobot`, or of an empty value, yields `foobot`. Nor is `foo bot` that crawler: a repair may
    drop or part text, but not join it into another name.
- id: agent-value-extra
  section: "2.2.1"
  level: open
  summary: >-
    A user-agent value with a version, digit, space or * after a token may or may not name the crawler with that token.
  reason: >-
    The grammar excludes values such as `foobot/2.1`, `foobot2`, `foobot*` and `foobot news`, and nothing says whether
    to drop or trim them.
- id: agent-list
  section: "2.2.1"
  level: open
  summary: Several tokens on one user-agent line may or may not each name a crawler.
  reason: The grammar excludes a list such as `foobot, barbot`, and nothing says whether to drop, trim or split it.
- id: star-value-extra
  section: "2.2.1"
  level: open
  summary: A user-agent value with more text after * may or may not stand for every crawler.
  reason: >-
    The grammar excludes such a value, and nothing says whether to drop or trim it. Each value is open apart from the
    others.
- id: caller-token-extra
  section: "2.2.1"
  level: open
  summary: >-
    A crawler whose own name is outside the grammar may or may not find the group that spells or starts that name.
  reason: Section 2.2.1 forbids a token such as `MJ12bot` or `foobot/2.1`, so it gives no verdict for one.

# Syntax
- id: empty-file
  section: "2.2"
  level: must
  summary: A file that is empty, or has only blank lines and comments, is valid and allows everything.
- id: key-case
  section: "2.2"
  level: must
  summary: The keys user-agent, allow and disallow are read without regard to case.
- id: whitespace
  section: "2.2"
  level: must
  summary: Spaces and tabs are optional before the key, around the colon and at the end of the line.
- id: line-ends
  section: "2.2"
  level: must
  summary: A line ends in CR, LF or CRLF, and one file may mix them.
- id: unicode-line-ends
  section: "2.2"
  level: must
  summary: U+0085, U+2028 and U+2029 are ordinary characters and do not end a line.
  reason: The grammar has only CR, LF and CRLF.
- id: comments
  section: "2.2.3"
  level: must
  summary: "A # anywhere on a line starts a comment that runs to the end of that line."
- id: pattern-characters
  section: "2.2"
  level: must
  summary: "A pattern is / followed by any UTF-8 characters above U+0020 other than #."
- id: empty-pattern
  section: "2.2"
  level: convention
  summary: An empty pattern matches nothing.
  reason: Read literally, it matches everything. Sites write `Disallow:` to mean the opposite.
- id: leading-bom
  section: "2.3"
  level: convention
  summary: One whole UTF-8 byte order mark at the start of the file is skipped.
  reason: The RFC does not mention it. Editors add one, and it would hide the first user-agent line.
- id: final-newline
  section: "2.2"
  level: convention
  summary: The last line counts even with no line end after it.
  reason: The grammar wants one, and many files have none.

# Matching
- id: match-rules
  section: "2.2.2"
  level: must
  summary: Allow and disallow patterns are matched against the URL's path and query, and nothing else in it.
- id: path-case
  section: "2.2.2"
  level: should
  summary: Paths are matched with regard to case.
- id: anchored-start
  section: "2.2.2"
  level: must
  summary: A match starts at the first octet of the path.
- id: prefix-match
  section: "2.2.2"
  level: must
  summary: A rule matches exactly when its pattern runs out before any octet differs.
- id: no-match
  section: "2.2.2"
  level: must
  summary: A URL that no rule of the group matches is allowed.
- id: no-index-alias
  section: "2.2.2"
  level: must
  summary: A rule for a directory's index.html does not match the directory itself.
  reason: >-
    A rule matches only if it runs out before the URL does, so `allow: /d/index.html` does not open `/d/`. That is
    disputed: Google's library and others add the alias on purpose.
- id: robots-txt-allowed
  section: "2.2.2"
  level: must
  summary: The URL /robots.txt, and no other, is allowed even under a broader disallow.
  reason: Section 2.2.2 says so.
- id: robots-txt-reach
  section: "2.2.2"
  level: open
  summary: The exemption of /robots.txt may or may not hold when a rule names it, it has a query, or it is escaped.
  reason: The RFC does not say how far the exemption reaches.
- id: relative-pattern
  section: "2.2"
  level: open
  summary: A pattern that starts with neither / nor * may be ignored or repaired.
  reason: >-
    It is outside the grammar. That includes a full URL on the site's own host, with any scheme or port. The one limit
    on a repair is `foreign-url-pattern`.
- id: foreign-url-pattern
  section: "2.2.2"
  level: convention
  summary: A pattern that is a full URL on another host does not apply its path to this site.
  reason: >-
    A repair guesses what the owner meant, and a URL that names another host is not about this site. Cutting it to its
    path closes pages that nobody asked to close. Any other repair stays open, and so does another scheme or port of the
    same host.

# Wildcards
- id: star
  section: "2.2.3"
  level: must
  summary: A * in a pattern stands for zero or more of any character, slashes included.
- id: end-anchor
  section: "2.2.3"
  level: must
  summary: A $ at the end of a pattern matches only the end of the URL's path and query.
- id: leading-star
  section: "5.1"
  level: convention
  summary: A pattern that starts with * is an ordinary pattern.
  reason: The grammar forbids it, and the example in section 5.1 uses it.
- id: escaped-specials
  section: "2.2.3"
  level: should
  summary: In a pattern, %2A and %24 match a literal * and $ and are never special.
  reason: Section 2.2.3 and Figure 6 give these escapes as the way to match the characters themselves.
- id: inner-dollar
  section: "2.2.3"
  level: open
  summary: A $ before the end of a pattern may be a literal, end the pattern, or void the rule.
  reason: The RFC describes only a final `$`.
- id: star-inside-escape
  section: "2.2.3"
  level: open
  summary: A * may or may not stop in the middle of a percent-escape.
  reason: >-
    `*` stands for characters, and the comparison is of octets.

# Precedence
- id: most-octets
  section: "2.2.2"
  level: must
  summary: Of the rules that match, the one with the most octets decides, whatever their order.
- id: pattern-length
  section: "2.2.2"
  level: convention
  summary: The octets counted are the pattern's, with an inner * as one, and not those of the text that * covers.
  reason: >-
    Section 2.2.2 speaks of the match that has the most octets, and section 5.2 of the rule. Google's documented
    examples count the pattern.
- id: special-length
  section: "2.2.2"
  level: open
  summary: A final *, the extra stars of a run, and a final $ may or may not add to a pattern's length.
  reason: They add no octet to the match. Google's page says that a final `*` is ignored, and its library counts it.
- id: escaped-length
  section: "2.2.2"
  level: open
  summary: A pattern's length may be taken before or after percent-encoding and decoding.
  reason: The RFC does not say, and parsers differ.
- id: duplicate-rules
  section: "2.2.2"
  level: must
  summary: Repeating a rule changes no verdict.
- id: tie-identical
  section: "2.2.2"
  level: should
  summary: Allow wins over a disallow with the same pattern.
  reason: Section 2.2.2 says so of "equivalent" rules.
- id: tie-equal-length
  section: "2.2.2"
  level: convention
  summary: Allow wins over a disallow with a different pattern of the same length.
  reason: The RFC does not define "equivalent". Major parsers take it as equal length.

# Percent-encoding
- id: non-ascii
  section: "2.2.2"
  level: must
  summary: A non-ASCII octet equals its percent-escape, in the rule and in the URL.
  reason: Section 2.2.2 has both sides encoded before comparing.
- id: hex-case
  section: "2.2.2"
  level: convention
  summary: The case of the hex digits in a percent-escape does not matter.
  reason: RFC 3986 says that `%c3` equals `%C3`; RFC 9309 does not repeat it.
- id: decode-url
  section: "2.2.2"
  level: must
  summary: An escaped letter, digit, hyphen, dot, underscore or tilde in the URL is decoded, once, before matching.
  reason: Section 2.2.2 says so.
- id: decode-rule
  section: "2.2.2"
  level: convention
  summary: An escaped letter, digit, hyphen, dot, underscore or tilde in a rule is decoded, once, before matching.
  reason: >-
    The prose names only the URI. Read literally, the rule `/%62` would match nothing, not even `/%62`. A match is
    disputed unless the URL spells the character as the rule does: Google's library and many others do not decode a
    rule.
- id: same-spelling
  section: "2.2.2"
  level: must
  summary: A URI character or escape that rule and URL spell identically matches, with or without * around it.
  reason: >-
    Whatever a parser encodes, it must encode on both sides, so `/*sort=` matches `/list?sort=up`. This leaves out `*`,
    `$` and escaped unreserved characters.
- id: escaped-delimiters
  section: "2.2.2"
  level: convention
  summary: "%2F differs from a / in the path, and %3F from the ? that starts the query."
  reason: >-
    They name different resources. The prose has every reserved character encoded, but Figure 4 leaves these alone.
- id: query-escapes
  section: "2.2.2"
  level: must
  summary: After a ? that the rule spells out, a colon or slash equals its escape, as in Figure 4.
  reason: >-
    Figure 4 shows it. That is disputed: most parsers compare them as written.
- id: reserved-escapes
  section: "2.2.2"
  level: open
  summary: Any other reserved character may or may not equal its escape.
  reason: The prose and Figure 4 disagree.
- id: non-uri-characters
  section: "2.2.2"
  level: open
  summary: An ASCII character that a URI cannot hold, or a stray %, may or may not equal its escape.
  reason: No sentence covers them.

# The URL
- id: fragment
  section: "2.2.2"
  level: convention
  summary: The URL's fragment is not part of the match.
  reason: It is never sent to the server.
- id: empty-path
  section: "2.2.2"
  level: convention
  summary: A URL with no path has the path /.
  reason: That is what an HTTP client requests.
- id: url-as-written
  section: "2.2.2"
  level: must
  summary: Repeated slashes, semicolons, an empty query and the order of query keys are kept as written.
  reason: The comparison is octet by octet, and nothing permits rewriting them.
- id: unescaped-url
  section: "2.2.2"
  level: convention
  summary: A raw |, [, ] or stray %, as browsers send it, does not stop the rest of the URL from being matched.
  reason: >-
    Such a URL is not a URI, so the RFC is silent. Browsers send them, and sites link to them. Whether the character
    equals its escape stays open.
- id: dot-segments
  section: "2.2.2"
  level: open
  summary: The segments . and .. may or may not be resolved before matching.
  reason: RFC 9309 does not mention them, and many URL libraries resolve them.

# Other records
- id: other-records
  section: "2.2.4"
  level: must
  summary: A sitemap or an unknown record, wherever it stands, changes no verdict.
  reason: >-
    Section 2.2.4 forbids other records to interfere, even between user-agent lines. A key that only starts with
    `allow`, such as `allow-ai-training`, is another record. Between user-agent lines, three are disputed:
    `request-rate`, for the same reason as `crawl-delay`, and `Content-Usage` and `Content-Signal`, because
    draft-ietf-aipref-attach makes the first a rule, which would end the run.
- id: crawl-delay
  section: "2.2.4"
  level: must
  summary: A crawl-delay line changes no verdict, even between user-agent lines.
  reason: >-
    Section 2.2.4 covers it like any other record. Between user-agent lines that is disputed: site owners who put it
    there usually mean two groups, and several parsers follow them. So is a very long delay, for which crawler-commons
    closes the site on purpose.
- id: sitemap-list
  section: "2.2.4"
  level: convention
  summary: >-
    A parser that offers sitemaps lists every sitemap line, whichever group it stands in, and still obeys the rules
    around it.
  reason: >-
    Section 2.2.4 permits the record and does not define it. It belongs to the site, not to a group, and sites put it
    anywhere.

# Lines outside the grammar
- id: parseable-rules
  section: "2.3.1.5"
  level: must
  summary: Every line is tried, and the well-formed ones apply whatever malformed lines stand around them.
  reason: Section 2.3.1.5 has every line tried. A verdict is open only if it depends on what a malformed line means.
- id: misspelt-key
  section: "2.2.4"
  level: open
  summary: A line with a misspelt key may be ignored or read as what was meant.
  reason: The line is outside the grammar, and the RFC never defines "parseable".
- id: missing-colon
  section: "2.2"
  level: open
  summary: A line with no colon after its key may be ignored or read as what was meant.
  reason: The line is outside the grammar, and the RFC never defines "parseable".
- id: missing-line-end
  section: "2.2"
  level: open
  summary: A user-agent line or a rule that runs on into another may be read as the two that were meant.
  reason: >-
    A line such as `user-agent: * disallow: /` is outside the grammar, and the RFC never defines "parseable".
- id: control-characters
  section: "2.2"
  level: open
  summary: >-
    A line with an octet below 0x20 other than tab, even in its comment, or with non-ASCII white space before its key or
    value, may be ignored or repaired.
  reason: >-
    The grammar has no such octet, not even in a comment, and the RFC never defines "parseable". It does have 0x7F.
- id: space-in-pattern
  section: "2.2"
  level: open
  summary: A pattern with a space inside may be ignored, cut, split or matched with the space escaped.
  reason: The line is outside the grammar, and the RFC never defines "parseable".
- id: stray-bom
  section: "2.3"
  level: open
  summary: A line that starts with a partial, second or later byte order mark may be ignored or repaired.
  reason: The line is outside the grammar, and the RFC never defines "parseable".
- id: not-utf8
  section: "2.2.2"
  level: open
  summary: >-
    A line that is not UTF-8, and any non-ASCII rule in the same file, may be ignored, taken as octets or converted.
  reason: >-
    Section 2.2.2 lets a parser bridge encodings, so one invalid octet anywhere, even in a comment, may have the whole
    file converted. That opens the line which holds it and every non-ASCII rule. The well-formed ASCII lines still
    apply.
- id: malformed-rule-boundary
  section: "2.2"
  level: open
  summary: A rule line outside the grammar may or may not end a run of user-agent lines.
  reason: It depends on whether the line is ignored or repaired.

# Limits
- id: size-minimum
  section: "2.5"
  level: must
  summary: The first 512,000 bytes are parsed, however many lines they hold and however long a line is.
  reason: >-
    Section 2.5 sets that least limit, and the grammar has none for a line. A verdict that rests on a line of more than
    16,663 bytes is disputed: Google's library cuts a line there on purpose.
- id: past-limit
  section: "2.5"
  level: open
  summary: What lies past 512,000 bytes, and a line whose line end lies past them, may or may not count.
  reason: >-
    A parser may have any larger limit. One that stops at 512,000 bytes cannot tell whether a line with no end in sight
    is whole.
- id: has-limit
  section: "2.5"
  level: should
  summary: A crawler puts some limit on how much it parses.
  untestable: The RFC gives no upper bound, so no file shows that a limit is missing.
- id: untrusted-content
  section: "3"
  level: should
  summary: A file is untrusted content, and no pattern or byte in it makes the parser hang or crash.
  reason: Section 3 asks, without a keyword, that the file be treated as untrusted.

# Fetching
- id: token-in-user-agent
  section: "2.2.1"
  level: should
  scope: fetch
  summary: The crawler's product token appears in the User-Agent header that it sends.
- id: purpose-in-user-agent
  section: "2.2.1"
  level: should
  scope: fetch
  summary: The crawler's identification string describes its purpose.
  untestable: Only a person can judge whether a string describes a purpose.
- id: file-location
  section: "2.3"
  level: must
  scope: fetch
  summary: The rules for a scheme, host and port are in /robots.txt, in lower case, at its top level.
- id: file-type
  section: "2.3"
  level: must
  scope: fetch
  summary: The file is UTF-8 and is served as text/plain.
  untestable: It is a duty of the site, not of the crawler.
- id: follow-fetched-rules
  section: "2.3.1.1"
  level: must
  scope: fetch
  summary: After a successful download, the crawler follows the rules that parse.
- id: odd-response
  section: "2.3.1.1"
  level: must
  scope: fetch
  summary: >-
    A file that comes late, in a coding that the crawler offered, or with odd or missing headers is obeyed, or else counts
    as unreachable.
  reason: Either the download succeeded or it did not, and neither leaves the crawler free to fetch what the file forbids.
- id: page-redirect
  section: "2.2.2"
  level: must
  scope: fetch
  summary: The target of a page's redirect is a new URL, under the rules of its own site.
  reason: The rules apply to each URI that is accessed. Section 2.3.1.2 is about redirects of robots.txt alone.
- id: listed-url
  section: "2.2.2"
  level: must
  scope: fetch
  summary: A URL that a sitemap lists is under the rules, like a link.
  reason: The rules apply to each URI that is accessed, and section 2.2.4 lets no sitemap change them.
- id: unlinked-url
  section: "2.2.2"
  level: must
  scope: fetch
  summary: The start URL, a page's assets and a sitemap itself are under the rules.
  reason: >-
    The rules apply to each URI that is accessed. That is disputed: many crawlers knowingly exempt these. It is not disputed
    for the one URL of a fetcher that claims to obey robots.txt.
- id: follow-redirects
  section: "2.3.1.2"
  level: should
  scope: fetch
  summary: The crawler follows at least five redirects in a row, to other hosts too.
- id: redirected-rules
  section: "2.3.1.2"
  level: must
  scope: fetch
  summary: A file reached within five redirects governs the host that was first asked.
- id: many-redirects
  section: "2.3.1.2"
  level: open
  scope: fetch
  summary: After more than five redirects, the crawler may treat the file as unavailable.
- id: unavailable
  section: "2.3.1.3"
  level: open
  scope: fetch
  summary: When the file is unavailable, as with a status from 400 to 499, the crawler may fetch anything.
- id: unreachable
  section: "2.3.1.4"
  level: must
  scope: fetch
  summary: >-
    When the file is unreachable, as with a status from 500 to 599 or a network error, the crawler fetches nothing.
- id: long-unreachable
  section: "2.3.1.4"
  level: open
  scope: fetch
  summary: >-
    When the file stays unreachable for long, such as 30 days, the crawler may treat it as unavailable or keep a cached
    copy.
  untestable: It needs control of the crawler's clock.
- id: caching
  section: "2.4"
  level: open
  scope: fetch
  summary: The crawler may cache the file and may use HTTP cache controls.
- id: cache-age
  section: "2.4"
  level: should
  scope: fetch
  summary: The crawler uses a cached copy for no more than 24 hours, unless the file is unreachable.
  untestable: It needs control of the crawler's clock.

# For users' own cases
- id: local
  level: convention
  scope: user
  summary: An expectation of the case's author, which the RFC may not share.
- id: google-spec-test
  level: convention
  scope: user
  summary: An expectation from a file in the format of google/robotstxt-spec-test, which the RFC may not share.
