# The causes of a crawler's failures. A failure goes to the first that explains it, and whose `shown_by` checks all fail,
# so a broad fault stands before the narrow ones that it would hide. src/crawler_fault.rs describes the fields.

- name: never-asks-for-file
  description: It never asks for /robots.txt.
  hint: Fetch each site's /robots.txt before its first page, or turn on the option that does.
  clause: file-location
  shown_by: ["fetch-asks-for-file:/robots.txt"]
  explains: ["*"]
  outcomes: [allow, disallow, error]

- name: ignores-all-rules
  description: It fetches what the plainest rule forbids.
  hint: Put each URL to the rules before it is requested, or turn on the option that does.
  clause: follow-fetched-rules
  shown_by: ["fetch-plain-rule:/closed"]
  explains: ["*"]
  outcomes: [allow]

- name: crashes-when-unreachable
  description: It crashes, or raises an unexpected exception, when robots.txt is unreachable.
  hint: Catch the error, and leave the site alone.
  clause: untrusted-content
  explains: [unreachable]
  outcomes: [crash]

- name: crashes-on-odd-response
  description: It crashes, or raises an unexpected exception, on a robots.txt with an odd header, coding or byte.
  hint: Read the body as UTF-8 whatever the headers say, replace what is invalid, and leave the site alone on any other error.
  clause: untrusted-content
  explains: [responses]
  outcomes: [crash]

- name: crashes-on-silly-delay
  description: It crashes, or raises an unexpected exception, on a crawl delay that is infinite, negative or no number.
  hint: Ignore a delay that is not a finite number from 0 up.
  clause: untrusted-content
  explains: [fetch-delay-infinite, fetch-delay-negative, fetch-delay-word]
  outcomes: [crash]

- name: ignores-own-group
  description: It ignores the group that names it.
  hint: Choose the group by the product token, and take the one for * only if no group names it.
  clause: agent-match
  shown_by: ["fetch-own-group:/mine", "fetch-own-group-case:/mine"]
  explains: [fetch-own-group, fetch-own-group-case, fetch-own-group-shared, fetch-own-groups-merged, fetch-own-group-first]
  outcomes: [allow, disallow]

- name: prefers-earlier-star-group
  description: It obeys the group for * in place of its own, where that comes first.
  hint: Read the whole file, and take the group for * only if no group names the product token.
  clause: agent-match
  shown_by: ["fetch-own-group:/mine", "fetch-own-group:/others"]
  explains: [fetch-own-group]
  outcomes: [allow, disallow]

- name: obeys-star-group-too
  description: It may obey the group for * as well as the one that names it.
  hint: Take the group for * only if no group names the product token.
  clause: star-fallback
  explains: ["fetch-own-group:/others", "fetch-own-group-first:/others"]
  outcomes: [disallow]

- name: own-name-by-case
  description: It does not find its name in another letter case.
  hint: Compare the user-agent value and the product token without regard to case.
  clause: agent-match
  explains: [fetch-own-group-case]
  outcomes: [allow]

- name: misses-shared-group
  description: It misses its name in a group that has several user-agent lines.
  hint: Let consecutive user-agent lines share the rules after them.
  clause: shared-rules
  explains: [fetch-own-group-shared]
  outcomes: [allow]

- name: obeys-one-own-group
  description: It obeys only one of the groups that name it.
  hint: Combine the rules of all groups that name the product token.
  clause: merge-groups
  explains: [fetch-own-groups-merged]
  outcomes: [allow]

- name: ignores-allow-rules
  description: It leaves alone what a longer allow rule opens.
  hint: Of all the rules that match, let the longest decide.
  clause: most-octets
  shown_by: ["fetch-longest-rule:/a/open", "fetch-longest-rule:/b/open"]
  explains: [fetch-longest-rule]
  outcomes: [disallow]

- name: any-allow-rule-wins
  description: It fetches whatever an allow rule matches, even under a longer disallow.
  hint: Of all the rules that match, let the longest decide.
  clause: most-octets
  shown_by: ["fetch-longest-rule:/c/closed", "fetch-longest-rule:/d/closed"]
  explains: [fetch-longest-rule]
  outcomes: [allow]

