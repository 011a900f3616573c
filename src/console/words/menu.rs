//! The menu and the settings.

messages! {
    menu_play() { en: "Play" }
    menu_settings() { en: "Settings" }
    menu_quit() { en: "Quit" }
    menu_prompt() { en: "Choose 1, 2 or 3> " }
    two_players(sides) { en: "Two players: {sides}" }
    both_sides(first, second) { en: "{first} and {second}" }
    offer_resume(size, moves) { en: "Type resume to go on with your unfinished game ({size}, move {moves})." }
    after_game_commands() { en: "or: again, undo, save" }
    score(counts) { en: "Score: {counts}" }
    draws() { en: "drawn" }
    back() { en: "Back" }
    settings_prompt() { en: "Number to change, or Enter to go back> " }
    setting_is(name, value, accepted) { en: "{name} is {value}. It takes: {accepted}." }
    setting_changed(name, value) { en: "{name} is now {value}." }
    from_next_game() { en: "This applies from the next game; restart begins one." }
    setting_not_stored(problem) { en: "{problem} The change holds for this run only." }
    settings_ignored(problem) { en: "{problem} Playing with the defaults; the file is left as it is." }
    unknown_key(key) { en: "{key} is not a setting, and is ignored." }
    label_game() { en: "Game" }
    label_size() { en: "Board size" }
    label_win() { en: "In a row to win" }
    label_opening() { en: "Opening" }
    label_early_draw() { en: "Early draw" }
    label_first() { en: "Mark that starts" }
    label_glyphs() { en: "Stones drawn as" }
    label_order() { en: "Typing order" }
    label_colour() { en: "Colour" }
    values_size(min, max) { en: "{min} to {max}, or width and height like 7x6" }
    values_win(min) { en: "{min} up to the board's longer side, or auto" }
    about_tictactoe() { en: "three in a row on 3x3" }
    about_gomoku() { en: "five or more in a row on 15x15" }
    about_gomoku19() { en: "five or more in a row on 19x19" }
    about_free() { en: "start anywhere" }
    about_early_draw() { en: "a draw as soon as nobody can win" }
    about_no_early_draw() { en: "play on until the board is full" }
    about_wide() { en: "for terminals that draw stones wide" }
    about_ascii() { en: "X and O only" }
    about_xy() { en: "column, then row" }
    about_yx() { en: "row, then column" }
    label_rule() { en: "Rule" }
    label_labels() { en: "Labels" }
    about_freestyle() { en: "a longer line wins too" }
    about_standard() { en: "a longer line does not win" }
    about_renju() { en: "Black has forbidden points" }
    about_caro() { en: "a line blocked at both ends does not win" }
    about_caro_exact() { en: "as caro, and a longer line does not win" }
    about_pro(side) { en: "third stone outside the central {side}x{side}" }
    about_swap2() { en: "one sets an opening, the other picks" }
    about_letters() { en: "a1 at the bottom left" }
}
