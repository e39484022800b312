//! Baselines: adopt, break, fix, tighten. And `diff`, which needs none.

use insta::assert_snapshot;

use crate::mock::{self, ADAPTER};
use crate::support::Scratch;

const GATE: &str = "--cases shop.yaml --baseline b.toml";

/// The mock's folder, with a baseline of its two failures.
fn adopted(scratch: Scratch) -> Scratch {
    scratch.run(&format!("run {ADAPTER} {GATE} --update-baseline")).exits(0);
    scratch
}

#[test]
fn an_adopted_baseline_passes_and_an_update_changes_nothing() {
    let Some(scratch) = mock::scratch().map(adopted) else { return };
    let baseline = scratch.read("b.toml");
    assert_snapshot!("baseline", baseline);
    scratch
        .run(&format!("run {ADAPTER} {GATE}"))
        .exits(0)
        .says("The gate passes: 2 known failures");
    scratch.run(&format!("run {ADAPTER} {GATE} --update-baseline")).exits(0);
    assert_eq!(scratch.read("b.toml"), baseline);
}

#[test]
fn a_new_failure_and_a_surprise_pass_fail_the_gate() {
    let Some(scratch) = mock::scratch().map(adopted) else { return };
    let ran = scratch.run(&format!(
        "run --adapter 'python3 mock.py flip' {GATE} --also junit=out.xml --also markdown=out.md"
    ));
    assert_snapshot!("changes", ran.exits(1).stdout);
    assert!(
        scratch.read("out.xml").contains(r#"tests="6" failures="3""#),
        "{}",
        scratch.read("out.xml")
    );
    assert!(scratch.read("out.md").contains("**The gate fails: 3 changes"));
}

#[test]
fn a_wrong_verdict_that_becomes_a_crash_fails_the_gate() {
    let Some(scratch) = mock::narrow().map(adopted) else { return };
    let line = format!("run --adapter 'python3 mock.py crash' {GATE} --id shop:/shop/open");
    scratch.run(&line).exits(1).says("Known failures with another outcome: 1");
}

#[test]
fn reasons_and_comments_survive_an_update_of_a_file_saved_on_windows() {
    let Some(scratch) = mock::narrow().map(adopted) else { return };
    scratch.edit(
        "b.toml",
        "\"shop:/shop/open\" = {",
        "# See the tracker.\n\"shop:/shop/open\" = { reason = \"né allow\",",
    );
    scratch.write("b.toml", format!("\u{FEFF}{}", scratch.read("b.toml").replace('\n', "\r\n")));
    scratch
        .run(&format!("run {ADAPTER} {GATE} --format junit"))
        .exits(0)
        .says("known failure: né allow");
    scratch
        .run(&format!("run --adapter 'python3 mock.py crash' {GATE} --update-baseline"))
        .exits(0);
    let kept =
        "# See the tracker.\r\n\"shop:/shop/open\" = { reason = \"né allow\", outcome = \"crash\"";
    let text = scratch.read("b.toml");
    assert!(text.contains(kept) && text.starts_with('\u{FEFF}'), "{text}");
    assert!(!text.replace("\r\n", "").contains('\n'), "{text:?}");
}

#[test]
fn an_entry_that_matches_no_check_fails_until_a_whole_run_drops_it() {
    let Some(scratch) = mock::narrow().map(adopted) else { return };
    scratch.edit("b.toml", "[known]\n", "[known]\n\"gone:/\" = { outcome = \"allow\" }\n");
    scratch.run(&format!("run {ADAPTER} {GATE}")).exits(1).says("Entries that match nothing: 1");
    scratch
        .run(&format!("run {ADAPTER} {GATE} --id shop --update-baseline"))
        .exits(1)
        .says("never drops them");
    assert!(scratch.read("b.toml").contains("gone:/"));
    scratch.run(&format!("run {ADAPTER} {GATE} --update-baseline")).exits(0);
    assert!(!scratch.read("b.toml").contains("gone:/"));
}

#[test]
fn a_filtered_or_failed_run_or_one_on_other_cases_drops_nothing() {
    let Some(scratch) = mock::narrow().map(adopted) else { return };
    let baseline = scratch.read("b.toml");
    scratch.run(&format!("run reference {GATE} --id dots --update-baseline")).exits(0);
    scratch.run(&format!("run --adapter false {GATE} --update-baseline")).exits(3);
    assert_eq!(scratch.read("b.toml"), baseline);
    scratch.run("run reference --baseline b.toml --update-baseline").exits(1);
    scratch.run(&format!("run {ADAPTER} {GATE}")).exits(0).says("2 known failures");
}

#[test]
fn a_failure_in_a_newer_check_is_named_as_such() {
    let Some(scratch) = mock::narrow().map(adopted) else { return };
    scratch.edit(
        "shop.yaml",
        "  checks:\n",
        "  checks:\n    - { url: /shop/open/more, expect: allow }\n",
    );
    scratch
        .run(&format!("run {ADAPTER} {GATE}"))
        .exits(1)
        .says("Failures in checks that are newer than the baseline: 1");
}

#[test]
fn a_missing_or_damaged_baseline_exits_2_and_is_not_overwritten() {
    let Some(scratch) = mock::narrow().map(adopted) else { return };
    let good = scratch.read("b.toml");
    scratch.run("run reference --baseline none.toml").exits(2).says("none.toml: no such baseline");
    scratch
        .run(&format!("run reference {GATE} --profile google"))
        .exits(2)
        .says("a baseline for `--profile rfc9309`");
    for (damaged, cause) in [
        (String::new(), "missing field `version`"),
        (good.replace("[known]", "<<<<<<< HEAD"), "b.toml:10: damaged baseline"),
        (
            good.replace("outcome = \"disallow\"", "outcome = \"deny\""),
            "b.toml:11: damaged baseline: unknown variant `deny`",
        ),
        (
            good.replace("other-crawler:/a", "shop:/shop/open"),
            "b.toml:12: damaged baseline: duplicate key",
        ),
        (good.replace("version = 2", "version = 3"), "format version 3 is unknown"),
    ] {
        scratch.write("b.toml", &damaged);
        scratch.run(&format!("run reference {GATE} --update-baseline")).exits(2).says(cause);
        assert_eq!(scratch.read("b.toml"), damaged);
    }
}

#[test]
fn diff_tells_regressions_from_fixes_and_open_questions() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    let save = |implementation: &str, file| {
        scratch
            .run(&format!("run {implementation} --cases shop.yaml --format json --output {file}"))
    };
    save(ADAPTER, "old.json").exits(1);
    save("--adapter 'python3 mock.py flip'", "new.json").exits(1);
    save("--adapter 'python3 mock.py crash' --id shop:/shop/open", "crash.json").exits(1);
    save("reference", "fixed.json").exits(0);
    save("reference --profile google", "google.json").exits(0);
    assert_snapshot!("diff", scratch.run("diff old.json new.json").exits(1).stdout);
    scratch.run("diff old.json crash.json --format markdown").exits(1).says("### Regressions: 1");
    scratch.run("diff old.json fixed.json").exits(1).says("Fixes: 2");
    scratch.run("diff old.json fixed.json --only-regressions").exits(0);
    scratch.run("diff old.json old.json").exits(0).says("no changes");
    scratch.run("diff old.json crash.json --only-regressions").exits(1);
    scratch
        .run("diff crash.json old.json --only-regressions")
        .exits(0)
        .says("Failures in checks that the old results lack: 1");
    scratch.run("diff old.json google.json").exits(2).says("profile");
    scratch.run("diff old.json shop.yaml").exits(2).says("shop.yaml: not a result");
    scratch.edit("new.json", "\"outcomes\": [", "\"outcomes\": [\"allow\",");
    scratch.run("diff old.json new.json").exits(2).says("7 outcomes for 6 checks");
}

