//! From a game to the stored structs. The rules' own limits keep every number within its field.

use super::{Summary, v1, v2, v3};
use crate::formats::envelope;
use crate::game::{
    Clocks, Direction, Event, Game, GameKind, History, Keyword, LexiconId, Move, Play, Rack, Rules,
    Seat, SetBy, Setup, StepId,
};
use crate::tiles::{Face, Tile};
use jiff::Timestamp;
use jiff::civil::Date;
use std::time::Duration;

pub fn save(game: &Game, saved_at: Timestamp) -> v3::Save<'static> {
    v3::Save {
        summary: summary(game, saved_at),
        header: header(game),
        steps: steps(&game.history, 0),
        cursor: game.history.cursor().0 as u32,
        marks: marks(&game.history),
    }
}

pub fn summary(game: &Game, saved_at: Timestamp) -> v1::Summary {
    let summary = Summary::of(game, saved_at);
    let scores = summary.scores.iter().map(|score| score.0);
    v1::Summary {
        id: summary.id.0,
        saved_at: summary.saved_at.as_microsecond(),
        players: summary.players.iter().cloned().zip(scores).collect(),
        turn: summary.turn as u32,
        over: summary.over,
        rules: word(summary.rules),
        daily: summary.daily.map(date),
    }
}

pub fn header(game: &Game) -> v3::Header {
    let basic = v2::Header {
        id: game.id.0,
        kind: kind(&game.kind),
        rules: rules(&game.rules),
        setup: setup(game.setup()),
        players: game
            .players
            .iter()
            .map(|one| (one.name.clone(), one.bot.map(|level| level.to_string())))
            .collect(),
        bot_phonies: game.bot_phonies,
        clocks: game.clocks.as_ref().map(clocks),
        word_list: match &game.word_list {
            LexiconId::BuiltIn => v2::WordList::Wordnik,
            LexiconId::Family => v2::WordList::Family,
            LexiconId::Unchecked => v2::WordList::Unchecked,
            LexiconId::Installed(name) => v2::WordList::Installed(name.clone()),
            LexiconId::File(path) => v2::WordList::File(path.to_string_lossy().into_owned()),
        },
        missing_lexicon: game.missing_lexicon.clone(),
        house_words: game.house_words.clone().into_iter().collect(),
        title: game.title.clone(),
        helped: game.helped,
        revealed: game.revealed,
    };
    v3::Header {
        basic,
        breaks_ties: game.rules.breaks_ties,
        pass_limit: game.rules.pass_limit.map(|limit| limit as u16),
        lexicon_guessed: game.lexicon_guessed,
        without_hints: (0..)
            .zip(&game.players)
            .filter(|(_, it)| !it.has_hints)
            .map(|(seat, _)| seat)
            .collect(),
    }
}

/// The steps from number `first` on.
pub fn steps(history: &History, first: usize) -> Vec<v2::Step<'static>> {
    let steps = history.steps().iter().enumerate().skip(first);
    steps
        .map(|(index, step)| v2::Step {
            parent: step.parent.map(|parent| parent.0 as u32),
            preferred: history.is_preferred(StepId(index)),
            events: envelope::encode(&step.events.iter().map(event).collect::<Vec<_>>()).into(),
            notes: step.notes.clone(),
        })
        .collect()
}

pub fn marks(history: &History) -> v2::Marks {
    history.marks().iter().map(|(name, id)| (name.clone(), id.0 as u32)).collect()
}

fn clocks(clocks: &Clocks) -> v2::Clocks {
    let milliseconds = |time: &Duration| time.as_millis() as u64;
    v2::Clocks {
        initial: milliseconds(&clocks.control.initial),
        increment: milliseconds(&clocks.control.increment),
        used: clocks.used.iter().map(milliseconds).collect(),
    }
}

fn rules(rules: &Rules) -> v1::Rules {
    let (kinds, start) = (rules.tiles.kinds().iter(), rules.layout.start());
    let kinds = kinds.map(|kind| (kind.label.clone(), kind.count as u16, kind.value.0, kind.vowel));
    v1::Rules {
        set: word(rules.set),
        tiles_name: rules.tiles.name().to_owned(),
        tiles: kinds.collect(),
        layout_name: rules.layout.name().to_owned(),
        layout: rules.layout.signs(),
        start: (start.row() as u8, start.column() as u8),
        hand_size: rules.hand_size as u16,
        opening: word(rules.opening),
        ending: word(rules.ending),
        challenge: word(rules.challenge),
        bingo: rules.bingo.0,
        exchange_minimum: rules.exchange_minimum as u16,
        scoreless_limit: rules.scoreless_limit as u16,
    }
}

