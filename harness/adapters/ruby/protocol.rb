# frozen_string_literal: true

require 'json'

# The loop of repcheck's adapter protocol 1: JSON lines on standard input and output.
class Protocol
  # `parse` takes the file as a binary string and an agent, and runs once for each agent of a
  # request. `allows` takes its result, the agent and a URL. `sitemaps` takes that result and a URL.
  # `crawl_delay` takes what `allows` does, and gives seconds or nil.
  def initialize(parse:, allows:, sitemaps: nil, crawl_delay: nil)
    @parse = parse
    @allows = allows
    @sitemaps = sitemaps
    @crawl_delay = crawl_delay
  end

  # Answers requests until the input ends.
  def serve(**hello)
    $stdin.binmode
    $stdout.binmode.sync = true
    send_line(protocol: 1, runtime: "Ruby #{RUBY_VERSION}", **hello)
    $stdin.each_line { |line| send_line(answer(JSON.parse(line))) }
  end

  private

  def answer(request)
    robots = request['robots'].unpack1('m0')
    parsed = Hash.new { |cache, agent| cache[agent] = @parse.call(robots, agent) }
    answers = request['queries'].map { |query| judge(parsed, query['agent'], query['url']) }
    reply = { id: request['id'], verdicts: answers.map(&:first), errors: answers.map(&:last) }
    reply[:sitemaps] = list_sitemaps(parsed, request['queries'].first || {}) if @sitemaps && request['sitemaps']
    if @crawl_delay && request['crawl_delays']
      reply[:crawl_delays] = request['queries'].map { |query| delay(parsed, query['agent'], query['url']) }
    end
    reply
  end

  # JSON has no infinity and no NaN.
  def delay(parsed, agent, url)
    seconds = @crawl_delay.call(parsed[agent], agent, url)&.to_f
    seconds.clamp(-Float::MAX, Float::MAX) unless seconds.nil? || seconds.nan?
  rescue StandardError, SystemStackError => e
    warn "crawl_delay: #{text(e.message)}"
    nil
  end

  def judge(parsed, agent, url)
    [@allows.call(parsed[agent], agent, url) ? 'allow' : 'disallow', nil]
  rescue StandardError, SystemStackError => e
    ['error', "#{e.class}: #{text(e.message)}"]
  end

  def list_sitemaps(parsed, query)
    rules = parsed[query.fetch('agent', 'repcheck')]
    @sitemaps.call(rules, query.fetch('url', 'https://example.com/')).map { |url| text(url) }
  rescue StandardError, SystemStackError => e
    warn "sitemaps: #{text(e.message)}"
    []
  end

  def text(value)
    String.new(value.to_s, encoding: Encoding::UTF_8).scrub
  end

  def send_line(message)
    $stdout.write("#{JSON.generate(message)}\n")
  end
end
