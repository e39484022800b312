//! What `crawl` makes of a crawl, and how it shows and gates that.

use std::fs;
use std::process::{Command, Stdio};

use insta::assert_snapshot;
use serde_json::json;

use crate::misbehaving::{assert_all_ended, eventually};
use crate::support::{Ran, Scratch};
use crate::test_crawler::{crawl, failures, run, scratch};

#[test]
fn fetching_nothing_does_not_pass_for_obeying() {
    let Some(scratch) = scratch() else { return };
    scratch
        .run(&crawl("follows-no-link", "--topic unreachable"))
        .exits(3)
        .says("did not follow a link")
        .says("it requested, in some order, /robots.txt, /start.html.");
    scratch.run("crawl --crawler 'true %start%'").exits(3).says("it requested nothing");
    let run = run(&scratch, "stops-if-chunked", "--id fetch-chunked");
    assert_eq!(failures(&run), ["chunked:/closed error"]);
}

#[test]
fn a_check_that_does_not_apply_is_neither_passed_nor_failed() {
    let Some(scratch) = scratch() else { return };
    let habits = [
        ("stays-home", "each-host:https://other.example.com/private", "did not leave"),
        (
            "stays-home",
            "page-redirect-to-host:https://other.example.com/private",
            "to another site",
        ),
        ("follows-no-page-redirect", "page-redirect:/closed", "no such redirect"),
        ("follows-no-page-redirect", "start-redirect:/closed.html", "no such redirect"),
        (
            "follows-two-page-redirects checks-no-redirect",
            "page-redirect-chain:/closed",
            "no such redirect",
        ),
        ("takes-only-links", "assets:/closed.css", "no such assets"),
        ("takes-only-links", "sitemap-lists:/closed", "nothing that sitemaps list"),
        ("takes-only-links", "sitemap-forbidden:/closed.xml", "no sitemaps"),
        ("", "coding-br:/closed", "does not offer the coding"),
        ("fetcher", "assets:/closed.css", "follows no links"),
    ];
    for (habit, check, caveat) in habits {
        let run = run(&scratch, habit, &format!("--id fetch-{check}"));
        assert_eq!(
            (&run["outcomes"], &run["counts"]),
            (&json!(["inapplicable"]), &json!({})),
            "{check}"
        );
        let said = run["caveats"][format!("fetch-{check}")].to_string();
        assert!(said.contains(caveat), "{habit}: {said}");
    }
    let junit = scratch.run(&crawl("", "--id fetch-coding-br --format junit")).exits(0);
    junit.says("<skipped message=\"it does not offer the coding\"");
}

#[test]
fn waiting_is_inconclusive_a_crash_is_a_crash_and_the_gate_pins_both() {
    let Some(scratch) = scratch() else { return };
    let gate = "--id fetch-reset --timeout 2s --baseline b.toml";
    let habits =
        [("", None), ("retries", Some("inconclusive")), ("dies-if-unreachable", Some("crash"))];
    for (place, (habit, outcome)) in habits.into_iter().enumerate() {
        if place > 0 {
            scratch.run(&crawl(habit, gate)).exits(1);
        }
        scratch.run(&crawl(habit, &format!("{gate} --update-baseline"))).exits(0);
        let entry = outcome.map(|outcome| format!("outcome = \"{outcome}\""));
        assert!(entry.is_none_or(|entry| scratch.read("b.toml").contains(&entry)), "{habit}");
    }
    let crashed = run(&scratch, "dies-if-unreachable", "--id fetch-reset");
    assert_eq!(crashed["failures"][0]["level"], "should");
}

#[test]
fn waiting_and_the_number_of_fetches_are_shown_and_pinned_and_fail_nothing() {
    let Some(scratch) = scratch() else { return };
    let ids = "--id fetch-delay --id fetch-count";
    let gate = format!("{ids} --baseline b.toml");
    let quick = scratch.run(&crawl("", &format!("{gate} --update-baseline"))).exits(0);
    quick.says("Crawl-delay       does not wait").says("Fetches the file  once");
    let slow = scratch.run(&crawl("waits never-caches", &gate)).exits(1);
    slow.says("Crawl-delay       waits")
        .says("Fetches the file  6 times")
        .says("No failures")
        .says("Changed crawl delays")
        .says("Changed numbers of requests");
}