fn kind(kind: &GameKind) -> v2::GameKind {
    match kind {
        GameKind::Dealt | GameKind::Duplicate => v2::GameKind::Dealt,
        &GameKind::Daily { date: day, short } => v2::GameKind::Daily { date: date(day), short },
        GameKind::Puzzle(puzzle) => v2::GameKind::Puzzle {
            kind: word(puzzle.kind),
            seed: puzzle.seed.map(|seed| seed.0),
            answer: match &puzzle.answer {
                Move::Play(answer) => v1::Move::Play(play(answer)),
                Move::Exchange(given) => v1::Move::Exchange(codes(given.tiles())),
                Move::Pass => v1::Move::Pass,
            },
        },
        GameKind::Lesson => v2::GameKind::Lesson,
        GameKind::Position => v2::GameKind::Position,
        GameKind::Record => v2::GameKind::Record,
        GameKind::Sheet => v2::GameKind::Sheet,
    }
}

fn setup(setup: &Setup) -> v1::Setup {
    let (fixed, shuffles) = setup.bag.progress();
    let board = setup.board.tiles();
    v1::Setup {
        board: board.map(|(at, laid)| (at.row() as u8, at.column() as u8, face(laid))).collect(),
        scores: setup.scores.iter().map(|score| score.0).collect(),
        to_move: number(&setup.to_move),
        scoreless: setup.scoreless as u16,
        bag: codes(setup.bag.order()),
        seed: setup.bag.seed().0,
        fixed: fixed as u16,
        shuffles: shuffles as u32,
    }
}

fn event(event: &Event) -> v2::Event {
    use v1::Event as Stored;
    v2::Event::Basic(match event {
        Event::Disputed(words) => {
            return v2::Event::Disputed(words.iter().map(|word| codes(word)).collect());
        }
        Event::Play { seat, play: laid, score } => {
            Stored::Play { seat: number(seat), play: play(laid), score: score.0 }
        }
        Event::Duplicate { own, score, top, top_score } => Stored::Duplicate {
            own: own.as_deref().map(play),
            score: score.0,
            top: play(top),
            top_score: top_score.0,
        },
        Event::Exchange { seat, tiles } => {
            Stored::Exchange { seat: number(seat), tiles: rack(tiles) }
        }
        Event::Pass { seat } => Stored::Pass { seat: number(seat) },
        Event::Withdrawn { points } => Stored::Withdrawn { points: points.0 },
        Event::Upheld { challenger } => Stored::Upheld { challenger: number(challenger) },
        Event::ChallengeBonus { seat, points } => {
            Stored::ChallengeBonus { seat: number(seat), points: points.0 }
        }
        Event::TimePenalty { seat, points } => {
            Stored::TimePenalty { seat: number(seat), points: points.0 }
        }
        Event::OutBonus { seat, tiles, points } => {
            Stored::OutBonus { seat: number(seat), tiles: codes(tiles.tiles()), points: points.0 }
        }
        Event::HandPenalty { seat, tiles, points } => Stored::HandPenalty {
            seat: number(seat),
            tiles: codes(tiles.tiles()),
            points: points.0,
        },
        Event::Retotalled { seat, points } => {
            Stored::Retotalled { seat: number(seat), points: points.0 }
        }
        Event::Draw { seat, tiles } => Stored::Draw { seat: number(seat), tiles: rack(tiles) },
        Event::HandSet { seat, rack: held, by } => Stored::HandSet {
            seat: number(seat),
            rack: rack(held),
            by: match by {
                SetBy::Player => v1::SetBy::Player,
                SetBy::Record => v1::SetBy::Record,
                SetBy::Redraw => v1::SetBy::Redraw,
            },
        },
        Event::DrawsFixed(tiles) => Stored::DrawsFixed(codes(tiles)),
        Event::BagShuffled(order) => Stored::BagShuffled(codes(order)),
        Event::Recording(on) => Stored::Recording(*on),
        Event::Ended(finish) => Stored::Ended(word(*finish)),
        Event::Reopened => Stored::Reopened,
    })
}

fn play(play: &Play) -> v1::Play {
    v1::Play {
        down: play.direction() == Direction::Down,
        lane: play.lane() as u8,
        laid: play.laid().map(|(place, laid)| (place as u8, face(laid))).collect(),
    }
}

fn rack(rack: &Rack) -> v1::Rack {
    v1::Rack { known: codes(rack.known.tiles()), unknown: rack.unknown as u16 }
}

fn codes(tiles: &[Tile]) -> Vec<u8> {
    tiles.iter().map(|tile| tile.index() as u8).collect()
}

fn face(face: Face) -> u8 {
    face.letter().index() as u8 | if face.is_blank() { v1::BLANKED } else { 0 }
}

fn number(seat: &Seat) -> u8 {
    seat.0 as u8
}

fn word(keyword: impl Keyword) -> String {
    keyword.word().to_owned()
}

fn date(date: Date) -> v1::Date {
    (date.year(), date.month(), date.day())
}
