# The special characters * and $, and characters that are special only in other pattern languages.

- id: rfc-star
  title: A * stands for any text between two segments
  clause: star
  source: RFC 9309, Figure 5
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /
    allow: /this/*/exactly
  checks:
    - { url: /this/path/exactly, expect: allow }
    - { url: /this/a/b/exactly, expect: allow }
    - { url: /this/exactly, expect: disallow }
    - { url: /this/path/roughly, expect: disallow }

- id: rfc-dollar
  title: A $ ends the pattern
  clause: end-anchor
  source: RFC 9309, Figure 5
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: /
    allow: /this/path/exactly$
  checks:
    - { url: /this/path/exactly, expect: allow }
    - { url: /this/path/exactly/not, expect: disallow }
    - { url: /this/path/exact, expect: disallow }

- id: google-path-root-star
  title: The pattern /* matches every URL
  clause: star
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /*
  checks:
    - { url: /, expect: disallow }
    - { url: /page, expect: disallow }
    - { url: "/folder/page?a=b", expect: disallow }

- id: google-path-root-only
  title: The pattern /$ matches only the root
  clause: end-anchor
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /$
  checks:
    - { url: /, expect: disallow }
    - { url: /page, expect: allow }
    - { url: /folder/, expect: allow }

- id: google-path-fish-star
  title: The pattern /fish* matches what /fish does
  clause: star
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /fish*
  checks:
    - { url: /fish, expect: disallow }
    - { url: /fish.html, expect: disallow }
    - { url: /fish/salmon.html, expect: disallow }
    - { url: /fishheads, expect: disallow }
    - { url: /fishheads/yummy.html, expect: disallow }
    - { url: "/fish.php?id=anything", expect: disallow }
    - { url: /Fish.asp, expect: allow, clause: path-case }
    - { url: /catfish, expect: allow, clause: anchored-start }
    - { url: "/?id=fish", expect: allow, clause: anchored-start }
    - { url: /desert/fish, expect: allow, clause: anchored-start }

- id: google-path-php
  title: The pattern /*.php matches any path that contains .php
  clause: star
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /*.php
  checks:
    - { url: /index.php, expect: disallow }
    - { url: /filename.php, expect: disallow }
    - { url: /folder/filename.php, expect: disallow }
    - { url: "/folder/filename.php?parameters", expect: disallow }
    - { url: /folder/any.php.file.html, expect: disallow }
    - { url: /filename.php/, expect: disallow }
    - { url: /, expect: allow }
    - { url: /windows.PHP, expect: allow, clause: path-case }

- id: google-path-php-end
  title: The pattern /*.php$ matches any path that ends in .php
  clause: end-anchor
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /*.php$
  checks:
    - { url: /filename.php, expect: disallow }
    - { url: /folder/filename.php, expect: disallow }
    - { url: "/filename.php?parameters", expect: allow }
    - { url: /filename.php/, expect: allow }
    - { url: /filename.php5, expect: allow }
    - { url: /windows.PHP, expect: allow, clause: path-case }

- id: google-path-fish-php
  title: The pattern /fish*.php matches /fish and then .php
  clause: star
  source: Google, URL matching based on path values
  tags: [google-example]
  robots: |
    user-agent: *
    disallow: /fish*.php
  checks:
    - { url: /fish.php, expect: disallow }
    - { url: "/fishheads/catfish.php?parameters", expect: disallow }
    - { url: /Fish.PHP, expect: allow, clause: path-case }
    - { url: /a/fish.php, expect: allow, clause: anchored-start }

- id: star-any-length
  title: A * matches no character, one, or many
  clause: star
  robots: |
    user-agent: *
    disallow: /a*b
  checks:
    - { url: /ab, expect: disallow }
    - { url: /axb, expect: disallow }
    - { url: /axyzb, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /axyz, expect: allow }

- id: star-as-segment
  title: A * between slashes needs both slashes
  clause: star
  source: python/cpython#115644
  robots: |
    user-agent: *
    disallow: /*/draft
  checks:
    - { url: /en/draft, expect: disallow }
    - { url: /en/gb/draft/a, expect: disallow }
    - { url: /draft, expect: allow }
    - { url: /en-draft, expect: allow }

