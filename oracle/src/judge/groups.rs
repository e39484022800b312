//! One pass over a file's groups, with every state that some reading can be in.

use enumset::{EnumSet, EnumSetType};

/// Whose groups the crawler obeys.
#[derive(Clone, Copy, PartialEq)]
pub enum Obeyed {
    Own,
    /// Those for `*`, as no line is taken to name it.
    Star,
}

#[derive(EnumSetType)]
enum Fact {
    /// The last line that counted was a user-agent line.
    InRun,
    /// The present group is obeyed.
    Applies,
    /// Some group has been.
    Found,
    /// The rule that is to decide has been met in such a group.
    Decided,
}

type State = EnumSet<Fact>;

/// A bit for each state.
#[derive(Clone, Copy, Default)]
pub struct States(u16);

/// What a reading may make of a user-agent line.
pub struct AgentChoices {
    pub may_be_ignored: bool,
    pub may_be_obeyed: bool,
    pub may_be_for_others: bool,
}

impl States {
    /// Before the first line. Rules there may apply if `is_in_group`.
    pub fn start(is_in_group: bool) -> Self {
        Self::of([Some(State::empty()), is_in_group.then_some(Fact::Applies.into())])
    }

    pub fn after_agent(self, choices: &AgentChoices) -> Self {
        self.step(|state| {
            let in_run = if state.contains(Fact::InRun) {
                state
            } else {
                (state - Fact::Applies) | Fact::InRun
            };
            [
                choices.may_be_ignored.then_some(state),
                choices.may_be_obeyed.then_some(in_run | Fact::Applies | Fact::Found),
                choices.may_be_for_others.then_some(in_run),
            ]
        })
    }

    /// After a line that ends a run of user-agent lines, or that may be ignored if not `is_sure`.
    pub fn after_rule(self, is_sure: bool) -> Self {
        self.step(|state| [Some(state - Fact::InRun), (!is_sure).then_some(state)])
    }

    /// At the rule that is to decide.
    pub fn deciding(self) -> Self {
        self.step(|state| {
            [
                Some(state),
                state.contains(Fact::Applies).then_some((state - Fact::InRun) | Fact::Decided),
            ]
        })
    }

    /// At a rule that must not apply.
    pub fn avoiding(self) -> Self {
        self.step(|state| [(!state.contains(Fact::Applies)).then_some(state)])
    }

    pub fn any_applies(self) -> bool {
        self.iter().any(|state| state.contains(Fact::Applies))
    }

    /// Whether some reading has ended as it had to.
    pub fn any_has(self, needs_group: bool, needs_rule: bool) -> bool {
        self.iter().any(|it| {
            (!needs_group || it.contains(Fact::Found))
                && (!needs_rule || it.contains(Fact::Decided))
        })
    }

    fn step<const N: usize>(self, next: impl Fn(State) -> [Option<State>; N]) -> Self {
        Self::of(self.iter().flat_map(next))
    }

    fn of(states: impl IntoIterator<Item = Option<State>>) -> Self {
        Self(states.into_iter().flatten().fold(0, |bits, state| bits | 1 << state.as_u8()))
    }

    fn iter(self) -> impl Iterator<Item = State> {
        let rests = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rests
            .take_while(|bits| *bits != 0)
            .map(|bits| State::from_u8_truncated(bits.trailing_zeros() as u8))
    }
}
