//! Tests of the real binary, a module for each behaviour.

mod adapters;
mod cache;
mod cases;
mod check;
mod checkouts;
mod crawl;
mod crawlers;
mod diagnose;
mod doctor;
mod formats;
mod fuzz;
mod gate;
mod google;
mod layers;
mod manual;
mod misbehaving;
mod mock;
mod parsers;
mod report;
mod run;
mod support;
mod survey;
