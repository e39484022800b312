//! The pieces that several pages use. Text from cases and parsers passes through `visible`.

use maud::{Html, ToHtml, html};
use repcheck_cases::{Clause, Profile, digest};

use super::html::{bold, code, fact, link, list, small};
use super::{Page, View};
use crate::format::Band;
use crate::render::{case_title, count};
use crate::report::{ComparedCheck, Comparison, Release, Role, Score, Status};
use crate::sys::visible;

/// The stylesheet has this many shades for a cell with failures.
const SHADES: f64 = 5.0;

/// What a page holds.
pub struct Content {
    pub title: String,
    pub body: Html,
}

impl Content {
    /// A page that opens with its kind, its title and a leading paragraph.
    pub fn new(kind: impl ToHtml, title: &str, lead: impl ToHtml, rest: Html) -> Self {
        let body = html! {
            header.page {
                p.kind { (kind) }
                h1 { (title) }
                p.lead { (lead) }
            }
            (rest)
        };
        Self { title: title.to_owned(), body }
    }
}

pub fn profile_name(profile: Profile) -> &'static str {
    match profile {
        Profile::Rfc9309 => "RFC 9309",
        Profile::Google => "Google’s library",
    }
}

impl View<'_, '_> {
    pub fn link(self, page: &Page, content: impl ToHtml) -> Html {
        link(self.href(page), content)
    }

    pub fn release(self, role: Role, release: &Release<'_>) -> Html {
        html! {
            a.entrant href=(self.href(&Page::Release(role, release.number))) {
                (bold(visible::brief(&release.identity.name))) " "
                (small(visible::brief(&release.edition)))
                @if release.status == Status::Reference { " " (small("(repcheck’s own)")) }
            }
        }
    }

