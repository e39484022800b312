//! The loader reads what people write, or says where and why it cannot.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use repcheck_cases::{Case, Check, Error, Level, Suite, Text, to_yaml};

const CASE: &str = "\
- id: shop
  title: The shop is closed
  clause: most-octets
  robots: |
    user-agent: *
    disallow: /shop
  checks:
    - { url: /shop, expect: disallow }
";

fn load(yaml: impl AsRef<[u8]>) -> Result<Vec<Case>, Error> {
    let mut suite = Suite::default();
    suite.add_yaml(Path::new("mine.yaml"), yaml.as_ref())?;
    Ok(suite.into_cases())
}

fn with_robots(robots: &str) -> String {
    CASE.replace("|\n    user-agent: *\n    disallow: /shop", robots)
}

#[test]
fn defaults_are_filled_in() {
    let case = &load(CASE).unwrap()[0];
    let check = &case.checks[0];
    assert_eq!(case.topic, "mine");
    assert_eq!(case.robots.bytes(), b"user-agent: *\ndisallow: /shop\n");
    assert_eq!(
        (&*check.id, &*check.agent, &*check.url),
        ("shop:/shop", "foobot", "https://example.com/shop")
    );
    assert_eq!((check.level, check.google), (Level::Must, check.rfc9309));
}

#[test]
fn other_ways_to_save_a_file_read_the_same() {
    let versioned = format!("version: 1\ncases:\n{CASE}");
    for yaml in [
        CASE.replace('\n', "\r\n"),
        format!("\u{FEFF}{CASE}"),
        format!("---\n{CASE}...\n"),
        CASE.trim_end().to_owned(),
        versioned,
    ] {
        assert_eq!(load(&yaml), load(CASE), "{yaml}");
    }
}

#[test]
fn an_agent_is_read_as_it_is_spelt() {
    for agent in ["008", "null", "true", "1e3"] {
        assert_eq!(load(format!("{CASE}  agent: {agent}\n")).unwrap()[0].checks[0].agent, agent);
    }
}

#[test]
fn parts_expand_to_exact_bytes() {
    let parts = r##"[{escaped: 'a\xFF\r\0\\'}, {text: "@,", repeat: 2, counter: "@"}, "\n", {pad_to: 19}, {text: z, repeat: 2}]"##;
    assert_eq!(
        load(with_robots(parts)).unwrap()[0].robots.bytes(),
        b"a\xFF\r\0\\aaaa,aaab,\n##\nzz"
    );
}

#[test]
fn check_ids_never_change() {
    assert_eq!(Check::id_for("c", "barbot", "https://example.com/a?b"), "c:barbot@/a?b");
    assert_eq!(Check::id_for("c", "foobot", "http://other.example/"), "c:http://other.example/");
    assert_eq!(Check::id_for("c", "foobot", "https://example.com/é"), "c:/~2f0b372f");
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let bomb: String = (1..30).map(|n| format!("- &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    let mistakes = [
        (CASE.replace("title:", "titel:"), 2, "unknown field `titel`"),
        (CASE.replace("expect: disallow", "expect: deny"), 8, "unknown variant `deny`"),
        (CASE.replace("most-octets", "longest"), 3, "unknown clause `longest`"),
        (CASE.replace("most-octets", "dot-segments"), 8, "is open, so expect `either`"),
        (CASE.replace("id: shop", "id: ../shop"), 1, "letters, digits"),
        (CASE.replace("url: /shop", "url: shop"), 8, "must start with `/`"),
        (CASE.replace(": |", ": >"), 4, "write `robots: |`"),
        (CASE.repeat(2), 9, "duplicate id `shop`, first at mine.yaml:1"),
        (format!("{CASE}  title: Again\n"), 9, "duplicate key `title`, first on line 2"),
        (format!("{CASE}    - {{ url: /shop, expect: allow }}\n"), 9, "duplicate check"),
        (format!("{CASE}  agent:\n"), 9, "`agent` has no value"),
        (format!("{CASE}---\n{CASE}"), 9, "a second YAML document"),
        (format!("version: 2\ncases:\n{CASE}"), 1, "format version 2 is unknown"),
        (with_robots("\n    user-agent: foobot"), 4, "write `robots: |`"),
        (with_robots("!!binary YQ=="), 4, "YAML tags"),
        (with_robots(r#""\xFF""#), 4, "is the character U+00FF"),
        (with_robots("a\u{85}b"), 4, "raw U+0085"),
        (with_robots(r"{escaped: '\q'}"), 4, "unknown escape"),
        (with_robots("{text: ab, repeat: 9000000000000000000}"), 4, "expands to more than 8 MiB"),
        (with_robots("[abc, {pad_to: 2}]"), 4, "cannot pad to 2 bytes"),
        (with_robots(&("[".repeat(40) + &"]".repeat(40))), 4, "nested more than 16 deep"),
        (format!("- &a0 x\n{bomb}"), 20, "counting what aliases repeat"),
        (CASE.replace("id: ", "id:\u{A0}"), 2, "no-break space"),
        (String::new(), 1, "expected a list of cases"),
    ];
    for (yaml, line, cause) in mistakes {
        let error = load(&yaml).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("mine.yaml:{line}: ")) && error.contains(cause),
            "{error}\nwanted {line}: {cause}"
        );
    }
    assert!(
        load(format!("[{}]", "a,".repeat(3_000_001))).unwrap_err().cause.contains("split the file")
    );
    assert!(load(b"\xFF\xFE-\0").unwrap_err().cause.contains("not UTF-8"));
}

#[test]
fn the_examples_in_the_manual_load() {
    let blocks = include_str!("../FORMAT.md").split("```yaml\n").skip(1);
    let loaded: Vec<_> =
        blocks.map(|block| load(block.split("```").next().unwrap()).unwrap()).collect();
    assert_eq!(loaded.len(), 4);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9309), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_survive_being_written_and_read(
        runs in prop::collection::vec(
            (prop_oneof![any::<u8>(), prop::sample::select(&b"\n #:'\"\\-a0~"[..])], prop_oneof![9 => 1..3_usize, 1 => 190..210_usize]),
            0..12,
        ),
    ) {
        let bytes: Vec<u8> = runs.iter().flat_map(|&(byte, count)| vec![byte; count]).collect();
        let mut cases = load(CASE).unwrap();
        cases[0].robots = Text::from_bytes(&bytes);
        prop_assert_eq!(load(to_yaml(&cases)).unwrap()[0].robots.bytes(), bytes);
    }
}
