use std::collections::BTreeMap;

use super::*;

#[derive(Clone, Default, PartialEq)]
struct Files(BTreeMap<String, Vec<u8>>);

impl Store for Files {
    type Error = String;

    fn keep(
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
    run(&Plan { generations, games: 200, nodes: 100, seed: 1, threads }, &mut files).map(|()| files)
}

#[test]
fn a_seed_gives_the_same_files_on_any_threads_even_if_the_run_is_broken_off() {
    let whole = trained(Files::default(), 2, 1).unwrap();
    assert_eq!(whole.0.len(), 6);
    assert!(trained(trained(Files::default(), 1, 2).unwrap(), 2, 3).unwrap() == whole);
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
