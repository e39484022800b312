//! Ends the children of a repcheck that dies with no chance to do so itself, as by SIGKILL.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;

/// Each line of its input lists the process groups that run. The input ends when repcheck does.
const SCRIPT: &str = "
    while read -r line; do groups=$line; done
    for group in $groups; do kill -s KILL -- -$group; done";

static WATCHDOG: Mutex<Option<Watchdog>> = Mutex::new(None);

struct Watchdog {
    shell: Child,
    groups: BTreeSet<u32>,
}

/// Starts `command` in a process group of its own, which is watched until [`release`].
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    // The watchdog starts first, so that the child is not left unwatched meanwhile.
    update(|_| ())?;
    let child = command.process_group(0).spawn()?;
    update(|groups| groups.extend([child.id()]))?;
    Ok(child)
}

/// Call it before the child is reaped, after which its id may pass to a stranger.
pub fn release(child: &Child) {
    let _ = update(|groups| groups.retain(|&group| group != child.id()));
}

fn update(change: impl FnOnce(&mut BTreeSet<u32>)) -> io::Result<()> {
    let mut watchdog = WATCHDOG.lock().unwrap_or_else(PoisonError::into_inner);
    let Watchdog { shell, groups } = match &mut *watchdog {
        Some(watchdog) => watchdog,
        absent => absent.insert(Watchdog::start()?),
    };
    change(groups);
    let line = groups.iter().join(" ") + "\n";
    // A watchdog that someone has killed is no reason to give up the run.
    let _ = shell.stdin.as_mut().expect("stdin is piped").write_all(line.as_bytes());
    Ok(())
}

impl Watchdog {
    fn start() -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        // In a group of its own, it is spared the signals that are sent to repcheck's.
        shell.args(["-c", SCRIPT]).process_group(0).current_dir("/");
        let shell =
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        Ok(Self { shell, groups: BTreeSet::new() })
    }
}
