//! Starting implementations, with a display of what each is doing.

use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use repcheck::subject::Implementation;
use repcheck::subject::target::Target;
use repcheck::sys::visible;
use repcheck_cases::Profile;

use super::output;

const SPINNER_TICK: Duration = Duration::from_millis(120);
const LOG_EVERY: Duration = Duration::from_secs(5);

static DISPLAY: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A line on the terminal, which goes when this is dropped. Without a terminal, it is logged now and then.
pub struct Spinner {
    bar: ProgressBar,
    /// Dropping it ends the logging.
    _alive: Sender<()>,
}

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
        let (alive, dropped) = mpsc::channel();
        if bar.is_hidden() {
            let bar = bar.clone();
            thread::spawn(move || {
                while dropped.recv_timeout(LOG_EVERY) == Err(RecvTimeoutError::Timeout) {
                    let seconds = bar.elapsed().as_secs();
                    output::note(format!(
                        "{}: {} (after {seconds} s)",
                        bar.prefix(),
                        bar.message()
                    ));
                }
            });
        }
        Self { bar, _alive: alive }
    }

    pub fn show(&self, activity: String) {
        self.bar.set_message(activity);
    }

    /// Shows a slow step. Without a terminal it becomes a line of the log.
    pub fn step(&self, step: &str) {
        let step = visible::text(step);
        if self.bar.is_hidden() {
            output::note(format!("{}: {step}", self.bar.prefix()));
        }
        self.bar.set_message(step);
    }
}

/// Installs `target` if need be, and starts it.
pub fn start(target: &Target, profile: Profile) -> Result<Box<dyn Implementation>> {
    let spinner = Spinner::new(target.label(), "starting");
    let mut implementation = target.start(profile, &|step| spinner.step(step))?;
    let name = visible::brief(target.label());
    if let Some(breakdowns) = implementation.breakdowns() {
        breakdowns.on_obstacle(move |obstacle| {
            DISPLAY.suspend(|| output::note(format!("{name}: {obstacle}")))
        });
    }
    Ok(implementation)
}
