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
    standard() { en: "Standard gomoku" }
    renju() { en: "Renju" }
    caro() { en: "Caro" }
    wins_exactly(win) { en: "exactly {win} in a row wins" }
    wins_renju() { en: "5 in a row wins, with limits on Black" }
    wins_caro(win) { en: "{win} not blocked at both ends, or more, wins" }
    wins_caro_exact(win) { en: "exactly {win} not blocked at both ends wins" }
    brief_opening(name) { en: "{name} opening" }
    explain_exact(win) { en: "The first with exactly {win} in a line wins: across, down or diagonally. A longer line is legal and wins nothing." }
    explain_renju() { en: "Black wins with exactly five in a line, White with five or more." }
    explain_fouls() { en: "Unless the move makes five, Black may not make two open threes at once (double three), two fours (double four), or six in a row (overline). These forbidden points are marked on the board." }
    explain_pass() { en: "Either side may pass; two passes in a row are a draw." }
    explain_caro(win) { en: "A line of exactly {win} does not win if the opponent has a piece at both ends. The edge of the board is no block." }
    explain_pro(side) { en: "The first stone goes in the centre, and the third outside the central {side}x{side}." }
    explain_swap2() { en: "Player 1 places Black, White and Black. Player 2 then takes Black, or takes White and moves, or adds a white and a black stone and lets Player 1 choose." }
}