    pub fn releases(self, role: Role, releases: &[&Release<'_>]) -> Html {
        list("chips", releases.iter().map(|release| self.release(role, release)))
    }

    /// A name that the catalogue does not know may have no page.
    pub fn quirk(self, name: &str) -> Html {
        let page = Page::Quirk(name.to_owned());
        let href = self.site.paths.has(&page).then(|| self.href(&page));
        html! { a.quirk href=[href] { (visible::brief(name)) } }
    }

    pub fn case(self, role: Role, check: &ComparedCheck<'_>) -> Html {
        self.link(&Page::Case(role, check.case_number), case_title(check.case, self.report.profile))
    }

    /// The same, at the place of `check` on that page.
    pub fn check(self, role: Role, check: &ComparedCheck<'_>) -> Html {
        let page = self.href(&Page::Case(role, check.case_number));
        link(format!("{page}#{}", anchor(check)), case_title(check.case, self.report.profile))
    }

    pub fn dispute(self) -> Html {
        link(self.href(&Page::About) + "#dispute", "Dispute this verdict")
    }

    /// The cases of `checks`, each once.
    pub fn cases(self, role: Role, checks: &[ComparedCheck<'_>]) -> Html {
        let by_case = checks.chunk_by(|a, b| a.case_number == b.case_number);
        let item =
            |its: &[_]| html! { (self.case(role, &its[0])) " " (small(count(its.len(), "check"))) };
        list("cases", by_case.map(item))
    }

    pub fn topic(self, role: Role, topic: &str) -> Html {
        self.link(&Page::Topic(role, topic.to_owned()), visible::brief(topic))
    }
}

pub fn anchor(check: &ComparedCheck<'_>) -> String {
    format!("check-{:08x}", digest(&check.check.id))
}

/// The class by which the switch for earlier releases hides one.
pub fn status(release: &Release<'_>) -> &'static str {
    match release.status {
        Status::Current => "current",
        Status::Earlier => "earlier",
        Status::Reference => "reference",
    }
}

/// Shows the rows of class `earlier`, with no script.
pub fn earlier_switch(all: &Comparison<'_>) -> Html {
    html! {
        @if all.releases.iter().any(|release| release.status == Status::Earlier) {
            label.toggle {
                input.show-earlier type="checkbox";
                " Show earlier releases"
            }
        }
    }
}

pub fn tag(word: impl ToString) -> Html {
    let word = word.to_string();
    html! { span class={ "tag " (word) } { (word) } }
}

pub fn band_meaning(band: Band) -> &'static str {
    match band {
        Band::Must => {
            "A MUST, the grammar, or a plain normative statement. Only this is a violation."
        }
        Band::Should => "A SHOULD.",
        Band::Convention => {
            "The text does not settle it, but most major parsers agree and site owners rely on it. \
             A deviation, not a violation."
        }
        Band::Open => "The RFC permits either verdict. An error, a crash or a hang still fails.",
        Band::Disputed => {
            "The text supports it, and major implementations knowingly reject it. Counted apart from the levels."
        }
        Band::RawUrl => {
            "The URL is not in normal form. The RFC binds the crawler, and a library may leave \
             normalising to its caller. Counted apart from the levels."
        }
    }
}

/// A clause's level, what it says and where, and why it is ruled so.
fn clause(id: &str) -> Html {
    match Clause::get(id) {
        Some(clause) => html! { (tag(clause.level)) " " (clause.summary) " " (ruling(id)) },
        None => code(visible::text(id)),
    }
}

/// Where a clause stands in the RFC, and why it is ruled so.
pub fn ruling(id: &str) -> Html {
    let Some(clause) = Clause::get(id) else { return Html::default() };
    html! {
        @if let Some((link, section)) = clause.link().zip(clause.section.as_ref()) {
            a.cite href=(link) { "RFC 9309 §" (section) }
        }
        @if let Some(reason) = &clause.reason {
            " " span.reason { (bold("Why:")) " " (with_code(reason)) }
        }
    }
}

/// The same as a row of facts. Where the verdict is not the RFC's, the label says whose clause it is.
pub fn clause_fact(id: &str, profile: Profile) -> Html {
    fact(if profile == Profile::Rfc9309 { "Clause" } else { "In RFC 9309" }, clause(id))
}

/// To agree with Google's library need be no fix.
pub fn hint_label(profile: Profile) -> &'static str {
    if profile == Profile::Rfc9309 { "Fix" } else { "Advice" }
}

/// Text in which backticks mark code.
fn with_code(text: &str) -> Html {
    html! {
        @for (place, part) in text.split('`').enumerate() {
            @if place % 2 == 1 { (code(part)) } @else { (part) }
        }
    }
}

/// Checks passed over the fixed total, with a bar.
pub fn score(score: Score) -> Html {
    let total = score.total();
    let share = |part: usize| format!("--share:{:.3}", part as f64 / total.max(1) as f64);
    if total == 0 {
        return small("–");
    }
    html! {
        span.score.full[score.passed == total] {
            (bold(score.passed)) (small(format!("/{total}")))
            span.bar aria-hidden="true" {
                i.passed style=(share(score.passed)) {}
                @if score.failed > 0 { i.failed style=(share(score.failed)) {} }
            }
            @if score.not_run > 0 { small.unrun { (score.not_run) " not run" } }
        }
    }
}

/// A cell of a heat map: a tick only if every check was run and passed.
pub fn heat(score: Score, release: &Release<'_>) -> Html {
    let (Score { passed, failed, not_run }, total) = (score, score.total());
    let earlier = release.status == Status::Earlier;
    let unrun = (not_run > 0).then(|| format!(", {not_run} not run"));
    let title = format!("{failed} of {total} failed{}", unrun.unwrap_or_default());
    let shade = (SHADES * (failed as f64 / total.max(1) as f64).sqrt()).ceil();
    html! {
        @match (passed, failed, not_run) {
            (1.., 0, 0) => td.heat.pass.earlier[earlier] { "✓" },
            (_, 0, _) => td.heat.unrun.earlier[earlier] title=(title) { "–" },
            _ => td.heat.{ "h" (shade) }.earlier[earlier] title=(title) {
                (failed) @if not_run > 0 { "+" }
            },
        }
    }
}

pub fn heat_legend() -> Html {
    let cell = |class, text| html! { span class={ "heat " (class) } { (text) } };
    html! {
        p.legend {
            span { (cell("pass", "✓")) " all passed" }
            span { (cell("h1", "2")) (cell("h3", "9")) (cell("h5", "40")) " checks failed" }
            span { (cell("unrun", "–")) " not all were run, or none applies" }
        }
    }
}

/// Text to be copied whole.
pub fn paste(text: &str) -> Html {
    html! { pre.paste tabindex="0" { (code(text)) } }
}

pub fn command(line: &str) -> Html {
    html! { pre.command { (code(line)) } }
}
