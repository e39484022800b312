//! A small parser with known faults, and cases for it.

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
