//! The Python package `robotspy`, in which the names of a group share one list of rules.

use crate::model::groups::Group;

/// The `chosen` groups, and the earlier ones that have a name in common with one of them.
pub fn with_leaked(groups: &[Group], chosen: &[usize]) -> Vec<usize> {
    let leaks = |from: usize, into: usize| {
        from <= into && groups[into].agents.iter().any(|agent| groups[from].lists(agent.value))
    };
    (0..groups.len()).filter(|&from| chosen.iter().any(|&into| leaks(from, into))).collect()
}
