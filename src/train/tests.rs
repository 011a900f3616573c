use std::collections::BTreeMap;

use super::*;
use crate::engine::rng::Rng;
use crate::engine::search::Params;
use crate::engine::{Limits, Variant};

#[derive(Clone, Default, PartialEq)]
struct Files(BTreeMap<String, Vec<u8>>);

impl Store for Files {
    type Error = String;

    fn cache(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce() -> (Vec<u8>, String),
    ) -> Result<Vec<u8>, String> {
        Ok(self.0.entry(format!("{generation}-{name}")).or_insert_with(|| make().0).clone())
    }

    fn damaged(&self, generation: usize, name: &str) -> String {
        format!("{generation}-{name}")
    }
}

fn trained(mut files: Files, generations: usize, threads: usize) -> Result<Files, String> {
    run(&Plan { generations, games: 6, nodes: 30, seed: 1, threads }, &mut files).map(|()| files)
}

#[test]
fn a_seed_gives_the_same_files_on_any_threads_even_if_the_run_is_broken_off() {
    let whole = trained(Files::default(), 2, 1).unwrap();
    assert_eq!(whole.0.len(), 8);
    assert!(whole.0["1-network.bin"] != whole.0["0-best.bin"]);
    let mut resumed = trained(trained(Files::default(), 1, 2).unwrap(), 2, 3).unwrap();
    // Only a run's last generation has them.
    assert!(resumed.0.remove("1-patterns.bin").is_some());
    assert!(resumed == whole);
}

#[test]
fn a_damaged_file_is_named() {
    let whole = trained(Files::default(), 1, 1).unwrap();
    for (name, bytes) in &whole.0 {
        for length in [0, bytes.len() - 6, bytes.len() - 1] {
            let mut files = whole.clone();
            files.0.insert(name.clone(), bytes[..length].into());
            assert_eq!(trained(files, 1, 1).err().as_ref(), Some(name));
        }
    }
}

#[test]
fn a_game_stays_held_out_as_older_generations_are_dropped() {
    let games = Vec::from_iter(0..100);
    let (fitted, held_out) = generations::hold_out(&games, 50);
    assert_eq!((fitted.len(), &held_out[..]), (96, &[&0, &41, &50, &91][..]));
    assert_eq!(generations::hold_out(&games[50..], 50).1, held_out[2..]);
}

/// It sees its first move and no other.
fn crippled() -> Variant {
    let params = Params { move_count: 4, move_count_per_ply: 0, root_breadth: 0, ..Params::default() };
    Variant { params, ..Variant::default() }
}

#[test]
fn a_duel_goes_to_the_stronger_variant_from_either_seat() {
    let (strong, weak) = (Variant::default(), crippled());
    let half_points = |variants| -> usize {
        (0..30)
            .map(|seed| duel::play_pair(variants, game::rules(0), Limits::nodes(1000), &mut Rng::new(seed)))
            .sum()
    };
    assert!(half_points([&strong, &weak]) >= 78);
    assert!(half_points([&weak, &strong]) <= 42);
}

#[test]
fn tuning_moves_a_ruinous_number_the_right_way_on_any_threads() {
    let tuned = |threads| {
        let mut last = None;
        let tuning = Tuning { start: crippled(), pairs: 64, limits: Limits::nodes(500), seed: 1, threads };
        tuning
            .run(|_, params| {
                last = Some(params);
                Ok::<_, ()>(())
            })
            .unwrap();
        last.unwrap()
    };
    let params = tuned(1);
    assert!(params.move_count + params.move_count_per_ply > 4, "{params:?}");
    assert_eq!(tuned(3), params);
}
