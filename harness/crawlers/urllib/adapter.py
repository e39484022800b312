"""The least crawler around `RobotFileParser.read()`, which does all the fetching of robots.txt."""

import contextlib
import functools
import html
import platform
import re
import socket
import sys
import time
from http.client import HTTPConnection, HTTPException
from urllib.parse import urljoin, urlsplit
from urllib.request import build_opener, install_opener
from urllib.robotparser import RobotFileParser

if sys.argv[1:] == ["--version"]:
    print(platform.python_version())
    sys.exit()
start, agent, timeout = sys.argv[1:]

# `read()` takes neither a timeout nor headers.
socket.setdefaulttimeout(float(timeout))
opener = build_opener()
opener.addheaders = [("User-Agent", agent)]
install_opener(opener)


@functools.cache
def rules(url: str) -> RobotFileParser:
    parser = RobotFileParser(url)
    # It raises on a network error. A parser that has read nothing allows nothing.
    with contextlib.suppress(OSError, HTTPException):
        parser.read()
    return parser


def fetch(url: str) -> str:
    parser = rules(urljoin(url, "/robots.txt"))
    if not parser.can_fetch(agent, url):
        return ""
    time.sleep(float(parser.crawl_delay(agent) or 0))
    # `urlopen` would follow a redirect unchecked, which would be this script's fault.
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc)
    connection.request("GET", url.partition(parts.netloc)[2], headers={"User-Agent": agent})
    return connection.getresponse().read().decode()


for link in re.findall('<a href="(.*?)"', fetch(start)):
    fetch(html.unescape(link))
