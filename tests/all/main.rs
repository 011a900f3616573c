//! The integration tests, as one program so that they link once.

mod analysis;
mod beginner;
mod club;
mod coach;
mod consoles;
mod deliberate_changes;
mod engine;
mod exercise;
mod faults;
mod folders;
mod formats;
mod gomocup;
mod imports;
mod json_events;
mod keeping_work;
mod languages;
mod lessons;
mod lookup;
mod menu;
mod opponent;
#[cfg(unix)]
mod picture;
mod practice;
mod proofs;
// The scripts cover Windows; its pseudo-terminal redraws the screen in its own way.
#[cfg(unix)]
mod pty;
mod puzzles;
mod records;
mod referee;
mod released;
mod reviews;
mod saving;
#[cfg(unix)]
mod screens;
mod scripts;
mod series;
mod settings;
mod study;
mod support;
#[cfg(all(unix, feature = "train"))]
mod teachers;
#[cfg(unix)]
mod terminal;
mod tournament;
#[cfg(feature = "train")]
mod training;
mod trees;
mod typing;
mod yixin;
