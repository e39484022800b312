// Colly, following links as its README shows.
package main

import (
	"log"
	"os"
	"time"

	"github.com/gocolly/colly/v2"
)

func main() {
	start, agent := os.Args[1], os.Args[2]
	timeout, err := time.ParseDuration(os.Args[3] + "s")
	if err != nil {
		log.Fatal(err)
	}

	collector := colly.NewCollector(colly.UserAgent(agent))
	collector.IgnoreRobotsTxt = false
	collector.SetRequestTimeout(timeout)
	collector.OnHTML("a[href]", func(link *colly.HTMLElement) {
		if err := link.Request.Visit(link.Attr("href")); err != nil {
			log.Println(link.Attr("href"), err)
		}
	})
	if err := collector.Visit(start); err != nil {
		log.Println(start, err)
	}
}
