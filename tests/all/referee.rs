//! The referee against published counts, brute force and a whole-board scan.

use std::collections::HashMap;

use inarow::rules::{Action, Board, Game, Outcome, Point, Rules, Side};
use proptest::prelude::*;

use crate::support::{play_picks, rules, seeded};

fn count_games(game: &mut Game, tally: &mut HashMap<Option<Side>, u32>) {
    if let Some(outcome) = game.outcome() {
        *tally.entry(outcome.winner()).or_default() += 1;
    }
    for point in game.legal_points().collect::<Vec<_>>() {
        game.play(Action::Place(point)).unwrap();
        count_games(game, tally);
        game.undo();
    }
}

#[test]
fn all_tic_tac_toe_games_split_as_published() {
    let mut tally = HashMap::new();
    count_games(&mut Game::new(rules(3, 3, 3)), &mut tally);
    let expected = [(Some(Side::First), 131_184), (Some(Side::Second), 77_904), (None, 46_080)];
    assert_eq!(tally, HashMap::from(expected));
}

/// Plays every continuation without the early draw, beside a twin that has it.
#[derive(Default)]
pub struct DrawCheck {
    winnable: HashMap<Board, bool>,
    /// Positions short of a full board that nobody can win.
    pub dead: usize,
    /// Those of them that the referee did not call.
    pub missed: usize,
}

impl DrawCheck {
    pub fn of(rules: Rules) -> Self {
        let mut check = Self::default();
        check.explore(&mut Game::new(rules), &mut Game::new(rules.with_early_draw(true)));
        check
    }

    fn explore(&mut self, game: &mut Game, twin: &mut Game) -> bool {
        if let Some(&known) = self.winnable.get(game.board()) {
            return known;
        }
        let called = twin.outcome() == Some(&Outcome::Dead);
        let mut winnable = game.outcome().is_some_and(|outcome| outcome.winner().is_some());
        for point in game.legal_points().collect::<Vec<_>>() {
            game.play(Action::Place(point)).unwrap();
            let followed = twin.play(Action::Place(point)).is_ok();
            winnable |= self.explore(game, twin);
            game.undo();
            if followed {
                twin.undo();
            }
        }
        assert!(!(called && winnable), "a false draw: {:?}", game.history());
        if !winnable && game.outcome().is_none() {
            self.dead += 1;
            self.missed += usize::from(!called);
        }
        self.winnable.insert(game.board().clone(), winnable);
        winnable
    }
}

#[test]
fn the_early_draw_is_exact() {
    let tic_tac_toe = DrawCheck::of(rules(3, 3, 3));
    assert_eq!((tic_tac_toe.winnable.len(), tic_tac_toe.dead, tic_tac_toe.missed), (5478, 120, 0));
    for rules in [rules(4, 3, 3), rules(3, 4, 4)] {
        let check = DrawCheck::of(rules);
        assert!(check.dead > 0);
        assert_eq!(check.missed, 0);
    }
}

fn scan_for_winner(board: &Board, win: i32) -> Option<Side> {
    let lines_up = |(start, side): &(Point, Side)| {
        [(1, 0), (0, 1), (1, 1), (-1, 1)].iter().any(|(dx, dy)| {
            (0..win)
                .all(|step| board.get(Point::new(start.x + dx * step, start.y + dy * step)) == Some(*side))
        })
    };
    board.stones().find(lines_up).map(|(_, side)| side)
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (3..=26, 3..=12, 3..=6)
        .prop_map(|(width, height, win): (i32, i32, i32)| rules(width, height, win.min(width.max(height))))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_last_move_finds_what_a_whole_board_scan_finds(rules in any_rules(), picks: [[usize; 32]; 8]) {
        let mut game = Game::new(rules);
        for pick in picks.as_flattened() {
            play_picks(&mut game, &[*pick]);
            prop_assert_eq!(game.outcome().and_then(Outcome::winner), scan_for_winner(game.board(), rules.win()));
        }
    }

    #[test]
    fn undo_and_redo_retrace_every_position(rules in any_rules(), picks: Vec<usize>) {
        let state = |game: &Game| (game.board().clone(), game.to_move(), game.moves(), game.outcome().cloned());
        let mut game = Game::new(rules.with_early_draw(true));
        let mut states = vec![state(&game)];
        for pick in picks {
            play_picks(&mut game, &[pick]);
            states.push(state(&game));
        }
        states.dedup();
        for expected in states.iter().rev() {
            prop_assert_eq!(&state(&game), expected);
            game.undo();
        }
        for expected in &states {
            prop_assert_eq!(&state(&game), expected);
            game.redo();
        }
    }
}