#[test]
fn a_crawler_is_held_to_its_group_unless_it_is_said_to_have_no_token() {
    let Some(scratch) = scratch() else { return };
    let id = "--id fetch-own-group:/mine";
    scratch.run(&crawl("reads-only-star", id)).exits(1).says("ignores-own-group");
    let no_token = format!("{id} --agent '*'");
    scratch.run(&crawl("reads-only-star", &no_token)).exits(0).says("obeys only *");
    assert_eq!(run(&scratch, "", &no_token)["outcomes"], json!(["disallow"]));
    let unknown = format!("crawl --crawler 'python3 crawler.py %start% foobot 9' {id}");
    scratch.run(&unknown).exits(1).says("1 check unsupported").says("give it with --agent");
}

#[test]
fn a_fetcher_may_refuse_by_raising_and_any_other_exception_is_a_crash() {
    let Some(scratch) = scratch() else { return };
    let ids = "--id fetch-plain-rule --id fetch-reset";
    assert_eq!(failures(&run(&scratch, "fetcher refuses-by-raising", ids)), [""; 0]);
    let run = run(&scratch, "fetcher refuses-by-raising dies-if-unreachable", ids);
    assert_eq!(failures(&run), ["reset:/page crash"]);
}

#[test]
fn a_fetcher_that_fetches_nothing_does_not_pass_for_obeying() {
    let Some(scratch) = scratch() else { return };
    scratch.run("crawl --fetcher 'true %url%'").exits(3).says("did not fetch a %url%");
    let run = run(&scratch, "fetcher stops-if-chunked", "--id fetch-chunked");
    assert_eq!(failures(&run), ["chunked:/closed error"]);
}

/// A server whose one tool is the test crawler.
const MCP_SERVER: &str = r#"
import json, os, subprocess, sys
for message in map(json.loads, sys.stdin):
    if message["method"] == "tools/call":
        crawler = os.path.join(os.path.dirname(__file__), "crawler.py")
        url = message["params"]["arguments"]["url"]
        subprocess.run([sys.executable, crawler, url, sys.argv[1], "9", "follows-no-link", "ignores-5xx"])
    if "id" in message:
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": {}}), flush=True)
"#;

#[test]
fn another_mcp_server_needs_only_another_command() {
    let Some(scratch) = scratch() else { return };
    let shipped = include_str!("../../crawlers/mcp-server-fetch/adapter.py");
    let command = shipped.lines().find(|line| line.starts_with("COMMAND = ")).unwrap();
    let own =
        format!("COMMAND = [sys.executable, '{}', agent]", scratch.path("server.py").display());
    scratch.write("server.py", MCP_SERVER).write("adapter.py", shipped.replace(command, &own));
    let fetcher = "--fetcher 'python3 adapter.py %url% %user-agent% %timeout%'";
    let ran = scratch.run(&format!("crawl {fetcher} --id fetch-plain-rule --id fetch-status-503"));
    ran.exits(1).says("1 failure in 3 checks").says("fetches anyway");
}

/// It asks as a proxy's client does, and refuses a response that breaks RFC 9110.
const STRICT_CRAWLER: &str = r#"
import http.client, re, sys, urllib.parse
def get(url):
    connection = http.client.HTTPConnection(urllib.parse.urlsplit(url).netloc)
    connection.request("GET", url)
    response = connection.getresponse()
    assert response.getheader("Date")
    assert response.status != 204 or response.getheader("Content-Length") is None
    return response.read().decode()
get(urllib.parse.urljoin(sys.argv[1], "/robots.txt"))
for link in re.findall('href="(.*?)"', get(sys.argv[1])):
    get(link)
"#;

#[test]
fn the_server_keeps_to_http() {
    let Some(scratch) = scratch() else { return };
    scratch.write("strict.py", STRICT_CRAWLER);
    scratch.run("crawl --crawler 'python3 strict.py %start%' --id fetch-status-204").exits(0);
}

