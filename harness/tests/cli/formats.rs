//! The schemas describe the files that repcheck reads and writes.

use std::fs;

use serde_json::Value;

use crate::mock::{self, ADAPTER};
use crate::support::Scratch;
use crate::test_crawler::crawl;

fn validator(format: &str) -> impl Fn(&Value) -> Result<(), String> + use<> {
    let schema = Scratch::new().run(&format!("schema {format}")).exits(0).json();
    assert!(
        !schema.to_string().contains(r#""format":"u"#),
        "Ajv refuses formats that the standard lacks"
    );
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:schema", schema).unwrap();
    let index = compiler.compile("urn:schema", &mut schemas).unwrap();
    move |value| schemas.validate(value, index).map_err(|error| format!("{error:#}"))
}

#[test]
fn the_built_in_cases_fit_their_schema_and_a_misspelt_field_does_not() {
    let validate = validator("cases");
    for folder in ["cases", "fetch"] {
        for file in
            fs::read_dir(format!("{}/../spec-cases/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap()
        {
            let yaml = fs::read_to_string(file.unwrap().path()).unwrap();
            assert_eq!(validate(&serde_yaml::from_str(&yaml).unwrap()), Ok(()));
            assert!(
                validate(&serde_yaml::from_str(&yaml.replace("title:", "titel:")).unwrap())
                    .is_err()
            );
        }
    }
}

#[test]
fn results_and_baselines_fit_their_schemas() {
    let Some(scratch) = mock::scratch() else {
        return;
    };
    let results = scratch
        .run(&format!("run {ADAPTER} --baseline b.toml --update-baseline --format json"))
        .exits(0)
        .json();
    assert_eq!(validator("results")(&results), Ok(()));
    assert_eq!(
        validator("baseline")(&toml_edit::de::from_str(&scratch.read("b.toml")).unwrap()),
        Ok(())
    );
    assert!(validator("baseline")(&results).is_err());
}

/// These files were saved by a release. They are never regenerated.
fn with_stored(versions: &[u8]) -> Option<Scratch> {
    let scratch = mock::scratch()?;
    for version in versions {
        let folder = format!("{}/tests/cli/stored/{version}", env!("CARGO_MANIFEST_DIR"));
        for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            scratch.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
        }
    }
    Some(scratch)
}

#[test]
fn baselines_of_format_2_still_open() {
    let Some(scratch) = with_stored(&[1, 2]) else { return };
    scratch.run(&format!("run {ADAPTER} --cases cases.yaml --baseline baseline.toml")).exits(0);
    scratch.run("fuzz reference --inputs 10 --baseline fuzz.toml --update-baseline").exits(0);
    scratch.write("crawler.py", include_str!("fixtures/crawler.py"));
    let options =
        "--id fetch-count --id fetch-page-redirect --id fetch-coding-br --baseline crawl.toml";
    scratch.run(&crawl("checks-no-redirect", options)).exits(0).says("1 known failure");
}

#[test]
fn files_of_format_1_still_open() {
    let Some(scratch) = with_stored(&[1]) else { return };
    let gate = format!("run {ADAPTER} --cases cases.yaml --baseline baseline.toml");
    scratch
        .run(&format!("{gate} --format json --output now.json"))
        .exits(0)
        .says("2 known failures");
    scratch.run(&format!("{gate} --update-baseline")).exits(0);
    scratch.run(&gate).exits(0).says("2 known failures");
    scratch.run("diff run.json now.json").exits(0).says("mock 1.0: 0 changes\n");
    scratch.run("run reference --cases finding.yaml").exits(0);
    scratch.run("merge fuzz.json").exits(1).says("robotxt");
    scratch.run("fuzz reference --inputs 10 --baseline fuzz.toml").exits(1).says("now pass");
    scratch.run("report run.json crawl.json survey.json --out site").exits(0);
    assert!(
        ["mock", "wget", "robots-parser"]
            .iter()
            .all(|name| scratch.read("site/index.html").contains(name))
    );
}

#[test]
fn junit_has_only_the_attributes_that_jenkins_permits_on_its_root() {
    let xml = Scratch::new().run("run reference --id 'rfc-*' --format junit").exits(0).stdout;
    let root = xml.lines().find(|line| line.starts_with("<testsuites")).unwrap();
    let names = root.split(' ').skip(1).filter_map(|attribute| attribute.split('=').next());
    assert_eq!(Vec::from_iter(names), ["name", "tests", "failures", "errors"]);
}

#[test]
fn a_list_in_textproto_needs_no_colon() {
    let text = r#"tests [{ robotstxt: "tests [" # tests [
        test_expectations [{ testurl: "https://a/" useragent: "a" expected_outcome: ALLOWED }] }]"#;
    let ran = Scratch::new().write("a.textproto", text).run("cases export --cases a.textproto");
    assert_eq!(ran.exits(0).json()["robots"], "tests [");
}
