//! What large libraries and databases cost, at a tenth of their size and in full: `cargo bench --bench records`.
//!
//! `INAROW_EARLIER` may name the program of an earlier version, to compare the opening of a library with.

mod measure;

use std::fmt::Write as _;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use inarow::record;
use inarow::rules::{Action, Game, Point, Rule, Rules, Size};
use measure::{BINARY, Result, median, peak_memory, time};
use tempfile::TempDir;

const NODES: usize = 1_200_000;
const GAMES: usize = 160_000;
const FILES: usize = 10_000;
const STEPS: usize = 10_000;

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    /// Plays a move that leaves the game open. It is in the middle 9x9, where real games are and
    /// where renju has most to judge.
    fn play(&mut self, game: &mut Game, apart_from: &[Point]) -> Point {
        loop {
            let point = Point::new(4 + self.below(9) as i32, 4 + self.below(9) as i32);
            if !apart_from.contains(&point) && game.play(Action::Place(point)).is_ok() {
                if game.outcome().is_none() {
                    return point;
                }
                game.undo();
            }
        }
    }
}

fn renju() -> Result<Game> {
    Ok(Game::new(Rules::new(Size::new(15, 15)?, 5)?.with_rule(Rule::Renju)?))
}

/// Writes `nodes` nodes below a line. Like a real library, it has labels on most and comments on a few.
fn grow(bytes: &mut Vec<u8>, dice: &mut Dice, game: &mut Game, mut nodes: usize) {
    let (mut taken, depth) = (Vec::new(), game.moves());
    let children = if nodes > 8 && (depth % 2 == 1 || depth > 20) { 2 + dice.below(6) } else { 1 };
    for later in (0..children).rev() {
        let (point, own) = (dice.play(game, &taken), nodes / (later + 1));
        let (has_comment, has_label) = (dice.below(20) == 0, dice.below(10) > 0);
        let flags = [(0x80, later > 0), (0x40, own == 1), (0x08, has_comment), (0x01, has_label)];
        bytes.extend([
            ((point.y - 1) * 16 + point.x) as u8,
            flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum(),
        ]);
        bytes.extend(if has_label { &b"\0\x01"[..] } else { b"" });
        bytes.extend(if has_comment { &b"\x08White has no defence here.\0"[..] } else { b"" });
        bytes.extend(if has_label { &b"a\0"[..] } else { b"" });
        taken.push(point);
        if own > 1 {
            grow(bytes, dice, game, own - 1);
        }
        game.undo();
        nodes -= own;
    }
}

fn library(nodes: usize) -> Result<Vec<u8>> {
    let mut bytes = [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10]].concat();
    grow(&mut bytes, &mut Dice(1), &mut renju()?, nodes);
    Ok(bytes)
}

