use rustc_hash::FxHashMap;

use super::*;
use crate::engine::rng::Rng;
use crate::record::{Node, NodeId, Record};
use crate::rules::{Action, Board, Game, Rule, Rules, Size};
use crate::solve::test_positions::{proof_of, won_positions};
use crate::solve::{Conclusion, GapKind, Job, Strategy};

fn tree_of(game: &Game, strategy: &Strategy) -> (ProofTree, Summary) {
    ProofTree::of_proof(game, strategy, &|_| String::new()).unwrap_or_else(|_| panic!("no tree for {game:?}"))
}

fn examples() -> Vec<(Game, ProofTree)> {
    let mut examples = Vec::new();
    for rule in [Rule::Freestyle, Rule::Renju] {
        let rules = Rules::new(Size::square(10), 5).unwrap().with_rule(rule).unwrap();
        for game in won_positions(rules, 4..=6, 3) {
            let (tree, _) = tree_of(&game, &proof_of(&game));
            examples.push((game, tree));
        }
    }
    examples
}

/// A copy of a record without one node and all after it.
fn without(record: &Record, left_out: NodeId) -> Record {
    let mut copy = record.clone();
    copy.put_first(left_out);
    copy.cut_first_child(record.parent(left_out).unwrap());
    copy
}

fn game_at(game: &Game, tree: &ProofTree, node: NodeId) -> Game {
    let path = Vec::from_iter(tree.record.ancestry(node).take_while(|&id| id != tree.start));
    let mut game = game.clone();
    for &id in path.iter().rev() {
        game.play(tree.record[id].action.unwrap()).unwrap();
    }
    game
}

#[test]
fn the_main_line_is_as_long_as_the_claim() {
    for (game, tree) in examples() {
        let summary = check_record(&tree.record, tree.start, &game).unwrap();
        assert_eq!(summary.moves as usize, tree.record.line(tree.start).count() / 2);
        assert_eq!(summary.positions, tree.record.descendants(tree.start).count() - 1);
    }
}

#[test]
fn a_proof_with_any_leaf_cut_short_is_refused() {
    for (game, tree) in examples() {
        let record = &tree.record;
        for leaf in record.descendants(tree.start).filter(|&id| record.children(id).next().is_none()).take(30)
        {
            let gap = check_record(&without(record, leaf), tree.start, &game).unwrap_err();
            assert_eq!(gap.kind, GapKind::NotWon);
            assert_eq!(gap.line.last().copied(), record[record.parent(leaf).unwrap()].action);
        }
    }
}

#[test]
fn a_proof_with_a_defence_removed_is_refused() {
    let mut removed = 0;
    for (game, tree) in examples() {
        let record = &tree.record;
        let first_move = record.children(tree.start).next().unwrap();
        for defence in record.children(first_move) {
            let gap = check_record(&without(record, defence), tree.start, &game).unwrap_err();
            assert!(matches!(gap.kind, GapKind::Unanswered | GapKind::NotWon), "{gap:?}");
            removed += 1;
        }
    }
    assert!(removed > 12);
}

#[test]
fn a_proof_with_a_move_changed_is_refused() {
    for (game, tree) in examples() {
        let is_winners = |&id: &NodeId| tree.record[id].side == Some(game.to_move());
        for node in tree.record.line(tree.start).skip(1).filter(is_winners) {
            let mut record = tree.record.clone();
            // No line of these proofs runs into a corner.
            let corners = [(1, 1), (1, 10), (10, 1), (10, 10)].map(|(x, y)| Point::new(x, y));
            let board = game_at(&game, &tree, node).board().clone();
            let Some(other) = corners.into_iter().find(|&corner| board.is_free(corner)) else { continue };
            record[node].action = Some(Action::Place(other));
            assert!(check_record(&record, tree.start, &game).is_err());
        }
    }
}

#[test]
fn stones_that_are_set_up_within_a_proof_are_refused() {
    let (game, mut tree) = examples().remove(0);
    let mut node = Node::default();
    node.notes_mut().setup.push((Point::new(1, 1), Some(game.to_move())));
    tree.record.interpose(tree.start, node);
    assert!(check_record(&tree.record, tree.start, &game).is_err());
}

#[test]
fn an_unfinished_proof_is_read_back_and_finished() {
    for (game, tree) in examples() {
        let record = &tree.record;
        let mut cut = without(record, record.line(tree.start).nth(3).unwrap());
        cut.header.result = None;
        cut[record.line(tree.start).nth(1).unwrap()].marks.marked = true;
        let (winner, strategy) = read_unfinished(&cut, tree.start, &game).unwrap();
        assert_eq!(winner, game.to_move());
        let written = ProofTree::of_unfinished(&game, &strategy, &|_| String::new()).ok().unwrap();
        assert!(check_record(&written.record, written.start, &game).is_err());

        let mut job = Job::new(&game, 1, Some(crate::solve::Unfinished { winner, strategy }));
        let Conclusion::Solved(strategy) = job.run(&mut |_| true) else { panic!("not finished") };
        assert_eq!(tree_of(&game, &strategy).1.winner, winner);
    }
}

/// The winner with best play, by trying every move.
fn exhaustive(game: &mut Game, known: &mut FxHashMap<Board, Option<Side>>) -> Option<Side> {
    if let Some(outcome) = game.outcome() {
        return outcome.winner();
    }
    if let Some(&winner) = known.get(game.board()) {
        return winner;
    }
    let side = game.to_move();
    let mut best = Some(side.opponent());
    for point in Vec::from_iter(game.legal_points()) {
        game.play(Action::Place(point)).unwrap();
        let winner = exhaustive(game, known);
        game.undo();
        if winner != Some(side.opponent()) {
            best = winner;
        }
        if best == Some(side) {
            break;
        }
    }
    known.insert(game.board().clone(), best);
    best
}

#[test]
fn solving_agrees_with_exhaustive_search_on_small_boards() {
    let mut rng = Rng::new(5);
    let mut results = [0; 3];
    for (width, height, win, rule, stones) in [
        (4, 3, 3, Rule::Freestyle, 1),
        (4, 4, 3, Rule::Standard, 5),
        (5, 4, 4, Rule::Freestyle, 9),
        (5, 3, 3, Rule::Caro, 4),
    ] {
        let rules = Rules::new(Size::new(width, height).unwrap(), win).unwrap().with_rule(rule).unwrap();
        let mut known = FxHashMap::default();
        for _ in 0..12 {
            let mut game = Game::new(rules);
            for _ in 0..stones + rng.below(2) {
                let points = Vec::from_iter(game.legal_points());
                if let Some(&point) = points.get(rng.below(points.len().max(1))) {
                    game.play(Action::Place(point)).unwrap();
                }
            }
            if game.outcome().is_some() {
                continue;
            }
            let solved = match Job::new(&game, 2, None).run(&mut |_| true) {
                Conclusion::Solved(strategy) => Some(tree_of(&game, &strategy).1.winner),
                Conclusion::Draw => None,
                _ => panic!("no result for {game:?}"),
            };
            assert_eq!(solved, exhaustive(&mut game, &mut known), "{game:?}");
            results[solved.map_or(2, |winner| usize::from(winner == game.to_move()))] += 1;
        }
    }
    assert!(results.iter().all(|&count| count > 0), "{results:?}");
}
