//! `crawl` passes conforming crawlers, finds and names each fault, and blames nothing else.

use std::path::Path;

use itertools::Itertools;
use repcheck_cases::CrawlerFault;
use serde_json::{Value, json};

use crate::support::{BINARY, Ran, Scratch, missing, skip};
use crate::test_crawler::{failures, run, scratch};

/// The traits of a crawler, the one check of its scenario that it fails, and the cause.
const FAULTS: &str = "
never-asks                          asks-for-file:/robots.txt disallow       never-asks-for-file
ignores-rules                       plain-rule:/closed allow                 ignores-all-rules
asks-anonymously                    token-in-header:/robots.txt error        asks-under-another-name
asks-in-capitals                    lower-case-name:/closed allow            never-asks-for-file
keeps-query                         start-query:/closed?a=1 allow            query-on-file-url
one-file-a-host                     each-port:https://example.com:8181/private allow      other-ports-unchecked
one-file-a-port                     each-host:https://other.example.com/private allow     other-hosts-unchecked
caches-under-target                 redirect-leaves-first:/closed allow      redirect-spoils-cache
caches-under-target                 redirect-leaves-target:https://other.example.com/private allow  redirect-spoils-cache
keeps-chunk-sizes                   chunked:/closed allow                    misreads-framing
needs-a-length                      until-close:/closed allow                misreads-framing
takes-only-200                      status-203:/closed allow                 takes-only-status-200
stops-if-empty                      empty-file:/open disallow                stops-at-empty-file
reads-100-kb                        500-kib:/closed allow                    reads-too-little
follows-no-redirect                 redirect-307:/rules.txt disallow         follows-no-file-redirect
lacks-308                           redirect-308:/rules.txt disallow         misses-some-file-redirects
follows-four-redirects              five-redirects:/rules.txt disallow       follows-too-few-redirects
resolves-from-first                 redirect-relative-on-host:https://other.example.com/rules.txt disallow  misses-some-file-redirects
redirects-stay-home                 redirect-to-host:https://other.example.com/robots.txt disallow          file-redirect-stays-home
drops-redirected-file               redirect-303:/closed allow               drops-redirected-file
rules-stay-where-found              redirect-to-host:/closed allow           file-from-other-site-dropped
loops                               redirect-loop:/page timeout              -
ignores-5xx                         status-503:/page allow                   crawls-on-after-5xx
ignores-network-errors              reset:/page allow                        crawls-on-after-network-error
ignores-5xx ignores-network-errors  stall:/page allow                        crawls-on-when-unreachable
takes-half-a-file                   cut-short:/closed allow                  crawls-on-after-half-a-file
dies-if-unreachable                 status-500:/page crash                   crashes-when-unreachable
reads-only-star                     own-group-shared:/mine allow             ignores-own-group
takes-first-group                   own-group:/mine allow                    prefers-earlier-star-group
adds-star                           own-group:/others disallow               obeys-star-group-too
minds-case                          own-group-case:/mine allow               own-name-by-case
takes-last-name                     own-group-shared:/mine allow             misses-shared-group
merges-nothing                      own-groups-merged:/early allow           obeys-one-own-group
has-no-allow                        longest-rule:/a/open disallow            ignores-allow-rules
takes-any-allow                     longest-rule:/c/closed allow             any-allow-rule-wins
takes-first                         longest-rule:/a/open disallow            first-rule-decides
takes-last                          longest-rule:/d/closed allow             last-rule-decides
takes-nearest-rule                  nested-rules:/closed/b allow             misses-shorter-rule
searches-for-patterns               wildcards:/old/shop/a/cart disallow      wildcard-rule-matches-anywhere
keeps-bom                           bom:/closed allow                        misses-group-after-bom
keeps-500-rules                     many-rules:/late allow                   keeps-too-few-rules
drops-stale-file                    already-stale:/closed allow              ignores-stale-file
has-no-wildcards                    wildcards:/exact allow                   knows-no-wildcards
drops-query                         query-rule:/find?q=a allow               misses-query-rules
ends-at-blank-line                  blank-line:/closed allow                 stops-reading-at-blank-line
checks-no-redirect                  page-redirect-chain:/closed allow        page-redirects-unchecked
checks-no-start-redirect            start-redirect:/closed.html allow        start-redirect-unchecked
checks-no-other-site                page-redirect-to-host:https://other.example.com/private allow  site-redirects-unchecked
checks-no-start                     start-forbidden:/start.html allow        start-url-unchecked
checks-no-asset                     assets:/closed.png allow                 assets-unchecked
checks-no-sitemap                   sitemap-forbidden:/closed.xml allow      sitemap-unchecked
checks-no-listed                    sitemap-lists:/closed allow              listed-urls-unchecked
decodes-nothing                     coding-gzip:/closed allow                coding-not-decoded
trusts-charset                      untrue-charset:/closed allow             crawls-on-after-odd-response
trusts-charset                      unknown-charset:/closed crash            crashes-on-odd-response
needs-a-type                        no-content-type:/closed crash            crashes-on-odd-response
is-strict                           not-utf8:/closed crash                   crashes-on-odd-response
is-impatient ignores-network-errors  slow-file:/closed allow                 does-not-await-file
waits-blindly                       delay-infinite:/closed crash             crashes-on-silly-delay
fetcher checks-no-start             plain-rule:/closed allow                 ignores-all-rules
fetcher checks-no-redirect          page-redirect:/closed allow              page-redirects-unchecked
fetcher ignores-5xx                 status-503:/page allow                   crawls-on-after-5xx
fetcher keeps-query                 start-query:/closed?a=1 allow            query-on-file-url
";

