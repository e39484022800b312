# frozen_string_literal: true

require 'webrobots'
require_relative 'protocol'

Protocol.new(
  # By default the library would fetch the file, and sleep for its Crawl-delay.
  parse: ->(robots, agent) { WebRobots.new(agent, http_get: ->(_url) { robots.dup }, crawl_delay: :ignore) },
  allows: ->(rules, _agent, url) { rules.allowed?(url) },
  sitemaps: ->(rules, url) { rules.sitemaps(url) },
  # It gives 0 where there is none.
  crawl_delay: ->(rules, _agent, url) { rules.crawl_delay(url).nonzero? }
).serve(name: 'webrobots', version: Webrobots::VERSION, decoding: 'bytes')
