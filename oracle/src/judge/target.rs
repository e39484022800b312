//! What patterns are matched against: a URL's path and query, in each form that it may take.

use super::rulings::Ruling::*;
use super::rulings::{Holds, Rulings};
use super::units::{self, Unit};

pub struct Target {
    pub units: Vec<Unit>,
    /// Where its query starts, or else its end.
    pub path_end: usize,
    /// Whether it took a repair, such as resolving dot segments, to get this form.
    is_repaired: bool,
}

/// The host of `url` without user and port, and what follows them.
pub fn split_host(url: &[u8]) -> (&[u8], &[u8]) {
    let first = url.iter().position(|octet| b"/?#".contains(octet)).unwrap_or(url.len());
    let has_host = url[first..].starts_with(b"//") && (first == 0 || url[first - 1] == b':');
    let url = if has_host { &url[first + "//".len()..] } else { url };
    let end = url.iter().position(|octet| b"/?#".contains(octet)).unwrap_or(url.len());
    let place = url[..end].rsplit(|octet| *octet == b'@').next().unwrap_or_default();
    let host = place.rsplitn(2, |octet| *octet == b':').last().filter(|_| !place.ends_with(b"]"));
    (host.unwrap_or(place), &url[end..])
}

impl Target {
    /// The forms that what follows a URL's host may take while these rulings are `open`.
    pub fn forms(after_host: &[u8], open: Rulings) -> Vec<Self> {
        let mut whole = units::units(after_host);
        let is_rooted = whole.first() == Some(&Unit::SLASH);
        whole.splice(..0, (!is_rooted).then_some(Unit::SLASH));
        let fragment = whole.iter().position(|unit| *unit == Unit::raw(b'#'));
        let with_fragment = fragment.filter(|_| open.contains(Fragment)).map(|_| whole.clone());
        whole.truncate(fragment.unwrap_or(whole.len()));
        let unrooted = (!is_rooted && open.contains(EmptyPath)).then(|| whole[1..].to_vec());
        let mut forms = Vec::from_iter([whole].into_iter().chain(with_fragment).chain(unrooted));

        let unrepaired = forms.len();
        let mut add = |ruling, others: fn(&[Unit]) -> Vec<Vec<Unit>>| {
            if open.contains(ruling) {
                forms.extend(Vec::from_iter(forms.iter().flat_map(|form| others(form))));
            }
        };
        add(NonUriCharacters, up_to_nul);
        add(NonUriCharacters, with_slashes_for_backslashes);
        add(DotSegments, units::resolved);
        let target = |(place, units): (usize, Vec<Unit>)| Self {
            path_end: units::path_end(&units),
            is_repaired: place >= unrepaired,
            units,
        };
        forms.into_iter().enumerate().map(target).collect()
    }

    /// Whether it is `/robots.txt`, which is allowed implicitly. `is_named` is whether a rule names that.
    pub fn is_exempt(&self, is_named: bool) -> Holds {
        let path = &self.units[..self.path_end];
        if path.first() != Some(&Unit::SLASH)
            || !path[1..].iter().map(|it| &it.octet).eq(b"robots.txt")
        {
            Holds::Never
        } else if self.path_end < self.units.len() {
            Holds::If(RobotsTxtReach.into())
        } else if is_named || self.is_repaired || path.iter().any(|unit| unit.is_escaped()) {
            Holds::ALWAYS.unless(RobotsTxtReach)
        } else {
            Holds::ALWAYS
        }
    }

    /// Whether it has ASCII that a URI cannot hold there.
    pub fn is_no_uri(&self) -> bool {
        let is_held = |unit: &Unit| {
            unit.is_unreserved() || unit.is_reserved() && !b"[]".contains(&unit.octet)
        };
        self.units.iter().any(|unit| unit.octet.is_ascii() && !unit.is_escaped() && !is_held(unit))
    }

    /// Whether a parser may compare the unit at `place` as the three characters of an escape.
    pub fn may_be_escaped(&self, place: usize) -> bool {
        let unit = self.units[place];
        !unit.is_unreserved()
            && place != self.path_end
            && (unit != Unit::SLASH || place > self.path_end)
    }
}

fn up_to_nul(form: &[Unit]) -> Vec<Vec<Unit>> {
    Vec::from_iter(form.iter().position(|unit| *unit == Unit::raw(0)).map(|at| form[..at].to_vec()))
}

fn with_slashes_for_backslashes(form: &[Unit]) -> Vec<Vec<Unit>> {
    let (backslash, (path, query)) = (Unit::raw(b'\\'), form.split_at(units::path_end(form)));
    let slashed = path.iter().map(|&unit| if unit == backslash { Unit::SLASH } else { unit });
    Vec::from_iter(
        path.contains(&backslash).then(|| slashed.chain(query.iter().copied()).collect()),
    )
}
