use super::{Bot, Effort};
use crate::engine::movegen::MoveGenerator;
use crate::engine::odds::Odds;
use crate::engine::tests::{after_turns, with_hidden_tiles_shuffled};
use crate::engine::{Engine, SearchControl, selfplay};
use crate::game::{Draft, Keyword, Layout, Level, Move, RuleSet, Rules, State, View};
use crate::tiles::{Seed, TileSet};

impl Bot {
    /// With the built-in words, and the least effort that still simulates.
    pub fn for_tests(level: Level, rules: &Rules) -> Bot {
        let effort = Effort { odds: Odds::built_in().into(), samples: 4, time: None };
        Bot { level, engine: Engine::built_in(rules), effort }
    }

    fn reply(&self, state: &State) -> Move {
        let view = View::of_mover(&self.engine.rules, state);

        self.engine
            .with_position(&view, |position| {
                self.choose(position, &mut MoveGenerator::default(), SearchControl::none())
            })
            .action
    }
}

fn levels() -> impl Iterator<Item = Level> + Clone {
    Level::WORDS.iter().map(|&(_, level)| level)
}

#[test]
fn shuffling_the_hidden_tiles_changes_no_choice() {
    let rules = Rules::standard();
    for state in [0, 7, 16].map(|turns| after_turns(&rules, 2, turns)) {
        let shuffled = with_hidden_tiles_shuffled(&rules, &state);
        for bot in levels().map(|level| Bot::for_tests(level, &rules)) {
            assert_eq!(bot.reply(&state), bot.reply(&shuffled), "{:?}", bot.level);
        }
    }
}

#[test]
fn every_level_plays_a_legal_game_at_any_table() {
    for (seats, hand_size, tiles) in
        [(1, 7, "english"), (2, 3, "english"), (4, 11, "english"), (2, 7, "dutch")]
    {
        let tiles = TileSet::named(tiles).unwrap().into();
        let rules = Rules {
            hand_size,
            ..Rules::new(RuleSet::Standard, seats, tiles, Layout::standard().into())
        };
        let any = Bot::for_tests(Level::Expert, &rules);
        let mut draft = Draft::new(&rules, &after_turns(&rules, seats, 0));
        for level in levels().cycle() {
            let action = Bot { level, ..any.clone() }.reply(draft.state());
            if let Move::Play(play) = &action {
                draft.price(play, Some(any.engine.dawg())).unwrap();
            }
            draft.make(&action).unwrap();
            if draft.state().is_over() {
                break;
            }
        }
    }
}

#[test]
fn each_step_of_the_ladder_beats_the_one_below() {
    let ladder = [Level::Beginner, Level::Casual, Level::Club, Level::Expert];
    for &[lower, upper] in ladder.array_windows() {
        let sides = [upper, lower].map(|level| Bot::for_tests(level, &Rules::standard()));
        let tally = selfplay::play(&sides, 0..16, Seed(1), SearchControl::none());
        assert!(tally.share() > 0.61, "{upper:?} against {lower:?}: {tally:?}");
    }
}

#[test]
fn good_plays_go_unchallenged_and_a_beginner_lets_some_phonies_stand() {
    let rules = Rules::standard();
    let phonies = [rules.tiles.read_word("QZ").unwrap()];
    let states: Vec<State> = (1..13).map(|turns| after_turns(&rules, 2, turns)).collect();
    let challenges = |level, phonies: &[_]| {
        let bot = Bot::for_tests(level, &rules);
        let views = states.iter().map(|state| View::of_mover(&rules, state));
        views
            .filter(|view| {
                bot.engine.with_position(view, |position| bot.challenges(phonies, position))
            })
            .count()
    };
    assert!(levels().all(|level| challenges(level, &[]) == 0));
    assert_eq!(challenges(Level::Expert, &phonies), states.len());
    assert!((1..states.len()).contains(&challenges(Level::Beginner, &phonies)));
}