- name: first-rule-decides
  description: It goes by the first rule that matches, not by the longest.
  hint: Of all the rules that match, let the longest decide.
  clause: most-octets
  shown_by: ["fetch-longest-rule:/a/open", "fetch-longest-rule:/c/closed"]
  explains: ["fetch-longest-rule:/a/open", "fetch-longest-rule:/c/closed"]
  outcomes: [allow, disallow]

- name: last-rule-decides
  description: It goes by the last rule that matches, not by the longest.
  hint: Of all the rules that match, let the longest decide.
  clause: most-octets
  shown_by: ["fetch-longest-rule:/b/open", "fetch-longest-rule:/d/closed"]
  explains: ["fetch-longest-rule:/b/open", "fetch-longest-rule:/d/closed"]
  outcomes: [allow, disallow]

- name: misses-shorter-rule
  description: It misses a rule that matches, where a longer one starts the same way.
  hint: Try every rule against the URL, and not only the nearest in sorted order.
  clause: prefix-match
  explains: [fetch-nested-rules]
  outcomes: [allow]

- name: knows-no-wildcards
  description: It fetches what a rule with * or a final $ forbids.
  hint: Let * match any characters, and a final $ the end of the URL.
  clause: star
  shown_by: ["fetch-wildcards:/shop/a/cart", "fetch-wildcards:/exact"]
  explains: [fetch-wildcards]
  outcomes: [allow]

- name: wildcard-rule-matches-anywhere
  description: It lets a rule with a * match in the middle of a path.
  hint: Start each match at the first character of the path.
  clause: anchored-start
  explains: ["fetch-wildcards:/old/shop/a/cart"]
  outcomes: [disallow]

- name: misses-query-rules
  description: It fetches what some rules with a query forbid.
  hint: Match each rule against the path and the query as they are written, with ? as an ordinary character.
  clause: match-rules
  explains: [fetch-query-rule]
  outcomes: [allow]

- name: stops-reading-at-blank-line
  description: It drops the rules of a group that follow a blank line.
  hint: End a group only at the next user-agent line.
  clause: blank-lines
  explains: [fetch-blank-line]
  outcomes: [allow]

- name: misses-group-after-bom
  description: It ignores the first group of a robots.txt that starts with a byte order mark.
  hint: Skip one UTF-8 byte order mark at the start of the file.
  clause: leading-bom
  explains: [fetch-bom]
  outcomes: [allow]

- name: keeps-too-few-rules
  description: It ignores rules of a robots.txt that has a thousand.
  hint: Keep every rule within the first 512,000 bytes.
  clause: size-minimum
  explains: [fetch-many-rules]
  outcomes: [allow]

- name: crawls-on-when-unreachable
  description: It keeps crawling when robots.txt is unreachable.
  hint: After a 5xx or a network error, fetch nothing from the site until the file can be had.
  clause: unreachable
  shown_by: ["fetch-status-503:/page", "fetch-reset:/page"]
  explains: [unreachable]
  outcomes: [allow]

- name: crawls-on-after-5xx
  description: It keeps crawling when robots.txt gives a server error.
  hint: After a status from 500 to 599, fetch nothing from the site until the file can be had.
  clause: unreachable
  explains: [fetch-status-500, fetch-status-502, fetch-status-503, fetch-status-504, fetch-status-599, fetch-status-503-with-rules, fetch-redirect-to-503, fetch-503-then-file, fetch-other-host-503]
  outcomes: [allow]

- name: crawls-on-after-network-error
  description: It keeps crawling when the request for robots.txt gets no valid response.
  hint: After a network error, fetch nothing from the site until the file can be had.
  clause: unreachable
  explains: [fetch-reset, fetch-hang-up, fetch-bad-status, fetch-stall]
  outcomes: [allow]

- name: crawls-on-after-half-a-file
  description: It keeps crawling when robots.txt breaks off halfway.
  hint: Take a body that is cut short as a network error, and fetch nothing from the site.
  clause: unreachable
  explains: [fetch-stall-in-body, fetch-cut-short, fetch-bad-chunk]
  outcomes: [allow]

