//! Faults that are shown as one, since one line of source usually gives them together.

use repcheck_oracle::Cause;
use repcheck_oracle::model::Family;

pub struct Together<T> {
    /// There is none for a fault that stands alone.
    pub family: Option<Family>,
    pub faults: Vec<T>,
}

/// A family takes the place of its first fault.
pub fn by_family<'a, T>(
    faults: impl IntoIterator<Item = &'a T>,
    name: impl Fn(&T) -> &String,
) -> Vec<Together<&'a T>> {
    let mut all: Vec<Together<&T>> = Vec::new();
    for fault in faults {
        let family = name(fault).parse().ok().and_then(Cause::family);
        match all.iter_mut().find(|known| family.is_some() && known.family == family) {
            Some(known) => known.faults.push(fault),
            None => all.push(Together { family, faults: vec![fault] }),
        }
    }
    let without_lone_family = |Together { family, faults }: Together<&'a T>| Together {
        family: family.filter(|_| faults.len() > 1),
        faults,
    };
    all.into_iter().map(without_lone_family).collect()
}
