//! The shipped parsers, choosing among them, and templates for new adapters.

use std::process::Command;

use crate::support::{Ran, Scratch, missing};

#[test]
fn the_list_shows_each_parser() {
    let ran = Ran::of(Scratch::new().command("adapters list").env("REPCHECK_CACHE", "/cache"));
    insta::assert_snapshot!(ran.exits(0).stdout);
}

#[test]
fn the_manual_names_each_parser_with_its_version_and_call() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/parsers.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let list = Scratch::new().run("adapters list --format json").json();
    for parser in list.as_array().unwrap() {
        let facts = ["name", "package", "version", "call"].map(|fact| parser[fact].as_str());
        let has_all = |line: &str| facts.iter().flatten().all(|fact| line.contains(fact));
        assert!(manual.lines().any(has_all), "{parser}");
    }
}

#[test]
fn each_shipped_adapter_keeps_the_protocol_and_tells_its_version() {
    let scratch = Scratch::new();
    for parser in repcheck::subject::shipped::shipped() {
        let ran = scratch.run(&format!("adapters doctor {} --format json", parser.name));
        if ran.unavailable() {
            continue;
        }
        let examination = ran.exits(0).json();
        let hello = &examination["hello"];
        assert_eq!(hello["name"], *parser.name);
        for fact in ["version", "runtime", "decoding"] {
            assert!(hello[fact].is_string(), "{hello}");
        }
        if parser.origin == repcheck::subject::shipped::Origin::Registry {
            assert_eq!(hello["version"].as_str(), parser.version.as_deref());
        }
        let steps = examination["steps"].as_array().unwrap();
        let agents = steps.iter().find(|step| step["title"] == "tells agents apart");
        assert_eq!(agents.unwrap()["status"], "ok", "{}", parser.name);
    }
}

#[test]
fn old_releases_install_under_their_own_package_and_api() {
    for (name, version) in [
        ("protego", "0.1.15"),
        ("robots-parser", "1.0.0"),
        ("robotstxt", "0.2.0"),
        ("crawler-commons", "0.2"),
    ] {
        let ran = Scratch::new().run(&format!("adapters doctor {name}@{version} --format json"));
        if !ran.unavailable() {
            assert_eq!(ran.exits(0).json()["hello"]["version"], version);
        }
    }
}

#[test]
fn a_wrong_selection_is_explained() {
    let scratch = Scratch::new();
    for (arguments, words) in [
        ("protgo", "did you mean `protego`?"),
        ("zzz", "The shipped parsers are: "),
        ("protego@newest", "`newest` is not a version"),
        ("webrobots@0.1.0", "--source"),
        ("protego@0.6.1 --source .", "give only one"),
        ("urllib@3.14.8 --python python3", "give only one"),
        ("urllib --python ./none", "--python ./none: no such program"),
        ("protego --source none", "--source none: "),
        ("heritrix --source .", "not a checkout of heritrix"),
    ] {
        scratch.run(&format!("adapters install {arguments}")).exits(2).says(words);
    }
}

#[test]
fn a_missing_toolchain_is_named_with_its_package() {
    let scratch = Scratch::new();
    let mut command = scratch.command("adapters install");
    command.env("PATH", scratch.path("none")).env("REPCHECK_CACHE", "cache");
    insta::assert_snapshot!(Ran::of(&mut command).exits(3).stdout.split_once("\n\n").unwrap().1);
}

#[test]
fn a_new_adapter_replaces_no_file() {
    let scratch = Scratch::new();
    scratch.write("mine/adapter.py", "precious");
    scratch.run("adapters new python mine").exits(2).says("mine/adapter.py exists");
    assert_eq!(scratch.read("mine/adapter.py"), "precious");
    assert!(!scratch.path("mine/protocol.py").exists());
}

/// Follows the instructions of `adapters new`, and then makes the marked line raise an error.
fn template_works(language: &str, program: &str, raise: &str) {
    if missing(program) {
        return;
    }
    let scratch = Scratch::new();
    let new = scratch.run(&format!("adapters new {language} 'my adaptér' --format json"));
    let starter = new.exits(0).json();
    let doctor = || {
        for step in starter["build"].as_array().unwrap() {
            let mut shell = Command::new("sh");
            shell.args(["-c", step.as_str().unwrap()]).current_dir(scratch.path(""));
            Ran::of(shell.env("LC_ALL", "C.UTF-8")).exits(0);
        }
        let mut doctor = scratch.command("adapters doctor --adapter");
        Ran::of(doctor.arg(starter["command"].as_str().unwrap()).env("LC_ALL", "C.UTF-8"))
    };
    doctor().exits(0).says("Does the agent reach the library?");

    let file = starter["edit"].as_str().unwrap();
    let text = scratch.read(file);
    let mut lines: Vec<_> = text.lines().collect();
    lines[starter["line"].as_u64().unwrap() as usize - 1] = raise;
    scratch.write(file, lines.join("\n"));
    doctor().exits(1).says("got error, error.").says("refusé");
}

#[test]
fn the_python_template_works() {
    template_works("python", "python3", "    raise ValueError('refusé')");
}

#[test]
fn the_javascript_template_works() {
    template_works("javascript", "node", "throw new Error('refusé');");
}

#[test]
fn the_rust_template_works() {
    template_works("rust", "cargo", "panic!(\"refusé\")");
}

#[test]
fn the_java_template_works() {
    template_works("java", "mvn", "throw new IOException(\"refusé\");");
}

#[test]
fn the_go_template_works() {
    template_works("go", "go", "panic(\"refusé\")");
}

#[test]
fn the_perl_template_works() {
    template_works("perl", "perl", "die 'refusé';");
}

#[test]
fn the_ruby_template_works() {
    template_works("ruby", "ruby", "raise 'refusé'");
}

#[test]
fn the_php_template_works() {
    template_works("php", "php", "throw new Exception('refusé');");
}
