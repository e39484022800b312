//! `crawl` passes a conforming crawler, finds each fault, and blames nothing else.

use std::fs;
use std::process::{Command, Stdio};

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::misbehaving::{assert_all_ended, eventually};
use crate::support::{Ran, Scratch, missing};

/// A folder with `crawler.py`, unless Python is missing.
fn scratch() -> Option<Scratch> {
    let scratch = Scratch::new();
    scratch.write("crawler.py", include_str!("fixtures/crawler.py"));
    (!missing("python3")).then_some(scratch)
}

fn crawl(traits: &str, options: &str) -> String {
    format!(
        "crawl --crawler 'python3 -S crawler.py %start% %user-agent% %timeout% {traits}' {options}"
    )
}

/// The saved run of the crawler with `traits`.
fn run(scratch: &Scratch, traits: &str, options: &str) -> Value {
    let ran = scratch.run(&crawl(traits, &format!("{options} --format json")));
    let run = ran.json()["runs"][0].take();
    ran.exits(i32::from(run["failures"] != json!([])));
    run
}

/// Each failure of `run`, as its id and outcome.
fn failures(run: &Value) -> Vec<String> {
    let words = |failure: &Value| {
        let [id, outcome] = ["id", "outcome"].map(|field| failure[field].as_str().unwrap());
        format!("{} {outcome}", id.trim_start_matches("fetch-"))
    };
    run["failures"].as_array().unwrap().iter().map(words).collect()
}

#[test]
fn a_conforming_crawler_passes_everything_under_both_profiles() {
    let Some(scratch) = scratch() else { return };
    for profile in ["rfc9309", "google"] {
        let run = run(&scratch, "", &format!("--profile {profile}"));
        assert_eq!(failures(&run), [""; 0], "{profile}");
        assert_eq!(run["caveats"], Value::Null, "{profile}");
        assert!(run["counts"]["must"]["total"].as_u64().unwrap() >= 40);
    }
}

#[test]
fn each_fault_fails_the_scenario_meant_for_it() {
    let Some(scratch) = scratch() else { return };
    let faults = [
        ("never-asks", "asks-for-file:/robots.txt disallow"),
        ("ignores-rules", "plain-rule:/closed allow"),
        ("asks-anonymously", "token-in-header:/robots.txt error"),
        ("asks-in-capitals", "lower-case-name:/closed allow"),
        ("one-file-a-host", "each-port:https://example.com:8181/private allow"),
        ("one-file-a-port", "each-host:https://other.example.com/private allow"),
        ("keeps-chunk-sizes", "chunked:/closed allow"),
        ("needs-a-length", "until-close:/closed allow"),
        ("takes-only-200", "status-203:/closed allow"),
        ("stops-at-html", "html-page:/open disallow"),
        ("reads-100-kb", "500-kib:/closed allow"),
        ("lacks-308", "redirect-308:/rules.txt disallow"),
        ("follows-four-redirects", "five-redirects:/rules.txt disallow"),
        ("redirects-stay-home", "redirect-to-host:https://other.example.com/robots.txt disallow"),
        ("rules-stay-where-found", "redirect-to-host:/closed allow"),
        ("loops", "redirect-loop:/page timeout"),
        ("ignores-5xx", "status-503:/page allow"),
        ("ignores-network-errors", "reset:/page allow"),
        ("ignores-network-errors", "stall:/page allow"),
        ("takes-half-a-file", "cut-short:/closed allow"),
    ];
    for (fault, failure) in faults {
        let (scenario, _) = failure.split_once(':').unwrap();
        let timeout = if fault == "loops" { "2s" } else { "15s" };
        let options = format!("--id fetch-{scenario} --id fetch-empty-file --timeout {timeout}");
        let mut found = failures(&run(&scratch, fault, &options));
        found.retain(|failure| !failure.ends_with("unsupported"));
        assert_eq!(found, [failure], "{fault}");
    }
    assert_eq!(
        failures(&run(&scratch, "asks-in-folder", "--id fetch-top-level --id fetch-plain-rule")),
        ["top-level:/shop/closed allow", "top-level:/shop/open disallow"]
    );
}

#[test]
fn fetching_nothing_does_not_pass_for_obeying() {
    let Some(scratch) = scratch() else { return };
    scratch
        .run(&crawl("follows-no-link", "--topic unreachable"))
        .exits(3)
        .says("did not follow a link")
        .says("it requested /robots.txt, /start.html.");
    scratch.run("crawl --crawler 'true %start%'").exits(3).says("it requested nothing");
    let run = run(&scratch, "stops-at-html", "--id fetch-html-with-rules");
    assert_eq!(failures(&run), ["html-with-rules:/closed error"]);
}

#[test]
fn what_breaks_no_must_passes_with_a_caveat() {
    let Some(scratch) = scratch() else { return };
    let habits = [
        ("dies-if-unreachable", "reset:/page", "crashed"),
        ("stays-home", "each-host:https://other.example.com/private", "did not leave"),
    ];
    for (habit, check, caveat) in habits {
        let run = run(&scratch, habit, &format!("--id fetch-{check} --timeout 2s"));
        assert_eq!(failures(&run), [""; 0], "{habit}");
        let said = run["caveats"][format!("fetch-{check}")].to_string();
        assert!(said.contains(caveat), "{habit}: {said}");
    }
}

#[test]
fn a_crawler_that_is_still_waiting_has_not_passed_and_a_baseline_sees_a_new_crash() {
    let Some(scratch) = scratch() else { return };
    for id in ["status-503", "redirect-to-503"] {
        let run = run(&scratch, "retries", &format!("--id fetch-{id}:/page --timeout 2s"));
        assert_eq!(failures(&run), [format!("{id}:/page unsupported")]);
    }
    let gate = "--id fetch-reset --baseline b.toml";
    scratch.run(&crawl("", &format!("{gate} --update-baseline"))).exits(0);
    scratch.run(&crawl("dies-if-unreachable", gate)).exits(1).says("another caveat");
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
fn not_following_a_redirect_breaks_the_should_and_leaves_the_must_untested() {
    let Some(scratch) = scratch() else { return };
    let run = run(&scratch, "follows-no-redirect", "--id fetch-redirect-301");
    assert_eq!(
        failures(&run),
        ["redirect-301:/rules.txt disallow", "redirect-301:/closed unsupported"]
    );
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
    let shown = scratch.run("cases show fetch-503-then-file fetch-top-level").exits(0);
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
    assert_eq!(failed("is-ownbot", ""), ["named:/a unsupported", "named:/b unsupported"]);
    assert_eq!(failed("is-ownbot", "--agent otherbot"), ["named:/a allow", "named:/b disallow"]);
    assert_eq!(failed("drops-final-slash", ""), ["slash:/a/ unsupported"]);
    scratch
        .run(&crawl("", "--parser-cases --id allow-is-prefix"))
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
        ("crawl protego", 2, "the shipped crawlers are httrack, scrapy, urllib, wget, wget2"),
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