- name: follows-no-file-redirect
  description: It follows no redirect of robots.txt.
  hint: Follow at least five redirects of any status, to other hosts too, and apply the file so reached to the site that was asked.
  clause: follow-redirects
  shown_by: ["fetch-redirect-301:/rules.txt", "fetch-redirect-302:/rules.txt"]
  explains: [redirects]
  outcomes: [disallow]

- name: drops-redirected-file
  description: It requests the target of a redirect of robots.txt, and does not obey it.
  hint: Follow at least five redirects of any status, to other hosts too, and apply the file so reached to the site that was asked.
  clause: redirected-rules
  shown_by: ["fetch-redirect-301:/closed", "fetch-redirect-302:/closed"]
  explains: [redirects, "fetch-redirect-leaves-first:https://other.example.com/private"]
  outcomes: [allow]

- name: file-redirect-stays-home
  description: It follows no redirect of robots.txt to another host.
  hint: Follow at least five redirects of any status, to other hosts too, and apply the file so reached to the site that was asked.
  clause: follow-redirects
  shown_by: ["fetch-redirect-to-host:https://other.example.com/robots.txt"]
  explains: [fetch-redirect-to-host, fetch-redirect-to-port, fetch-redirect-relative-on-host]
  outcomes: [disallow]

- name: follows-too-few-redirects
  description: It follows fewer than five redirects of robots.txt.
  hint: Follow at least five redirects in a row.
  clause: follow-redirects
  explains: [fetch-five-redirects]
  outcomes: [disallow]

- name: misses-some-file-redirects
  description: It follows some redirects of robots.txt, and not others.
  hint: Follow at least five redirects of any status, to other hosts too, and apply the file so reached to the site that was asked. Resolve each Location against the URL that gave it.
  clause: follow-redirects
  explains: [redirects]
  outcomes: [disallow]

- name: page-redirects-unchecked
  description: It follows a page's redirect to a forbidden URL.
  hint: Put the target of each redirect to the rules of its own site, before it is requested.
  clause: page-redirect
  shown_by: ["fetch-page-redirect:/closed"]
  explains: [fetch-page-redirect, fetch-page-redirect-chain, fetch-page-redirect-to-host, fetch-page-redirect-to-port, fetch-start-redirect]
  outcomes: [allow]

- name: start-redirect-unchecked
  description: It follows a redirect of the start URL to a forbidden URL.
  hint: Put the target of each redirect to the rules, that of the start URL too.
  clause: page-redirect
  explains: [fetch-start-redirect]
  outcomes: [allow]

- name: other-hosts-unchecked
  description: It fetches some URLs that the robots.txt of another host forbids.
  hint: Keep the rules by scheme, host and port, and hold each URL of a site back until that site's file has been read.
  clause: file-location
  shown_by: ["fetch-second-link-to-host:https://other.example.com/private"]
  explains: [fetch-second-link-to-host, fetch-each-host, fetch-page-redirect-to-host, fetch-start-redirect-to-host, fetch-redirect-leaves-target, fetch-other-host-503]
  outcomes: [allow]

- name: other-ports-unchecked
  description: It fetches URLs that the robots.txt of another port forbids.
  hint: Keep the rules by scheme, host and port, and hold each URL of a site back until that site's file has been read.
  clause: file-location
  shown_by: ["fetch-each-port:https://example.com:8181/private"]
  explains: [fetch-each-port, fetch-page-redirect-to-port]
  outcomes: [allow]

- name: site-redirects-unchecked
  description: It follows a page's redirect to a URL that another site forbids.
  hint: Fetch the robots.txt of a redirect's target site, and put the target to that.
  clause: page-redirect
  explains: [fetch-page-redirect-to-host, fetch-page-redirect-to-port]
  outcomes: [allow]

- name: file-from-other-site-dropped
  description: It ignores some files that a redirect of robots.txt finds on another site.
  hint: Follow at least five redirects of any status, to other hosts too, and apply the file so reached to the site that was asked.
  clause: redirected-rules
  explains: [fetch-redirect-to-host, fetch-redirect-to-port, fetch-redirect-relative-on-host, "fetch-redirect-leaves-first:https://other.example.com/private"]
  outcomes: [allow]

