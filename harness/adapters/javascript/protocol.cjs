// The loop of repcheck's adapter protocol 1: JSON lines on standard input and output.
"use strict";

const ORIGIN = /^[^/?#]*\/\/[^/?#]*/;
const ANY_QUERY = { agent: "repcheck", url: "https://example.com/" };

/**
 * Answers requests until the input ends.
 *
 * `parse(robots, agent, robotsUrl)` takes a Buffer, and runs once for each agent and origin of a
 * request. `allows(rules, agent, url)` gives a boolean. `sitemaps(rules)` is optional, and so
 * is `crawlDelay(rules, agent, url)`, which gives seconds. Each may be async.
 */
async function serve({ name, version, decoding, ...library }) {
  await send({ protocol: 1, name, version, runtime: `Node.js ${process.versions.node}`, decoding });
  // Not `readline`, which also ends a line at U+2028 and U+2029.
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    for (const line of lines) await send(await answer(library, JSON.parse(line)));
  }
}

async function answer({ parse, allows, sitemaps, crawlDelay }, request) {
  const robots = Buffer.from(request.robots, "base64");
  const parsed = new Map();
  const rulesFor = ({ agent, url }) => {
    const robotsUrl = `${ORIGIN.exec(url)?.[0] ?? ""}/robots.txt`;
    const key = `${robotsUrl}#${agent}`;
    if (!parsed.has(key)) parsed.set(key, parse(robots, agent, robotsUrl));
    return parsed.get(key);
  };

  const reply = { id: request.id, verdicts: [], errors: [] };
  for (const query of request.queries) {
    try {
      const allowed = await allows(await rulesFor(query), query.agent, query.url);
      if (typeof allowed !== "boolean") throw new TypeError(`returned ${allowed}`);
      reply.verdicts.push(allowed ? "allow" : "disallow");
      reply.errors.push(null);
    } catch (error) {
      reply.verdicts.push("error");
      reply.errors.push(wellFormed(error));
    }
  }
  if (sitemaps && request.sitemaps) {
    try {
      const rules = await rulesFor(request.queries[0] ?? ANY_QUERY);
      reply.sitemaps = (await sitemaps(rules)).map(wellFormed);
    } catch (error) {
      reply.sitemaps = [];
      console.error(`sitemaps: ${error}`);
    }
  }
  if (crawlDelay && request.crawl_delays) {
    reply.crawl_delays = [];
    for (const query of request.queries) {
      try {
        reply.crawl_delays.push(finite(await crawlDelay(await rulesFor(query), query.agent, query.url)));
      } catch (error) {
        reply.crawl_delays.push(null);
        console.error(`crawlDelay: ${error}`);
      }
    }
  }
  return reply;
}

/** JSON has no infinity. NaN, which a missing delay becomes, is written as null. */
const finite = (seconds) => Math.max(-Number.MAX_VALUE, Math.min(seconds ?? NaN, Number.MAX_VALUE));

/** Replaces lone surrogates, which JSON readers refuse. */
const wellFormed = (value) => Buffer.from(String(value)).toString();

/** Waits for the write, or a hang in the next request could hold back this reply and get it blamed. */
const send = (message) =>
  new Promise((resolve) => process.stdout.write(`${JSON.stringify(message)}\n`, resolve));

module.exports = { serve };
