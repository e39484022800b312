//! The `google` profile is Google's library.

use repcheck::subject::reference::Reference;
use repcheck::subject::shipped::Selection;
use repcheck::subject::target::{Kind, Target};
use repcheck_cases::Profile;
use repcheck_oracle::Request;
use repcheck_oracle::generate::Generated;
use repcheck_reference::SIZE_LIMIT;

use crate::support::{Scratch, skip};

const SEED: u64 = 9309;
const FILES: u64 = 20_000;

#[test]
fn the_library_passes_every_check() {
    let ran = Scratch::new().run("run google --profile google");
    if !ran.unavailable() {
        ran.exits(0);
    }
}

#[test]
fn the_reference_agrees_with_the_library_on_generated_inputs() {
    let kind = Kind::Shipped(Selection { spec: "google".to_owned(), ..Selection::default() });
    let target = Target::new(kind);
    let mut library = match target.start(Profile::Google, &|_| {}) {
        Ok(library) => library,
        Err(error) => return assert!(skip(&error.to_string())),
    };
    let inputs = (0..FILES).map(|index| Generated::numbered(SEED, index).request);
    let requests: Vec<Request> =
        inputs.filter(|request| request.robots.len() <= SIZE_LIMIT).collect();
    let reference = Reference::new(Profile::Google);
    for (request, reply) in requests.iter().zip(library.answer(&requests).unwrap()) {
        assert_eq!(
            reference.reply(request),
            reply,
            "{} {:?}",
            request.robots.escape_ascii(),
            request.queries
        );
    }
}
