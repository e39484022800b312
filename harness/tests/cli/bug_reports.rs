//! The site of the published results: its programs and commands show what its pages say.
//!
//! Those that are slow to run are sampled, unless `REPCHECK_EVERY_FAULT` is set.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use itertools::Itertools;
use regex::Regex;
use repcheck::subject::shipped::{self, Language, Selection};

use crate::support::{Ran, Scratch, skip, test_each};

test_each! {
    [programs, commands] for
    #[ignore = "heavy"] python: "Python",
    #[ignore = "heavy"] javascript: "JavaScript",
    #[ignore = "heavy"] rust: "Rust",
    #[ignore = "heavy"] java: "Java",
    #[ignore = "heavy"] go: "Go",
    #[ignore = "heavy"] perl: "Perl",
    #[ignore = "heavy"] ruby: "Ruby",
}

/// The status after SIGKILL. Ruby may not act on a gentler signal in the middle of a match.
const TIMED_OUT: i32 = 137;

struct Card {
    cause: String,
    command: String,
    report: String,
}

#[test]
fn every_language_is_tested() {
    assert!(shipped::shipped().iter().all(|it| TESTED.contains(&&*it.language.to_string())));
}

/// The site is large, so it is made once, and left for the next build to replace.
pub fn published_site() -> &'static Path {
    static SITE: LazyLock<String> = LazyLock::new(|| {
        let site = concat!(env!("CARGO_TARGET_TMPDIR"), "/published");
        let mut report = Scratch::new().program("sh");
        report.args([
            "-c",
            r#"repcheck report parsers.json parsers-google.json crawlers.json survey-*.json --out "$0""#,
            site,
        ]);
        Ran::of(report.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../reports"))).exits(0);
        site.to_owned()
    });
    Path::new(&*SITE)
}

fn cards(page: &str) -> Vec<Card> {
    let card = Regex::new(concat!(
        r#"(?s)<details class="card fault" id="([^"]*)".*?"#,
        r#"<pre class="command"><code>(.*?)</code>.*?<pre class="paste"[^>]*><code>(.*?)</code>"#
    ));
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")];
    let text =
        |html: &str| entities.iter().fold(html.to_owned(), |it, (from, to)| it.replace(from, to));
    let page = fs::read_to_string(published_site().join(page)).unwrap();
    let cards =
        card.unwrap().captures_iter(&page).map(|found| found.extract().1.map(text)).collect_vec();
    assert!(!cards.is_empty(), "{page}");
    cards.into_iter().map(|[cause, command, report]| Card { cause, command, report }).collect()
}

fn sample(size: usize) -> usize {
    if env::var_os("REPCHECK_EVERY_FAULT").is_some() { usize::MAX } else { size }
}

fn parsers(language: &str) -> impl Iterator<Item = &'static shipped::Manifest> {
    shipped::shipped().iter().filter(move |it| it.language.to_string() == language)
}

