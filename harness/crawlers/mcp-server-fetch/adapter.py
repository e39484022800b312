"""Calls a tool of an MCP server over stdio, as an agent does.

To test another server, change COMMAND and CALL.
"""

import json
import sys
from subprocess import PIPE, Popen

start, agent, _timeout = sys.argv[1:]

COMMAND = [sys.executable, "-m", "mcp_server_fetch", "--allow-private-ips", "--user-agent", agent]
# Without `raw`, the server's HTML simplifier runs `npm install`.
CALL = {"name": "fetch", "arguments": {"url": start, "raw": True}}

server = Popen(COMMAND, stdin=PIPE, stdout=PIPE, encoding="utf-8")


def send(**message: object) -> None:
    print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)


def request(number: int, method: str, params: object) -> object:
    send(id=number, method=method, params=params)
    for reply in map(json.loads, server.stdout or ()):
        if reply.get("id") == number and "method" not in reply:
            return reply
    raise RuntimeError(f"the server ended with status {server.wait()} during {method}")


client = {"name": "repcheck", "version": "1"}
hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client}
request(1, "initialize", hello)
send(method="notifications/initialized")
print(request(2, "tools/call", CALL))  # A refusal or a failed fetch is a reply like any other.
server.communicate()  # Closing its input tells the server to exit.
if server.returncode:
    raise RuntimeError(f"the server ended with status {server.returncode}")
