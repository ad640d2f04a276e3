//! Puzzles: how hard one is, where it is from, and a result to share.

use progress::{DAY_MILLIS, DailyResult};
use review::{Date, GRADES, PuzzleId};
use words::say;

pub fn weekday(date: Date) -> String {
    say!("puzzle-weekday", day = date.weekday() + 1)
}

pub fn stars(id: PuzzleId) -> String {
    (0..GRADES.len()).map(|star| if star < id.grade().into() { '★' } else { '☆' }).collect()
}

/// The title of a mistake that was made this many milliseconds ago.
pub fn own_game(age: u64) -> String {
    say!("puzzle-own-game", days = age / DAY_MILLIS)
}

/// The page shares the same text.
pub fn share(date: Date, DailyResult { misses, is_solved }: DailyResult, streak: u32) -> String {
    let wrong = "🟥".repeat(misses);
    let last = if is_solved { "🟩" } else { "⬛" };
    let streak =
        if streak >= 2 { format!("\n{}", say!("puzzle-streak", days = streak)) } else { String::new() };
    format!("Missile Crisis {date} {}\n{wrong}{last}{streak}", stars(PuzzleId::Daily(date)))
}

#[test]
fn a_shared_result_has_the_grade_the_tries_and_a_streak_of_two_or_more() {
    let friday = "2027-01-01".parse().unwrap();
    let shared = |is_solved, streak| share(friday, DailyResult { misses: 2, is_solved }, streak);
    assert_eq!(shared(true, 4), "Missile Crisis 2027-01-01 ★★★★★☆☆\n🟥🟥🟩\nStreak: 4 days");
    assert!(shared(false, 1).ends_with("\n🟥🟥⬛"));
}
