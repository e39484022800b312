//! No output destroys a file that is not repcheck's to replace.

use crate::support::Scratch;

const CASE: &str =
    "- {id: a, title: t, clause: local, robots: '', checks: [{url: /a, expect: allow}]}";

#[test]
fn an_output_is_never_an_input_the_baseline_or_another_output() {
    let scratch = Scratch::new();
    scratch
        .write("cases/a.yaml", CASE)
        .write("sites/a", "# a")
        .write("adapter.sh", "exec repcheck serve");
    scratch
        .run("run reference --cases cases --baseline b.toml --update-baseline --also json=r.json")
        .exits(0);
    scratch
        .shell("ln -s b.toml link && files=(*) && mkdir before && cp -r \"${files[@]}\" before")
        .exits(0);
    for line in [
        "run reference --cases cases --baseline b.toml -o ./b.toml",
        "run reference --cases cases --baseline b.toml --also junit=link",
        "run reference --cases cases --baseline new.toml --update-baseline -o new.toml",
        "run reference --cases cases -o cases/a.yaml",
        "run reference --cases cases -o twice --also json=twice",
        "run --adapter 'sh adapter.sh' -o adapter.sh",
        "compare reference --cases cases -o cases/a.yaml",
        "crawl wget --baseline b.toml -o b.toml",
        "fuzz reference --accept b.toml -o b.toml",
        "diagnose reference --accept b.toml -o b.toml",
        "survey sites reference -o sites/a",
        "check sites/a --agent a / -o sites/a",
        "diff r.json r.json -o r.json",
        "merge r.json -o r.json",
        "cases export --cases cases -o cases/a.yaml",
    ] {
        scratch.run(line).exits(2).says("output");
    }
    scratch.shell("diff -r --exclude before . before").exits(0);
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_work() {
    let scratch = Scratch::new();
    scratch.write("file", "").write("sites/a", "");
    for line in [
        "run -o file/out",
        "run --also json=sites",
        "run --baseline file/b.toml --update-baseline",
        "fuzz -o file/out",
        "diagnose -o file/out",
        "survey sites -o file/out",
    ] {
        scratch.run(&format!("{line} --adapter 'touch started'")).exits(2).says("cannot write");
        assert!(!scratch.path("started").exists(), "{line}");
    }
}

#[test]
fn a_redirected_stream_is_added_to() {
    let scratch = Scratch::new();
    let list = "repcheck cases list --id 'rfc-*' -o";
    let line = format!(
        "echo before > log; {list} /dev/stdout >> log; {list} /dev/fd/3 3>> log; echo after >> log"
    );
    scratch.shell(&line).exits(0);
    let once = scratch.run("cases list --id 'rfc-*'").stdout;
    assert_eq!(scratch.read("log"), format!("before\n{once}{once}after\n"));
}

#[test]
fn in_a_folder_only_unedited_files_of_repcheck_are_replaced() {
    let scratch = Scratch::new();
    let export =
        |id: &str| scratch.run(&format!("cases export --format files --id '{id}' --output ."));
    scratch.write("VERSION", "mine");
    export("rfc-*").exits(2).says("VERSION was not written by repcheck");
    assert!(scratch.read("VERSION") == "mine" && !scratch.path("robots").exists());

    std::fs::remove_file(scratch.path("VERSION")).unwrap();
    export("crawl-delay-*").exits(0);
    scratch.write("robots/crawl-delay-zero.txt", "mine");
    export("crawl-delay-*").exits(2).says("crawl-delay-zero.txt was edited");
    export("rfc-*").exits(0);
    assert_eq!(scratch.read("robots/crawl-delay-zero.txt"), "mine");
    assert!(!scratch.path("robots/crawl-delay-whole.txt").exists());
}

#[test]
fn a_report_writes_through_no_link_and_replaces_one_that_lists_no_hashes() {
    let scratch = Scratch::new();
    scratch.write("a.yaml", CASE).write("precious", "mine");
    scratch.run("run reference --cases a.yaml --also json=r.json").exits(0);
    let header = "# `repcheck report` wrote these files, and replaces or removes only these.";
    scratch.write("site/repcheck-files.txt", format!("{header}\nindex.html\nold.html\n"));
    scratch.write("site/index.html", "old").write("site/old.html", "old");
    scratch.run("report r.json --out site").exits(0);
    assert!(scratch.read("site/index.html") != "old" && !scratch.path("site/old.html").exists());
    scratch.shell("ln -sf ../precious site/index.html").exits(0);
    scratch.run("report r.json --out site").exits(2).says("symbolic link");
    assert_eq!(scratch.read("precious"), "mine");
}
