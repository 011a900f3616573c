//! What other programs do to the files.

use super::folder::Folder;
use super::ledger::Ledger;
use super::sgf;
use super::supply::Supply;

pub fn write_collection(folder: &Folder, name: &str, games: usize, supply: &mut Supply, ledger: &mut Ledger) {
    let text: String = (0..games).map(|_| new_game(name, supply, ledger) + "\n").collect();
    folder.write(name, &text);
}

/// Changes a file as a text editor might, and says how.
pub fn edit(folder: &Folder, name: &str, supply: &mut Supply, ledger: &mut Ledger) -> &'static str {
    let mut text = folder.read(name);
    let games = sgf::games(&text);
    let game = supply.pick(&games);
    let what = match supply.below(4) {
        0 => {
            let at = supply.pick(&[game.start, game.end]);
            text.insert_str(at, &new_game(name, supply, ledger));
            "adds a game"
        }
        1 if games.len() > 1 => {
            ledger.give_up(&text[game.clone()]);
            text.replace_range(game, "");
            "removes a game"
        }
        2 => {
            ledger.give_up(&text[game.clone()]);
            text.replace_range(game, &new_game(name, supply, ledger));
            "puts another game in the place of one"
        }
        _ => {
            ledger.allow_rewriting(&text[game.clone()]);
            let end_of_main_line = game.start + text[game].find(')').unwrap();
            text.insert_str(end_of_main_line, &format!(";C[{}]", supply.word("remark")));
            "adds a comment"
        }
    };
    folder.write(name, &text);
    what
}

/// A game with a variation and comments, spaced as the program would never write it.
fn new_game(file: &str, supply: &mut Supply, ledger: &mut Ledger) -> String {
    let player = supply.word("Player");
    let [first, second, third, other_second] = std::array::from_fn(|_| supply.point());
    let [comment, other_comment] = std::array::from_fn(|_| supply.word("é"));
    let text = format!(
        "(;GM[4]  FF[4]CA[UTF-8]SZ[15] PB[{player}]\n  ;B[{first}] C[{comment}]\n  \
         (;W[{second}] ;B[{third}])  (;W[{other_second}]C[{other_comment}]) )"
    );
    ledger.expect_verbatim(file, &player, &text);
    text
}
