<?php

declare(strict_types=1);

require __DIR__ . '/protocol.php';
// With Composer: require __DIR__ . '/../vendor/autoload.php';

function allows(string $robots, string $agent, string $url): bool
{
    return !str_contains($robots, 'Disallow: ' . parse_url($url, PHP_URL_PATH)); // FILL IN: ask your parser.
}

Repcheck\serve(
    name: 'my-parser',
    version: null,
    decoding: 'bytes',
    // Runs once a file and agent. Parse here to go faster; `allows` gets the result.
    parse: fn (string $robots, string $agent): string => $robots,
    allows: 'allows',
    // If your parser has them: sitemaps: fn ($rules) => [...], crawlDelay: fn ($rules, $agent, $url) => $seconds,
);
