//! The game in play.

messages! {
    black() { en: "Black" }
    white() { en: "White" }
    column() { en: "column" }
    row() { en: "row" }
    column_and_row(column, row) { en: "column {column}, row {row}" }
    column_range(first, last) { en: "a column ({first}-{last})" }
    row_range(last) { en: "a row (1-{last})" }
    how_to_move(first, second, example) { en: "Type {first} and {second}, like {example}." }
    or_help() { en: "Or type help." }
    move_prompt(side, form) { en: "{side} to move ({form})> " }
    centre_prompt(side, point) { en: "{side} starts in the centre ({point})> " }
    second_number_prompt(side, first, number, second) { en: "{side}, {first} {number}: which {second}?> " }
    game_over_prompt() { en: "Game over> " }
    played(number, side, point) { en: "Move {number}: {side} plays {point}." }
    resigned(side) { en: "{side} resigns." }
    won_by_line(side, length, from, to) { en: "{side} wins with {length} in a row, from {from} to {to}." }
    won_by_resignation(side) { en: "{side} wins by resignation." }
    drawn_early(win) { en: "It is a draw: neither side can still make {win} in a row." }
    drawn_full() { en: "It is a draw: the board is full." }
    no_moves_yet() { en: "No moves have been played." }
    back_to_start() { en: "Taken back to the start." }
    back_to_move(number) { en: "Taken back to move {number}." }
    how_to_leave() { en: "To leave, type quit or press Ctrl-D." }
    help_moves_intro() { en: "8,3 and h3 mean the same as 8 3, and a line may hold several moves." }
    help_play() { en: "start a game" }
    help_again() { en: "play another game" }
    help_resume() { en: "go back to the unfinished game" }
    help_undo() { en: "take back a move, or N moves" }
    help_redo() { en: "play again what was taken back" }
    help_restart() { en: "start the game again" }
    help_resign() { en: "give up this game" }
    help_board() { en: "show the board" }
    help_moves() { en: "list the moves so far" }
    help_rules() { en: "explain the rules" }
    help_set() { en: "change a setting; set alone lists them" }
    help_settings() { en: "open the settings screen" }
    help_menu() { en: "go to the menu" }
    help_help() { en: "show this list" }
    help_quit() { en: "leave the program" }
    argument_game() { en: "[GAME]" }
    argument_setting() { en: "KEY VALUE" }
    player(number) { en: "Player {number}" }
    outside_prompt(side, square) { en: "{side} to move, outside the central {square}x{square}> " }
    setting_prompt(player, side) { en: "{player}, place a stone for {side}> " }
    choice_prompt(player, choices) { en: "{player}, choose {choices}> " }
    either(others, last) { en: "{others} or {last}" }
    choice_of_two() { en: "Pick your colour; White moves next." }
    choice_of_three() { en: "Pick your colour (White moves next), or add two stones and let the other pick." }
    took_colour(player, side) { en: "{player} takes {side}." }
    took_two(player) { en: "{player} adds two stones." }
    passed(number, side) { en: "Move {number}: {side} passes." }
    won_by_foul(side, kind) { en: "{side} wins: Black played a forbidden point ({kind})." }
    drawn_by_passes() { en: "It is a draw: both sides passed." }
    too_long_to_win(win) { en: "That line is too long to win: it takes exactly {win} in a row." }
    blocked_line() { en: "That line does not win: it is blocked at both ends." }
    double_three() { en: "double three" }
    double_four() { en: "double four" }
    overline() { en: "overline" }
    forbidden_legend(glyph) { en: "{glyph} marks a point that is forbidden to Black." }
    forbidden_points(list) { en: "Forbidden to Black: {list}." }
    no_forbidden_points() { en: "No point is forbidden." }
    help_forbidden() { en: "list Black's forbidden points" }
    help_pass() { en: "let the other side move" }
    help_black() { en: "take the black stones" }
    help_white() { en: "take the white stones, and move" }
    help_two() { en: "add two stones, and let the other player choose" }
}
