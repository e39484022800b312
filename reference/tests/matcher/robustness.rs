//! Any bytes are a robots.txt, and any text is a URL.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use repcheck_reference::Rules;

use crate::generators::{PROFILES, seeded};

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_leave_later_rules_in_force(
        junk in vec(any::<u8>(), 0..200),
        url in any::<String>(),
        profile in select(PROFILES),
    ) {
        let body = [b"user-agent: *\nallow: /", &junk[..], b"\nuser-agent: a\ndisallow: /"].concat();
        assert!(!Rules::parse(&body, "a", profile).allows(&url));
        let other = Rules::parse(&body, "b", profile);
        assert_eq!(other.allows(&url), other.allows(&url));
    }
}
