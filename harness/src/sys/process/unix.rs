//! All that ties the harness to Unix: process groups, signals, `/proc` and file modes.

use std::fs::Permissions;
use std::io::{self, IsTerminal};
use std::os::unix::fs::PermissionsExt;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Once};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGPIPE, SIGTERM};

use super::watchdog;
use crate::sys::interrupt;

/// The time between TERM and KILL.
const GRACE: Duration = Duration::from_millis(200);

/// A process in a group of its own. Dropping it ends the whole group.
#[derive(Debug)]
pub struct Child {
    process: std::process::Child,
    /// Disconnects when the process exits.
    running: Receiver<()>,
    status: Option<ExitStatus>,
}

/// What a child and its descendants are doing. Only Linux tells; elsewhere they seem asleep.
#[derive(Debug, Default)]
pub(super) struct Activity {
    pub cpu: Duration,
    pub runnable: bool,
    /// How long their threads have waited for a CPU, in all.
    pub starved: Duration,
}

impl Child {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        interrupt::catch();
        survive_broken_pipes();
        let process = watchdog::spawn(command)?;
        let pid = Pid::from_child(&process);
        let (alive, running) = mpsc::channel::<()>();
        thread::spawn(move || {
            // Left unreaped, its id cannot pass to a stranger before the group is signalled.
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
            let _ = rustix::io::retry_on_intr(|| waitid(WaitId::Pid(pid), options));
            drop(alive);
        });
        Ok(Self { process, running, status: None })
    }

    pub fn take_stdin(&mut self) -> ChildStdin {
        self.process.stdin.take().expect("stdin is piped")
    }

    pub fn take_stdout(&mut self) -> ChildStdout {
        self.process.stdout.take().expect("stdout is piped")
    }

    pub fn take_stderr(&mut self) -> ChildStderr {
        self.process.stderr.take().expect("stderr is piped")
    }

    pub fn exits_within(&self, time: Duration) -> bool {
        self.running.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    /// Ends the group: TERM, a grace period, KILL.
    pub fn stop(&mut self) -> io::Result<ExitStatus> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        let group = Pid::from_child(&self.process);
        let _ = kill_process_group(group, Signal::TERM);
        self.exits_within(GRACE);
        let _ = kill_process_group(group, Signal::KILL);
        // It may have moved to another group.
        let _ = self.process.kill();
        watchdog::release(&self.process);
        let status = self.process.wait()?;
        self.status = Some(status);
        Ok(status)
    }

    /// How long it and its descendants have waited for a CPU.
    pub fn starved(&self) -> Duration {
        self.activity().starved
    }

    #[cfg(target_os = "linux")]
    pub(super) fn activity(&self) -> Activity {
        let mut activity = Activity::default();
        let mut ticks = 0;
        let mut pending = vec![self.process.id()];
        while let Some(pid) = pending.pop() {
            let Ok(process) = procfs::process::Process::new(pid.cast_signed()) else {
                continue;
            };
            if let Ok(stat) = process.stat() {
                ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
            }
            for task in process.tasks().into_iter().flatten().flatten() {
                // `D` is a wait for the disk, which is no more the child's fault.
                activity.runnable |= task.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
                activity.starved +=
                    Duration::from_nanos(task.schedstat().map_or(0, |it| it.run_delay));
                pending.extend(task.children().unwrap_or_default());
            }
        }
        activity.cpu = Duration::from_secs_f64(ticks as f64 / procfs::ticks_per_second() as f64);
        activity
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn activity(&self) -> Activity {
        Activity::default()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

/// A write to a child that has died must fail, and not end us. Rust's `main` sees to that, but
/// libFuzzer has its own.
fn survive_broken_pipes() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        signal_hook::flag::register(SIGPIPE, Arc::default()).expect("this signal can be caught");
    });
}

/// Sets `flag` on Ctrl-C, on TERM, and when the terminal closes.
pub fn set_on_termination(flag: &Arc<AtomicBool>) {
    // Under nohup there is no terminal, and HUP must stay ignored.
    let hangup = io::stderr().is_terminal().then_some(SIGHUP);
    for signal in [SIGINT, SIGTERM].into_iter().chain(hangup) {
        signal_hook::flag::register(signal, Arc::clone(flag)).expect("these signals can be caught");
    }
}

/// What an ordinary new file gets, before the umask. A temporary one would be private.
pub fn new_file_permissions() -> Permissions {
    Permissions::from_mode(0o666)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_child_starves_while_it_waits_for_a_cpu_and_not_while_it_sleeps() {
        let spawn = |script| Child::spawn(Command::new("sh").args(["-c", script])).unwrap();
        let sleeping = spawn("exec sleep 9");
        let cpus = thread::available_parallelism().unwrap().get();
        let busy = Vec::from_iter((0..4 * cpus).map(|_| spawn("while :; do :; done")));
        thread::sleep(Duration::from_secs(1));
        assert!(busy[0].starved() > Duration::from_millis(400));
        assert!(sleeping.starved() < Duration::from_millis(400));
    }
}