- id: star-empty-segment
  title: A * between slashes matches an empty segment
  clause: star
  robots: |
    user-agent: *
    disallow: /a/*/b
  checks:
    - { url: /a//b, expect: disallow }
    - { url: /a/b, expect: allow }

- id: star-crosses-slashes
  title: A * crosses slashes, unlike in a shell glob
  clause: star
  robots: |
    user-agent: *
    disallow: /a*z
  checks:
    - { url: /a/b/c/z, expect: disallow }
    - { url: /a/z, expect: disallow }
    - { url: /a/b/c/, expect: allow }

- id: star-crosses-dot-files
  title: A * matches a leading dot, unlike in a shell glob
  clause: star
  robots: |
    user-agent: *
    disallow: /*rc
  checks:
    - { url: /.bashrc, expect: disallow }
    - { url: /a/.b/.vimrc, expect: disallow }
    - { url: /.profile, expect: allow }

- id: star-crosses-query
  title: A * runs from the path into the query
  clause: star
  robots: |
    user-agent: *
    disallow: /a*z
  checks:
    - { url: "/a?z", expect: disallow }
    - { url: "/a/b?c=d&z", expect: disallow }
    - { url: "/a?b=c", expect: allow }

- id: star-inside-query
  title: A * in the query crosses & and =
  clause: star
  robots: |
    user-agent: *
    disallow: /a?*id=
  checks:
    - { url: "/a?id=1", expect: disallow }
    - { url: "/a?x=1&y=2&id=3", expect: disallow }
    - { url: "/a?x=1", expect: allow }
    - { url: "/ab?id=1", expect: allow }

- id: star-crosses-punctuation
  title: A * matches every punctuation character of a URI
  clause: star
  robots: |
    user-agent: *
    disallow: /a*z
  checks:
    - { url: "/a-._~!&'()+,;=:@z", expect: disallow }
    - { url: "/a-._~!&'()+,;=:@", expect: allow }

- id: star-crosses-escapes
  title: A * matches escapes, those of line ends and NUL included
  clause: star
  robots: |
    user-agent: *
    disallow: /a*z
  checks:
    - { url: /a%20z, expect: disallow }
    - { url: /a%0Az, expect: disallow }
    - { url: /a%0D%0Az, expect: disallow }
    - { url: /a%00z, expect: disallow }
    - { url: /a%E3%83%84z, expect: disallow }
    - { url: /a%0A, expect: allow }

- id: star-matches-specials
  title: A * matches a literal * or $ in the URL
  clause: star
  robots: |
    user-agent: *
    disallow: /a*z
  checks:
    - { url: "/a*z", expect: disallow }
    - { url: "/a$z", expect: disallow }
    - { url: "/a*", expect: allow }

- id: url-star-is-literal
  title: A * in the URL is not a wildcard
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /abc
  checks:
    - { url: "/a*", expect: allow }
    - { url: "/a*c", expect: allow }
    - { url: "/*", expect: allow }
    - { url: "/abc*", expect: disallow }

- id: star-keeps-start-anchor
  title: A pattern with a final * still matches only from the start
  clause: anchored-start
  source: samclarke/robots-parser@92442c8
  robots: |
    user-agent: *
    disallow: /cart*
  checks:
    - { url: /help/cart, expect: allow }
    - { url: "/x?y=/cart", expect: allow }
    - { url: /cart/a, expect: disallow, clause: star }

- id: inner-star-keeps-start-anchor
  title: A pattern with an inner * still matches only from the start
  clause: anchored-start
  robots: |
    user-agent: *
    disallow: /a*b
  checks:
    - { url: /x/ab, expect: allow }
    - { url: /xab, expect: allow }
    - { url: /a/x/b, expect: disallow, clause: star }

- id: dollar-keeps-start-anchor
  title: A pattern with $ is anchored at both ends
  clause: anchored-start
  robots: |
    user-agent: *
    disallow: /a$
  checks:
    - { url: /x/a, expect: allow }
    - { url: /a/a, expect: allow }
    - { url: /a, expect: disallow, clause: end-anchor }

- id: star-keeps-open-end
  title: A pattern with * and no $ is still a prefix
  clause: star
  robots: |
    user-agent: *
    disallow: /a*b
  checks:
    - { url: /abx, expect: disallow }
    - { url: "/axb/y?z", expect: disallow }
    - { url: /axc, expect: allow }

- id: final-star-after-slash
  title: A final * does not make the slash before it optional
  clause: star
  robots: |
    user-agent: *
    disallow: /a/*
  checks:
    - { url: /a/, expect: disallow }
    - { url: /a/b/c, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /ab, expect: allow }

- id: star-is-not-a-quantifier
  title: A * does not repeat the character before it
  clause: star
  robots: |
    user-agent: *
    disallow: /ab*c
  checks:
    - { url: /ac, expect: allow }
    - { url: /abxc, expect: disallow }
    - { url: /abbc, expect: disallow }

- id: dot-star
  title: In .* the dot is literal
  clause: star
  robots: |
    user-agent: *
    disallow: /a.*b
  checks:
    - { url: /a.b, expect: disallow }
    - { url: /a.xb, expect: disallow }
    - { url: /ab, expect: allow }
    - { url: /axb, expect: allow }

- id: star-retries
  title: A * tries a later place when the first does not lead to a match
  clause: star
  robots: |
    user-agent: *
    disallow: /*ab
  checks:
    - { url: /aab, expect: disallow }
    - { url: /axab, expect: disallow }
    - { url: /a/a/ab, expect: disallow }
    - { url: /axb, expect: allow }

- id: star-retries-overlap
  title: A * finds text that begins inside a failed attempt
  clause: star
  robots: |
    user-agent: *
    disallow: /*aab
  checks:
    - { url: /aaab, expect: disallow }
    - { url: /aaaab, expect: disallow }
    - { url: /abab, expect: allow }

- id: star-retries-period
  title: A * finds text that repeats its own beginning
  clause: star
  robots: |
    user-agent: *
    disallow: /*ababc
  checks:
    - { url: /abababc, expect: disallow }
    - { url: /abaababc, expect: disallow }
    - { url: /abababd, expect: allow }
    - { url: /ababac, expect: allow }

- id: star-gives-back
  title: A * does not swallow what a later piece needs
  clause: star
  robots: |
    user-agent: *
    disallow: /*a*b
  checks:
    - { url: /aba, expect: disallow }
    - { url: /xaxbxa, expect: disallow }
    - { url: /ba, expect: allow }
    - { url: /bxa, expect: allow }

- id: pieces-in-order
  title: The pieces between stars must come in order
  clause: star
  robots: |
    user-agent: *
    disallow: /*one*two*three
  checks:
    - { url: /one/two/three, expect: disallow }
    - { url: /three/one/two/three, expect: disallow }
    - { url: /one/three/two, expect: allow }
    - { url: /two/one/three, expect: allow }

- id: every-piece-needed
  title: Every piece between stars is needed
  clause: star
  robots: |
    user-agent: *
    disallow: /a*b*c*d
  checks:
    - { url: /abcd, expect: disallow }
    - { url: /a1b2c3d4, expect: disallow }
    - { url: /acd, expect: allow }
    - { url: /abd, expect: allow }
    - { url: /abc, expect: allow }

- id: pieces-do-not-overlap
  title: Two pieces cannot share a character
  clause: star
  robots: |
    user-agent: *
    disallow: /*ab*bc
  checks:
    - { url: /abc, expect: allow }
    - { url: /abbc, expect: disallow }
    - { url: /abxbc, expect: disallow }

- id: first-piece-not-reused
  title: A piece after * cannot reuse the text before it
  clause: star
  robots: |
    user-agent: *
    disallow: /ab*b
  checks:
    - { url: /ab, expect: allow }
    - { url: /abx, expect: allow }
    - { url: /abb, expect: disallow }

- id: leading-slash-not-reused
  title: A slash after * cannot be the path's first slash
  clause: star
  robots: |
    user-agent: *
    disallow: /*/
  checks:
    - { url: /, expect: allow }
    - { url: /a, expect: allow }
    - { url: /a/, expect: disallow }

