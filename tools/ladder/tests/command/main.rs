//! The `ladder` command, run as a user runs it.

mod bench;
mod desk;
mod inputs;
mod judging;
mod languages;
#[cfg(unix)]
mod leftovers;
mod programs;
mod stress;
mod verdicts;

// These are compiled on their own. Naming them here gets them formatted and linted.
#[allow(dead_code)]
mod fixture;
#[allow(dead_code)]
#[path = "../../../../src/judging/mine.rs"]
mod mine;