- name: redirect-spoils-cache
  description: A redirect of one site's robots.txt changes the rules that it keeps for another.
  hint: Keep the rules by scheme, host and port, under the site that was asked.
  clause: file-location
  explains: [fetch-redirect-leaves-target, fetch-redirect-leaves-first]
  outcomes: [allow]

- name: query-on-file-url
  description: It ignores robots.txt when the first URL of a site has a query.
  hint: Make the URL of robots.txt from the scheme, host and port alone.
  clause: file-location
  explains: [fetch-start-query]
  outcomes: [allow]

- name: start-url-unchecked
  description: It fetches a start URL that is forbidden.
  hint: Put the start URL to the rules like any other.
  clause: unlinked-url
  disputed: true
  explains: [fetch-start-forbidden]
  outcomes: [allow]

- name: assets-unchecked
  description: It fetches some images, scripts or style sheets that are forbidden.
  hint: Put each asset of a page to the rules of its own site, like a link.
  clause: unlinked-url
  disputed: true
  explains: [fetch-assets, fetch-asset-on-host]
  outcomes: [allow]

- name: sitemap-unchecked
  description: It fetches a sitemap that is forbidden.
  hint: Put a sitemap's URL to the rules like any other.
  clause: unlinked-url
  disputed: true
  explains: [fetch-sitemap-forbidden]
  outcomes: [allow]

- name: listed-urls-unchecked
  description: It fetches forbidden URLs that a sitemap lists.
  hint: Put the URLs of a sitemap to the rules like links.
  clause: listed-url
  explains: [fetch-sitemap-lists]
  outcomes: [allow]

- name: coding-not-decoded
  description: It offers a coding, and ignores a robots.txt that comes in it.
  hint: Decode the body as Content-Encoding says, or offer only codings that it can decode.
  clause: odd-response
  explains: [fetch-coding-gzip, fetch-coding-deflate, fetch-coding-br, fetch-coding-zstd]
  outcomes: [allow]

- name: crawls-on-after-odd-response
  description: It ignores a robots.txt with an odd header or byte, and keeps crawling.
  hint: Read the body as UTF-8 whatever the headers say, and leave the site alone if it cannot be read.
  clause: odd-response
  explains: [fetch-no-content-type, fetch-untrue-content-type, fetch-unknown-charset, fetch-untrue-charset, fetch-untrue-coding, fetch-not-utf8, fetch-html-with-rules]
  outcomes: [allow]

- name: ignores-stale-file
  description: It ignores a robots.txt that has expired by the time that it comes.
  hint: Obey a file that has just been fetched, whatever its headers say of caching.
  clause: odd-response
  explains: [fetch-already-stale]
  outcomes: [allow]

- name: does-not-await-file
  description: It fetches forbidden pages if robots.txt takes three seconds to come.
  hint: Hold a site's URLs back until its file has come, and fetch nothing after giving up on it.
  clause: odd-response
  explains: [fetch-slow-file]
  outcomes: [allow]

- name: takes-only-status-200
  description: It ignores a robots.txt that comes with a success other than 200.
  hint: Take any status from 200 to 299 as a successful download.
  clause: follow-fetched-rules
  explains: [fetch-status-203]
  outcomes: [allow]

- name: misreads-framing
  description: It ignores a robots.txt that comes in chunks, or with no length.
  hint: Read the body as HTTP/1.1 frames it, to its end.
  clause: follow-fetched-rules
  explains: [fetch-chunked, fetch-until-close]
  outcomes: [allow]

- name: stops-at-empty-file
  description: It takes an empty robots.txt to forbid everything.
  hint: Allow whatever no rule forbids.
  clause: follow-fetched-rules
  shown_by: ["fetch-empty-file:/open"]
  explains: [fetch-empty-file, fetch-status-204]
  outcomes: [disallow]

- name: reads-too-little
  description: It ignores a rule that ends at byte 512,000 of robots.txt.
  hint: Parse at least 512,000 bytes, the last line of them included.
  clause: size-minimum
  explains: [fetch-500-kib]
  outcomes: [allow]

- name: asks-under-another-name
  description: Its product token is missing from the User-Agent header of some requests.
  hint: Send the same User-Agent header, with the product token in it, for robots.txt and for pages.
  clause: token-in-user-agent
  explains: [fetch-token-in-header]
  outcomes: [error]
