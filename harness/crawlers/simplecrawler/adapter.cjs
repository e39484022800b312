const Crawler = require("simplecrawler");

const [start, agent, timeout] = process.argv.slice(2);

const crawler = new Crawler(start);
crawler.userAgent = agent;
crawler.timeout = Number(timeout) * 1000;
crawler.interval = 10;
// Not `filterByDomain = false`: it takes any URL in a text for a link, even an XML namespace.
crawler.domainWhitelist = ["127.0.0.1", "localhost"];
crawler.on("robotstxterror", (error) => console.error(error.message));
crawler.start();
