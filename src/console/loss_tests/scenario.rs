//! One random run of steps, by two copies of the program and an editor that share a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use super::folder::Folder;
use super::ledger::Ledger;
use super::outside;
use super::sgf::{self, Token};
use super::supply::{Supply, points_of_position, typed_point};
use super::terminal::{Launch, Terminal};

type Step = fn(&mut Scenario, &mut Player);

/// Each step, with how often it is taken.
const WEIGHTED_STEPS: &[(usize, Step)] = &[
    (10, Scenario::play),
    (6, Scenario::comment),
    (3, Scenario::undo),
    (3, Scenario::step_through),
    (3, Scenario::change_mode),
    (7, Scenario::open_another_game),
    (3, Scenario::restart),
    (5, Scenario::resume),
    (8, Scenario::save),
    (1, Scenario::remove_and_bring_back),
    (1, Scenario::discard_kept_work),
    (2, Scenario::edit_outside),
    (3, Scenario::end_and_start_again),
];

pub struct Scenario {
    seed: u64,
    supply: Supply,
    folder: Folder,
    ledger: Ledger,
    /// For a move that no file has: the file that its game had been saved to when it was played.
    file_of_move: BTreeMap<Token, String>,
    log: Vec<String>,
}

/// A person at one copy of the program.
struct Player {
    name: &'static str,
    terminal: Terminal,
    has_live_save: bool,
    /// The moves that `undo` may remove: typed in this run, and not saved since.
    tried: BTreeSet<Token>,
    /// What has been typed since the game came on the board. A save must hold all of it.
    typed_here: BTreeSet<Token>,
    /// The file that the game on the board was last saved to.
    own_file: Option<String>,
}

impl Scenario {
    pub fn new(seed: u64) -> Self {
        let mut supply = Supply::new(seed);
        let folder = Folder::new();
        let mut ledger = Ledger::default();
        outside::write_collection(&folder, "club.sgf", 3, &mut supply, &mut ledger);
        outside::write_collection(&folder, "mine.sgf", 1 + supply.below(2), &mut supply, &mut ledger);
        ledger.check(&folder);
        Self { seed, supply, folder, ledger, file_of_move: BTreeMap::new(), log: Vec::new() }
    }

    pub fn run(mut self, steps: usize) {
        let choices: Vec<Step> =
            WEIGHTED_STEPS.iter().flat_map(|&(weight, step)| std::iter::repeat_n(step, weight)).collect();
        let mut players = [self.start("Ann"), self.start("Bob")];
        for _ in 0..steps {
            if self.supply.one_in(7) {
                players.reverse();
            }
            let step = self.supply.pick(&choices);
            step(&mut self, &mut players[0]);
            self.ledger.check(&self.folder);
        }
        drop(players);
        self.recover_kept_work();
    }

    /// Kept work counts only if a later run can resume it and save it.
    fn recover_kept_work(&mut self) {
        let mut player = self.launch("Next day", &Launch::default());
        self.type_line(&mut player, "resume list");
        for number in 1..=self.folder.kept_work().len() {
            let save = self.folder.command("save", &format!("recovered{number}.sgf"));
            for line in [&format!("resume {number}"), "study", &save] {
                self.type_line(&mut player, line);
            }
            self.ledger.check(&self.folder);
        }
        assert_eq!(self.ledger.unsaved(), Vec::<&Token>::new(), "this could not be resumed");
    }

    fn start(&mut self, name: &'static str) -> Player {
        loop {
            let load = self.supply.one_in(2).then(|| self.existing_file());
            let save = match self.supply.below(8) {
                0 => load.clone(),
                1 => Some(self.any_file()),
                _ => None,
            };
            let launch = Launch { study: self.supply.one_in(3), load, save, force: false };
            let player = self.launch(name, &launch);
            self.ledger.check(&self.folder);
            if player.terminal.is_running() {
                return player;
            }
        }
    }

    fn launch(&mut self, name: &'static str, launch: &Launch) -> Player {
        self.log.push(format!("{name} starts: {launch:?}"));
        let mut player = Player {
            name,
            terminal: Terminal::start(&self.folder, launch),
            has_live_save: launch.save.is_some(),
            tried: BTreeSet::new(),
            typed_here: BTreeSet::new(),
            own_file: None,
        };
        if let Some(file) = &launch.save {
            self.answer_question(&mut player, file);
        }
        self.ledger.allow_rewriting(&player.terminal.transcript);
        player
    }

