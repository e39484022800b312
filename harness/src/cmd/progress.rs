//! Starting implementations, with a display of what each is doing.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::Result;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use repcheck::subject::Implementation;
use repcheck::subject::target::Target;
use repcheck::sys::visible;
use repcheck_cases::Profile;

use super::output;

const SPINNER_TICK: Duration = Duration::from_millis(120);

static DISPLAY: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A line on the terminal, which goes when this is dropped.
pub struct Spinner(ProgressBar);

impl Spinner {
    pub fn new(name: &str, activity: &str) -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {prefix}: {wide_msg}")
            .expect("a valid template");
        let bar = DISPLAY
            .add(ProgressBar::new_spinner())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let bar = bar.with_prefix(visible::brief(name)).with_message(activity.to_owned());
        bar.enable_steady_tick(SPINNER_TICK);
        Self(bar)
    }

    /// Shows `activity` on a terminal only.
    pub fn show(&self, activity: String) {
        self.0.set_message(activity);
    }

    /// Shows a slow step. Without a terminal it becomes a line of the log.
    pub fn step(&self, step: &str) {
        let step = visible::text(step);
        if self.0.is_hidden() {
            output::note(format!("{}: {step}", self.0.prefix()));
        }
        self.0.set_message(step);
    }
}

/// Installs `target` if need be, and starts it.
pub fn start(target: &Target, profile: Profile) -> Result<Box<dyn Implementation>> {
    let spinner = Spinner::new(target.label(), "starting");
    target.start(profile, &|step| spinner.step(step))
}
