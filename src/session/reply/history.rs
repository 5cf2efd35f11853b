//! Replies about the tree of tries.

use crate::tiles::Points;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Tree {
    /// How many lines there are.
    pub lines: usize,
    pub branches: Vec<Branch>,
    #[serde(skip)]
    pub all: bool,
}

/// Steps of one line that nothing branches from, up to the last of them.
#[derive(Clone, Debug, Serialize)]
pub struct Branch {
    /// From 1.
    pub line: usize,
    /// How many branchings lie between it and the first line.
    pub depth: usize,
    /// The moves made before its first step, and after its last.
    pub from: usize,
    pub turn: usize,
    pub first: String,
    pub last: Option<String>,
    pub steps: usize,
    pub scores: Vec<Points>,
    pub marks: Vec<String>,
    pub here: bool,
    pub over: bool,
    /// Whether its line begins with it.
    #[serde(skip)]
    pub forks: bool,
}
