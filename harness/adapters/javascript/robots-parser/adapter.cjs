const robotsParser = require("robots-parser");
const { serve } = require("./protocol.cjs");

serve({
  name: "robots-parser",
  version: require("./node_modules/robots-parser/package.json").version,
  decoding: "UTF-8 with the BOM, invalid bytes replaced",
  parse: (robots, _agent, robotsUrl) => robotsParser(robotsUrl, robots.toString()),
  allows: (rules, agent, url) => rules.isAllowed(url, agent),
  sitemaps: (rules) => rules.getSitemaps(),
  crawlDelay: (rules, agent) => rules.getCrawlDelay(agent),
});
