//! The computer, its analysis and its matches.

messages! {
    you() { en: "You" }
    computer() { en: "Computer" }
    computer_as(side) { en: "{side} (computer)" }
    against_computer(side, level) { en: "You are {side}, against the computer at level {level}" }
    against_engine(side) { en: "You are {side}, against another engine" }
    computer_alone(level) { en: "The computer plays itself at level {level}" }
    menu_computer(level) { en: "Play against the computer at level {level} (c 1 to c 6)" }
    help_computer() { en: "play against the computer, at level N" }
    help_hint() { en: "suggest a move" }
    help_go() { en: "let the computer make your move" }
    label_computer() { en: "Computer plays" }
    label_level() { en: "Computer's level" }
    label_time() { en: "Seconds at level 6" }
    label_nodes() { en: "Nodes for a move" }
    label_seed() { en: "Seed of chance" }
    values_time() { en: "seconds, like 0.2, up to 86400; or auto" }
    values_nodes() { en: "a whole number from 1, or auto" }
    values_seed() { en: "a whole number from 0, or auto" }
    about_no_computer() { en: "two people play" }
    about_computer_first() { en: "the computer starts" }
    about_computer_second() { en: "you start" }
    about_computer_both() { en: "you watch" }
    about_level_1() { en: "a beginner, who overlooks things" }
    about_level_2() { en: "careful, but does not plan" }
    about_level_3() { en: "a casual player" }
    about_level_4() { en: "a club player" }
    about_level_5() { en: "an expert" }
    about_level_6() { en: "full strength" }
    hint(action) { en: "Hint: {action}. Type go to play it." }
    thinking(seconds, depth, point) { en: "Thinking for {seconds} s: depth {depth}, best so far {point}. Ctrl-C stops." }
    paused() { en: "Paused. Type go to let the computer play on." }
    best_move(side, point) { en: "Best move for {side}: {point}." }
    proven_win(side) { en: "Proven: a win for {side}." }
    proven_draw() { en: "Proven: a draw with best play." }
    looks_even() { en: "Nothing is proven. The game looks even." }
    looks_better(side, score) { en: "Nothing is proven. The game looks better for {side} (score {score})." }
    expected_line(points) { en: "Expected line: {points}" }
    effort(nodes, ms) { en: "Nodes: {nodes}. Time: {ms} ms." }
    not_game_or_file(text, games) { en: "{text} is neither a file nor one of the games: {games}." }
    engine_needs_five() { en: "A Gomocup engine plays only five in a row." }
    engine_replaced(problem) { en: "{problem} The built-in engine takes over." }
    engine_cannot_start(cause) { en: "The engine cannot be started. {cause}" }
    engine_died() { en: "The engine stopped running." }
    engine_late() { en: "The engine did not answer in time." }
    engine_flooded() { en: "The engine printed far too much without answering." }
    engine_refused(text) { en: "The engine answered: {text}" }
    engine_illegal(point) { en: "The engine played {point}, which is illegal." }
}
