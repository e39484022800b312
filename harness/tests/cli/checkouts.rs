//! `--source`, on a stand-in for a library in each language.

use crate::support::{Ran, Scratch};

const CASE: &str = "\
- id: open
  title: An empty file allows everything
  clause: local
  robots: ''
  checks:
    - { url: /, expect: allow }
";

/// `ANSWER` in the `files` is what the library answers, first `answers[0]` and then `answers[1]`.
/// Gives what the second run logged, unless it was skipped.
fn follows_edits(name: &str, answers: [&str; 2], files: &[(&str, &str)]) -> Option<String> {
    let mut log = None;
    let scratch = Scratch::new();
    // Settings around the user and the cache, which must reach no install.
    scratch
        .write("case.yaml", CASE)
        .write("Cargo.toml", "[workspace]\nmembers = []\nexclude = ['my library']\n")
        .write(".mvn/maven.config", "--no-such-option")
        .write("settings/pip/pip.conf", "[global]\ntarget = elsewhere\n")
        .write("go.work", "go 1.27\n")
        .write("package.json", r#"{"type": "module"}"#)
        .write("json.py", "raise SystemExit('shadowed')");
    for (answer, code) in answers.into_iter().zip([0, 1]) {
        for (file, text) in files {
            scratch.write(&format!("my library/{file}"), text.replace("ANSWER", answer));
        }
        let mut run =
            scratch.command(&format!("run {name} --source 'my library' --cases case.yaml"));
        run.env("REPCHECK_CACHE", "cache")
            .env("XDG_CONFIG_HOME", scratch.path("settings"))
            .env("PYTHONPATH", scratch.path(""))
            .env("CARGO_TARGET_DIR", scratch.path("my library/target"));
        let ran = Ran::of(&mut run);
        if ran.unavailable() {
            return None;
        }
        log = Some(ran.exits(code).stderr);
    }
    let walk = walkdir::WalkDir::new(scratch.path("my library")).into_iter().flatten();
    assert_eq!(walk.filter(|entry| entry.file_type().is_file()).count(), files.len());
    log
}

#[test]
fn python() {
    let library = "\
import sys
assert not sys.flags.hash_randomization
class Protego:
    parse = classmethod(lambda cls, text: cls())
    can_fetch = lambda self, url, agent: ANSWER
";
    let project = "[project]\nname = 'protego'\nversion = '9'\n";
    let files = [("protego.py", library), ("pyproject.toml", project)];
    let log = follows_edits("protego", ["True", "False"], &files);
    assert!(log.is_none_or(|log| !log.contains("installing")), "an edit cost an install");
}

#[test]
#[ignore = "slow"]
fn python_whose_build_needs_the_whole_repository() {
    let setup = "import setuptools, shutil\nshutil.copy('../../core.py', 'robotstxt.py')\n\
                 setuptools.setup(name='fast-robotstxt', version='9', py_modules=['robotstxt'])";
    let library = "class RobotsMatcher:\n    is_allowed = lambda *_: ANSWER\n";
    follows_edits(
        "fast-robotstxt",
        ["True", "False"],
        &[("bindings/python/setup.py", setup), ("core.py", library)],
    );
}

#[test]
fn cpython() {
    let library = "\
class RobotFileParser:
    __init__ = read = lambda *_: None
    can_fetch = lambda *_: ANSWER
";
    follows_edits("urllib", ["True", "False"], &[("Lib/urllib/robotparser.py", library)]);
}

#[test]
fn javascript() {
    let files = [
        ("index.js", "module.exports = () => ({ isAllowed: () => ANSWER });"),
        ("package.json", r#"{"name": "robots-parser", "version": "9.0.0"}"#),
    ];
    follows_edits("robots-parser", ["true", "false"], &files);
}

#[test]
fn rust() {
    let library = "
        #[derive(Default)]
        pub struct DefaultMatcher;
        impl DefaultMatcher {
            pub fn one_agent_allowed_by_robots(&self, _: &str, _: &str, _: &str) -> bool { ANSWER }
        }";
    let package = "[package]\nname = 'robotstxt'\nversion = '9.0.0'\nedition = '2021'\n";
    follows_edits(
        "robotstxt",
        ["true", "false"],
        &[("src/lib.rs", library), ("Cargo.toml", package)],
    );
}

#[test]
#[ignore = "slow"]
fn java() {
    let library = "
        package crawlercommons.robots;
        import crawlercommons.robots.SimpleRobotRules.RobotRulesMode;
        public class SimpleRobotRulesParser {
            public BaseRobotRules parseContent(String url, byte[] body, String type, String agent) {
                return new SimpleRobotRules(RobotRulesMode.ANSWER);
            }
        }";
    let file = "src/main/java/crawlercommons/robots/SimpleRobotRulesParser.java";
    follows_edits("crawler-commons", ["ALLOW_ALL", "ALLOW_NONE"], &[(file, library)]);
}

#[test]
fn go() {
    let library = "package grobotstxt
        func AgentAllowed(robots, agent, url string) bool { return ANSWER }
        func Sitemaps(robots string) []string { return nil }";
    let module = "module github.com/jimsmart/grobotstxt\n";
    follows_edits("grobotstxt", ["true", "false"], &[("robots.go", library), ("go.mod", module)]);
}

#[test]
fn go_with_the_module_in_a_folder_of_its_version() {
    let library = |answer| {
        format!(
            "package robots
            import \"io\"
            type Robots struct{{}}
            func From(int, io.Reader) (*Robots, error) {{ return nil, nil }}
            func (*Robots) Test(agent, url string) bool {{ return {answer} }}
            func (*Robots) Sitemaps() []string {{ return nil }}"
        )
    };
    let files = [
        ("robots.go", &*library("true")),
        ("go.mod", "module github.com/benjaminestes/robots\n"),
        ("v2/robots.go", &*library("ANSWER")),
        ("v2/go.mod", "module github.com/benjaminestes/robots/v2\n"),
    ];
    follows_edits("benjaminestes", ["true", "false"], &files);
}

#[test]
fn perl() {
    let library = "package WWW::RobotRules; our $VERSION = '9';
        sub new { bless {} } sub parse {} sub allowed { ANSWER } 1;";
    follows_edits("www-robotrules", ["1", "0"], &[("lib/WWW/RobotRules.pm", library)]);
}

#[test]
fn ruby() {
    let library = "module Webrobots; VERSION = '9'; end
        class WebRobots; def initialize(*) end; def allowed?(_) ANSWER end; end";
    follows_edits("webrobots", ["true", "false"], &[("lib/webrobots.rb", library)]);
}
