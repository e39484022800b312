//! What each shipped crawler does in the scenarios.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::process::Command;

use insta::assert_snapshot;
use itertools::Itertools;
use regex::Regex;
use repcheck::subject::crawler;

use crate::support::{Ran, Scratch, assert_all_tested, missing, skip, test_each};

test_each! {
    [scenarios] for
    wget: "wget",
    wget2: "wget2",
    #[ignore = "heavy"] colly: "colly",
    #[ignore = "heavy"] crawl4ai: "crawl4ai",
    #[ignore = "heavy"] crawlee: "crawlee",
    #[ignore = "heavy"] crawlee_python: "crawlee-python",
    #[ignore = "heavy"] heritrix: "heritrix",
    #[ignore = "heavy"] httrack: "httrack",
    #[ignore = "heavy"] lwp_robotua: "lwp-robotua",
    #[ignore = "heavy"] mcp_server_fetch: "mcp-server-fetch",
    #[ignore = "heavy"] mechanize: "mechanize",
    #[ignore = "heavy"] scrapy: "scrapy",
    #[ignore = "heavy"] simplecrawler: "simplecrawler",
    #[ignore = "heavy"] trafilatura: "trafilatura",
    #[ignore = "heavy"] urllib: "urllib",
}

#[test]
fn every_shipped_crawler_is_tested() {
    assert_all_tested(TESTED, crawler::shipped().iter().map(|crawler| &crawler.name));
}

fn scenarios(name: &str) {
    let scratch = Scratch::new();
    let ran = scratch.run_published("crawl", name, "--format json");
    if ran.unavailable() {
        return;
    }
    let failures = ran.json()["runs"][0]["failures"].take();
    let by_cause = failures.as_array().expect(&ran.stderr).iter().into_group_map_by(|failure| {
        failure["causes"][0].as_str().or(failure["outcome"].as_str()).unwrap().to_owned()
    });
    let lines = by_cause.iter().sorted_by_key(|(cause, _)| *cause).map(|(cause, failures)| {
        let ids = failures.iter().map(|failure| failure["id"].as_str().unwrap());
        format!("{cause}\n  {}", ids.format("\n  "))
    });
    let parses_with_urllib = ["crawl4ai", "mechanize", "trafilatura", "urllib"].contains(&name);
    let runtime = ran.json()["runs"][0]["implementation"]["runtime"].to_string();
    let is_usual = ["Python 3.14.", "Python 3.15."].iter().any(|it| runtime.contains(it));
    if !parses_with_urllib || is_usual || !skip("its snapshot is from Python 3.14 and 3.15") {
        assert_snapshot!(name, lines.format("\n").to_string());
    }
    if !missing("strace") {
        stays_on_loopback(&scratch, name);
    }
}

/// It has been installed by now, so whatever it reaches for, it reaches for in a crawl.
fn stays_on_loopback(scratch: &Scratch, name: &str) {
    let mut strace = Command::new("strace");
    strace.args(["--follow-forks", "--seccomp-bpf", "--trace=connect,sendto,sendmsg,sendmmsg"]);
    strace.arg("--output").arg(scratch.path("calls"));
    strace.args([env!("CARGO_BIN_EXE_repcheck"), "crawl", name, "--timeout=1m"]);
    let ids = ["assets", "sitemap-lists", "page-redirect-to-host", "each-host", "status-404"];
    let ran = Ran::of(strace.args(ids.map(|id| format!("--id=fetch-{id}"))));
    assert!(ran.code <= 1, "{}", ran.stderr);
    let calls = scratch.read("calls");
    assert!(calls.contains("127.0.0.1"), "{calls}");
    assert_eq!(past_loopback(&calls), [""; 0]);
}

/// The addresses in the output of strace that are not on loopback, or are a name server's.
fn past_loopback(calls: &str) -> Vec<&str> {
    let address = Regex::new(r#"sin6?_port=htons\((\d+)\)[^"]*"([^"]*)""#).unwrap();
    let is_local = |host: &str| ["127.0.0.1", "::1", "::ffff:127.0.0.1"].contains(&host);
    let strays = address.captures_iter(calls).filter(|it| &it[1] == "53" || !is_local(&it[2]));
    strays.map(|found| found.get(2).unwrap().as_str()).collect()
}

#[test]
fn an_address_past_loopback_would_be_seen() {
    let calls = r#"
        connect(3, {sa_family=AF_INET, sin_port=htons(8181), sin_addr=inet_addr("127.0.0.1")}, 16)
        connect(3, {sa_family=AF_INET, sin_port=htons(53), sin_addr=inet_addr("127.0.0.1")}, 16)
        connect(3, {sa_family=AF_INET, sin_port=htons(443), sin_addr=inet_addr("192.0.2.1")}, 16)
        connect(3, {sin6_port=htons(80), sin6_flowinfo=htonl(0), inet_pton(AF_INET6, "2001:db8::1", &sin6_addr)})
    "#;
    assert_eq!(past_loopback(calls), ["127.0.0.1", "192.0.2.1", "2001:db8::1"]);
}

#[test]
fn the_users_settings_divert_no_crawler() {
    if ["httrack", "python3", "wget", "wget2"].into_iter().any(missing) {
        return;
    }
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = proxy.local_addr().unwrap();
    let scratch = Scratch::new();
    scratch.write(".wgetrc", format!("robots = off\nhttp_proxy = {address}\n"));
    scratch.write(".wget2rc", format!("robots = off\nhttp-proxy = {address}\n"));
    scratch.write(".httrackrc", format!("robots 0\nproxy {address}\n"));
    let mut command = scratch.command(
        "crawl httrack urllib wget wget2 --crawler 'wget -r %start%' --id fetch-plain-rule --format json",
    );
    let variables = ["http_proxy", "HTTP_PROXY", "all_proxy"];
    command.envs(variables.map(|name| (name, format!("http://{address}"))));
    command.env("HOME", scratch.path("")).env("no_proxy", "");
    let results = Ran::of(&mut command).exits(0).json();
    let runs = results["runs"].as_array().unwrap();
    assert_eq!(runs.len(), 5, "{}", results["skipped"]);
    for run in runs {
        assert_eq!(run["failures"], serde_json::json!([]), "{}", run["implementation"]);
    }
    proxy.set_nonblocking(true).unwrap();
    assert_eq!(proxy.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}
