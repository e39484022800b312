//! A parser's quirks.

use itertools::Itertools;
use repcheck_oracle::model::Kind;

use super::document::{Document, Rank, gap, heading, indented, paragraph};
use super::example::{
    clause, example, family_line, field, level, obstacle, relative, selection, untested,
};
use super::line::{bad, bold, dim};
use super::run::{self, Detail};
use super::table::Table;
use super::{count, cure, percent};
use crate::format::{Confirmed, Diagnosis, DiagnosisResults, Fresh};
use crate::report::family::{Together, by_family};

pub fn document(results: &DiagnosisResults, detail: Detail) -> Document {
    let DiagnosisResults { implementation, diagnosis, .. } = results;
    let mut out = heading(
        Rank::Title,
        run::title(diagnosis.profile, implementation) + selection(&diagnosis.selection),
    ) + gap();
    let families = by_family(diagnosis.faults(), |fault| &fault.name);
    out += families.into_iter().map(together).collect::<Document>();
    let readings = diagnosis.quirks.iter().filter(|it| it.kind == Kind::Reading).collect_vec();
    if detail == Detail::Everything {
        out += readings.iter().map(|it| in_full(it) + gap()).collect::<Document>();
    } else if !readings.is_empty() {
        let header = ["Reading", "How it settles an open question (any way conforms)"];
        out += Table::new(2, header, readings.iter().map(|it| [&it.name, &it.description]));
        out += gap();
    }
    if !diagnosis.unexplained.is_empty() {
        let advice = "No known quirk predicts these. `repcheck fuzz` shrinks and groups them.";
        out +=
            heading(Rank::Section, bold(bad("Unexplained"))) + indented(paragraph(advice)) + gap();
        for sample in &diagnosis.unexplained {
            out += example(&sample.into()) + sample.firmness.as_ref().map(level);
            out += sample.cure.as_ref().map(cure::document).unwrap_or_default() + gap();
        }
    }
    let faults = count(diagnosis.faults().count(), "fault");
    out + paragraph(format!("Confirmed: {faults} and {}.", count(readings.len(), "reading")))
        + paragraph(share(diagnosis))
        + (diagnosis.unsupported > 0).then(|| untested(diagnosis.unsupported as u64))
        + diagnosis.obstacle.map(obstacle)
}

/// The first of a family's faults in full, and the others by name.
fn together(Together { family, faults }: Together<&Confirmed>) -> Document {
    let others = faults[1..].iter().map(|it| relative(&it.name, &it.description));
    family.map(family_line).unwrap_or_default()
        + in_full(faults[0])
        + others.collect::<Document>()
        + gap()
}

fn in_full(quirk: &Confirmed) -> Document {
    let title = match (quirk.kind, quirk.divergences) {
        (Kind::Reading, _) => bold(&quirk.name) + dim(" (a reading)"),
        (Kind::Fault, 0) => bold(bad(&quirk.name)),
        (Kind::Fault, number) => {
            bold(bad(&quirk.name)) + dim(format!(" ({})", count(number, "divergence")))
        }
    };
    heading(Rank::Section, title)
        + indented(paragraph(&quirk.description))
        + example(&(&quirk.example).into())
        + clause(&quirk.clause)
        + quirk.example.firmness.as_ref().map(level)
        + (quirk.kind == Kind::Fault).then(|| field("fix", &quirk.hint))
}

fn share(diagnosis: &Diagnosis) -> String {
    let Fresh { queries, divergences, explained, cured } = diagnosis.fresh;
    let inputs = format!("{} (seed {})", count(queries, "fresh input"), diagnosis.seed);
    match percent(explained as u64, divergences as u64) {
        _ if queries == 0 => "Nothing could be measured.".into(),
        None => format!("No divergence on {inputs}."),
        Some(share) => {
            let divergences = count(divergences, "divergence");
            let cured = (cured > 0).then(|| format!(" Another {cured} have a cure."));
            format!("They explain {explained} of {divergences} ({share}) on {inputs}.")
                + &cured.unwrap_or_default()
        }
    }
}