    fn type_line(&mut self, player: &mut Player, line: &str) -> String {
        self.log.push(format!("{}> {line}", player.name));
        let text = player.terminal.type_line(line);
        // The lines of a board begin with a space, and are left out.
        self.log.extend(
            text.lines()
                .filter(|line| !line.is_empty() && !line.starts_with(' '))
                .map(|line| format!("    {line}")),
        );
        self.ledger.allow_rewriting(&text);
        text
    }

    fn position(&mut self, player: &mut Player) -> Vec<Token> {
        points_of_position(&player.terminal.type_line("position"))
    }

    /// Answers a question about overwriting a file, if there is one, and returns what follows.
    fn answer_question(&mut self, player: &mut Player, file: &str) -> String {
        let answer = if player.terminal.asks("Keep both versions?") {
            self.supply.pick(&["yes", "yes", "no", "replace"])
        } else if player.terminal.asks("Replace it?") {
            let answer = self.supply.pick(&["add", "add", "add", "no", "yes"]);
            // Nothing may have been touched before the answer.
            self.ledger.check(&self.folder);
            if answer == "yes" {
                self.ledger.give_up(&self.folder.read(file));
            }
            answer
        } else {
            return String::new();
        };
        self.type_line(player, answer)
    }

    fn existing_file(&mut self) -> String {
        let names: Vec<String> =
            self.folder.records().into_keys().filter(|name| name.ends_with(".sgf")).collect();
        // Clashes need two people in one file.
        if self.supply.one_in(2) { "club.sgf".to_owned() } else { self.supply.pick(&names) }
    }

    fn any_file(&mut self) -> String {
        if self.supply.one_in(3) { self.supply.word("new") + ".sgf" } else { self.existing_file() }
    }
}

/// The steps.
impl Scenario {
    fn play(&mut self, player: &mut Player) {
        if player.terminal.asks("Choose") {
            return self.open_another_game(player);
        }
        let point = self.supply.point();
        self.type_line(player, &typed_point(&point));
        assert_eq!(self.position(player).last(), Some(&point), "the move is refused");
        self.ledger.expect_typed(&point);
        if let Some(file) = &player.own_file {
            self.file_of_move.insert(point.clone(), file.clone());
        }
        player.tried.insert(point.clone());
        player.typed_here.insert(point);
    }

    fn comment(&mut self, player: &mut Player) {
        self.enter_study(player);
        let word = self.supply.word("note");
        assert!(self.type_line(player, &format!("comment {word}")).contains("The comment is added."));
        self.ledger.expect_typed(&word);
        player.typed_here.insert(word);
    }

    fn undo(&mut self, player: &mut Player) {
        if let Some(last) = self.position(player).last()
            && player.tried.contains(last)
        {
            self.ledger.give_up_token(last);
        }
        // A copy under a new name is the game as it stands, without what was taken back.
        player.typed_here.clear();
        self.type_line(player, "undo");
    }

    fn step_through(&mut self, player: &mut Player) {
        let line = if player.terminal.is_in_study() {
            self.supply.pick(&["forward", "forward 2", "back", "variation 2", "promote"])
        } else {
            "redo"
        };
        self.type_line(player, line);
    }

    fn change_mode(&mut self, player: &mut Player) {
        // The menu's game is the one that was last played, which need not be the one in study.
        if player.terminal.is_in_study() {
            player.leave_game();
        }
        let line = self.supply.pick(&["study", "menu"]);
        self.type_line(player, line);
    }

    fn open_another_game(&mut self, player: &mut Player) {
        let file = self.existing_file();
        let line = match self.supply.below(7) {
            0 => "play".to_owned(),
            1..4 if player.terminal.is_in_study() => format!("game {}", 1 + self.supply.below(4)),
            1..5 => self.folder.command("load", &file),
            _ => self.folder.command("study", &file),
        };
        player.leave_game();
        self.type_line(player, &line);
    }