- id: repeated-piece-counted
  title: A piece that is repeated must occur as often
  clause: star
  robots: |
    user-agent: *
    disallow: /*a*a*a
  checks:
    - { url: /aa, expect: allow }
    - { url: /xaxax, expect: allow }
    - { url: /aaa, expect: disallow }
    - { url: /xaxaxa, expect: disallow }

- id: depth-by-stars
  title: Stars between slashes count a least depth
  clause: star
  robots: |
    user-agent: *
    disallow: /*/*/*/
  checks:
    - { url: /a/b/, expect: allow }
    - { url: /a/b/c, expect: allow }
    - { url: /a/b/c/, expect: disallow }
    - { url: /a/b/c/d/e, expect: disallow }

- id: piece-at-very-end
  title: A piece may match the last octets of the URL, but not run past them
  clause: star
  robots: |
    user-agent: *
    disallow: /*abc
  checks:
    - { url: /xxabc, expect: disallow }
    - { url: /xxab, expect: allow }

- id: pattern-longer-than-url
  title: A pattern may be longer than the URL that it matches
  clause: star
  robots: |
    user-agent: *
    disallow: /*a*b*c*
  checks:
    - { url: /abc, expect: disallow }
    - { url: /ab, expect: allow }

- id: double-star
  title: Two stars match what one does
  clause: star
  robots: |
    user-agent: *
    disallow: /a**b
  checks:
    - { url: /ab, expect: disallow }
    - { url: /axb, expect: disallow }
    - { url: /a/x/b, expect: disallow }
    - { url: /ax, expect: allow }

- id: globstar-is-plain
  title: /**/ needs both slashes, unlike in a glob
  clause: star
  robots: |
    user-agent: *
    disallow: /a/**/b
  checks:
    - { url: /a/b, expect: allow }
    - { url: /a/x/b, expect: disallow }
    - { url: /a/x/y/b, expect: disallow }

