//! What each shipped crawler does in the scenarios.

use std::io::ErrorKind;
use std::net::TcpListener;

use insta::assert_snapshot;
use repcheck::subject::crawler;

use crate::support::{Ran, Scratch, assert_all_tested, missing, test_each};

test_each! {
    [scenarios] for
    httrack: "httrack",
    scrapy: "scrapy",
    urllib: "urllib",
    wget: "wget",
    wget2: "wget2",
}

#[test]
fn every_shipped_crawler_is_tested() {
    assert_all_tested(TESTED, crawler::shipped().iter().map(|crawler| &crawler.name));
}

fn scenarios(name: &str) {
    let ran = Scratch::new().run_published("crawl", name, "--jobs 16");
    if ran.unavailable() {
        return;
    }
    let table = &ran.stdout[ran.stdout.find("Scenarios that").expect(&ran.stderr)..];
    let crawls_after_a_503 = table.contains("fetch-status-503:/page");
    assert_eq!(crawls_after_a_503, name != "urllib");
    assert_snapshot!(name, table);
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
