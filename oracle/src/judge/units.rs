//! A pattern or a URL as octets, each with the way in which it is spelt.

/// An octet, raw or as a percent-escape.
#[derive(Clone, Copy, PartialEq)]
pub struct Unit {
    pub octet: u8,
    pub spelling: Spelling,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Raw,
    /// With its two hex digits as written.
    Escaped([u8; 2]),
}

impl Unit {
    pub const SLASH: Self = Self::raw(b'/');
    pub const STAR: Self = Self::raw(b'*');
    pub const DOLLAR: Self = Self::raw(b'$');
    pub const PERCENT: Self = Self::raw(b'%');
    pub const QUESTION_MARK: Self = Self::raw(b'?');

    pub const fn raw(octet: u8) -> Self {
        Self { octet, spelling: Spelling::Raw }
    }

    pub fn is_escaped(self) -> bool {
        self.spelling != Spelling::Raw
    }

    pub fn is_unreserved(self) -> bool {
        self.octet.is_ascii_alphanumeric() || matches!(self.octet, b'-' | b'.' | b'_' | b'~')
    }

    /// Whether it is in the reserved set of RFC 3986.
    pub fn is_reserved(self) -> bool {
        b":/?#[]@!$&'()*+,;=".contains(&self.octet)
    }

    pub fn written(self) -> Vec<u8> {
        match self.spelling {
            Spelling::Raw => vec![self.octet],
            Spelling::Escaped([high, low]) => vec![b'%', high, low],
        }
    }

    /// The digits of its escape in upper case.
    pub fn hex(self) -> [u8; 2] {
        let escape = percent_encoding::percent_encode_byte(self.octet).as_bytes();
        [escape[1], escape[2]]
    }
}

pub fn units(mut text: &[u8]) -> Vec<Unit> {
    let mut units = Vec::with_capacity(text.len());
    let digit = |octet: u8| char::from(octet).to_digit(16).map(|value| value as u8);
    while let [first, rest @ ..] = text {
        if let (b'%', [high, low, after @ ..]) = (first, rest)
            && let Some((sixteens, ones)) = digit(*high).zip(digit(*low))
        {
            units.push(Unit {
                octet: sixteens * 16 + ones,
                spelling: Spelling::Escaped([*high, *low]),
            });
            text = after;
        } else {
            units.push(Unit::raw(*first));
            text = rest;
        }
    }
    units
}

/// Where the query starts, or else the end.
pub fn path_end(units: &[Unit]) -> usize {
    units.iter().position(|unit| *unit == Unit::QUESTION_MARK).unwrap_or(units.len())
}

/// Each other form that `units` take if the segments `.` and `..` of the path are resolved, with and
/// without those whose dots are escaped (RFC 3986, section 5.2.4).
pub fn resolved(units: &[Unit]) -> Vec<Vec<Unit>> {
    if !units.windows(2).any(|pair| pair[0] == Unit::SLASH && pair[1].octet == b'.') {
        return Vec::new();
    }
    let (path, query) = units.split_at(path_end(units));
    let resolve = |is_dot: fn(&Unit) -> bool| {
        let mut segments = path.split(|unit| *unit == Unit::SLASH).peekable();
        let mut kept = Vec::from_iter(segments.next());
        while let Some(segment) = segments.next() {
            let dots = if segment.iter().all(is_dot) { segment.len() } else { 0 };
            if dots == 2 && kept.len() > 1 {
                kept.pop();
            }
            match dots {
                1 | 2 => kept.extend(segments.peek().is_none().then_some(&[][..])),
                _ => kept.push(segment),
            }
        }
        [&kept.join(&Unit::SLASH), query].concat()
    };
    let mut forms =
        vec![resolve(|unit| *unit == Unit::raw(b'.')), resolve(|unit| unit.octet == b'.')];
    forms.dedup();
    forms.retain(|form| form != units);
    forms
}
