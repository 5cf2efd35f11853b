//! The parts of a session that a command may read, but not change.

use super::clock::Clock;
use super::library::Library;
use super::list_choice::Chosen;
use crate::storage::{Home, Settings};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub library: &'a Library,
    /// In the order that they were chosen.
    pub chosen_lists: &'a [Chosen],
    pub home: &'a Home,
    pub clock: &'a Clock,
    /// Only the shell autosaves, keeps replaced games and counts finished ones; a script does not.
    pub interactive: bool,
}
