//! The captains' faces, which the terminal and the page both draw from here.

pub const SIZE: usize = 12;

/// Rows of pixels, each the letter of an ink. A dot lets the background show.
pub type Face = [&'static str; SIZE];

/// Each is one of a terminal's 256 colours, so that a face looks the same there.
pub const INKS: [(char, u32); 16] = [
    ('k', 0x000000),
    ('w', 0xffffff),
    ('g', 0xafafaf),
    ('n', 0x00005f),
    ('c', 0x87d7ff),
    ('e', 0x5faf5f),
    ('y', 0xffd700),
    ('o', 0xff8700),
    ('r', 0xd70000),
    ('u', 0x870000),
    ('p', 0xff87af),
    ('v', 0xaf87ff),
    ('h', 0x875f00),
    ('a', 0xffd7af),
    ('b', 0xd7af87),
    ('d', 0xaf875f),
];

/// A child in a sou'wester.
#[rustfmt::skip]
pub(crate) const PIP: Face = [
    "....yyyy....",
    "...yyyyyy...",
    "..yooooooy..",
    "yyyyyyyyyyyy",
    ".yhhahhaahy.",
    "..aakaakaa..",
    "..aakaakaa..",
    "..paaaaaap..",
    "..aauwwuaa..",
    "...aauuaa...",
    "..yyyaayyy..",
    ".yyyyooyyyy.",
];

/// Yawning in a nightcap.
#[rustfmt::skip]
pub(crate) const DOT: Face = [
    "....vvvvvv..",
    "...vpppppvv.",
    "..vvvvvvv.v.",
    ".wwwwwwwww.w",
    ".hhbbbbbbhh.",
    ".hbbbbbbbbh.",
    ".hbkkbbkkbh.",
    ".hpbbbbbbph.",
    "..bbbuubbb..",
    "...bbbbbb...",
    "..vvvbbvvv..",
    ".vpvpwwpvpv.",
];

/// A bandanna, an eye patch and a beard.
#[rustfmt::skip]
pub(crate) const BO: Face = [
    "...rrrrrr...",
    "..rrwrrwrr..",
    ".rrrrrrrrrrr",
    ".kaaaaaaaa.r",
    ".akkkkkaka..",
    ".aakkaaaka..",
    ".yakkppaaa..",
    ".ooooppooo..",
    ".ooouwwuoo..",
    "..ooooooo...",
    ".wwwoooowww.",
    "nnnnnoonnnnn",
];

/// Hair like a flame, and goggles.
#[rustfmt::skip]
pub(crate) const FIZZ: Face = [
    "..r..y..r...",
    ".ror.oy.or.r",
    ".rooyooyoor.",
    "rooooooooor.",
    "knccnnnnccnk",
    ".aaaaaaaaaa.",
    ".aaakaakaaa.",
    "..pakaakap..",
    "..auwwwwua..",
    "...auuuua...",
    "..eeeaaeee..",
    ".eeeeyyeeee.",
];

/// A sailor's cap and a curled moustache.
#[rustfmt::skip]
pub(crate) const MARLO: Face = [
    ".....rr.....",
    "..wwwwwwww..",
    ".wwwwwwwwww.",
    "..nnnnnnnn..",
    "..kbbbbbbk..",
    ".bbbkbbkbbb.",
    ".bbbkbbkbbb.",
    "k.bbbddbbb.k",
    "kkkkkbbkkkkk",
    "...bbuubb...",
    "..wwwbbwww..",
    ".rrrrrrrrrr.",
];

/// A feather, and a lens at one eye.
#[rustfmt::skip]
pub(crate) const WREN: Face = [
    "........rr..",
    "...eeeerr...",
    "..eeeeyre...",
    ".eeeeeeeeee.",
    ".kkddddyyyk.",
    ".kddkdyccwy.",
    ".kddkdyckcy.",
    ".kpddddyyyk.",
    ".kddkddkddk.",
    ".kkddkkddkk.",
    ".y.eeddee.y.",
    "..eeeeeeee..",
];

/// A cat who winks.
#[rustfmt::skip]
pub(crate) const KIT: Face = [
    ".o........o.",
    ".po......op.",
    ".ppohoohopp.",
    ".oooohhoooo.",
    ".oooooooooo.",
    ".ookooooooo.",
    ".ookooookko.",
    "wooowppwooow",
    ".oowkwwkwoo.",
    "w.oowkkwoo.w",
    "...rrrrrr...",
    "..nnnrrnnn..",
];

/// An old hand with a white beard and a pipe.
#[rustfmt::skip]
pub(crate) const TULLY: Face = [
    "...nnnnnn...",
    "..nnnyynnn..",
    "..kkkkkkkk.g",
    ".gwwwaawwwg.",
    ".gaakaakaa.g",
    ".aaaappaaa..",
    ".wawwppwwahh",
    ".wwwwuhhhhhh",
    ".wwwwwwwww..",
    "..wwwwwwww..",
    ".eeewwwweee.",
    "eeeeewweeeee",
];

/// A white cap, curls and gold earrings.
#[rustfmt::skip]
pub(crate) const ISLA: Face = [
    "..wwwwwwww..",
    ".wwwwyywwww.",
    ".knnnnnnnnk.",
    "kkkyyyyyykkk",
    "kkddddddddkk",
    "kkddkddkddkk",
    "kkddkddkddkk",
    "kyddddddddyk",
    ".yddkddkddy.",
    "...ddkkdd...",
    ".yywwddwwyy.",
    ".wwwwnnwwww.",
];

/// A cocked hat with a star, and silver hair.
#[rustfmt::skip]
pub(crate) const NOVA: Face = [
    "....nyyn....",
    "..nnywwynn..",
    ".nnnnyynnnn.",
    "yyyyyyyyyyyy",
    ".wwwwbbbbww.",
    ".wwbkbbkbww.",
    ".wbbkbbkbbw.",
    ".wbbbbbbbbw.",
    ".wwbubbubww.",
    "..wbbuubbw..",
    "yyynnwwnnyyy",
    "ynnnnrrnnnny",
];

#[test]
fn every_captain_has_a_square_face_of_their_own_in_known_inks() {
    let faces = crate::LADDER.each_ref().map(|captain| captain.face);
    assert_eq!(std::collections::HashSet::from(faces).len(), faces.len());
    for row in faces.as_flattened() {
        let is_known = |letter| letter == '.' || INKS.iter().any(|ink| ink.0 == letter);
        assert!(row.len() == SIZE && row.chars().all(is_known), "{row}");
    }
}