fn database(games: usize) -> Result<String> {
    let (mut dice, players) = (Dice(2), games / 20);
    let mut text =
        "<?xml version=\"1.0\"?>\n<database>\n<rules><rule id=\"1\" name=\"RIF\"/></rules>\n<players>\n"
            .to_owned();
    for id in 0..players {
        writeln!(text, r#"<player id="{id}" name="Player" surname="Number{id}" country="1" city="1"/>"#)?;
    }
    text += "</players>\n<games>\n";
    // The second and third stones keep to the opening that the games name.
    let size = renju()?.rules().size();
    let beyond =
        |reach| size.points().filter(move |point| point.x.abs_diff(8).max(point.y.abs_diff(8)) > reach);
    let closed = [1, 2].map(|reach| Vec::from_iter(beyond(reach)));
    for id in 0..games {
        let mut game = renju()?;
        game.play(Action::Place(Point::new(8, 8)))?;
        let length = 20 + dice.below(35);
        let points = Vec::from_iter(
            (0..length).map(|index| dice.play(&mut game, closed.get(index).map_or(&[], |far| far))),
        );
        let moves = String::from_iter(
            points.iter().map(|point| format!(" {}{}", char::from(b'a' + point.x as u8 - 1), 16 - point.y)),
        );
        let (black, white, score) =
            (dice.below(players), dice.below(players), ["0", "0.5", "1"][dice.below(3)]);
        writeln!(
            text,
            r#"<game id="{id}" publisher="1" tournament="1" round="1" rule="1" black="{black}" white="{white}" bresult="{score}" btime="0" wtime="0" opening="1" alt="j8" swap="-">"#
        )?;
        writeln!(text, "<move>h8{moves}</move>\n</game>")?;
    }
    Ok(text + "</games>\n</database>\n")
}

/// A folder of PSQ games, as a tournament leaves them.
fn write_games(folder: &Path, games: usize) -> Result<()> {
    let mut dice = Dice(3);
    fs::create_dir(folder)?;
    for number in 0..games {
        let mut game = renju()?;
        let mut text = "Piskvorky 15x15, 11:11, 0\n".to_owned();
        for _ in 0..20 + dice.below(35) {
            let Point { x, y } = dice.play(&mut game, &[]);
            writeln!(text, "{x},{y},{}", dice.below(5_000))?;
        }
        writeln!(text, "ENGINE{}.zip\nENGINE{}.zip\n-1\n1,Renju", dice.below(40), dice.below(40))?;
        fs::write(folder.join(format!("{number}.psq")), text)?;
    }
    Ok(())
}

struct Measured {
    seconds: f64,
    memory: String,
}

struct Bench {
    folder: TempDir,
}

impl Bench {
    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_string_lossy().into_owned()
    }

    /// The median of five runs of a program, with a script as its input.
    fn seconds(&self, program: &str, arguments: &[&str], script: &str) -> Result<f64> {
        let input = self.path("script");
        fs::write(&input, script)?;
        Ok(median((0..5).map(|_| time(program, arguments, input.as_ref())).collect::<Result<_>>()?))
    }

    fn study_with(&self, program: &str, file: &str, script: &str) -> Result<Measured> {
        let arguments = ["study", file, "--rule", "renju", "--labels", "letters"];
        Ok(Measured {
            seconds: self.seconds(program, &arguments, script)?,
            memory: peak_memory(program, &arguments, script.as_bytes())?,
        })
    }

    fn study(&self, file: &str, script: &str) -> Result<Measured> {
        self.study_with(BINARY, file, script)
    }

    /// What one of `commands` takes, in milliseconds, when they are repeated after `start`.
    fn millis_each(&self, file: &str, start: &str, commands: &[&str], repeats: usize) -> Result<f64> {
        let script = format!("{start}{}", (commands.join("\n") + "\n").repeat(repeats));
        let extra = self.study(file, &script)?.seconds - self.study(file, start)?.seconds;
        Ok(extra * 1e3 / (repeats * commands.len()) as f64)
    }

    fn library(&self, nodes: usize, earlier: Option<&str>) -> Result<f64> {
        let mut out = io::stdout();
        let file = self.path(&format!("{nodes}.lib"));
        fs::write(&file, library(nodes)?)?;
        let Measured { seconds, memory } = self.study(&file, "")?;
        writeln!(out, "{nodes} nodes, {} kB: opened in {seconds:.3} s, {memory}", kilobytes(&file)?)?;
        if let Some(earlier) = earlier {
            let Measured { seconds: before, memory } = self.study_with(earlier, &file, "")?;
            writeln!(
                out,
                "  {:.2} times the {before:.3} s of the earlier program, which took {memory}",
                seconds / before
            )?;
        }
        let step = self.millis_each(&file, "next 12\n", &["next", "back"], STEPS / 2)?;
        writeln!(out, "  a step, with its lookup and its board: {step:.3} ms")?;
        let pasted = format!("paste {}", mirrored_main_line(&file)?);
        let lookup = self.millis_each(&file, "", &[&pasted], STEPS)?;
        writeln!(out, "  pasting a mirrored line and looking it up: {lookup:.3} ms")?;
        self.convert(&file)?;
        Ok(seconds)
    }

    fn database(&self, games: usize) -> Result<f64> {
        let mut out = io::stdout();
        let file = self.path(&format!("{games}.rif"));
        fs::write(&file, database(games)?)?;
        let Measured { seconds, memory } = self.study(&file, "")?;
        writeln!(out, "{games} games, {} kB: opened in {seconds:.3} s, {memory}", kilobytes(&file)?)?;
        let Measured { seconds, memory } = self.study(&file, "games number7\nnext\nvariations\n")?;
        writeln!(out, "  opened, listed by player and asked as a book: {seconds:.3} s, {memory}")?;
        for (moves, repeats) in [(1, STEPS / 20), (6, STEPS)] {
            let lookup =
                self.millis_each(&file, &format!("goto {moves}\nvariations\n"), &["variations"], repeats)?;
            writeln!(out, "  a look in the book after move {moves}: {lookup:.3} ms")?;
        }
        self.convert(&file)?;
        Ok(seconds)
    }

    fn convert(&self, file: &str) -> Result<()> {
        let sgf = format!("{file}.sgf");
        let arguments = ["convert", file, &sgf, "--rule", "renju"];
        let converted = time(BINARY, &arguments, self.path("script").as_ref())?.as_secs_f64();
        let Measured { seconds, memory } = self.study(&sgf, "")?;
        let size = kilobytes(&sgf)?;
        writeln!(
            io::stdout(),
            "  to SGF in {converted:.2} s; that has {size} kB, and opens in {seconds:.3} s, {memory}"
        )?;
        Ok(())
    }

    fn folder(&self, games: usize) -> Result<f64> {
        let folder = self.path(&format!("{games} games"));
        write_games(folder.as_ref(), games)?;
        let Measured { seconds, memory } = self.study(&folder, "variations\n")?;
        let cat = self.seconds("find", &[&folder, "-type", "f", "-exec", "cat", "{}", "+"], "")?;
        let converted = self.seconds(BINARY, &["convert", &folder, "-"], "")?;
        let mut out = io::stdout();
        writeln!(out, "a folder of {games} games: its book in {seconds:.3} s, {memory}")?;
        writeln!(out, "  {:.1} times the {cat:.3} s of cat; to one SGF in {converted:.2} s", seconds / cat)?;
        Ok(seconds)
    }
}

fn kilobytes(file: &str) -> Result<u64> {
    Ok(fs::metadata(file)?.len() / 1000)
}

/// The first moves of a library's main line, flipped left to right.
fn mirrored_main_line(file: &str) -> Result<String> {
    let record = record::read(&fs::read(file)?, Size::new(15, 15)?).games.remove(0)?;
    let points = record.main_line().filter_map(|id| record[id].point()).take(12);
    Ok(points.map(|point| format!("{}{}", char::from(b'p' - point.x as u8), 16 - point.y)).collect())
}

fn main() -> Result<()> {
    let bench = Bench { folder: tempfile::tempdir()? };
    let earlier = std::env::var("INAROW_EARLIER").ok();
    let mut out = io::stdout();
    let small = bench.library(NODES / 10, earlier.as_deref())?;
    writeln!(
        out,
        "ten times the nodes: {:.1} times the time",
        bench.library(NODES, earlier.as_deref())? / small
    )?;
    let small = bench.database(GAMES / 10)?;
    writeln!(out, "ten times the games: {:.1} times the time", bench.database(GAMES)? / small)?;
    let small = bench.folder(FILES)?;
    writeln!(out, "ten times the files: {:.1} times the time", bench.folder(10 * FILES)? / small)?;
    Ok(())
}
