//! Replies about saves and files.

use super::Standing;
use crate::tiles::Points;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Loaded {
    pub warnings: Vec<Warning>,
    #[serde(flatten)]
    pub standing: Standing,
}

#[derive(Clone, Debug, Serialize)]
pub struct Warning {
    pub code: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Written {
    pub path: String,
    /// The recent game that an overwritten save became.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept_as: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Saves {
    pub saves: Vec<Save>,
    #[serde(skip)]
    pub all: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Save {
    pub name: String,
    pub recent: bool,
    #[serde(flatten)]
    pub game: Option<SavedGame>,
    /// Why it cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SavedGame {
    /// Local time, as `2026-01-31 18:05`.
    pub date: String,
    pub rules: &'static str,
    pub players: Vec<String>,
    pub turn: usize,
    pub scores: Vec<Points>,
    pub over: bool,
}
