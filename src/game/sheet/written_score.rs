//! Finding a play from what a score sheet gives: its word and its score.

use crate::game::{Draft, Play};
use crate::tiles::{Face, Points, Tile};
use crate::words::Dawg;

impl Draft<'_> {
    /// The plays in those `places` that score `written`, in groups from the likeliest on. A play
    /// is less likely if it makes a cross-word that `list` lacks, and then for each blank that
    /// has to lie otherwise than typed; sheets seldom mark them.
    pub fn plays_scoring(
        &self,
        places: &[Play],
        written: Points,
        list: Option<&Dawg>,
    ) -> Vec<Vec<Play>> {
        let rank = |(changes, play): (usize, Play)| {
            let scored = self.score(&play).ok().filter(|scored| scored.total == written)?;
            let has_phony = list.is_some_and(|it| scored.phony_cross_words(it).next().is_some());
            Some(((has_phony, changes), play))
        };
        let mut ranked: Vec<_> = places.iter().flat_map(blank_placings).filter_map(rank).collect();
        tiny_sort::stable::sort(&mut ranked);
        let groups = ranked.chunk_by(|one, other| one.0 == other.0);
        groups.map(|group| group.iter().map(|&(_, play)| play).collect()).collect()
    }
}

/// The play with up to two of its tiles changed between real and blank, and how many were. No
/// blank is lost, though one may move.
fn blank_placings(typed: &Play) -> Vec<(usize, Play)> {
    let changed = |mut play: Play, (place, face): (usize, Face)| {
        play.put(place, Face::new(face.letter(), !face.is_blank()));
        play
    };
    let mut placings = vec![(0, *typed)];
    for (index, first) in typed.laid().enumerate() {
        let once = changed(*typed, first);
        placings.push((1, once));
        placings.extend(typed.laid().skip(index + 1).map(|second| (2, changed(once, second))));
    }
    let blanks = |play: &Play| play.spent().count(Tile::BLANK);
    placings.retain(|(_, play)| blanks(play) >= blanks(typed));
    placings
}
