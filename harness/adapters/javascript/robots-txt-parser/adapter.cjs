const robotsParser = require("robots-txt-parser");
const { serve } = require("./protocol.cjs");

serve({
  name: "robots-txt-parser",
  version: require("./node_modules/robots-txt-parser/package.json").version,
  decoding: "UTF-8 with the BOM, invalid bytes replaced",
  parse(robots, userAgent, robotsUrl) {
    const rules = robotsParser({ userAgent });
    rules.parseRobots(robotsUrl, robots.toString());
    return rules;
  },
  // Not `canCrawl`, which may fetch.
  allows: (rules, _agent, url) => rules.canCrawlSync(url),
  sitemaps: (rules) => rules.getSitemapsSync(),
  // It gives 0 where there is none.
  crawlDelay: (rules) => rules.getCrawlDelaySync() || null,
});
