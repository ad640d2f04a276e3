//! Clocks and absences.

use std::time::{Duration, Instant};

use super::*;

#[test]
fn deadlines_follow_silence_and_the_clock() {
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let mut terms = RaceTerms::levels(1, 1);
    let mut attendance = Attendance::new(start);
    Seat::BOTH.into_iter().for_each(|seat| attendance.arrive(seat, start));
    assert_eq!(attendance.deadline(&Match::seated(terms, [0; 32]).room), None);

    attendance.depart(Seat::B, 5 * second, start + 7 * second);
    let vacating = Some((start + 32 * second, Deadline::SilentGuest));
    assert_eq!(attendance.deadline(&Match::seated(terms, [0; 32]).room), vacating);
    assert_eq!(attendance.deadline(&Match::started(terms, [0; 32]).room), None);
    assert!(attendance.check_claim(Seat::A, start + 66 * second).is_err());
    assert!(attendance.check_claim(Seat::A, start + 67 * second).is_ok());

    terms.turn_seconds = 20;
    attendance.start_afresh(start + 60 * second);
    let timeout = Some((start + 80 * second, Deadline::Turn(Seat::A)));
    assert_eq!(attendance.deadline(&Match::started(terms, [0; 32]).room), timeout);
    assert!(attendance.check_claim(Seat::A, start + 119 * second).is_err());
}

#[test]
fn time_stands_still_until_a_player_comes_in() {
    let (loaded, second) = (Instant::now(), Duration::from_secs(1));
    let (mut terms, later) = (RaceTerms::levels(1, 1), loaded + 500 * second);
    terms.turn_seconds = 20;
    let (mut attendance, room) = (Attendance::new(loaded), Match::started(terms, [0; 32]).room);
    assert_eq!(attendance.deadline(&Match::seated(terms, [0; 32]).room), None);
    assert_eq!((attendance.deadline(&room), attendance.seconds_left(&room, later)), (None, Some(20)));

    attendance.arrive(Seat::B, later);
    assert_eq!(attendance.deadline(&room), Some((later + 20 * second, Deadline::Turn(Seat::A))));
    assert_eq!(attendance.away_for(Seat::A, later + second), Some(second));
}

#[test]
fn a_quick_match_has_30_seconds_to_be_agreed() {
    let (terms, start) = (RaceTerms::levels(1, 3), Instant::now());
    let (mut game, at) = (Match::seated(terms, [0; 32]), |seconds| start + Duration::from_secs(seconds));
    let mut attendance = Attendance::new(start);
    attendance.arrive(Seat::A, start);
    attendance.start_agreeing(at(100));
    attendance.arrive(Seat::B, at(100));
    assert_eq!(attendance.deadline(&game.room), None);

    attendance.agreement = crate::Agreement::Quick;
    // Neither haggling nor dropping out buys time.
    game.propose(Seat::B, terms);
    attendance.start_turn(at(110));
    attendance.depart(Seat::B, Duration::ZERO, at(120));
    assert_eq!(attendance.deadline(&game.room), Some((at(130), Deadline::Agreement)));
    assert_eq!(attendance.deadline(&Match::started(terms, [0; 32]).room), None);
    game.act(Seat::A, Act::Leave).unwrap();
    assert_eq!(game.ending(), Some((None, Ending::Abandoned)));
}
