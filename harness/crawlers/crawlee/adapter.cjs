const { CheerioCrawler, Configuration } = require("@crawlee/cheerio");

const [start, userAgent, timeout] = process.argv.slice(2);

// Crawlee runs `ps` to measure its memory, and dies where there is none.
// The hook and the timeout reach only pages: no option changes the request for robots.txt.
const crawler = new CheerioCrawler(
  {
    respectRobotsTxtFile: { userAgent },
    preNavigationHooks: [
      (_context, gotOptions) => {
        gotOptions.headers = { ...gotOptions.headers, "user-agent": userAgent };
      },
    ],
    navigationTimeoutSecs: Number(timeout),
    maxRequestRetries: 0,
    requestHandler: async ({ enqueueLinks }) => {
      await enqueueLinks({ strategy: "all" });
    },
  },
  new Configuration({ persistStorage: false }),
);

crawler.run([start]);
