//! What was not tested is never a pass.

use crate::mock::{tweaked, with_tweaked};
use crate::support::{Scratch, missing};

const SITE: &str = "user-agent: *\ndisallow: /a\n";

#[test]
fn an_unsupported_query_is_no_pass_in_any_command() {
    let Some(scratch) = with_tweaked() else { return };
    scratch.write("sites/a", SITE).write("sites/b", "# no rules\n");
    let parser = tweaked("unsupported=:");
    for command in ["fuzz --inputs 300", "survey sites"] {
        scratch.run(&format!("{command} {parser} --format json --output saved.json")).exits(1);
        scratch.run("merge saved.json").exits(1).says("support");
    }
    scratch.run(&format!("diagnose --quick {parser}")).exits(1).says("not tested");
}

#[test]
fn a_parser_that_was_named_and_cannot_run_exits_3_after_the_results_of_the_others() {
    let Some(scratch) = with_tweaked() else { return };
    scratch.write("sites/a", "user-agent: *\ndisallow: /fatal\n").write("sites/b", SITE);
    scratch.write("fatal.yaml", "- {id: a, title: t, clause: local, robots: /fatal, checks: [{url: /a, expect: allow}, {url: /b, expect: allow}]}");
    let compare = "compare reference --cases fatal.yaml";
    scratch.run(&format!("{compare} {} --also json=old.json", tweaked(""))).exits(0);
    for parser in ["--adapter false".to_owned(), tweaked("dies=/fatal")] {
        for command in [
            &format!("{compare} --also json=new.json --also junit=new.xml"),
            "survey sites reference",
            "check sites/a --agent foobot /a /b --with reference",
        ] {
            let _ = std::fs::remove_file(scratch.path("dead"));
            let ran = scratch.run(&format!("{command} {parser}")).exits(3).says("Skipped");
            assert!(ran.stdout.contains("reference 0."), "{command}: {}", ran.stdout);
        }
        assert!(scratch.read("new.xml").contains("errors=\"1\""));
        scratch.run("diff old.json new.json").exits(3).never_says("No regressions");
    }
}

#[test]
fn a_run_without_a_result_leaves_no_earlier_one_behind() {
    let scratch = Scratch::new();
    for command in ["run --id 'rfc-*'", "fuzz --inputs 1"] {
        let outputs = "--also junit=out.xml --also json=out.json";
        scratch.run(&format!("{command} reference {outputs}")).exits(0);
        assert!(scratch.read("out.xml").contains("errors=\"0\""));
        scratch.run(&format!("{command} --adapter false {outputs}")).exits(3);
        assert!(scratch.read("out.xml").contains("errors=\"1\""));
        assert!(!scratch.path("out.json").exists());
    }
}

/// A sound program for files that open with `user-agent: *`, which first does what its argument says.
const PROGRAM: &str = r#"
import sys
robots, path = open(sys.argv[1], "rb").read(), sys.argv[3].removeprefix("https://example.com")
odd = b"odd" in robots
closed = b"disallow: " + path.encode() in robots.lower()
code = int(closed)
exec(sys.argv[4])
print("checking\n" + ("DISALLOWED" if closed else "ALLOWED") + "\ndone")
sys.exit(code)
"#;

/// The outcome for a forbidden URL under an odd file.
fn outcome_of(act: &str, options: &str) -> Option<serde_json::Value> {
    let scratch = Scratch::new();
    let case = "- {id: a, title: t, clause: local, robots: \"user-agent: *\\ndisallow: /a\\nodd\\n\", checks: [{url: /a, expect: disallow}]}";
    scratch.write("program.py", PROGRAM).write("case.yaml", case);
    let command =
        format!("--command \"python3 -S program.py %robots% %user-agent% %url% '{act}'\"");
    let line = format!("run {command} {options} --cases case.yaml --format json");
    (!missing("python3")).then(|| scratch.run(&line).json()["runs"][0]["outcomes"][0].take())
}

#[test]
fn a_program_that_gives_up_has_crashed_and_one_that_only_logs_has_not() {
    let patterns = "--allow-pattern '^ALLOWED$' --disallow-pattern '^DISALLOWED$'";
    for (act, options, outcome) in [
        (r#"if odd: sys.exit(\"cannot decode\")"#, "", "crash"),
        (r#"if path == \"/a\": sys.exit(\"Error: bad URL\")"#, "", "crash"),
        (r#"if odd: print(\"Error: line ignored\", file=sys.stderr)"#, "", "disallow"),
        (r#"print(\"Error: no settings\", file=sys.stderr)"#, "", "disallow"),
        ("if odd: code = 134", patterns, "crash"),
        ("if odd: code = 3", patterns, "disallow"),
    ] {
        let Some(found) = outcome_of(act, options) else { return };
        assert_eq!(found, outcome, "{act}");
    }
}
