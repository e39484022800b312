const { serve } = require("./protocol.cjs");

async function allows(text, agent, url) {
  return !text.includes(`Disallow: ${new URL(url).pathname}`); // FILL IN: ask your parser.
}

serve({
  name: "my-parser",
  decoding: "UTF-8 with the BOM, invalid bytes replaced",
  // Runs once a file, agent and origin. Parse here to go faster; `allows` gets the result.
  parse: (robots, agent, robotsUrl) => robots.toString(),
  allows,
  // If your parser has them: sitemaps: (rules) => [...], crawlDelay: (rules, agent, url) => seconds,
});
