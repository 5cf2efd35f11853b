//! Tests of the built program and the library, from outside. They share one binary, which keeps
//! linking quick.

mod advice;
mod coach;
mod commands;
mod decency;
mod guesses;
mod kinds;
mod languages;
mod layout;
mod program;
mod properties;
mod records;
mod releases;
mod scratch;
#[cfg(unix)]
mod terminal;
mod transcript;
mod transcripts;
