// The loop of repcheck's adapter protocol 1: JSON lines on standard input and output.

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"time"
)

type adapter[Rules any] struct {
	name, version, decoding string
	// parse runs once for each request.
	parse  func(robots []byte) (Rules, error)
	allows func(rules Rules, agent, url string) bool
	// These two are optional. A delay of 0 counts as none.
	sitemaps   func(rules Rules) []string
	crawlDelay func(rules Rules, agent, url string) time.Duration
}

type request struct {
	ID       json.RawMessage
	Robots   []byte
	Queries  []struct{ Agent, URL string }
	Sitemaps bool
	Delays   bool `json:"crawl_delays"`
}

// serve answers requests until the input ends.
func (a adapter[Rules]) serve() {
	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	hello := map[string]any{"protocol": 1, "name": a.name, "runtime": runtime.Version(), "decoding": a.decoding}
	if a.version != "" {
		hello["version"] = a.version
	}
	err := output.Encode(hello)
	for err == nil {
		var next request
		if err = input.Decode(&next); err == nil {
			err = output.Encode(a.answer(next))
		}
	}
	if err != io.EOF {
		log.Fatal(err)
	}
}

func (a adapter[Rules]) answer(r request) map[string]any {
	rules, refusal := catch(func() (Rules, error) { return a.parse(r.Robots) })
	verdicts, errors := make([]string, len(r.Queries)), make([]any, len(r.Queries))
	for i, query := range r.Queries {
		allowed, err := false, refusal
		if err == nil {
			allowed, err = catch(func() (bool, error) { return a.allows(rules, query.Agent, query.URL), nil })
		}
		switch {
		case err != nil:
			verdicts[i], errors[i] = "error", err.Error()
		case allowed:
			verdicts[i] = "allow"
		default:
			verdicts[i] = "disallow"
		}
	}
	reply := map[string]any{"id": r.ID, "verdicts": verdicts, "errors": errors}
	if r.Sitemaps && a.sitemaps != nil {
		var listed []string
		if refusal == nil {
			listed, _ = catch(func() ([]string, error) { return a.sitemaps(rules), nil })
		}
		reply["sitemaps"] = append([]string{}, listed...) // A nil slice would be null.
	}
	if r.Delays && a.crawlDelay != nil {
		delays := make([]any, len(r.Queries))
		for i := 0; i < len(delays) && refusal == nil; i++ {
			query := r.Queries[i]
			delay, _ := catch(func() (time.Duration, error) { return a.crawlDelay(rules, query.Agent, query.URL), nil })
			if delay != 0 {
				delays[i] = delay.Seconds()
			}
		}
		reply["crawl_delays"] = delays
	}
	return reply
}

func catch[T any](call func() (T, error)) (value T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return call()
}

var afterOrigin = regexp.MustCompile(`^(?:[^/?#]*//[^/?#]*)?/?([^#]*)`)

// pathAndQuery gives them as written, with "/" for the path if the URL has none.
func pathAndQuery(url string) string {
	return "/" + afterOrigin.FindStringSubmatch(url)[1]
}

// moduleVersion gives the version of a module that this program was built with.
func moduleVersion(path string) string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, module := range build.Deps {
			if module.Path == path && module.Replace != nil {
				return "checkout"
			} else if module.Path == path {
				return strings.TrimPrefix(module.Version, "v")
			}
		}
	}
	return ""
}