- id: final-run-of-stars
  title: A final run of stars may match nothing
  clause: star
  robots: |
    user-agent: *
    disallow: /a***
  checks:
    - { url: /a, expect: disallow }
    - { url: /ab, expect: disallow }
    - { url: /b, expect: allow }

- id: many-stars
  title: A pattern may have many stars
  clause: star
  robots: |
    user-agent: *
    disallow: /a*b*c*d*e*f*g*h*i*j*k*l*m*n*o*p*q*r*s*t*u*v*w*x*y*z
  checks:
    - { url: /abcdefghijklmnopqrstuvwxyz, expect: disallow }
    - { url: /a-b-c-d-e-f-g-h-i-j-k-l-m-n-o-p-q-r-s-t-u-v-w-x-y-z, expect: disallow }
    - { url: /abcdefghijklnopqrstuvwxyz, expect: allow }

- id: star-in-allow
  title: A * works in an allow
  clause: star
  robots: |
    user-agent: *
    disallow: /
    allow: /*.css
  checks:
    - { url: /a.css, expect: allow }
    - { url: "/a/b.css?v=1", expect: allow }
    - { url: /a.js, expect: disallow }

- id: wildcard-rules-independent
  title: One rule's progress does not carry over to another
  clause: star
  robots: |
    user-agent: *
    disallow: /a*x
    disallow: /b*y
  checks:
    - { url: /a-x, expect: disallow }
    - { url: /b-y, expect: disallow }
    - { url: /a-y, expect: allow }
    - { url: /b-x, expect: allow }

- id: star-rules-share-prefix
  title: A literal rule does not hide a wildcard rule with the same beginning
  clause: star
  robots: |
    user-agent: *
    disallow: /a*z
    disallow: /abc
  checks:
    - { url: /abz, expect: disallow }
    - { url: /abc, expect: disallow }
    - { url: /abd, expect: allow }

- id: star-rules-share-star
  title: Rules that part after the same * are all tried
  clause: star
  robots: |
    user-agent: *
    disallow: /*ab
    disallow: /*ac
    disallow: /*bd
  checks:
    - { url: /xac, expect: disallow }
    - { url: /aab, expect: disallow }
    - { url: /abd, expect: disallow }
    - { url: /xad, expect: allow }

- id: star-piece-case
  title: The text after a * is matched with regard to case
  clause: path-case
  robots: |
    user-agent: *
    disallow: /*Print*View
  checks:
    - { url: /a/PrintView, expect: disallow, clause: star }
    - { url: /a/printView, expect: allow }
    - { url: /a/Printview, expect: allow }

- id: dollar-exact
  title: A pattern with $ and no * matches one URL
  clause: end-anchor
  source: python/cpython#138908
  robots: |
    user-agent: *
    disallow: /end$
  checks:
    - { url: /end, expect: disallow }
    - { url: /ends, expect: allow }
    - { url: /end/, expect: allow }
    - { url: /en, expect: allow }

- id: dollar-after-slash
  title: A folder with $ matches the folder and not its contents
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a/$
  checks:
    - { url: /a/, expect: disallow }
    - { url: /a, expect: allow }
    - { url: /a/b, expect: allow }

- id: dollar-sees-query
  title: A query comes before the end that $ marks
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /p$
  checks:
    - { url: "/p?b", expect: allow }
    - { url: "/p?b=/p", expect: allow }
    - { url: /p, expect: disallow }

- id: dollar-in-query
  title: A $ may end a query
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a?b=1$
  checks:
    - { url: "/a?b=1", expect: disallow }
    - { url: "/a?b=12", expect: allow }
    - { url: "/a?b=1&c=2", expect: allow }

- id: suffix-in-query
  title: A suffix pattern matches at the end of the query
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*.pdf$
  checks:
    - { url: "/get?file=a.pdf", expect: disallow }
    - { url: "/a.pdf?page=2", expect: allow }

- id: dollar-is-not-literal
  title: A final $ does not match a $ in the URL
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /b$
  checks:
    - { url: "/b$", expect: allow }
    - { url: "/b$c", expect: allow }
    - { url: /b%24, expect: allow }
    - { url: /b, expect: disallow }

- id: dollar-before-escaped-newline
  title: A $ does not match before a final escaped line end, as in a regular expression
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a$
    disallow: /*.gif$
  checks:
    - { url: /a%0A, expect: allow }
    - { url: /b.gif%0A, expect: allow }
    - { url: /b.gif, expect: disallow }

- id: suffix-takes-last-occurrence
  title: With $, the last piece is sought at the end and not where it first occurs
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*.php$
  checks:
    - { url: /a.php.php, expect: disallow }
    - { url: /a.php/b.php, expect: disallow }
    - { url: /a.php.bak, expect: allow }
    - { url: /a.php/b.ph, expect: allow }

- id: suffix-overlaps-itself
  title: With $, the last piece may overlap an earlier occurrence of itself
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*aba$
  checks:
    - { url: /ababa, expect: disallow }
    - { url: /aba, expect: disallow }
    - { url: /abab, expect: allow }

- id: suffix-does-not-overlap-prefix
  title: The first and last pieces cannot share characters
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /ab*ba$
  checks:
    - { url: /aba, expect: allow }
    - { url: /abba, expect: disallow }
    - { url: /abxba, expect: disallow }

- id: suffix-does-not-overlap-middle
  title: A middle piece and the last cannot share characters
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*ab*b$
  checks:
    - { url: /ab, expect: allow }
    - { url: /xab, expect: allow }
    - { url: /abb, expect: disallow }
    - { url: /abab, expect: disallow }

- id: suffix-longer-than-url
  title: A last piece that is longer than the URL does not match
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*abcdef$
  checks:
    - { url: /ef, expect: allow }
    - { url: /, expect: allow }
    - { url: /abcdef, expect: disallow }

- id: suffix-slash
  title: The pattern /*/$ matches every folder but the root
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*/$
  checks:
    - { url: /a/, expect: disallow }
    - { url: /a/b/, expect: disallow }
    - { url: /, expect: allow }
    - { url: /a/b, expect: allow }

