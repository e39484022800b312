//! Perl and Ruby: the library is the system's package, or is loaded straight from a checkout.

use super::Install;
use crate::subject::shipped::tool::{self, Tool};
use crate::subject::shipped::{Error, Launch, Origin};

pub struct Interpreter {
    tool: Tool,
    script: &'static str,
    /// The option that loads a module.
    load: &'static str,
    /// The variable through which a project's settings would reach it.
    options: &'static str,
}

pub const PERL: Interpreter = Interpreter {
    tool: Tool { program: "perl", provider: "Perl (Debian: perl)" },
    script: "adapter.pl",
    load: "-M",
    options: "PERL5OPT",
};

pub const RUBY: Interpreter = Interpreter {
    tool: Tool { program: "ruby", provider: "Ruby (Debian: ruby)" },
    script: "adapter.rb",
    load: "-r",
    options: "RUBYOPT",
};

pub fn prepare(install: &Install<'_>, interpreter: &Interpreter) -> Result<Launch, Error> {
    let program = interpreter.tool.program;
    let mut launch = install.launch(interpreter.tool.find()?).env(interpreter.options, "");
    if let Some(library) = install.source_folder("lib") {
        launch = launch.args(["-I".into(), library]);
    } else if let Origin::System(module) = &install.manifest.origin {
        let load = format!("{}{module}", interpreter.load);
        if tool::probe(launch.command().args([&load, "-e1"]))?.is_none() {
            return Err(Error::MissingToolchain(format!(
                "{program} cannot load {module}; install it (Debian: {})",
                install.manifest.package
            )));
        }
    }
    Ok(launch.args([install.unpack()?.join(interpreter.script)]))
}