#[test]
fn an_update_keeps_a_heading_whose_entry_goes_and_the_order_of_the_others() {
    let Some(scratch) = mock::narrow().map(adopted) else { return };
    let entries = "# Heading\n\"z:/\" = { outcome = \"allow\" }\n\"shop:/shop/open\" = { outcome = \"disallow\" }\n\
                   # Last\n\"a:/\" = { outcome = \"allow\" }\n";
    scratch.write(
        "b.toml",
        format!("version = 2\nkind = 'run'\nprofile = 'rfc9309'\n[known]\n{entries}"),
    );
    scratch.run(&format!("run {ADAPTER} {GATE} --update-baseline")).exits(0);
    let text = scratch.read("b.toml");
    let starts = text.lines().skip(4).take(4).map(|line| line.split(" =").next().unwrap());
    assert_eq!(
        Vec::from_iter(starts),
        ["# Heading", "\"shop:/shop/open\"", "\"other-crawler:/a\"", "# Last"]
    );
    scratch.run(&format!("run reference {GATE} --update-baseline")).exits(0);
    assert!(
        ["# Heading\n", "# Last\n"].iter().all(|comment| scratch.read("b.toml").contains(comment))
    );
    scratch.run(&format!("run reference {GATE}")).exits(0);
}

#[test]
fn an_update_keeps_an_edit_that_was_made_during_the_run() {
    let Some(scratch) = mock::narrow().map(adopted) else { return };
    let editing = "--adapter \"sh -c 'echo \\# meanwhile >> b.toml; exec python3 mock.py flip'\"";
    scratch.run(&format!("run {editing} {GATE} --update-baseline")).exits(0);
    assert!(scratch.read("b.toml").contains("# meanwhile"));
    scratch.run(&format!("run --adapter 'python3 mock.py flip' {GATE}")).exits(0);
}