- id: several-stars-and-dollar
  title: A $ binds the last of several pieces
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a*b*c$
  checks:
    - { url: /abc, expect: disallow }
    - { url: /acbc, expect: disallow }
    - { url: /abcbc, expect: disallow }
    - { url: /abcb, expect: allow }
    - { url: /acc, expect: allow }

- id: star-then-dollar
  title: A * before $ matches any ending, the empty one too
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a*$
  checks:
    - { url: /a, expect: disallow }
    - { url: "/ab/c?d", expect: disallow }
    - { url: /b, expect: allow }

- id: root-star-dollar
  title: The pattern /*$ matches every URL
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*$
  checks:
    - { url: /, expect: disallow }
    - { url: /a, expect: disallow }

- id: stars-then-dollar
  title: A run of stars before $ matches any ending
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*a**$
  checks:
    - { url: /a, expect: disallow }
    - { url: /xay, expect: disallow }
    - { url: /x, expect: allow }

- id: dollar-in-allow
  title: A $ works in an allow
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /
    allow: /*.html$
  checks:
    - { url: /a.html, expect: allow }
    - { url: "/a.html?b", expect: disallow }
    - { url: /a.htmlx, expect: disallow }

- id: dollar-binds-one-rule
  title: A $ anchors only its own rule
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a$
    disallow: /b
    disallow: /c$
  checks:
    - { url: /a, expect: disallow }
    - { url: /bx, expect: disallow }
    - { url: /c, expect: disallow }
    - { url: /ax, expect: allow }
    - { url: /cx, expect: allow }

- id: anchored-and-open-twin
  title: A rule with $ does not replace the same rule without it
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a
    disallow: /a$
    disallow: /b$
    disallow: /b
  checks:
    - { url: /ax, expect: disallow }
    - { url: /bx, expect: disallow }
    - { url: /c, expect: allow }

- id: any-query
  title: The pattern /*? matches any URL with a query
  clause: star
  robots: |
    user-agent: *
    disallow: /*?
  checks:
    - { url: "/a?b", expect: disallow }
    - { url: "/?b", expect: disallow }
    - { url: "/a/b?c=d", expect: disallow }
    - { url: /a, expect: allow }
    - { url: /, expect: allow }

- id: query-key-anywhere
  title: A pair of rules finds a key at any place in the query
  clause: star
  robots: |
    user-agent: *
    disallow: /*?sid=
    disallow: /*&sid=
  checks:
    - { url: "/a?sid=1", expect: disallow }
    - { url: "/a?b=2&sid=1", expect: disallow }
    - { url: "/a?xsid=1", expect: allow }
    - { url: /sid=1, expect: allow }

- id: ends-in-question-mark
  title: The pattern /*?$ matches only a URL that ends in ?
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*?$
  checks:
    - { url: "/a?", expect: disallow, clause: url-as-written }
    - { url: "/a?b", expect: allow }
    - { url: /a, expect: allow }

- id: leading-star-suffix
  title: A pattern may start with * and end with $
  clause: leading-star
  source: RFC 9309, section 5.1
  tags: [rfc-example]
  robots: |
    user-agent: *
    disallow: *.gif$
  checks:
    - { url: /a.gif, expect: disallow }
    - { url: /a/b.gif, expect: disallow }
    - { url: /a.gifs, expect: allow }

- id: bare-star
  title: A pattern that is only * matches everything
  clause: leading-star
  source: python/cpython#114310
  robots: |
    user-agent: *
    disallow: *
  checks:
    - { url: /, expect: disallow }
    - { url: /page, expect: disallow }

- id: leading-star-matches-nothing
  title: A leading * may match nothing, so that the slash after it is the path's first
  clause: leading-star
  source: scrapy/protego@741d95f
  robots: |
    user-agent: *
    disallow: */tmp
  checks:
    - { url: /tmp, expect: disallow }
    - { url: /a/tmp, expect: disallow }
    - { url: /atmp, expect: allow }

