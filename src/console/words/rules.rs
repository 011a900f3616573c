//! The rules, in brief and in full.

messages! {
    tictactoe() { en: "Tic-tac-toe" }
    gomoku() { en: "Gomoku" }
    wins_in_a_row(win) { en: "{win} in a row wins" }
    wins_or_more(win) { en: "{win} or more in a row wins" }
    brief_centre() { en: "centre start" }
    explain_turns() { en: "The sides take turns, each placing one piece on an empty point." }
    explain_freestyle(win) { en: "The first with {win} or more in a line wins: across, down or diagonally." }
    explain_centre() { en: "The first stone must go in the centre." }
    explain_early_draw() { en: "The game is drawn as soon as neither side can make a line." }
    explain_full_board() { en: "The game is drawn when the board is full." }
}