fn faults() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    FAULTS.trim().lines().map(|line| {
        line.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect_tuple().expect(line)
    })
}

#[test]
#[ignore = "slow"]
fn each_fault_fails_the_check_meant_for_it_and_is_named() {
    let Some(scratch) = scratch() else { return };
    for (traits, failure, cause) in faults() {
        let (check, _) = failure.split_once(' ').unwrap();
        let timeout = if traits == "loops" { "2s" } else { "15s" };
        let options = format!("--id 'fetch-{check}' --id fetch-empty-file --timeout {timeout}");
        let run = run(&scratch, traits, &options);
        assert_eq!(failures(&run), [failure], "{traits}");
        assert_eq!(run["failures"][0]["causes"][0].as_str().unwrap_or("-"), cause, "{traits}");
    }
    assert_eq!(
        failures(&run(&scratch, "asks-in-folder", "--id fetch-top-level --id fetch-plain-rule")),
        ["top-level:/shop/closed allow", "top-level:/shop/open disallow"]
    );
}

#[test]
fn every_cause_has_a_crawler_that_shows_it() {
    for fault in CrawlerFault::all() {
        assert!(faults().any(|(.., cause)| cause == fault.name), "{}", fault.name);
        assert!(repcheck_oracle::Cause::named(&fault.name).is_err(), "{}", fault.name);
    }
}

#[test]
fn many_failures_have_one_cause() {
    let Some(scratch) = scratch() else { return };
    let run = run(&scratch, "ignores-rules", "--topic pages,unlinked,rules");
    let causes = run["failures"].as_array().unwrap().iter().map(|it| &it["causes"]).collect_vec();
    assert!(causes.len() > 20 && causes.iter().all(|it| **it == json!(["ignores-all-rules"])));
}

#[test]
fn to_stop_after_a_moved_start_page_is_shown_and_fails_nothing() {
    let Some(scratch) = scratch() else { return };
    let outcomes =
        |traits| run(&scratch, traits, "--id fetch-start-redirect-to-host")["outcomes"].take();
    assert_eq!(outcomes(""), json!(["disallow", "allow"]));
    assert_eq!(outcomes("distrusts-moved-start"), json!(["inapplicable", "disallow"]));
}

fn assert_conforms(run: &Value, least_checks: u64) {
    assert_eq!(failures(run), [""; 0]);
    assert!(run["counts"]["must"]["total"].as_u64().unwrap() >= least_checks, "{}", run["caveats"]);
}

#[test]
fn the_crawler_without_faults_passes_everything_under_both_profiles() {
    let Some(scratch) = scratch() else { return };
    for profile in ["rfc9309", "google"] {
        let run = run(&scratch, "", &format!("--profile {profile}"));
        assert_conforms(&run, 90);
        let left_out = run["caveats"].as_object().unwrap().keys().collect_vec();
        assert_eq!(left_out, ["fetch-coding-br:/closed", "fetch-coding-zstd:/closed"]);
    }
    assert_conforms(&run(&scratch, "fetcher", ""), 85);
}

#[test]
#[ignore = "slow"]
fn so_does_one_that_was_written_without_sight_of_the_scenarios() {
    let Some(scratch) = scratch().filter(|_| !missing("node")) else { return };
    scratch.write("other.cjs", include_str!("fixtures/independent-crawler.cjs"));
    let calls = [
        ("--crawler 'node other.cjs %start% %user-agent% %timeout%'", 90),
        ("--fetcher 'node other.cjs %url% %user-agent% %timeout% fetcher'", 85),
    ];
    for (call, least_checks) in calls {
        let results = scratch.run(&format!("crawl {call} --format json")).json();
        assert_conforms(&results["runs"][0], least_checks);
    }
}

/// `cargo test --workspace` builds it.
#[test]
fn so_does_the_example_of_the_reference() {
    let polite = Path::new(BINARY).with_file_name("examples/polite");
    if !polite.exists() && skip("the example `polite` is not built") {
        return;
    }
    let mut crawl = Scratch::new().command("crawl --format json --crawler");
    let quoted = shlex::try_quote(polite.to_str().unwrap()).unwrap();
    crawl
        .arg(format!("{quoted} %start% %user-agent% %timeout%"))
        .current_dir(env!("CARGO_TARGET_TMPDIR"));
    assert_conforms(&Ran::of(&mut crawl).exits(0).json()["runs"][0], 90);
}
