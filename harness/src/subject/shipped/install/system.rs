//! Perl and Ruby: the library is the system's package, or is loaded straight from a checkout.

use std::process::Command;

use super::Install;
use crate::subject::shipped::tool::{self, Tool};
use crate::subject::shipped::{Error, Origin};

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

pub fn prepare(install: &Install<'_>, interpreter: &Interpreter) -> Result<Command, Error> {
    let Interpreter { tool, script, load, options } = interpreter;
    let [mut adapter, mut probe] = [tool.find()?, tool.find()?].map(Command::new);
    if let Some(library) = install.source_folder("lib") {
        adapter.arg("-I").arg(library);
    } else if let Origin::System(module) = &install.manifest.origin
        && tool::probe(probe.env(options, "").args([&format!("{load}{module}"), "-e1"]))?.is_none()
    {
        let (program, package) = (tool.program, &install.manifest.package);
        let advice = format!("{program} cannot load {module}; install it (Debian: {package})");
        return Err(Error::MissingToolchain(advice));
    }
    adapter.env(options, "").arg(install.unpack()?.join(script));
    Ok(adapter)
}
