//! Any bytes are a robots.txt, and any text is a URL.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use repcheck_reference::{Extras, Key, Rules, records, robots_url};

use crate::generators::{PROFILES, TOKENS, file, seeded};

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

    #[test]
    fn the_url_of_a_robots_txt_governs_itself(url in "(http|HTTPS|a|)://[aB1.:@/?#%é\\[\\] ]{0,8}") {
        if let Some(robots) = robots_url(&url) {
            assert_eq!(robots_url(&robots), Some(robots));
        }
    }

    #[test]
    fn other_records_come_from_the_groups_that_give_the_rules(
        body in file(),
        token in select(TOKENS),
        profile in select(PROFILES),
    ) {
        let rules = Rules::parse(&body, token, profile);
        let known: Vec<_> = records(&body, profile).collect();
        for other in Extras::parse(&body, token, profile).records() {
            let group = rules.groups().into_iter().rfind(|group| group.line < other.line).unwrap();
            let between = known.iter().filter(|it| (group.line..other.line).contains(&it.line));
            let mut from_first_rule = between.skip_while(|it| !matches!(it.key, Key::Allow | Key::Disallow));
            assert!(from_first_rule.all(|it| it.key != Key::UserAgent));
        }
    }
}
