//! Why something could not be done.

messages! {
    at_line(number, message) { en: "Line {number}: {message}" }
    file_line(path, line, cause) { en: "{path}, line {line}: {cause}" }
    did_you_mean(word, meant) { en: "{word} is not known here. Did you mean {meant}?" }
    not_utf8() { en: "That line is not valid UTF-8." }
    stray_character(character) { en: "{character} cannot be part of a move." }
    unknown_word(word) { en: "{word} is neither a move nor a command (see help)." }
    half_a_move(text) { en: "{text} is not a whole move." }
    no_move_in_line() { en: "There is no move in that line." }
    line_too_long(kib) { en: "That line is longer than {kib} KiB." }
    off_board(text) { en: "{text} is off the board." }
    occupied(point, side) { en: "{point} is already taken by {side}." }
    must_start_in_centre(point) { en: "The first stone must go in the centre: {point}." }
    game_is_over() { en: "The game is over. Type again for a new one, or undo." }
    no_game_yet() { en: "No game has begun. Type 1 to play." }
    resume_first() { en: "This is the menu. Type resume to go back to the game." }
    not_on_menu(text) { en: "{text} is not on the menu. Type 1 to play, 2 for settings or 3 to quit." }
    nothing_to_undo() { en: "There is nothing to take back." }
    nothing_to_redo() { en: "There is nothing to redo." }
    nothing_to_resume() { en: "There is no unfinished game to resume." }
    takes_no_argument(command, text) { en: "Type {command} alone, without {text}." }
    bad_count(text) { en: "{text} is not a number of moves. Give 1 or more." }
    choose_from(text, last) { en: "{text} is not on the list. Choose from 0 to {last}." }
    unknown_setting(name, names) { en: "{name} is not a setting. They are: {names}." }
    bad_value(text, name, accepted) { en: "{text} is not a value for {name}. It takes: {accepted}." }
    win_does_not_fit(win, size, longest) { en: "A line of {win} does not fit a {size} board: win goes from 3 to {longest}." }
    input_ended_early() { en: "The input ended before the game did." }
    io_not_found() { en: "There is no such file or folder." }
    io_denied() { en: "Permission is denied." }
    io_full() { en: "The disk is full." }
    io_folder() { en: "That is a folder, not a file." }
    point_forbidden(point, kind) { en: "{point} is forbidden to Black: {kind}." }
    no_pass() { en: "Only renju allows a pass." }
    no_choice() { en: "There is no colour to choose now." }
    out_of_turn(side) { en: "It is the turn of {side}." }
    must_be_outside(side) { en: "The third stone must go outside the central {side}x{side}." }
    must_be_stone() { en: "The opening needs a stone here." }
    must_choose(choices) { en: "First choose {choices}." }
    renju_needs_five() { en: "Renju is played to five in a row, on a board with room for five." }
    opening_needs_room(side) { en: "This opening needs a board of at least {side}x{side}." }
    swap2_needs_four() { en: "Swap2 needs a winning line of at least four." }
}
