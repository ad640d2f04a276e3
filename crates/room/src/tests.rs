use std::time::{Duration, Instant};

use games::board::Board;
use games::dice::{Secret, hash};
use games::position::Position;
use protocol::*;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::audit::{AuditError, audit};
use crate::record::{ReadError, Record};
use crate::*;

const SALTS: [Bytes32; 2] = [Bytes32([1; 32]), Bytes32([2; 32])];

struct Match {
    room: Room,
    secret: Secret,
    record: Record,
}

impl Match {
    fn seated(terms: RaceTerms, secret: [u8; 32]) -> Self {
        let secret = Secret::new(Bytes32(secret));
        let (code, name) = ("ROOM".parse().unwrap(), "Ada".parse().unwrap());
        let header = Header::new(code, secret.commitment(), Terms::Race(terms), name, Some(hash(SALTS[0])));
        let mut game =
            Self { room: Room::open(header.clone()), secret, record: Record { header, events: vec![] } };
        game.act(Seat::B, Act::Join { name: "Zoë".parse().unwrap(), pledge: Some(hash(SALTS[1])) }).unwrap();
        game
    }

    fn started(terms: RaceTerms, secret: [u8; 32]) -> Self {
        let mut game = Self::seated(terms, secret);
        Seat::BOTH.into_iter().for_each(|seat| game.propose(seat, terms));
        game
    }

    fn finished() -> Self {
        let mut game = Self::started(RaceTerms::levels(1, 2), [9; 32]);
        while let Some(next) = game.room.next.clone() {
            game.act(next.seat, game.straight_on(&next)).unwrap();
        }
        game
    }

    fn act(&mut self, seat: Seat, act: Act) -> Result<(), Reason> {
        for event in self.room.decide(&self.secret, seat, act).map_err(|refusal| refusal.reason)? {
            self.room.apply(&event).unwrap();
            self.record.events.push(event);
        }
        Ok(())
    }

    fn propose(&mut self, seat: Seat, terms: RaceTerms) {
        self.act(seat, Act::Agree { terms: Terms::Race(terms), salt: Some(SALTS[seat]) }).unwrap();
    }

    fn straight_on(&self, next: &Next) -> Act {
        let race = self.room.race.as_ref().unwrap();
        let board = Board::new(race.level);
        let goal = board.goal(self.room.terms.race().unwrap().goal, next.seat);
        let course = board.course(race.carrier(next.seat).unwrap(), goal).unwrap();
        if next.action == Action::Roll { Act::Roll } else { Act::Move(course) }
    }

    fn ending(&self) -> Option<(Option<Seat>, Ending)> {
        self.room.result.as_ref().map(|outcome| (outcome.winner, outcome.reason))
    }
}

#[test]
fn any_match_ends_passes_its_audit_and_looks_the_same_from_any_snapshot() {
    for seed in 0..100 {
        let mut rng = StdRng::seed_from_u64(seed);
        let from = rng.random_range(1..=10);
        let mut terms = RaceTerms::levels(from, rng.random_range(from..=10.min(from + 2)));
        terms.goal = *[Goal::Strait, Goal::Crossing].choose(&mut rng).unwrap();
        let mut game = Match::started(terms, rng.random());
        let mut latecomer = game.room.clone();

        while let Some(next) = game.room.next.clone() {
            let (seat, direction) =
                (Seat::BOTH[rng.random_range(0..2)], *Direction::ALL.choose(&mut rng).unwrap());
            let is_legal = next.directions.as_ref().is_some_and(|legal| legal.contains(&direction));
            if rng.random_bool(0.3) {
                assert_eq!(
                    game.act(seat, Act::Move(direction)).is_ok(),
                    seat == next.seat && is_legal,
                    "{seed}"
                );
            } else {
                game.act(next.seat, game.straight_on(&next)).unwrap();
            }
            if rng.random_bool(0.02) {
                let sent = Message::Snapshot(Box::new(Snapshot::clone(&game.room))).to_json();
                let Ok(Message::Snapshot(heard)) = Message::parse(&sent) else { panic!("{sent}") };
                latecomer = Room::from(*heard);
            }
        }
        game.record.events[latecomer.seq as usize..].iter().for_each(|event| latecomer.apply(event).unwrap());
        let score = game.room.result.as_ref().unwrap().score.unwrap();
        assert_eq!(score[0] + score[1], terms.to - terms.from + 1, "{seed}");
        assert_eq!(latecomer, game.room, "{seed}");
        assert_eq!(audit(&game.record), Ok(game.room), "{seed}");
    }
}

