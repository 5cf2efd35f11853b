//! What things promise, in points. These were tuned on the standard board with English tiles.

pub struct Weights {
    /// A tile not yet laid: each point of its value, a blank, and a letter that ends plurals.
    pub tile_point: f32,
    pub blank: f32,
    pub plural: f32,
    /// With fewer tiles left than these, tiles and squares promise less in proportion.
    pub tile_horizon: f32,
    pub board_horizon: f32,
    /// A free square by its premium: double, triple.
    pub letter_premiums: [f32; 2],
    pub word_premiums: [f32; 2],
    /// A hand that is sure to make a bingo, and the share added of what the hands after it promise.
    pub bingo: f32,
    pub next_bingo: f32,
    /// A hand that makes eight-letter words with this many letters has an even chance of a bingo.
    pub even_eights: f32,
    /// Each point of a bingo's tiles beyond the usual.
    pub bingo_point: f32,
    /// Taken off for the square of the vowels too many or too few, and for each repeated tile.
    pub imbalance: f32,
    pub repeat: f32,
    /// A stretch between two triple-word squares: untouched, with one tile in it, with only a hook
    /// or a little more in it, and with a tile that the next hand makes a bingo through.
    pub untouched: f32,
    pub threaded: f32,
    pub hooked: f32,
    pub ready: f32,
    /// The share of those that a stretch between lesser word premiums gets.
    pub lesser_stretch: f32,
    /// A free triple-word square that one play could reach, for each of its lanes.
    pub near_triple: f32,
    /// An exchange that may still be made.
    pub exchange: f32,
    /// Taken off for each doubling of the lines in a beam with the same hand, or the same squares.
    pub same_hand: f32,
    pub same_shape: f32,
    /// The move generator passes over plays that would need their openings to gain more than this.
    pub hope: f32,
}

pub const WEIGHTS: Weights = Weights {
    tile_point: 3.0,
    blank: 25.0,
    plural: 8.0,
    tile_horizon: 14.0,
    board_horizon: 50.0,
    letter_premiums: [1.0, 3.0],
    word_premiums: [8.0, 25.0],
    bingo: 15.0,
    next_bingo: 0.5,
    even_eights: 2.0,
    bingo_point: 0.0,
    imbalance: 0.9,
    repeat: 1.5,
    untouched: 10.0,
    threaded: 20.0,
    hooked: 0.0,
    ready: 60.0,
    lesser_stretch: 0.25,
    near_triple: 5.0,
    exchange: 20.0,
    same_hand: 3.0,
    same_shape: 5.0,
    hope: 10.0,
};