fn programs(language: &str) {
    let parts =
        Regex::new(r"(?s)```+\w+\n(.*?)```+\n\n\*\*Expected:\*\* (.*?)\. \*\*Actual:\*\* (\w+)")
            .unwrap();
    let mut wrong = Vec::new();
    for parser in parsers(language) {
        let cards = cards(&format!("parsers/{}.html", parser.name));
        let spec = cards[0].command.split(' ').nth(2).unwrap().trim_matches('\'').to_owned();
        let adapter = match shipped::prepare(&Selection { spec, ..Selection::default() }, &|_| ()) {
            Err(error) if skip(&format!("{error:?}")) => continue,
            adapter => adapter.unwrap(),
        };
        let is_compiled = matches!(parser.language, Language::Rust | Language::Java | Language::Go);
        let scratch = Scratch::new();
        let most_escapes_first =
            cards.iter().sorted_by_key(|it| usize::MAX - it.report.matches('\\').count());
        for Card { cause, report, .. } in
            most_escapes_first.take(sample(if is_compiled { 1 } else { 6 }))
        {
            let Some(found) = parts.captures(report) else {
                wrong.push(format!("{} {cause} has no program", parser.name));
                continue;
            };
            let (_, [code, expected, actual]) = found.extract();
            let ran = run_program(&scratch, parser.language, &adapter, code);
            let printed = ran.stdout.lines().last().unwrap_or_default();
            let shows_it = match actual {
                "timeout" => ran.code == TIMED_OUT,
                "error" | "crash" => {
                    ![0, TIMED_OUT].contains(&ran.code) || ["undefined", "-1"].contains(&printed)
                }
                _ => printed == actual && actual != expected,
            };
            wrong.extend((!shows_it).then(|| format!("{} {cause}: {ran:?}\n{code}", parser.name)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Runs `code` with the library that `adapter` has, and nothing else of it.
fn run_program(scratch: &Scratch, language: Language, adapter: &Command, code: &str) -> Ran {
    let (program, last) = (Path::new(adapter.get_program()), adapter.get_args().last());
    let (file, build, run) = match language {
        Language::Python => ("shown.py", ":", r#""$PROGRAM" shown.py"#),
        Language::JavaScript => {
            ("shown.cjs", ":", r#"env NODE_PATH="${LAST%/*}/node_modules" node shown.cjs"#)
        }
        Language::Perl => ("shown.pl", ":", "perl shown.pl"),
        Language::Ruby => ("shown.rb", ":", "ruby shown.rb"),
        Language::Java => (
            "Shown.java",
            r#"javac -proc:none -cp "$JARS" Shown.java"#,
            r#"java -cp ".:$JARS" Shown"#,
        ),
        Language::Go => (
            "shown.go",
            r#"cp "${PROGRAM%/*}"/go.{mod,sum} . && CGO_ENABLED=0 go build -o shown shown.go"#,
            "./shown",
        ),
        // With the adapter's own settings, the library need not be built again.
        Language::Rust => (
            "adapter.rs",
            r#"sed 's/adapter-[0-9a-f]*/shown/' "${PROGRAM%/*}/Cargo.toml" > Cargo.toml && cp "${PROGRAM%/*}/Cargo.lock" . &&
               CARGO_ENCODED_RUSTFLAGS=--cap-lints=allow cargo install -q --offline --force --no-track --path=. --root=. \
               --target=host-tuple --target-dir "${PROGRAM%/*}/../cargo-target""#,
            "bin/shown",
        ),
        Language::Php => unreachable!("no shipped parser is in PHP"),
    };
    scratch.write(file, code);
    let shell = |line: &str| {
        let mut shell = scratch.program("bash");
        shell
            .args(["-c", line])
            .envs(adapter.get_envs().filter_map(|(name, value)| Some((name, value?))));
        shell.env("PROGRAM", program).envs(last.map(|last| ("LAST", last)));
        shell.envs(
            adapter.get_args().skip_while(|it| *it != "-cp").nth(1).map(|jars| ("JARS", jars)),
        );
        Ran::of(&mut shell)
    };
    shell(build).exits(0);
    // A library may print the bytes that it was given.
    shell(&format!("set -o pipefail; timeout -s KILL 5 {run} 2> >(cat -v >&2) | cat -v"))
}

fn commands(language: &str) {
    let pages = parsers(language).map(|it| format!("parsers/{}.html", it.name));
    let pages = pages.take(sample(1)).flat_map(|page| [format!("google/{page}"), page]);
    name_their_causes(pages.flat_map(|page| cards(&page).into_iter().take(sample(1))));
}

#[test]
#[ignore = "heavy"]
fn the_commands_of_crawlers_name_their_causes() {
    let pages = ["crawlers/wget.html", "crawlers/wget2.html"].into_iter();
    name_their_causes(pages.flat_map(|page| cards(page).into_iter().take(sample(2))));
}

fn name_their_causes(cards: impl Iterator<Item = Card>) {
    let wrong = cards.filter_map(|Card { cause, command, .. }| {
        let ran = Scratch::new().shell(&command);
        let mut words = ran.stdout.split(|c: char| !c.is_alphanumeric() && c != '-');
        let shows_it = ran.unavailable() || ran.code == 1 && words.contains(&*cause);
        (!shows_it).then(|| format!("{command} does not name {cause}"))
    });
    assert_eq!(wrong.collect_vec(), [""; 0]);
}