- id: leading-star-in-allow
  title: An allow may start with *
  clause: leading-star
  robots: |
    user-agent: *
    disallow: /
    allow: *.css
  checks:
    - { url: /a.css, expect: allow }
    - { url: /a.js, expect: disallow }

- id: leading-star-query
  title: A leading * reaches into the query
  clause: leading-star
  robots: |
    user-agent: *
    disallow: *?sid=*
  checks:
    - { url: "/a?sid=1", expect: disallow }
    - { url: "/a?id=1", expect: allow }

- id: inner-dollar
  title: A $ in the middle of a pattern
  clause: inner-dollar
  robots: |
    user-agent: *
    disallow: /a$b
    disallow: /c
  checks:
    - { url: "/a$b", expect: either, google: disallow }
    - { url: /a, expect: either, google: allow }
    - { url: /a%24b, expect: either, google: allow }
    - { url: /c, expect: disallow, clause: parseable-rules }

- id: double-dollar
  title: Two dollars at the end of a pattern
  clause: inner-dollar
  robots: |
    user-agent: *
    disallow: /a$$
  checks:
    - { url: "/a$", expect: either, google: disallow }
    - { url: /a, expect: either, google: allow }

- id: dollar-then-star
  title: A $ followed by a *
  clause: inner-dollar
  robots: |
    user-agent: *
    disallow: /a$*
  checks:
    - { url: /a, expect: either, google: allow }
    - { url: "/a$b", expect: either, google: disallow }

