//! Parsers for tests: a small one with known faults and cases for it, and the reference with tweaks.

use crate::support::{Scratch, missing};

/// It fails `shop:/shop/open` and `other-crawler:/a`.
pub const ADAPTER: &str = "--adapter 'python3 mock.py'";

/// A folder with `mock.py` and `shop.yaml`, unless Python is missing.
pub fn scratch() -> Option<Scratch> {
    let scratch = Scratch::new();
    scratch.write("mock.py", include_str!("fixtures/mock.py"));
    scratch.write("shop.yaml", include_str!("fixtures/shop.yaml"));
    (!missing("python3")).then_some(scratch)
}

/// The same, but the mock supports only files whose lines are in the folder's cases. It is for tests
/// that look at no cause: fitting the model to all the mock's faults takes seconds in each run.
pub fn narrow() -> Option<Scratch> {
    let scratch = scratch()?;
    scratch.write("narrow", "");
    Some(scratch)
}

/// A folder with `tweaked.py`, unless Python is missing.
pub fn with_tweaked() -> Option<Scratch> {
    let scratch = Scratch::new();
    scratch.write("tweaked.py", include_str!("fixtures/tweaked.py"));
    (!missing("python3")).then_some(scratch)
}

/// The option that runs the reference with these `tweaks`.
pub fn tweaked(tweaks: &str) -> String {
    format!("--adapter \"python3 -S tweaked.py {tweaks}\"")
}
