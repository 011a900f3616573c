//! The checker against a plain one, which plays out every defence and takes no short cut.

use super::*;
use crate::engine::rng::Rng;
use crate::rules::{Rule, Rules, Size};
use crate::solve::test_positions::{proof_of, won_positions};

/// The winner is to move. Returns the most moves that it needs, or `None` if some defence holds.
fn play_out(game: &mut Game, attack: Option<&Attack>) -> Option<u32> {
    let winner = game.to_move();
    let wins = |game: &mut Game, point| {
        let has_won = game
            .play(Action::Place(point))
            .is_ok_and(|_| game.outcome().is_some_and(|end| end.winner().is_some()));
        game.undo();
        has_won
    };
    if Vec::from_iter(game.legal_points()).into_iter().any(|point| wins(game, point)) {
        return Some(1);
    }
    let attack = attack?;
    game.play(Action::Place(attack.point)).ok()?;
    let mut defences = Vec::from_iter(game.legal_points().map(Action::Place));
    defences.extend(game.check(Action::Pass).ok().map(|()| Action::Pass));
    let mut longest = game.outcome().is_none().then_some(0);
    for defence in defences {
        let Some(so_far) = longest else { break };
        let listed = defence.point().and_then(|point| attack.replies.answer_to(point));
        let has_listed_image = |point| {
            game.own_symmetries()
                .iter()
                .any(|symmetry| attack.replies.answer_to(symmetry.apply(point)).is_some())
        };
        if listed.is_none() && defence.point().is_some_and(has_listed_image) {
            continue;
        }
        game.play(defence).unwrap();
        let answer = listed.or(attack.replies.threat.as_ref());
        let moves =
            if game.outcome().is_some() { None } else { play_out(game, answer.map(|answer| &**answer)) };
        longest = moves.map(|moves| moves.max(so_far));
        game.undo();
    }
    game.undo();
    assert_eq!(game.to_move(), winner);
    longest.map(|moves| moves + 1)
}

/// The position with one more stone of the defender's, or one fewer of either side's.
fn altered(game: &Game, rng: &mut Rng) -> Option<Game> {
    let mut stones = Vec::from_iter(game.board().stones());
    if rng.below(4) == 0 {
        stones.swap_remove(rng.below(stones.len()));
    } else {
        let points = Vec::from_iter(game.legal_points());
        stones.push((points[rng.below(points.len())], game.to_move().opponent()));
    }
    Game::with_setup(game.rules(), &stones, game.to_move()).ok().filter(|game| game.outcome().is_none())
}

#[test]
fn it_passes_a_proof_only_if_it_wins_against_every_defence() {
    let mut rng = Rng::new(3);
    let (mut passed, mut refused) = (0, 0);
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact] {
        let rules = Rules::new(Size::square(8), 5).unwrap().with_rule(rule).unwrap();
        for game in won_positions(rules, 3..=4, 4) {
            let strategy = proof_of(&game);
            let Strategy::WinnerMoves(attack) = &strategy else { panic!("the side to move wins") };
            let checked = check(&game, &strategy).unwrap();
            assert!(play_out(&mut game.clone(), Some(attack)).is_some_and(|moves| moves <= checked.moves));

            for mut other in (0..12).filter_map(|_| altered(&game, &mut rng)) {
                match (check(&other, &strategy), play_out(&mut other, Some(attack))) {
                    (Ok(checked), Some(moves)) => {
                        assert!(moves <= checked.moves, "{other:?}");
                        passed += 1;
                    }
                    (Ok(_), None) => panic!("a false proof has passed in {other:?}"),
                    (Err(_), _) => refused += 1,
                }
            }
        }
    }
    assert!(passed > 40 && refused > 40, "{passed} passed, and {refused} were refused");
}

#[test]
fn a_win_through_a_forbidden_point_passes_only_while_no_further_stone_spoils_it() {
    let rules = Rules::new(Size::square(9), 5).unwrap().with_rule(Rule::Renju).unwrap();
    // Black has a double three at 5 5, and White builds a four that must be blocked there.
    let black = [(3, 5), (4, 5), (6, 4), (7, 3)].map(|(x, y)| (Point::new(x, y), Side::First));
    let white = [(5, 7), (5, 8), (1, 5), (9, 1)].map(|(x, y)| (Point::new(x, y), Side::Second));
    let stones = [black, white].concat();
    let game = Game::with_setup(rules, &stones, Side::Second).unwrap();
    let strategy = proof_of(&game);
    let Strategy::WinnerMoves(attack) = &strategy else { panic!("White wins") };
    let mut verdicts = Vec::new();
    for point in game.legal_points() {
        let stones = [&stones[..], &[(point, Side::First)]].concat();
        let mut other = Game::with_setup(rules, &stones, Side::Second).unwrap();
        let has_passed = check(&other, &strategy).is_ok();
        assert!(!has_passed || play_out(&mut other, Some(attack)).is_some(), "{point:?}");
        verdicts.push(has_passed);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}