- id: star-then-inner-dollar
  title: A $ between a * and more text
  clause: inner-dollar
  robots: |
    user-agent: *
    disallow: /*$filter
  checks:
    - { url: "/a?$filter=b", expect: either, google: disallow }

- id: dot-is-literal
  title: A dot matches only a dot
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /a.b
  checks:
    - { url: /a.b, expect: disallow }
    - { url: /axb, expect: allow }
    - { url: /a/b, expect: allow }

- id: dot-after-star
  title: A dot in a wildcard rule matches only a dot
  clause: star
  source: Norconex/crawler#200
  robots: |
    user-agent: *
    disallow: /*.zip
  checks:
    - { url: /a.zip, expect: disallow }
    - { url: /unzip, expect: allow }

- id: dot-before-dollar
  title: A dot in a rule with $ matches only a dot
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a.b$
  checks:
    - { url: /a.b, expect: disallow }
    - { url: /axb, expect: allow }

- id: question-mark-is-literal
  title: A ? is neither one character nor an optional mark
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /ab?c
  checks:
    - { url: "/ab?c", expect: disallow }
    - { url: /abxc, expect: allow }
    - { url: /ac, expect: allow }
    - { url: /abc, expect: allow }

- id: question-mark-after-star
  title: A ? in a wildcard rule is neither one character nor a lazy mark
  clause: star
  source: andreburgaud/robotspy#209
  robots: |
    user-agent: *
    disallow: /*?id
  checks:
    - { url: "/a?id", expect: disallow }
    - { url: /grid, expect: allow }
    - { url: /id, expect: allow }

- id: plus-is-literal
  title: A + does not repeat the character before it
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a+b
    disallow: /*c+d
  checks:
    - { url: /a+b, expect: disallow }
    - { url: /xc+d, expect: disallow }
    - { url: /aab, expect: allow }
    - { url: /xccd, expect: allow }

- id: plus-after-star
  title: A + after * is a literal +
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*+
  checks:
    - { url: /a+b, expect: disallow }
    - { url: /ab, expect: allow }

- id: parentheses-are-literal
  title: Parentheses do not group
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /(a)
    disallow: /*(b)
  checks:
    - { url: "/(a)", expect: disallow }
    - { url: "/x(b)", expect: disallow }
    - { url: /a, expect: allow }
    - { url: /xb, expect: allow }

- id: unbalanced-parentheses
  title: An unbalanced parenthesis is an ordinary character
  clause: same-spelling
  source: t1gor/Robots.txt-Parser-Class#59
  robots: |
    user-agent: *
    disallow: /a(b
    disallow: /*c)d
    disallow: /*(?e$
  checks:
    - { url: "/a(b", expect: disallow }
    - { url: "/xc)d", expect: disallow }
    - { url: "/x(?e", expect: disallow }
    - { url: /ab, expect: allow }

- id: brackets-are-literal
  title: Square brackets are not a character class
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /[ab]
    disallow: /*[0-9]x
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /5x, expect: allow }
    - { url: /c, expect: disallow }

- id: brackets-in-query
  title: Square brackets in a query match themselves
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*?f[a]=
  checks:
    - { url: "/x?f[a]=1", expect: disallow, clause: unescaped-url, tags: [raw-url] }
    - { url: "/x?fa=1", expect: allow }

- id: unbalanced-brackets
  title: Unbalanced brackets and braces do not spoil the file
  clause: pattern-characters
  source: t1gor/Robots.txt-Parser-Class#59
  robots: |
    user-agent: *
    disallow: /*a[b
    disallow: /*c{d
    disallow: /*[z-a]
    disallow: /e
  checks:
    - { url: /e, expect: disallow }
    - { url: /ab, expect: allow }
    - { url: /cd, expect: allow }

- id: braces-are-literal
  title: Braces neither repeat nor list alternatives
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /a{2}
    disallow: /*.{gif,png}
    disallow: /*b{1,}
    disallow: /c
  checks:
    - { url: /aa, expect: allow }
    - { url: /x.gif, expect: allow }
    - { url: /xb, expect: allow }
    - { url: /c, expect: disallow }

- id: bar-is-literal
  title: A | does not separate alternatives
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /a|/b
    disallow: /*.gif|png$
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }
    - { url: /x.gif, expect: allow }
    - { url: /png, expect: allow }
    - { url: /c, expect: disallow }

- id: caret-is-literal
  title: A ^ is neither an anchor nor a separator
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /*^a
    disallow: /b^
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /b/, expect: allow }
    - { url: /c, expect: disallow }

- id: backslash-is-literal
  title: A backslash starts no escape or character class
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /*\d
    disallow: /*a\.b
    disallow: /c
  checks:
    - { url: /1, expect: allow }
    - { url: /a.b, expect: allow }
    - { url: /c, expect: disallow }

- id: final-backslash
  title: A backslash at the end of a pattern, or before E, does not spoil the file
  clause: pattern-characters
  robots: |
    user-agent: *
    disallow: /*a\
    disallow: /*b\E(
    disallow: /c
  checks:
    - { url: /a, expect: allow }
    - { url: /c, expect: disallow }

- id: like-wildcards-are-literal
  title: An underscore or an escape's % is not a wildcard, as in SQL
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /*a_b
    disallow: /*c%20d
  checks:
    - { url: /a_b, expect: disallow }
    - { url: /c%20d, expect: disallow }
    - { url: /axb, expect: allow }
    - { url: /cx20d, expect: allow }

- id: hyphen-is-literal
  title: A hyphen is not a quantifier, as in a Lua pattern
  clause: prefix-match
  robots: |
    user-agent: *
    disallow: /*a-b
  checks:
    - { url: /a-b, expect: disallow }
    - { url: /b, expect: allow }
    - { url: /aab, expect: allow }

- id: delimiters-are-literal
  title: Characters that delimit or negate a pattern elsewhere are ordinary
  clause: same-spelling
  source: t1gor/Robots.txt-Parser-Class#59
  robots: |
    user-agent: *
    disallow: /*@a
    disallow: /*~b
    disallow: /!c
  checks:
    - { url: "/x@a", expect: disallow }
    - { url: /x~b, expect: disallow }
    - { url: "/!c", expect: disallow }
    - { url: /xa, expect: allow }
    - { url: /d, expect: allow }

- id: comma-is-literal
  title: A comma does not separate patterns
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /a,/b
  checks:
    - { url: "/a,/b", expect: disallow }
    - { url: /a, expect: allow }
    - { url: /b, expect: allow }

- id: placeholders-are-literal
  title: Words that a parser might use in place of * are ordinary text
  clause: star
  robots: |
    user-agent: *
    disallow: /*STAR_
    disallow: /a__WILDCARD__b
  checks:
    - { url: /xSTAR_, expect: disallow }
    - { url: /a__WILDCARD__b, expect: disallow }
    - { url: /x_, expect: allow }
    - { url: /axb, expect: allow }

- id: anchor-after-star-is-no-literal
  title: The final $ of a pattern with * does not match a $ in the URL
  clause: end-anchor
  source: repcheck diagnose protego
  robots: |
    user-agent: *
    disallow: /*a$
  checks:
    - { url: /xa, expect: disallow }
    - { url: /xa$b, expect: allow }

- id: star-and-dollar-keep-start-anchor
  title: A pattern that ends in *$ still matches from the start of the path
  clause: anchored-start
  robots: |
    user-agent: *
    disallow: /a*$
  checks:
    - { url: /x/a, expect: allow }
    - { url: "/x?y=/a", expect: allow }
    - { url: /a/x, expect: disallow }

- id: suffix-keeps-start-anchor
  title: A pattern with an inner * and a $ still matches from the start of the path
  clause: anchored-start
  robots: |
    user-agent: *
    disallow: /a/*.gif$
  checks:
    - { url: /x/a/b.gif, expect: allow }
    - { url: /a/b.gif, expect: disallow }

- id: anchored-allow-keeps-start-anchor
  title: An allow with * and $ opens nothing that starts otherwise
  clause: anchored-start
  robots: |
    user-agent: *
    disallow: /
    allow: /pub/*.css$
  checks:
    - { url: /x/pub/a.css, expect: disallow }
    - { url: /pub/a.css, expect: allow, clause: most-octets }

- id: query-pattern-keeps-start-anchor
  title: A pattern with * and a query still matches from the start of the path
  clause: anchored-start
  robots: |
    user-agent: *
    disallow: /a*?b
  checks:
    - { url: "/x/a?b", expect: allow }
    - { url: "/ax?b", expect: disallow }

- id: pieces-in-order-before-dollar
  title: Before a $, the middle pieces are still needed, and in order
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /*a*b*c$
  checks:
    - { url: /abc, expect: disallow }
    - { url: /bac, expect: allow }
    - { url: /ac, expect: allow }
    - { url: /bacbc, expect: disallow }

- id: star-run-before-suffix
  title: A run of stars before a suffix and $ may cover nothing
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a***b$
  checks:
    - { url: /ab, expect: disallow }
    - { url: /axb, expect: disallow }
    - { url: /abx, expect: allow }

- id: query-star-dollar
  title: A pattern that ends in ?*$ needs the ? and nothing after it
  clause: end-anchor
  robots: |
    user-agent: *
    disallow: /a?*$
  checks:
    - { url: "/a?b", expect: disallow }
    - { url: /a, expect: allow }
    - { url: /ab, expect: allow }
    - { url: "/a?", expect: disallow, clause: url-as-written }

- id: star-and-dollar-keep-case
  title: Case matters in a pattern with both * and $
  clause: path-case
  robots: |
    user-agent: *
    disallow: /*.PDF$
  checks:
    - { url: /a.PDF, expect: disallow, clause: end-anchor }
    - { url: /a.pdf, expect: allow }

- id: plus-and-parentheses-before-dollar
  title: In a pattern with * and $, + and parentheses are still literal
  clause: same-spelling
  robots: |
    user-agent: *
    disallow: /*a+(b)$
  checks:
    - { url: "/xa+(b)", expect: disallow }
    - { url: /xaab, expect: allow, clause: prefix-match }

- id: leading-star-then-dollar
  title: The pattern *$ matches every URL
  clause: leading-star
  robots: |
    user-agent: *
    disallow: *$
  checks:
    - { url: /, expect: disallow }
    - { url: "/a?b", expect: disallow }

- id: leading-star-run
  title: A leading run of stars may cover nothing
  clause: leading-star
  robots: |
    user-agent: *
    disallow: **/a
  checks:
    - { url: /a, expect: disallow }
    - { url: /x/a, expect: disallow }
    - { url: /xa, expect: allow }

- id: leading-star-before-root-and-dollar
  title: Before a $, a leading * leaves the path's first slash to the pattern
  clause: leading-star
  robots: |
    user-agent: *
    disallow: */$
  checks:
    - { url: /, expect: disallow }
    - { url: /a/, expect: disallow }
    - { url: /a, expect: allow }

- id: leading-star-before-non-ascii
  title: A pattern that starts with * has its non-ASCII characters escaped too
  clause: leading-star
  robots: |
    user-agent: *
    disallow: *é
  checks:
    - { url: /caf%C3%A9, expect: disallow }
    - { url: /cafe, expect: allow }
