//! A baseline pins what is no failure, and `diff` goes by the same rules.

use crate::mock::{tweaked, with_tweaked};
use crate::support::Scratch;

const CASES: &str = r#"
- id: typo
  title: An open question
  clause: misspelt-key
  robots: "user-agent: *\ndisalow: /a\n"
  checks: [{url: /a, expect: either}]
- id: extras
  title: A sitemap and a delay, of which the case expects nothing
  clause: local
  robots: "user-agent: *\ncrawl-delay: 2\nsitemap: https://example.com/s.xml\n"
  checks: [{url: /a, expect: allow}]
"#;
const OTHER: &str =
    "- {id: other, title: t, clause: local, robots: '', checks: [{url: /a, expect: allow}]}";

fn gate(tweaks: &str, options: &str) -> String {
    format!("run {} --cases cases --baseline b.toml {options}", tweaked(tweaks))
}

fn adopted() -> Option<Scratch> {
    let scratch = with_tweaked()?;
    scratch.write("cases/main.yaml", CASES).write("cases/other.yaml", OTHER);
    scratch.run(&gate("delay=2", "--update-baseline --also json=old.json")).exits(0);
    Some(scratch)
}

#[test]
fn a_change_that_breaks_no_clause_fails_the_gate_until_it_is_accepted() {
    for (tweaks, words) in [
        ("delay=2 replace=disalow>x", "open questions, where both conform: 1"),
        ("delay=2 no-sitemaps", "Changed sitemap lists, which are no part of conformance: 1"),
        ("delay=2 replace=s.xml>t.xml", "Changed sitemap lists"),
        ("delay=3", "Changed crawl delays, which are no part of conformance: 1"),
        ("delay=inf", "Changed crawl delays"),
        ("delay=nan", "Changed crawl delays"),
        ("", "Changed crawl delays"),
    ] {
        let Some(scratch) = adopted() else { return };
        let ran = scratch.run(&gate(tweaks, "--also json=new.json --also junit=new.xml"));
        ran.exits(1).says("No failures").says(words).says("The gate fails: 1 change ");
        assert!(scratch.read("new.xml").contains("failures=\"1\""), "{tweaks}");
        scratch.run("diff old.json new.json").exits(1).says(words);
        scratch.run("diff old.json new.json --only-regressions").exits(0);
        scratch.run(&gate(tweaks, "--update-baseline")).exits(0);
        scratch.run(&gate(tweaks, "")).exits(0);
        scratch.run(&gate("delay=2", "")).exits(1);
    }
}

#[test]
fn the_baseline_is_readable_and_a_filter_neither_fails_nor_changes_it() {
    let Some(scratch) = adopted() else { return };
    let baseline = scratch.read("b.toml");
    insta::assert_snapshot!("baseline", baseline);
    scratch.run(&gate("", "--id other")).exits(0);
    scratch.run(&gate("", "--id other --update-baseline")).exits(0);
    assert_eq!(scratch.read("b.toml"), baseline);
}

#[test]
fn checks_that_come_or_go_fail_the_gate() {
    let Some(scratch) = adopted() else { return };
    scratch.shell("mv cases/other.yaml cases/other.yaml.txt").exits(0);
    scratch.run(&gate("delay=2", "--also json=new.json")).exits(1).says("other (1 of 1)");
    scratch.run("diff old.json new.json --only-regressions").exits(1).says("removed: 1");
    scratch.run(&gate("delay=2", "--update-baseline")).exits(0);
    scratch.run(&gate("delay=2", "")).exits(0);
    scratch.write("cases/other.yaml", OTHER);
    scratch.run(&gate("delay=2", "")).exits(1).says("newer than the baseline, and pass: 1");
}

#[test]
fn a_baseline_of_version_1_passes_and_gains_the_pins_at_its_next_update() {
    let Some(scratch) = adopted() else { return };
    let seen = ["typo:/a", "extras:/a", "other:/a"]
        .map(|id| format!("{:08x}", repcheck_cases::digest(id)));
    let seen = format!("[seen]\ncases = ['cases']\nchecks = '{}'\n", seen.join(" "));
    scratch.write(
        "b.toml",
        format!("# Mine\nversion = 1\nkind = 'run'\nprofile = 'rfc9309'\n[known]\n{seen}"),
    );
    scratch.run(&gate("replace=disalow>x", "")).exits(0).says("It holds only failures");
    scratch.run(&gate("", "--update-baseline")).exits(0);
    assert!(scratch.read("b.toml").starts_with("# Mine\nversion = 2\n"));
    scratch.run(&gate("", "")).exits(0).never_says("only failures");
    scratch.run(&gate("replace=disalow>x", "")).exits(1);
}

#[test]
fn a_delay_that_a_case_expects_is_shown_and_never_fails_a_run() {
    let Some(scratch) = with_tweaked() else { return };
    let run =
        |tweaks| scratch.run(&format!("run {} --id crawl-delay-whole", tweaked(tweaks))).exits(0);
    run("delay=10").says("Crawl delays, apart from conformance: 1/1");
    run("delay=0.5").says("crawl-delay-whole: gave foobot 0.5 s, not 10 s");
    run("").never_says("Crawl delays");
}

#[test]
fn each_shipped_adapter_whose_library_has_delays_gives_them() {
    for name in [
        "crawler-commons",
        "fast-robotstxt",
        "heritrix",
        "protego",
        "robotexclusionrulesparser",
        "robots-parser",
        "robots-txt-parser",
        "robotxt",
        "temoto",
        "texting_robots",
        "urllib",
        "webrobots",
    ] {
        let ran =
            Scratch::new().run(&format!("run {name} --id crawl-delay-whole --id crawl-delay-none"));
        if !ran.unavailable() {
            ran.exits(0).says("Crawl delays, apart from conformance: 2/2");
        }
    }
}
