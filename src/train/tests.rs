use std::collections::BTreeMap;

use super::*;
use crate::engine::eval::Weights;
use crate::engine::rng::Rng;
use crate::engine::search::Params;
use crate::engine::{Limits, Variant};

#[derive(Clone, Default, PartialEq)]
struct Files(BTreeMap<String, Vec<u8>>);

impl Store for Files {
    type Error = String;

    fn read_or_make(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce(ReportProgress<'_>) -> NewFile,
    ) -> Result<Vec<u8>, String> {
        Ok(self.0.entry(format!("{generation}-{name}")).or_insert_with(|| make(&|_| {}).bytes).clone())
    }

    fn unusable(&self, generation: usize, name: &str, _: Unusable) -> String {
        format!("{generation}-{name}")
    }
}

const TINY: Plan = Plan {
    generations: 1,
    games: 6,
    nodes: 30,
    epochs: 2,
    seed: 1,
    is_from_scratch: false,
    has_fresh_fits: false,
    threads: 2,
};

fn trained(mut files: Files, generations: usize, threads: usize) -> Result<Files, String> {
    run(&Plan { generations, threads, ..TINY }, &mut files).map(|_| files)
}

#[test]
fn a_run_from_scratch_learns_to_beat_the_random_weights_that_it_began_with() {
    let mut files = Files::default();
    run(&Plan { games: 32 * 150, is_from_scratch: true, has_fresh_fits: true, ..TINY }, &mut files).unwrap();
    assert_eq!(games_file::read(&files.0["1-games.bin"]).unwrap().len(), 150);
    let variant = |name: &str| {
        let weights = Weights::from_bytes(&files.0[name]).unwrap().into();
        Variant { weights, ..Variant::default() }
    };
    let (learnt, random, shipped) = (variant("1-network.bin"), variant("0-best.bin"), Variant::default());
    assert!(half_points_of_30_pairs([&learnt, &random]) >= 78);
    assert!(half_points_of_30_pairs([&learnt, &shipped]) <= 42);
}

/// The first variant's, of 120.
fn half_points_of_30_pairs(variants: [&Variant; 2]) -> usize {
    (0..30)
        .map(|seed| duel::play_pair(variants, game::rules(0), Limits::nodes(1000), &mut Rng::new(seed)))
        .sum()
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

/// It sees its first move and no other.
fn crippled() -> Variant {
    let params = Params { move_count: 4, move_count_per_ply: 0, root_breadth: 0, ..Params::default() };
    Variant { params, ..Variant::default() }
}

#[test]
fn a_duel_goes_to_the_stronger_variant_from_either_seat() {
    let (strong, weak) = (Variant::default(), crippled());
    assert!(half_points_of_30_pairs([&strong, &weak]) >= 78);
    assert!(half_points_of_30_pairs([&weak, &strong]) <= 42);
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
