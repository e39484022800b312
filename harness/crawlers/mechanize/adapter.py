"""mechanize's `Browser`, which observes robots.txt by default."""

import sys

import mechanize

start, agent, timeout = sys.argv[1:]

browser = mechanize.Browser()
browser.set_header("User-Agent", agent)
try:
    browser.open(start, timeout=float(timeout))
except mechanize.URLError as error:  # `HTTPError` and `RobotExclusionError` are kinds of it.
    print(error)
