//! Arguments that several commands share.

mod against;
mod cases;
mod findings;
mod formats;
mod gate;
mod results;
mod selection;
mod target;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use repcheck_cases::Profile;

pub use against::AgainstArgs;
pub use cases::{CaseArgs, Chosen};
pub use findings::FindingsArgs;
pub use formats::{FormatArgs, Forms};
pub use gate::{AcceptArg, GateArgs};
pub use results::ResultArgs;
pub use selection::SelectionArgs;
pub use target::{ManyTargets, OneTarget, TargetOptions, timeout};

#[derive(clap::Args)]
pub struct ProfileArg {
    /// The standard to hold parsers to: RFC 9309, or Google's library
    #[arg(long, default_value_t, value_parser = choice::<Profile>())]
    pub profile: Profile,
}

/// A parser for an enum of a crate that does not know clap.
pub fn choice<T>() -> impl TypedValueParser<Value = T>
where
    T: strum::VariantNames
        + std::str::FromStr<Err = strum::ParseError>
        + Clone
        + Send
        + Sync
        + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}
