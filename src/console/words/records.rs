//! Records and files.

messages! {
    help_save() { en: "save the game as .sgf, .psq or .txt" }
    help_load() { en: "open a saved game" }
    argument_file() { en: "FILE" }
    saved(path) { en: "Saved as {path}." }
    not_saved(problem) { en: "Not saved. {problem}" }
    not_loaded(problem) { en: "Not loaded. {problem} inarow replay shows the game up to there." }
    autosave_failed(problem) { en: "This game cannot be kept for resume. {problem}" }
    needs_file(command) { en: "Name a file: {command} game.sgf" }
    exists_use_force(path) { en: "{path} exists already. Choose another name, or use --force to replace it." }
    replace_prompt(path) { en: "{path} exists already. Replace it? (yes/no)> " }
    left_alone(path) { en: "Not saved: {path} is left as it was." }
    holds_several(path, games) { en: "Games in {path}: {games}. --game N picks one." }
    game_of_file(path, number, games) { en: "{path}, game {number} of {games}" }
    no_such_game(number, games) { en: "There is no game {number}: the last is game {games}." }
    setup_does_not_fit(size) { en: "The set-up stones do not fit a {size} board." }
    illegal_move(number, cause) { en: "Move {number} is illegal. {cause}" }
    off_this_board(point, size) { en: "{point} is off the {size} board." }
    after_the_end() { en: "The game was already over." }
    unfinished(side) { en: "Unfinished on the board: {side} is to move." }
    recorded_win(side, manner) { en: "The record says that {side} won{manner}." }
    recorded_draw() { en: "The record says that the game was drawn." }
    by_resignation() { en: " by resignation" }
    on_time() { en: " on time" }
    by_forfeit() { en: " by forfeit" }
    too_large(mib) { en: "The file is larger than the limit of {mib} MiB." }
    too_deep(limit) { en: "The variations nest deeper than the limit of {limit}." }
    too_many_games(limit) { en: "The file holds more games than the limit of {limit}." }
    no_game_in_file() { en: "There is no game in it." }
    unclosed(bracket) { en: "A {bracket} is opened and never closed." }
    unexpected(text) { en: "{text} is not valid SGF." }
    not_a_move(text) { en: "{text} is not a move." }
    bad_size(text) { en: "{text} is not a board size: a side has 3 to 26 points." }
    bad_property(text) { en: "The value of {text} is not understood." }
    late_setup() { en: "Stones are set up after the first move, which no game here allows." }
    not_alternating() { en: "This format cannot hold a pass or an uneven set-up. Use .sgf." }
    format_drops(list) { en: "Dropped, because this format cannot hold it: {list}." }
    lost_games() { en: "all games but the first" }
    lost_size() { en: "the board size" }
    lost_win() { en: "the line length" }
    lost_rule() { en: "the rule" }
    lost_opening() { en: "the opening" }
    lost_setup() { en: "the set-up (its stones become moves)" }
    lost_players() { en: "the players" }
    lost_result() { en: "the result" }
    lost_comments() { en: "comments and other details" }
    lost_variations() { en: "variations" }
    unknown_extension(path) { en: "{path} names no format: end it in .sgf, .psq or .txt." }
}
