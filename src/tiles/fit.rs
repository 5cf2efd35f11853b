//! Guessing which built-in tile set a file was made for.

use super::{TILE_CODES, TileSet};

/// Fewer letters than this say little about a language.
const FEWEST_LETTERS: u64 = 2000;
/// How much likelier each letter must be under the other set, as a natural logarithm.
const MARGIN: f64 = 0.03;
/// A letter that a set has no tile for counts as this part of one.
const MISSING: f64 = 0.1;

impl TileSet {
    /// The built-in set whose counts match these letter frequencies, by row, clearly better than
    /// ours do. The measure is cross-entropy.
    pub fn better_for_frequencies(&self, by_row: &[u64; TILE_CODES]) -> Option<TileSet> {
        let letters: u64 = by_row.iter().sum();
        let surprise = |set: &TileSet| {
            let share = |row: usize| match set.kinds().get(row) {
                Some(kind) => (kind.count as f64).max(MISSING) / set.size() as f64,
                None => f64::MIN_POSITIVE,
            };
            let each = (1..TILE_CODES).map(|row| by_row[row] as f64 * -share(row).ln());
            each.sum::<f64>() / letters as f64
        };
        (letters >= FEWEST_LETTERS).then(|| self.better_by(surprise, MARGIN))?
    }

    /// Likewise for a table of all leaves of up to `longest` tiles, in which each row's tile is
    /// repeated as often as its set allows.
    pub fn better_for_repeats(&self, by_row: &[usize], longest: usize) -> Option<TileSet> {
        let mismatches = |set: &TileSet| {
            let allowed = |row: usize| set.kinds().get(row).map_or(0, |kind| kind.count);
            let rows = by_row.iter().enumerate();
            rows.filter(|&(row, &most)| most != allowed(row).min(longest)).count() as f64
        };
        self.better_by(mismatches, 0.0).filter(|set| mismatches(set) <= 2.0)
    }

    /// The built-in set that has just these letters in any order, if ours lacks one of them.
    pub fn better_for_alphabet(&self, labels: &[String]) -> Option<TileSet> {
        let has_all = |set: &TileSet| labels.iter().all(|label| set.alphabet().contains(label));
        let is_just = |set: &TileSet| set.kinds().len() == labels.len() + 1 && has_all(set);
        if has_all(self) { None } else { TileSet::languages().find(is_just) }
    }

    fn better_by(&self, cost: impl Fn(&TileSet) -> f64, margin: f64) -> Option<TileSet> {
        let best = TileSet::languages().min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        (cost(&best) + margin < cost(self) && !self.is_language_of(&best)).then_some(best)
    }
}