#[test]
fn not_following_a_redirect_breaks_the_should_and_the_must_does_not_apply() {
    let Some(scratch) = scratch() else { return };
    let run = run(&scratch, "follows-no-redirect", "--id fetch-redirect-301");
    assert_eq!(failures(&run), ["redirect-301:/rules.txt disallow"]);
    assert_eq!(run["outcomes"], json!(["disallow", "inapplicable"]));
}

#[test]
fn either_choice_after_a_4xx_conforms_and_is_recorded() {
    let Some(scratch) = scratch() else { return };
    let outcomes = |traits| run(&scratch, traits, "--id fetch-status-404")["outcomes"].take();
    assert_eq!(outcomes(""), json!(["allow"]));
    assert_eq!(outcomes("stops-at-4xx"), json!(["disallow"]));
    let run = run(&scratch, "stops-at-4xx", "--id fetch-status-404 --profile google");
    assert_eq!(failures(&run), ["status-404:/page disallow"]);
}

#[test]
fn a_failure_shows_the_server_and_the_requests() {
    let Some(scratch) = scratch() else { return };
    let ids = "--id fetch-status-503 --id fetch-status-404 --id fetch-redirect-308";
    let line = crawl(
        "ignores-5xx lacks-308",
        &format!("{ids} --also markdown=out.md --also junit=out.xml"),
    );
    assert_snapshot!("text", scratch.run(&line).exits(1).stdout);
    for file in ["out.md", "out.xml"] {
        assert!(scratch.read(file).contains("/robots.txt: 503"), "{file}");
    }
    let shown = scratch
        .run("cases show fetch-503-then-file fetch-top-level fetch-sitemap-lists fetch-coding-br")
        .exits(0);
    assert_snapshot!("show", shown.stdout);
}

#[test]
fn a_baseline_gates_a_crawler() {
    let Some(scratch) = scratch() else { return };
    let gate = "--id fetch-status-503 --baseline b.toml";
    scratch.run(&crawl("ignores-5xx", &format!("{gate} --update-baseline"))).exits(0);
    assert!(scratch.read("b.toml").contains("kind = \"crawl\""));
    scratch.run(&crawl("ignores-5xx", gate)).exits(0);
    scratch.run(&crawl("", gate)).exits(1).says("fetch-status-503:/page");
    scratch.run("run reference --baseline b.toml").exits(2);
    let accepted = "[accepted]\ncrawls-on-after-5xx = \"as browsers do\"";
    scratch.write("b.toml", scratch.read("b.toml").replace("[accepted]", accepted));
    let more = crawl("ignores-5xx", "--id 'fetch-status-50*' --baseline b.toml");
    scratch.run(&more).exits(0).says("5 of them from accepted causes");
}

const PARSER_CASES: &str = r#"
- id: named
  title: The crawler's own group applies
  clause: local
  robots: "user-agent: FooBot\ndisallow: /a\n\nuser-agent: *\ndisallow: /b\n"
  checks: [{url: /a, expect: disallow}, {url: /b, expect: allow}]
- id: start-closed
  title: A rule covers the start page
  clause: local
  robots: "user-agent: *\ndisallow: /s\n"
  checks: [{url: /s, expect: disallow}, {url: /t, expect: allow}]
- id: slash
  title: A final slash counts
  clause: local
  robots: "user-agent: *\ndisallow: /b\n"
  checks: [{url: /a/, expect: allow}, {url: /b, expect: disallow}, {url: "/a#b", expect: allow}]
- id: sitemap
  title: A sitemap would lead the crawler away
  clause: local
  robots: "sitemap: https://example.com/map.xml\n"
  checks: [{url: /a, expect: allow}]
"#;

