"""mechanize's `Browser`, which observes robots.txt by default."""

import sys
from http.client import HTTPException

import mechanize

start, agent, timeout = sys.argv[1:]

browser = mechanize.Browser()
browser.set_header("User-Agent", agent)
try:
    browser.open(start, timeout=float(timeout))
except (OSError, HTTPException) as error:  # `URLError` and `RobotExclusionError` are `OSError`s.
    print(error)
