<?php

// The loop of repcheck's adapter protocol 1: JSON lines on standard input and output.

declare(strict_types=1);

namespace Repcheck;

const ANY_QUERY = ['agent' => 'repcheck', 'url' => 'https://example.com/'];

/**
 * Answers requests until the input ends.
 *
 * @param callable(string $robots, string $agent): mixed $parse runs once for each agent of a request
 * @param callable(mixed $rules, string $agent, string $url): bool $allows
 * @param null|callable(mixed $rules): iterable<string> $sitemaps
 * @param null|callable(mixed $rules, string $agent, string $url): (int|float|null) $crawlDelay in seconds
 */
function serve(
    string $name,
    ?string $version,
    string $decoding,
    callable $parse,
    callable $allows,
    ?callable $sitemaps = null,
    ?callable $crawlDelay = null,
): void {
    $runtime = 'PHP ' . PHP_VERSION;
    send(['protocol' => 1] + compact('name', 'version', 'runtime', 'decoding'));
    while (($line = fgets(STDIN)) !== false) {
        $request = json_decode($line, true, flags: JSON_THROW_ON_ERROR);
        $robots = base64_decode($request['robots']);
        $parsed = [];
        $rulesFor = function (array $query) use ($parse, $robots, &$parsed): mixed {
            return $parsed[$query['agent']] ??= $parse($robots, $query['agent']);
        };

        $reply = ['id' => $request['id'], 'verdicts' => [], 'errors' => []];
        foreach ($request['queries'] as $query) {
            [$reply['verdicts'][], $reply['errors'][]] = judge(
                fn (): bool => $allows($rulesFor($query), $query['agent'], $query['url']),
            );
        }
        if ($sitemaps && ($request['sitemaps'] ?? false)) {
            $query = $request['queries'][0] ?? ANY_QUERY;
            $reply['sitemaps'] = attempt(fn (): array => array_values([...$sitemaps($rulesFor($query))])) ?? [];
        }
        if ($crawlDelay && ($request['crawl_delays'] ?? false)) {
            $delay = fn (array $query): ?float => attempt(
                fn (): ?float => finite($crawlDelay($rulesFor($query), $query['agent'], $query['url'])),
            );
            $reply['crawl_delays'] = array_map($delay, $request['queries']);
        }
        send($reply);
    }
}

/** @return array{string, ?string} a verdict, and the message of an error */
function judge(callable $allows): array
{
    try {
        return [$allows() ? 'allow' : 'disallow', null];
    } catch (\Throwable $error) {
        return ['error', $error::class . ': ' . $error->getMessage()];
    }
}

function attempt(callable $extra): mixed
{
    try {
        return $extra();
    } catch (\Throwable $error) {
        fwrite(STDERR, $error->getMessage() . "\n");
        return null;
    }
}

/** JSON has no infinity and no NaN. */
function finite(?float $seconds): ?float
{
    return $seconds === null || is_nan($seconds) ? null : max(-PHP_FLOAT_MAX, min($seconds, PHP_FLOAT_MAX));
}

/** @param array<string, mixed> $message */
function send(array $message): void
{
    fwrite(STDOUT, json_encode($message, JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE) . "\n");
}