#[test]
fn play_starts_on_the_latest_proposals_and_not_on_the_offer() {
    let mut game = Match::seated(RaceTerms::levels(1, 3), [0; 32]);
    game.propose(Seat::B, RaceTerms::levels(1, 3));
    game.propose(Seat::A, RaceTerms::levels(4, 5));
    assert_eq!((game.room.phase, game.room.terms.race()), (Phase::Agreeing, Some(RaceTerms::levels(1, 3))));
    game.propose(Seat::B, RaceTerms::levels(4, 5));
    assert_eq!((game.room.phase, game.room.terms.race()), (Phase::Playing, Some(RaceTerms::levels(4, 5))));
}

#[test]
fn a_leaving_guest_frees_the_seat_unless_the_hosts_salt_is_shown() {
    let terms = RaceTerms::levels(1, 1);
    let mut game = Match::seated(terms, [0; 32]);
    game.propose(Seat::B, terms);
    game.act(Seat::B, Act::Leave).unwrap();
    assert_eq!((game.room.phase, game.room.players.len()), (Phase::Waiting, 1));

    let mut game = Match::seated(terms, [0; 32]);
    game.propose(Seat::A, terms);
    game.act(Seat::B, Act::Leave).unwrap();
    assert_eq!(game.ending(), Some((None, Ending::Abandoned)));
    assert!(audit(&game.record).is_ok());
}

#[test]
fn a_room_that_never_ends_is_abandoned() {
    let mut game = Match::seated(RaceTerms::levels(1, 1), [0; 32]);
    while game.room.phase == Phase::Agreeing {
        game.propose(Seat::A, RaceTerms::levels(1, 1));
    }
    assert_eq!((game.room.seq, game.ending()), (MAX_EVENTS + 1, Some((None, Ending::Abandoned))));
    assert!(audit(&game.record).is_ok());
}

#[test]
fn deadlines_follow_silence_and_the_clock() {
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let mut terms = RaceTerms::levels(1, 1);
    let mut attendance = Attendance::new(start);
    Seat::BOTH.into_iter().for_each(|seat| attendance.arrive(seat, start));
    assert_eq!(attendance.deadline(&Match::seated(terms, [0; 32]).room), None);

    attendance.depart(Seat::B, 5 * second, start + 7 * second);
    let vacating = Some((start + 32 * second, Seat::B, Act::Leave));
    assert_eq!(attendance.deadline(&Match::seated(terms, [0; 32]).room), vacating);
    assert_eq!(attendance.deadline(&Match::started(terms, [0; 32]).room), None);
    assert!(attendance.check_claim(Seat::A, start + 66 * second).is_err());
    assert!(attendance.check_claim(Seat::A, start + 67 * second).is_ok());

    terms.turn_seconds = 20;
    attendance.start_afresh(start + 60 * second);
    let timeout = Some((start + 80 * second, Seat::A, Act::RunOutOfTime));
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
    assert_eq!(attendance.deadline(&room), Some((later + 20 * second, Seat::A, Act::RunOutOfTime)));
    assert_eq!(attendance.away_for(Seat::A, later + second), Some(second));
}

#[test]
fn an_audit_names_any_throw_that_was_changed_and_any_event_that_was_dropped() {
    let record = Match::finished().record;
    let blamed = |record: &Record| match audit(record) {
        Err(AuditError::Wrong { event, .. }) => event,
        other => panic!("{other:?}"),
    };
    for index in 0..record.events.len() - 1 {
        let mut forged = record.clone();
        if let Happening::Rolled { die, .. } = &mut forged.events[index].what {
            *die = *die % 6 + 1;
            assert_eq!(blamed(&forged), index);
        }
        forged.events.remove(index);
        assert_eq!(blamed(&forged), index);
    }
}

#[test]
fn an_audit_needs_the_committed_secret() {
    let mut record = Match::finished().record;
    record.header.commitment = Bytes32([0; 32]);
    assert!(
        matches!(audit(&record), Err(AuditError::Wrong { event, .. }) if event == record.events.len() - 1)
    );
    record.events.pop();
    assert_eq!(audit(&record), Err(AuditError::Unfinished));
}

