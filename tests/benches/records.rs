//! What large libraries and databases cost, at a tenth of their size and in full: `cargo bench --bench records`.

mod measure;

use std::fmt::Write as _;
use std::fs;
use std::io::{self, Write};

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

    /// A free point in the middle 9x9, where real games are and where renju has most to judge. From 0.
    fn point(&mut self, taken: &[(usize, usize)]) -> (usize, usize) {
        loop {
            let point = (3 + self.below(9), 3 + self.below(9));
            if !taken.contains(&point) {
                return point;
            }
        }
    }
}

/// Writes `nodes` nodes below a line. Like a real library, it has labels on most and comments on a few.
fn grow(bytes: &mut Vec<u8>, dice: &mut Dice, line: &mut Vec<(usize, usize)>, mut nodes: usize) {
    let mut taken = line.clone();
    let children = if nodes > 8 && (line.len() % 2 == 1 || line.len() > 20) { 2 + dice.below(6) } else { 1 };
    for later in (0..children).rev() {
        let (point, own) = (dice.point(&taken), nodes / (later + 1));
        let (has_comment, has_label) = (dice.below(20) == 0, dice.below(10) > 0);
        let flags = [(0x80, later > 0), (0x40, own == 1), (0x08, has_comment), (0x01, has_label)];
        bytes.extend([
            (point.1 * 16 + point.0 + 1) as u8,
            flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum(),
        ]);
        bytes.extend(if has_label { &b"\0\x01"[..] } else { b"" });
        bytes.extend(if has_comment { &b"\x08White has no defence here.\0"[..] } else { b"" });
        bytes.extend(if has_label { &b"a\0"[..] } else { b"" });
        taken.push(point);
        line.push(point);
        if own > 1 {
            grow(bytes, dice, line, own - 1);
        }
        line.pop();
        nodes -= own;
    }
}

fn library(nodes: usize) -> Vec<u8> {
    let mut bytes = [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10]].concat();
    grow(&mut bytes, &mut Dice(1), &mut Vec::new(), nodes);
    bytes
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
    for id in 0..games {
        let mut line = vec![(7, 7)];
        (0..20 + dice.below(50)).for_each(|_| line.push(dice.point(&line)));
        let moves =
            Vec::from_iter(line.iter().map(|&(x, y)| format!("{}{}", char::from(b'a' + x as u8), y + 1)));
        let (black, white, score) =
            (dice.below(players), dice.below(players), ["0", "0.5", "1"][dice.below(3)]);
        writeln!(
            text,
            r#"<game id="{id}" publisher="1" tournament="1" round="1" rule="1" black="{black}" white="{white}" bresult="{score}" btime="0" wtime="0" opening="1" alt="j8" swap="-">"#
        )?;
        writeln!(text, "<move>{}</move>\n</game>", moves.join(" "))?;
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
            fs::write(&file, if extension == "lib" { library(size) } else { database(size)?.into_bytes() })?;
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
            let start = std::time::Instant::now();
            // Random moves play past the end of some games, which is told and does not stop the conversion.
            std::process::Command::new(BINARY).args(["convert", &file, &sgf]).output()?;
            let (converted, (opened, memory)) = (start.elapsed().as_secs_f64(), study(&sgf, "")?);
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
