//! Cases in the format of google/robotstxt-spec-test.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use miette::Diagnostic;
use prost_reflect::prost_types::FileDescriptorProto;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor, ReflectMessage, Value};
use regex::{Captures, Regex};
use repcheck_cases::{Case, Check, Error, Expect, Level, Suite, Text, digest};

/// As in [`SCHEMA`].
const ALLOWED: i32 = 1;
const DISALLOWED: i32 = 2;
const GOOGLE_SPECIFIC: i32 = 1;

/// Adds a case for each test in `bytes`, the content of the file at `path`.
///
/// A `STANDARD` expectation holds in both profiles, as its author wrote it. A `GOOGLE_SPECIFIC` one
/// is open under `rfc9309`.
pub fn add(suite: &mut Suite, path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let file = path.display().to_string();
    let text = &with_colons(repcheck_cases::utf8(&file, bytes)?);
    let specification =
        DynamicMessage::parse_text_format(DESCRIPTOR.clone(), text).map_err(|error| {
            let offset =
                error.labels().and_then(|mut labels| labels.next()).map(|label| label.offset());
            Error::at_offset(&file, text.as_bytes(), offset, &error)
        })?;
    let topic = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = topic.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let mut ids = HashSet::new();
    for (number, test) in (1..).zip(messages(&specification, "tests")) {
        let robots = field_bytes(test, "robotstxt");
        // The format has no names. One made from the content survives the adding of other tests.
        let id = format!("{stem}-{:08x}", digest(&robots.escape_ascii().to_string()));
        let id = distinct(id, &mut ids);
        let checks = messages(test, "test_expectations")
            .map(|expectation| check(&id, expectation, &mut ids));
        let checks = checks
            .collect::<Result<_, _>>()
            .map_err(|cause| Error::new(&file, None, format!("test {number}: {cause}")))?;
        let title = format!("Test {number} of {topic}");
        let (topic, robots) = (topic.to_string(), Text::from_bytes(&robots));
        let case = Case {
            id,
            title,
            topic,
            source: None,
            robots,
            checks,
            sitemaps: None,
            crawl_delays: Default::default(),
            server: None,
        };
        suite.add(case, &file, None)?;
    }
    Ok(())
}

/// The format permits `tests [{…}]`, but the library needs a colon before a list.
fn with_colons(text: &str) -> String {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let strings_and_comments = r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*"#;
        let list = r"\b(tests|test_expectations)((?:\s|#.*\n)*\[)";
        Regex::new(&format!("{strings_and_comments}|{list}")).expect("a valid pattern")
    });
    let mend = |found: &Captures<'_>| match found.get(1) {
        Some(field) => format!("{}:{}", field.as_str(), &found[2]),
        None => found[0].to_owned(),
    };
    TOKEN.replace_all(text, mend).into_owned()
}

fn check(
    case: &str,
    expectation: &DynamicMessage,
    ids: &mut HashSet<String>,
) -> Result<Check, String> {
    let number =
        |name| expectation.get_field_by_name(name).and_then(|value| value.as_enum_number());
    let text = |name| {
        String::from_utf8(field_bytes(expectation, name))
            .map_err(|_| format!("a `{name}` is not UTF-8"))
    };
    let (agent, url) = (text("useragent")?, text("testurl")?);
    let google = match number("expected_outcome") {
        Some(ALLOWED) => Expect::Allow,
        Some(DISALLOWED) => Expect::Disallow,
        _ => return Err(format!("the expectation for {url:?} has no `expected_outcome`")),
    };
    let (rfc9309, level, tag) = match number("test_type") {
        Some(GOOGLE_SPECIFIC) => (Expect::Either, Level::Open, "google-specific"),
        _ => (google, Level::Convention, "standard"),
    };
    let id = distinct(Check::id_for(case, &agent, &url), ids);
    let (clause, tags) = ("google-spec-test".to_owned(), vec![tag.to_owned()]);
    Ok(Check { id, clause, level, tags, agent, url, rfc9309, google })
}

/// The format lets a test or an expectation stand twice, and each counts in the score.
fn distinct(id: String, taken: &mut HashSet<String>) -> String {
    let id = if taken.contains(&id) { format!("{id}.{}", taken.len()) } else { id };
    taken.insert(id.clone());
    id
}

fn messages<'a>(
    message: &'a DynamicMessage,
    name: &'a str,
) -> impl Iterator<Item = &'a DynamicMessage> {
    let list = message
        .fields()
        .find(|(field, _)| field.name() == name)
        .and_then(|(_, value)| value.as_list());
    list.unwrap_or_default().iter().filter_map(Value::as_message)
}

fn field_bytes(message: &DynamicMessage, name: &str) -> Vec<u8> {
    message
        .get_field_by_name(name)
        .and_then(|value| Some(value.as_bytes()?.to_vec()))
        .unwrap_or_default()
}

/// The text format goes by names, so the numbers are our own.
const SCHEMA: &str = r#"
name: "specification.proto"
message_type { name: "Specification"
  field { name: "tests" number: 1 label: LABEL_REPEATED type_name: "Test" }
}
message_type { name: "Test"
  field { name: "robotstxt" number: 1 type: TYPE_BYTES }
  field { name: "test_expectations" number: 2 label: LABEL_REPEATED type_name: "Expectation" }
}
message_type { name: "Expectation"
  field { name: "testurl" number: 1 type: TYPE_BYTES }
  field { name: "useragent" number: 2 type: TYPE_BYTES }
  field { name: "expected_outcome" number: 3 type_name: "Outcome" }
  field { name: "additional_explanation" number: 4 type: TYPE_BYTES }
  field { name: "test_type" number: 5 type_name: "TestType" }
}
enum_type { name: "Outcome"
  value: [{ name: "UNSPECIFIED" number: 0 }, { name: "ALLOWED" number: 1 }, { name: "DISALLOWED" number: 2 }]
}
enum_type { name: "TestType" value: [{ name: "STANDARD" number: 0 }, { name: "GOOGLE_SPECIFIC" number: 1 }] }
"#;

static DESCRIPTOR: LazyLock<MessageDescriptor> = LazyLock::new(|| {
    let file =
        DynamicMessage::parse_text_format(FileDescriptorProto::default().descriptor(), SCHEMA);
    let file = file.expect("valid text").transcode_to().expect("a descriptor");
    let mut pool = DescriptorPool::new();
    pool.add_file_descriptor_proto(file).expect("a valid descriptor");
    pool.get_message_by_name("Specification").expect("defined above")
});
