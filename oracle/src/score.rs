//! A mutation score: which faults of the catalogue a suite would catch.

use repcheck_cases::{Case, Profile, checks};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Input;
use crate::model::{Kind, Quirk, profiles, trace};

/// How a suite fares against the faults of the catalogue.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Score {
    pub profile: Profile,
    pub faults: Vec<Caught>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Caught {
    pub fault: Quirk,
    /// The ids of the checks that the profile passes without the fault and fails with it.
    pub checks: Vec<String>,
}

impl Score {
    /// Switches on, one at a time, each fault that is not part of the profile.
    pub fn of(cases: &[Case], profile: Profile) -> Self {
        let own = profiles::quirks(profile);
        let mut faults: Vec<_> = Quirk::all()
            .filter(|&fault| fault.kind() == Kind::Fault && !own.contains(fault))
            .map(|fault| (Caught { fault, checks: Vec::new() }, own | fault.needs()))
            .collect();
        for (case, check) in checks(cases) {
            let input = Input::of_check(case, check);
            let run = |quirks| {
                let (outcome, consulted) = trace(quirks, &input);
                (outcome.passes(check.expected(profile)), consulted)
            };
            let as_profile = run(own);
            for (caught, sound) in &mut faults {
                let (passes, consulted) = if *sound == own { as_profile } else { run(*sound) };
                if passes && consulted.contains(caught.fault) && !run(*sound | caught.fault).0 {
                    caught.checks.push(check.id.clone());
                }
            }
        }
        let faults = faults.into_iter().map(|(caught, _)| caught).collect();
        Self { profile, faults }
    }

    /// The faults that no check catches.
    pub fn missed(&self) -> impl Iterator<Item = Quirk> {
        (self.faults.iter().filter(|caught| caught.checks.is_empty())).map(|caught| caught.fault)
    }
}
