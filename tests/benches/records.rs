//! What large libraries and databases cost, at a tenth of their size and in full: `cargo bench --bench records`.

mod measure;

use std::fmt::Write as _;
use std::fs;
use std::io::{self, Write};

use inarow::rules::{Action, Game, Point, Rule, Rules, Size};
use measure::{BINARY, Result, median, peak_memory, time};

const NODES: usize = 1_200_000;
const GAMES: usize = 160_000;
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

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
    let mut out = io::stdout();
    let study = |file: &str, script: &str| -> Result<(f64, String)> {
        fs::write(path("script"), script)?;
        let arguments = ["study", file, "--rule", "renju"];
        let times =
            (0..5).map(|_| time(BINARY, &arguments, path("script").as_ref())).collect::<Result<_>>()?;
        Ok((median(times), peak_memory(&arguments, script.as_bytes())?))
    };
    for (extension, unit, full) in [("lib", "nodes", NODES), ("rif", "games", GAMES)] {
        let mut seconds = Vec::new();
        for size in [full / 10, full] {
            let (file, sgf) = (path(&format!("{size}.{extension}")), path(&format!("{size}.sgf")));
            fs::write(&file, if extension == "lib" { library(size)? } else { database(size)?.into_bytes() })?;
            let (opened, memory) = study(&file, "")?;
            writeln!(
                out,
                "{size} {unit}, {} kB: opened in {opened:.3} s, {memory}",
                fs::metadata(&file)?.len() / 1000
            )?;
            seconds.push(opened);
            if extension == "lib" {
                let (walked, _) = study(&file, &"next\nback\n".repeat(STEPS / 2))?;
                writeln!(out, "  a step, with its board: {:.3} ms", (walked - opened) * 1e3 / STEPS as f64)?;
            } else {
                let (listed, memory) = study(&file, "games number7\nnext\nvariations\n")?;
                writeln!(out, "  opened, listed by player and asked as a book: {listed:.3} s, {memory}")?;
            }
            let converted =
                time(BINARY, &["convert", &file, &sgf, "--rule", "renju"], path("script").as_ref())?
                    .as_secs_f64();
            let (opened, memory) = study(&sgf, "")?;
            let kilobytes = fs::metadata(&sgf)?.len() / 1000;
            writeln!(
                out,
                "  to SGF in {converted:.2} s; that has {kilobytes} kB, and opens in {opened:.3} s, {memory}"
            )?;
        }
        writeln!(out, "ten times the {unit}: {:.1} times the time", seconds[1] / seconds[0])?;
    }
    Ok(())
}
