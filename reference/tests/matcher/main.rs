//! What the conformance suite cannot see: the explanations, the open questions, and that the tuned
//! code answers as the plain modules do.

mod access;
mod equivalence;
mod explanations;
mod extras;
mod generators;
mod profiles;
mod robustness;
