//! The site in a browser, at a phone's width.

use std::os::unix::fs::{MetadataExt, symlink};
use std::process::Command;

use crate::bug_reports::published_site;
use crate::report::rich_site;
use crate::support::{Ran, Scratch, missing};

/// What `visit.html` writes down on the `tour` of the folder `site`.
fn visit(scratch: &Scratch, tour: &str) -> String {
    scratch.write("visit.html", include_str!("fixtures/visit.html"));
    let is_root = scratch.path("visit.html").metadata().unwrap().uid() == 0;
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                 --disable-background-networking --disable-component-update \
                 --allow-file-access-from-files --virtual-time-budget=60000 --dump-dom";
    let mut chromium = Command::new("chromium");
    chromium
        .args(flags.split_whitespace())
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", scratch.path("profile").display()))
        .arg(format!("file://{}#{tour}", scratch.path("visit.html").display()));
    let dom = Ran::of(&mut chromium).exits(0).stdout;
    let notes = dom.split("<pre>").nth(1).unwrap().split("</pre>").next().unwrap();
    assert!(!["TOO WIDE", "ERROR", ": false"].iter().any(|it| notes.contains(it)), "{notes}");
    notes.to_owned()
}

#[test]
fn a_reader_can_search_follow_links_and_switch_the_profile() {
    let Some(scratch) = rich_site().filter(|_| !missing("chromium")) else { return };
    insta::assert_snapshot!(visit(&scratch, "reader"));
}

#[test]
#[ignore = "heavy"]
fn a_maintainer_can_follow_a_published_fault() {
    if missing("chromium") {
        return;
    }
    let scratch = Scratch::new();
    symlink(published_site(), scratch.path("site")).unwrap();
    insta::assert_snapshot!(visit(&scratch, "maintainer"));
}
