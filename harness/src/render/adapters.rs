//! The output of `repcheck adapters`.

use std::path::Path;

use itertools::{Itertools, chain};

use super::document::{Document, gap, indented, listing, paragraph, spaced};
use super::line::{bad, bold, dim, good, notable, plain};
use super::shell_line;
use super::table::Table;
use crate::format::{Identity, Skipped};
use crate::subject::adapter::doctor::{Line, Status, Step, Transcript};
use crate::subject::shipped::{Manifest, Starter};
use crate::sys::visible;

/// How much of an adapter's other output the doctor shows.
const OTHER_LINES: usize = 30;
/// A longer line of the exchange is cut short.
const WHOLE_LINE_BYTES: usize = 1000;

pub fn list(manifests: &[Manifest], cache: &Path) -> Document {
    let rows =
        manifests.iter().map(|Manifest { name, language, version, package, used_by, .. }| {
            let (version, users) =
                (version.as_deref().unwrap_or("-"), used_by.as_deref().unwrap_or(""));
            [plain(name), plain(language), plain(version), plain(package), plain(users)]
        });
    Document::from(Table::new(5, ["name", "language", "version", "package", "used by"], rows))
        + gap()
        + paragraph(format!("Each is installed on first use, into {}", path(cache)))
}

pub fn installed(ready: &[Identity], skipped: &[Skipped]) -> Document {
    let rows = ready.iter().map(|Identity { name, version, runtime, .. }| {
        [Some(name), version.as_ref(), runtime.as_ref()]
            .map(|it| it.map(visible::brief).unwrap_or_default())
    });
    let table =
        (!ready.is_empty()).then(|| Table::new(3, ["ready", "version", "runtime"], rows).into());
    let failures = skipped.iter().map(|Skipped { name, reason, .. }| {
        paragraph(bad("not installed: ") + visible::brief(name)) + indented(listing(reason.lines()))
    });
    spaced(chain(table, failures))
}

pub fn starter(Starter { files, edit, line, build, command }: &Starter) -> Document {
    let with_adapter =
        |words: &[&str]| shell_line([&["repcheck"], words, &["--adapter", command]].concat());
    let commands =
        chain(build.clone(), [with_adapter(&["adapters", "doctor"]), with_adapter(&["run"])]);
    spaced([
        paragraph(format!("Wrote {}.", files.iter().map(|file| path(file)).format(", "))),
        paragraph(
            plain("Call your parser at ") + bold(format!("{}:{line}", path(edit))) + ". Then:",
        ),
        indented(listing(commands)),
    ])
}

pub fn transcript(transcript: &Transcript) -> Document {
    let hello = transcript.hello.as_ref().map(|hello| {
        let name = chain([&hello.name], &hello.version).map(visible::brief).join(" ");
        let facts = [("runtime", &hello.runtime), ("decoding", &hello.decoding)].into_iter();
        let facts = facts
            .filter_map(|(fact, it)| Some(format!("{fact}: {}", visible::brief(it.as_ref()?))));
        paragraph(bold(name)) + indented(listing(facts))
    });
    let output = visible::last_lines(&transcript.other_output, OTHER_LINES);
    let output = (!output.is_empty())
        .then(|| paragraph("Its other output:") + indented(listing(output.lines())));
    let verdict = transcript.passed().then(|| paragraph("The adapter keeps the protocol."));
    spaced(chain!(hello, [transcript.steps.iter().map(step).collect()], output, verdict))
}

fn step(step: &Step) -> Document {
    let (status, problem) = match &step.status {
        Status::Ok => return listing([good("ok       ") + step.title]),
        Status::Warning(problem) => (notable("warning  "), problem),
        Status::Failed(problem) => (bad("failed   "), problem),
    };
    let exchange = step.exchange.iter().map(|line| {
        let (arrow, text) = match line {
            Line::Sent(text) => (dim("→ "), text),
            Line::Received(text) => (dim("← "), text),
        };
        if text.len() <= WHOLE_LINE_BYTES { arrow + text } else { arrow + visible::brief(text) }
    });
    let margin = " ".repeat(status.plain().len());
    let details = chain([plain(problem)], exchange).map(|line| plain(&margin) + line);
    listing([status + step.title]) + listing(details)
}

fn path(path: &Path) -> String {
    visible::text(path.as_os_str().as_encoded_bytes())
}
