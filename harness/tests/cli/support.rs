//! Running the binary in a scratch folder.

use std::ffi::OsString;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_repcheck");

/// The binary's folder, and then the user's PATH. If `python3` is a version manager's shim, the real
/// one goes before it: the tests start it hundreds of times, and a shim takes longer than Python.
static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let given: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = python.map(|it| String::from_utf8(it.stdout).unwrap()).unwrap_or_default();
    let hidden = Path::new(&python).parent().filter(|folder| !given.iter().any(|it| it == folder));
    let first = Path::new(BINARY).parent().into_iter().chain(hidden).map(PathBuf::from);
    env::join_paths(first.chain(given.clone())).unwrap()
});

/// Gives each name a module with a test for each function, so that one failure hides no other.
/// `TESTED` lists the names.
macro_rules! test_each {
    ($functions:tt for $($(#[$attribute:meta])? $module:ident: $name:literal,)+) => {
        const TESTED: &[&str] = &[$($name),+];
        $(mod $module { crate::support::test_each!($functions on $name, [$($attribute)?]); })+
    };
    ([$($function:ident),+] on $name:literal, $attributes:tt) => {
        $(crate::support::test_each!($attributes $function($name));)+
    };
    ([$($attribute:meta)?] $function:ident($name:literal)) => {
        #[test] $(#[$attribute])? fn $function() { super::$function($name) }
    };
}
pub(crate) use test_each;

/// A folder to run in. Its name is as awkward as a user's may be.
pub struct Scratch(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("repcheck tést ").unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Replaces the first `from` in a file.
    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "no {from} in {text}");
        self.write(name, text.replacen(from, to, 1));
    }

    pub fn write_program(&self, name: &str, script: &str) -> &Self {
        self.write(name, script);
        fs::set_permissions(self.path(name), Permissions::from_mode(0o755)).unwrap();
        self
    }

    /// Runs a line of the shell.
    pub fn shell(&self, line: &str) -> Ran {
        Ran::of(self.program("bash").args(["-c", line]))
    }

    /// A program to run in this folder, with the binary on its PATH.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("PATH", &*PATH).env("NO_COLOR", "1");
        command
    }

    /// `repcheck` with the words of `line`, split as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    /// Runs all cases on a parser or crawler. If `REPCHECK_RESULTS` names a folder, the results are
    /// left there too, so that `reports/update --check` need not run them again.
    pub fn run_published(&self, subcommand: &str, name: &str, options: &str) -> Ran {
        let mut command = self.command(&format!("{subcommand} {name} {options}"));
        if let Ok(folder) = env::var("REPCHECK_RESULTS") {
            command.arg(format!("--also=json={folder}/{subcommand}-{name}.json"));
        }
        Ran::of(&mut command)
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().expect("no signal"),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that `words` stand on either stream.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            self.stdout.contains(words) || self.stderr.contains(words),
            "no {words:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn never_says(self, words: &str) -> Self {
        assert!(
            !(self.stdout.clone() + &self.stderr).contains(words),
            "{words:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Whether the test must be skipped, because the parser could not be installed or started.
    pub fn unavailable(&self) -> bool {
        self.code == 3 && skip(&self.stderr)
    }
}

/// Asserts that the list of a `test_each!` is whole.
#[track_caller]
pub fn assert_all_tested(tested: &[&str], all: impl IntoIterator<Item = impl AsRef<str>>) {
    for name in all {
        let name = name.as_ref();
        let is_tested = tested.iter().any(|it| it.split('@').next() == Some(name));
        assert!(is_tested, "add {name} to `test_each!` in this file");
    }
}

/// Whether the test must be skipped, because `program` is not installed.
pub fn missing(program: &str) -> bool {
    which::which(program).is_err() && skip(&format!("{program} is not installed"))
}

/// Says that the test is skipped, past the capture of its output. In CI it fails instead.
pub fn skip(reason: &str) -> bool {
    use std::io::Write;
    assert!(env::var_os("CI").is_none(), "cannot be skipped in CI: {reason}");
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    writeln!(std::io::stderr().lock(), "SKIPPED {test}: {}", reason.trim_end()).unwrap();
    true
}
