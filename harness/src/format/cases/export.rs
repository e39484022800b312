//! The suite in forms that need no YAML, for those who vendor tests.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use repcheck_cases::{Case, Check, Text, checks, digest, to_yaml};
use serde_json::json;

use crate::sys::folder::{Content, Folder};

/// A JSON object on a line for each check.
pub fn json_lines(cases: &[Case], out: &mut dyn Write) -> io::Result<()> {
    for case in cases {
        let bytes = case.robots.bytes();
        let (text, base64) = (str::from_utf8(&bytes).ok(), BASE64_STANDARD.encode(&bytes));
        for check in &case.checks {
            let line = json!({
                "id": check.id, "case": case.id, "title": case.title, "topic": case.topic,
                "clause": check.clause, "level": check.level, "tags": check.tags,
                "robots": text, "robots_base64": base64, "agent": check.agent, "url": check.url,
                "rfc9309": check.rfc9309, "google": check.google,
            });
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// A file of exact bytes for each case, `checks.tsv` and `VERSION`, in `folder`.
pub fn plain_files(cases: &[Case], folder: &Path) -> Result<()> {
    let file = |case: &Case| format!("robots/{}.txt", case.id);
    let mut table = "id\tfile\tagent\turl\tlevel\trfc9309\tgoogle\ttags\n".to_owned();
    for (case, check) in checks(cases) {
        let Check { id, agent, url, level, rfc9309, google, tags, .. } = check;
        let cells: [&dyn Display; _] =
            [id, &file(case), agent, url, level, rfc9309, google, &tags.join(",")];
        let row = cells.map(ToString::to_string);
        ensure!(
            !row.concat().contains(['\t', '\r', '\n']),
            "{id}: a table cannot hold its tab or line end; use --format jsonl"
        );
        table += &(row.join("\t") + "\n");
    }
    let stamp = format!(
        "repcheck {}\nformat 1\nsuite {:08x}\nchecks {}\n",
        env!("CARGO_PKG_VERSION"),
        digest(&to_yaml(cases)),
        checks(cases).count()
    );
    // Git would otherwise convert the line ends that the cases are about.
    let attributes = "* -text\n".to_owned();
    let others = [("robots/.gitattributes", attributes), ("checks.tsv", table), ("VERSION", stamp)];
    let others = others.map(|(path, text)| (path.to_owned(), Text::from_bytes(text.as_bytes())));
    let pages =
        Vec::from_iter(cases.iter().map(|case| (file(case), case.robots.clone())).chain(others));
    Folder::open(folder, Content::Cases)?.publish(&pages, Text::bytes)
}
