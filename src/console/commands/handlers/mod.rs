//! What the commands do, grouped by topic. A handler changes the state and gives events; it chooses no words.

pub(in crate::console) mod clock;
pub(in crate::console) mod coach;
pub(in crate::console) mod computer;
pub(in crate::console) mod draw;
pub(in crate::console) mod kept;
pub(in crate::console) mod lesson;
pub(in crate::console) mod load;
pub(in crate::console) mod moves;
pub(in crate::console) mod new_game;
pub(in crate::console) mod openings;
pub(in crate::console) mod progress;
pub(in crate::console) mod puzzle;
pub(in crate::console) mod puzzle_source;
pub(in crate::console) mod review;
pub(in crate::console) mod save;
pub(in crate::console) mod settings;
pub(in crate::console) mod show;
pub(in crate::console) mod study;
pub(in crate::console) mod turns;
pub(in crate::console) mod undo;