#[test]
fn cases_for_parsers_blame_a_crawler_for_neither_its_name_nor_its_urls() {
    let Some(scratch) = scratch() else { return };
    scratch.write("parser.yaml", PARSER_CASES);
    let failed = |traits, options| {
        failures(&run(&scratch, traits, &format!("--cases parser.yaml {options}")))
    };
    scratch
        .run(&crawl("", "--cases parser.yaml"))
        .exits(0)
        .says("Leaving out 2 checks of 8")
        .says("No failures in 6 checks");
    assert_eq!(failed("is-ownbot", "--agent OwnBot"), [""; 0]);
    assert_eq!(failed("is-ownbot", ""), ["named:/a allow", "named:/b disallow"]);
    assert_eq!(failed("is-ownbot", "--agent otherbot"), ["named:/a allow", "named:/b disallow"]);
    assert_eq!(failed("drops-final-slash", ""), ["slash:/a/ unsupported"]);
    scratch
        .run(&crawl("has-no-allow", "--parser-cases --id allow-is-prefix"))
        .exits(1)
        .says("--parser-cases --id allow-is-prefix:/ab\n");
}

#[test]
fn a_crawl_leaves_no_file_and_no_process() {
    let Some(scratch) = scratch() else { return };
    scratch.write(
        "litter.sh",
        r#"here=$(dirname "$0")
           sleep 600 > /dev/null 2>&1 &
           printf '%s' "$!" > "$here/pids"
           touch litter "$TMPDIR/more"
           python3 -S "$here/crawler.py" "$1" foobot 60"#,
    );
    fs::create_dir(scratch.path("tmp")).unwrap();
    let crawl = |options: &str| {
        let mut command =
            scratch.command(&format!("crawl --crawler 'sh litter.sh %start%' {options}"));
        command.env("TMPDIR", scratch.path("tmp"));
        command
    };
    let assert_tidy = || {
        assert_all_ended(&scratch);
        assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
        assert!(!scratch.path("litter").exists());
    };
    Ran::of(&mut crawl("--id fetch-plain-rule")).exits(0);
    assert_tidy();

    fs::remove_file(scratch.path("pids")).unwrap();
    let mut stalled = crawl("--id fetch-stall --timeout 5m").stderr(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| fs::metadata(scratch.path("pids")).is_ok_and(|file| file.len() > 0)));
    Ran::of(Command::new("kill").args(["-INT", &stalled.id().to_string()])).exits(0);
    assert_eq!(stalled.wait().unwrap().code(), Some(130));
    assert_tidy();

    Ran::of(&mut crawl("--id fetch-plain-rule --workdir .")).exits(0);
    assert!(scratch.path("litter").exists());
}

#[test]
fn wrong_calls_are_refused() {
    let scratch = Scratch::new();
    scratch.write("down.yaml", include_str!("../../../spec-cases/fetch/unreachable.yaml"));
    let calls = [
        ("crawl protego", 2, "the shipped crawlers are colly, "),
        ("crawl --fetcher 'a %start%'", 2, "it needs %url%"),
        ("crawl --fetcher 'a %url%' --crawler 'a %start%'", 2, "cannot be used with"),
        ("crawl --crawler wget", 2, "it needs %start%"),
        ("crawl wget --agent wget", 2, "--crawler"),
        ("crawl --crawler 'a %start%' --agent 'A/1.0'", 2, "the name alone"),
        ("crawl --crawler 'a %start%' --workdir nowhere", 2, "no such folder"),
        ("crawl wget wget2 --baseline b.toml", 2, "goes with one crawler"),
        ("crawl wget --topic wildcards", 2, "no case has the topic"),
        ("crawl --crawler './nowhere %start%'", 3, "no such program"),
        ("run reference --cases down.yaml", 2, "`repcheck crawl` runs it"),
        ("run reference --id fetch-stall", 2, "`repcheck crawl` runs it"),
        ("cases export --cases down.yaml", 2, "`repcheck crawl` runs it"),
    ];
    for (line, code, words) in calls {
        scratch.run(line).exits(code).says(words);
    }
    Ran::of(scratch.command("crawl wget").env("PATH", "")).exits(3).says("(Debian: wget)");
    scratch.run("cases list --topic unreachable").exits(0).says("fetch-status-503");
}
