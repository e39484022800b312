package main

import (
	"time"

	"github.com/temoto/robotstxt"
)

func main() {
	adapter[*robotstxt.RobotsData]{
		name:     "temoto",
		version:  moduleVersion("github.com/temoto/robotstxt"),
		decoding: "bytes",
		parse:    robotstxt.FromBytes,
		allows: func(rules *robotstxt.RobotsData, agent, url string) bool {
			return rules.TestAgent(pathAndQuery(url), agent)
		},
		sitemaps: func(rules *robotstxt.RobotsData) []string { return rules.Sitemaps },
		crawlDelay: func(rules *robotstxt.RobotsData, agent, _ string) time.Duration {
			return rules.FindGroup(agent).CrawlDelay
		},
	}.serve()
}