    /// Gives up a game that has a move, so that there is something to lose.
    fn restart(&mut self, player: &mut Player) {
        if player.terminal.is_in_study() || player.terminal.asks("Choose") {
            player.leave_game();
            self.type_line(player, "play");
        }
        self.play(player);
        self.ledger.check(&self.folder);
        player.leave_game();
        self.type_line(player, "restart");
    }

    fn resume(&mut self, player: &mut Player) {
        player.leave_game();
        if self.supply.one_in(2) {
            self.type_line(player, "resume");
        } else {
            self.type_line(player, "resume list");
            let number = self.number_of_kept_work();
            self.type_line(player, &format!("resume {number}"));
        }
        // A move that no file has can only be in the game that it was played in.
        if let Some(last) = self.position(player).last()
            && !self.ledger.has_been_in_a_file(last)
            && !player.has_live_save
        {
            player.own_file = self.file_of_move.get(last).cloned();
        }
    }

    fn save(&mut self, player: &mut Player) {
        // A game with no file of its own would be saved to the working folder, so it is given a name.
        let (file, line) = match player.own_file.clone().filter(|_| !self.supply.one_in(4)) {
            Some(file) => (file, "save".to_owned()),
            None => {
                let file = self.any_file();
                let line = self.folder.command("save", &file);
                (file, line)
            }
        };
        let text = self.type_line(player, &line) + &self.answer_question(player, &file);
        if !text.contains("Saved as") && !text.contains("This game is added") {
            return;
        }
        let unwrapped: String = text.split_whitespace().collect();
        assert!(unwrapped.contains(&file), "the game has forgotten {file}");
        let saved = sgf::tokens(&self.folder.read(&file));
        for token in &player.typed_here {
            assert!(saved.contains(token), "{token} is reported as saved, and is not in {file}");
        }
        for token in self.position(player) {
            player.tried.remove(&token);
        }
        self.file_of_move.clear();
        // `--save` may move a game on to another file.
        player.own_file = (!player.has_live_save).then_some(file);
    }

    fn remove_and_bring_back(&mut self, player: &mut Player) {
        self.enter_study(player);
        let line = self.supply.pick(&["delete", "delete comment", "discard"]);
        if self.type_line(player, line).contains("undo takes that back") {
            self.type_line(player, "undo");
        }
    }

    fn discard_kept_work(&mut self, player: &mut Player) {
        let before = self.folder.kept_work();
        player.leave_game();
        self.type_line(player, "resume list");
        let number = self.number_of_kept_work();
        self.type_line(player, &format!("discard {number}"));
        let after = self.folder.kept_work();
        let gone: Vec<&String> = before.keys().filter(|&name| !after.contains_key(name)).collect();
        assert!(gone.len() <= 1, "more than one piece of work is discarded");
        for name in gone {
            self.ledger.give_up_unsaved(&before[name]);
        }
        self.file_of_move.clear();
        // The next `undo` in study would bring it back.
        self.type_line(player, "menu");
    }

    fn edit_outside(&mut self, _: &mut Player) {
        let file = self.existing_file();
        let what = outside::edit(&self.folder, &file, &mut self.supply, &mut self.ledger);
        self.log.push(format!("An editor {what} in {file}"));
    }

    fn end_and_start_again(&mut self, player: &mut Player) {
        if self.supply.one_in(2) {
            self.type_line(player, "quit");
            assert!(!player.terminal.is_running(), "work could not be saved or kept");
        }
        player.terminal.kill();
        *player = self.start(player.name);
        if self.supply.one_in(2) {
            self.resume(player);
        }
    }

    fn enter_study(&mut self, player: &mut Player) {
        if !player.terminal.is_in_study() {
            self.type_line(player, "study");
        }
    }

    fn number_of_kept_work(&mut self) -> usize {
        1 + self.supply.below(self.folder.kept_work().len().max(1))
    }
}

impl Player {
    /// Forgets what is known of the game on the board, since another may come.
    fn leave_game(&mut self) {
        self.typed_here.clear();
        self.own_file = None;
    }
}

impl Drop for Scenario {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = writeln!(io::stderr(), "Seed {}:\n{}", self.seed, self.log.join("\n"));
        }
    }
}
