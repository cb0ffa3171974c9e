//! Letters of 3 by 5 dots, so that the arena needs no font file.

/// Whether a dot is inked. Each octal digit is a row, from the top.
pub fn has_dot(letter: char, column: u32, row: u32) -> bool {
    const LETTERS: [u16; 26] = [
        0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
        0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222,
        0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
    ];
    const DIGITS: [u16; 10] =
        [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];
    let rows = match letter.to_ascii_lowercase() {
        letter @ 'a'..='z' => LETTERS[letter as usize - 'a' as usize],
        digit @ '0'..='9' => DIGITS[digit as usize - '0' as usize],
        ' ' => 0,
        '.' => 0o00002,
        '-' => 0o00700,
        '_' => 0o00007,
        _ => 0o61202,
    };
    rows >> (3 * (4 - row) + 2 - column) & 1 == 1
}
