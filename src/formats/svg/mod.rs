//! A picture of a position: heading, board, scores and the rack of the player to move.

pub(super) mod shapes;

use super::account::Account;
use super::text::{escaped, shortened};
use crate::game::{Game, StepId};
use crate::tiles::Face;
use shapes::{FAINT_INK, FONT, INK, RIM, SQUARE};

/// In pixels, like every length here. A small board is centred in this much room.
const NARROWEST: usize = 480;
const HEADING: usize = 64;
const SCORE_LINE: usize = 28;
/// Nothing can measure text here, so it is cut to fit this share of its size for each character.
const LETTER_WIDTH_PERCENT: usize = 58;

struct Picture<'a> {
    account: Account<'a>,
    width: usize,
    /// How far down it has been drawn.
    bottom: usize,
    body: String,
}

pub fn write(game: &Game, step: StepId, lexicon: &str) -> String {
    let mut picture = Picture {
        account: Account::new(game, &game.history.path_to(step)),
        width: shapes::extent(&game.rules.layout).max(NARROWEST),
        bottom: 0,
        body: String::new(),
    };
    picture.draw_heading();
    picture.draw_board();
    picture.draw_scores();
    picture.draw_rack();
    picture.draw_word_list(lexicon);
    let Picture { account, width, bottom, body } = picture;
    let (height, title) = (bottom + RIM / 2, escaped(&account.heading()));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" {FONT}>\n\
         <title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

impl Picture<'_> {
    fn draw_heading(&mut self) {
        let account = &self.account;
        let last = account
            .rows
            .iter()
            .rfind(|row| row.entry.is_move())
            .map(|row| format!("last move {} {:+}", account.describe(row), row.entry.points.0));
        let caption = [Some(account.standing()), last].into_iter().flatten().collect::<Vec<_>>();
        let (middle, room) = (self.width / 2, self.width - 2 * RIM);
        let (heading, caption) =
            (fitted(&account.heading(), 21, room), fitted(&caption.join(" · "), 13, room));
        self.body += &format!(
            "<g text-anchor=\"middle\">\n\
             <text x=\"{middle}\" y=\"34\" font-size=\"21\" font-weight=\"bold\" fill=\"{INK}\">{heading}</text>\n\
             <text x=\"{middle}\" y=\"55\" font-size=\"14\" fill=\"{FAINT_INK}\">{caption}</text>\n</g>\n"
        );
        self.bottom = HEADING;
    }

    fn draw_board(&mut self) {
        let (rules, state) = (&self.account.game.rules, self.account.last_state());
        let extent = shapes::extent(&rules.layout);
        self.body += &format!(
            "<g transform=\"translate({} {})\">\n",
            (self.width - extent) / 2,
            self.bottom
        );
        self.body += &shapes::board(&rules.layout);
        for (square, face) in state.board().tiles() {
            let is_new = state.last_play.is_some_and(|play| play.covers(square));
            self.body += &shapes::tile(shapes::corner(square), face, &rules.tiles, is_new);
        }
        self.body += "</g>\n";
        self.bottom += extent - RIM / 2;
    }

    /// Two players to a line.
    fn draw_scores(&mut self) {
        let state = self.account.last_state();
        let seats: Vec<_> = state.seats().collect();
        for pair in seats.chunks(2) {
            self.bottom += SCORE_LINE;
            let room = (self.width - 2 * RIM) / pair.len();
            for (column, &seat) in pair.iter().enumerate() {
                self.body += &format!(
                    "<text x=\"{}\" y=\"{}\" font-size=\"18\" text-anchor=\"middle\" fill=\"{INK}\">\
                     {}\u{a0}\u{a0}<tspan font-weight=\"bold\">{}</tspan></text>\n",
                    RIM + column * room + room / 2,
                    self.bottom - 6,
                    fitted(self.account.game.name(seat), 18, room - 2 * SQUARE),
                    state.score(seat)
                );
            }
        }
    }

    fn draw_word_list(&mut self, name: &str) {
        self.bottom += 18;
        self.body += &format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"11\" text-anchor=\"middle\" fill=\"{FAINT_INK}\">\
             Word list: {}</text>\n",
            self.width / 2,
            self.bottom,
            fitted(name, 11, self.width / 2)
        );
    }

    fn draw_rack(&mut self) {
        let (game, state) = (self.account.game, self.account.last_state());
        let rack = self.account.shown_rack(state, state.to_move);
        if state.is_over() || rack.known.is_empty() {
            return;
        }
        let known = rack.known.in_reading_order().map(Some);
        let tiles: Vec<_> = known.chain(std::iter::repeat_n(None, rack.unknown)).collect();
        self.bottom += 10;
        for line in tiles.chunks((self.width - 2 * RIM) / SQUARE) {
            let left = (self.width - line.len() * SQUARE) / 2;
            for (place, tile) in line.iter().enumerate() {
                let corner = (left + place * SQUARE, self.bottom);
                self.body += &tile.map_or(shapes::unknown_tile(corner), |tile| {
                    shapes::tile(corner, Face::new(tile, false), &game.rules.tiles, false)
                });
            }
            self.bottom += SQUARE;
        }
        self.bottom += 20;
        self.body += &format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"14\" text-anchor=\"middle\" fill=\"{FAINT_INK}\">\
             {} to move, {} in the bag</text>\n",
            self.width / 2,
            self.bottom,
            fitted(game.name(state.to_move), 14, self.width / 2),
            state.bag_count()
        );
    }
}

/// Somebody's text, escaped and cut to fit `room` at that font size.
fn fitted(text: &str, size: usize, room: usize) -> String {
    escaped(&shortened(text, room * 100 / (size * LETTER_WIDTH_PERCENT)))
}