#[test]
fn a_record_reads_the_same_after_an_editor_or_mail() {
    let record = Match::finished().record;
    let text = record.to_text();
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edited = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}\n\n{}", text.replace('\n', " \n\n")),
        format!("> {}", text.replace('\n', "\n> ")),
        text.trim_end().to_owned(),
        format!("```json\n{text}```"),
    ];
    for bytes in edited.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Record::read_whole(&bytes).as_ref(), Ok(&record));
    }
}

#[test]
fn a_flaw_is_named_with_its_line() {
    let record = Match::finished().record;
    let text = record.to_text();
    let read = |text: &str| Record::read_whole(text.as_bytes()).unwrap_err();
    assert_eq!(read(" \n"), ReadError::Empty);
    assert_eq!(read("\nDear Bo,"), ReadError::NoHeader(2));
    assert_eq!(read(&text.replace(r#""format":1"#, r#""format":2"#)), ReadError::Newer(2));
    assert_eq!(read(&text[..text.len() - 9]), ReadError::CutOff(record.events.len() + 1));
    assert_eq!(read(&text.replacen('\n', "\r\n\r\n?", 1)), ReadError::NotJson(3));
}

fn with_missiles(from: u8, to: u8, goal: Goal) -> RaceTerms {
    let mut terms = RaceTerms::levels(from, to);
    (terms.rules, terms.goal) = (Rules::Missiles, goal);
    terms
}

/// The open water that `race` shows, in rows.
fn open_water(race: &Race) -> Vec<Square> {
    let squares =
        (0..).zip(&race.board).flat_map(|(row, text)| (0..).zip(text.chars()).map(move |at| (row, at)));
    squares.filter(|(_, (_, shown))| *shown == '~').map(|(row, (column, _))| Square(row, column)).collect()
}

/// A plain search that shares nothing with the rules' own.
fn is_connected(mut water: Vec<Square>, from: Square, to: Square) -> bool {
    let mut edge = vec![from];
    while let Some(at) = edge.pop() {
        if at == to {
            return true;
        }
        edge.extend(water.extract_if(.., |next| next.0.abs_diff(at.0) + next.1.abs_diff(at.1) == 1));
    }
    false
}

/// Tries every order, and gives the targets that are taken.
fn check_offer(game: &Match, next: &Next) -> Vec<Square> {
    let (race, goal) = (game.room.race.as_ref().unwrap(), game.room.terms.race().unwrap().goal);
    let (board, water) = (Board::new(race.level), open_water(race));
    let is_taken = |act| match game.room.decide(&game.secret, next.seat, act) {
        Ok(_) => true,
        Err(refusal) => {
            assert_eq!(refusal.reason, Reason::IllegalMove);
            false
        }
    };
    let directions: Vec<_> = Direction::ALL.into_iter().filter(|&way| is_taken(Act::Move(way))).collect();
    assert!(!directions.is_empty() && next.directions == Some(directions));

    let is_fair = |target: Square| {
        let rest: Vec<Square> = water.iter().copied().filter(|&square| square != target).collect();
        let spares = |seat| {
            let carrier = race.carrier(seat).unwrap();
            ![carrier, board.harbour(seat), board.strait()].contains(&target)
                && is_connected(rest.clone(), carrier, board.goal(goal, seat))
        };
        race.missiles.unwrap()[next.seat] > 0 && water.contains(&target) && Seat::BOTH.into_iter().all(spares)
    };
    let grid = (0..2 * race.level + 2)
        .flat_map(|row| (0..2 * race.level + 4).map(move |column| Square(row, column)));
    let targets: Vec<Square> = grid.clone().filter(|&target| is_taken(Act::Launch(target))).collect();
    assert!(race.level > 6 || grid.filter(|&target| is_fair(target)).eq(targets.iter().copied()));
    let protected = water.iter().copied().filter(|square| !targets.contains(square)).collect();
    assert_eq!(next.protected, (!targets.is_empty()).then_some(protected));
    targets
}

/// A match of random orders, with launches near the carriers, where they cut routes.
fn skirmish(terms: RaceTerms, rng: &mut StdRng) -> Match {
    let mut game = Match::started(terms, rng.random());
    while let Some(next) = game.room.next.clone() {
        let race = game.room.race.as_ref().unwrap();
        let position = Position::read(terms.goal, race).unwrap();
        let routes = Seat::BOTH.map(|seat| position.route(seat).unwrap());
        let act = if next.action == Action::Roll {
            Act::Roll
        } else {
            let mut targets = check_offer(&game, &next);
            targets.retain(|target| {
                routes.iter().any(|route| route.iter().rev().take(5).any(|at| at == target))
            });
            match (rng.random_range(0..10), targets.choose(rng)) {
                (0..4, Some(&target)) => Act::Launch(target),
                (4, _) => Act::Move(*next.directions.unwrap().choose(rng).unwrap()),
                _ => Act::Move(position.heading(next.seat, routes[next.seat][0]).unwrap()),
            }
        };
        game.act(next.seat, act).unwrap();
    }
    game
}

#[test]
fn missiles_take_just_the_orders_on_offer_and_end_in_a_sound_record() {
    let mut rng = StdRng::seed_from_u64(1962);
    for (from, to) in [(1, 3), (3, 4), (4, 5), (6, 6), (10, 10)] {
        for goal in [Goal::Strait, Goal::Crossing] {
            let game = skirmish(with_missiles(from, to, goal), &mut rng);
            assert_eq!(game.ending().unwrap().1, Ending::Played);
            assert_eq!(audit(&Record::read_whole(game.record.to_text().as_bytes()).unwrap()), Ok(game.room));
        }
    }
}

#[test]
fn only_the_opening_throw_of_a_level_gives_an_order_less() {
    let mut rng = StdRng::seed_from_u64(7);
    for _ in 0..10 {
        let events = skirmish(with_missiles(1, 3, Goal::Strait), &mut rng).record.events;
        for pair in events.windows(2) {
            if let Happening::Rolled { die, .. } = pair[1].what {
                let is_opening = matches!(pair[0].what, Happening::LevelStarted { .. });
                let orders = [1, 1, 2, 2, 2, 2][usize::from(die) - 1] - u8::from(is_opening);
                assert_eq!(pair[1].next.as_ref().unwrap().orders, (orders > 0).then_some(orders));
            }
        }
    }
}

#[test]
fn an_audit_names_a_forged_launch() {
    let record = skirmish(with_missiles(4, 5, Goal::Strait), &mut StdRng::seed_from_u64(4)).record;
    let index =
        record.events.iter().position(|event| matches!(event.what, Happening::Launched { .. })).unwrap();
    let Happening::Launched { seat, target } = record.events[index].what else { unreachable!() };
    for (seat, target) in
        [(seat, Square(4, 5)), (seat, Square(3, 5)), (seat, Square(0, 0)), (seat.other(), target)]
    {
        let mut forged = record.clone();
        forged.events[index].what = Happening::Launched { seat, target };
        assert!(matches!(audit(&forged), Err(AuditError::Wrong { event, .. }) if event == index));
    }
}

#[test]
fn a_launch_needs_its_rules_its_moment_and_a_square() {
    let mut classic = Match::started(RaceTerms::levels(4, 4), [0; 32]);
    assert_eq!(classic.act(Seat::A, Act::Launch(Square(2, 5))), Err(Reason::NotNow));

    let mut game = Match::started(with_missiles(4, 4, Goal::Strait), [0; 32]);
    assert_eq!(game.act(Seat::A, Act::Launch(Square(2, 5))), Err(Reason::NotNow));
    while let Some(Next { seat, action: Action::Roll, .. }) = game.room.next {
        game.act(seat, Act::Roll).unwrap();
    }
    let seat = game.room.next.as_ref().unwrap().seat;
    let mut launch = |late: u64, target: &str| {
        let request = format!(r#"{{"type":"launch","after":{},"target":{target}}}"#, game.room.seq - late);
        let read = game.room.interpret(Some(seat), serde_json::from_str(&request).unwrap());
        read.map_err(|refusal| refusal.reason).and_then(|(seat, act)| game.act(seat, act))
    };
    for target in ["[-1,5]", "[2.5,5]", "[258,5]", "[2,1e30]"] {
        assert_eq!(launch(0, target), Err(Reason::IllegalMove));
    }
    assert_eq!((launch(1, "[2,5]"), launch(0, "[2,5]")), (Err(Reason::Stale), Ok(())));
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

    attendance.must_agree_quickly = true;
    // Neither haggling nor dropping out buys time.
    game.propose(Seat::B, terms);
    attendance.start_turn(at(110));
    attendance.depart(Seat::B, Duration::ZERO, at(120));
    assert_eq!(attendance.deadline(&game.room), Some((at(130), Seat::A, Act::Leave)));
    assert_eq!(attendance.deadline(&Match::started(terms, [0; 32]).room), None);
    game.act(Seat::A, Act::Leave).unwrap();
    assert_eq!(game.ending(), Some((None, Ending::Abandoned)));
}
