//! A tournament under the same faults. In the end, what was told and stored is checked against the rooms' records.

mod clients;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use futures::future::{join, join_all};
use protocol::{CodeTerms, Ending, RaceTerms, RoomCode, Seat, Terms};
use room::Room;
use room::audit::audit;
use tournament::{PlayerId, TournamentEvent};

use self::clients::{Class, Entrant, Organiser};
use super::disk::Disk;
use super::faults::Faults;
use super::{DEFAULTS, LAST_RUN, run_server, setting};
use crate::store::{lines, tournament_lines};

/// Plays one seed to the end, and gives the finished room of every game that counted.
fn simulate(seed: u64) -> Vec<Room> {
    let mut faults = Faults::new(seed);
    let checker = RefCell::default();
    let mut disk = Disk::new(&DEFAULTS);
    // A tournament writes all the time, and would otherwise seldom find space.
    disk.odds_of_filling /= 10.0;
    let mut race = RaceTerms::levels(1, 1);
    race.bank_seconds = faults.pick(&[0, 15, 60]);
    let terms = faults.pick(&[Terms::Race(race), Terms::Race(race), Terms::Code(CodeTerms::new(2, 2))]);
    let class = Class::new(terms, faults.pick(&[20, 90]));
    let mut organiser = Organiser::new(&class);
    let mut entrants = Vec::from_iter((0..faults.pick(&[2, 3, 6])).map(|_| Entrant::new(&class, &faults)));

    let runs = faults.pick(&[2, 4, 8]);
    let mut uptime = Duration::ZERO;
    for run in 0..=runs {
        let span =
            if run < runs { faults.up_to(Duration::from_secs(faults.pick(&[3, 60]))) } else { LAST_RUN };
        if run == runs {
            faults.stop();
        }
        uptime += run_server(&DEFAULTS, &faults, &checker, &mut disk, span, async |network| {
            let entrants = join_all(entrants.iter_mut().map(|entrant| entrant.run(network, &faults)));
            join(organiser.run(network, &faults), entrants).await;
        });
        disk.restart(span + Duration::from_hours(1));
        if let Some(code) = class.code.get() {
            let timer = tournament_lines::restore(code, &disk.lines(code)).unwrap().elapsed;
            assert!(timer <= uptime, "downtime was charged to the timer");
        }
    }
    assert!(entrants.iter().all(|entrant| entrant.has_seen_the_end), "the tournament did not end");
    verdict(class.code.get().unwrap(), &entrants, &disk)
}

fn verdict(code: &RoomCode, entrants: &[Entrant], disk: &Disk) -> Vec<Room> {
    let stored = disk.lines(code);
    let mut in_play = BTreeMap::<RoomCode, Vec<PlayerId>>::new();
    let mut counted = Vec::new();
    let mut points = BTreeMap::<PlayerId, u32>::new();
    for change in stored.lines().skip(1).map(|line| lines::parse(&line[1..]).unwrap()) {
        match change {
            TournamentEvent::Entered { player, .. } => assert_eq!(points.insert(player, 0), None),
            TournamentEvent::Paired { room, players } => {
                assert!(in_play.values().flatten().all(|busy| !players.contains(busy)), "two games at once");
                in_play.insert(room, players);
            }
            TournamentEvent::Scored { room, .. } => {
                let players = in_play.remove(&room).expect("a result was counted twice");
                let room = audit(&disk.record(&room)).expect("an unfinished game was counted");
                for (seat, player) in Seat::BOTH.into_iter().zip(players) {
                    *points.get_mut(&player).unwrap() += worth(&room, seat);
                }
                counted.push(room);
            }
            _ => {}
        }
    }
    let played = counted.iter().filter(|room| room.race.is_some() || room.guesses.is_some());
    let seats_played = played.map(|room| room.players.len() as u32).sum::<u32>();
    let standings = tournament_lines::restore(code, &stored).unwrap().results().standings;
    assert_eq!(BTreeMap::from_iter(standings.players.iter().map(|row| (row.player, row.points))), points);
    assert_eq!(standings.players.iter().map(|row| row.played).sum::<u32>(), seats_played);
    assert!(points.len() <= entrants.len(), "someone entered twice");
    for entrant in entrants {
        assert!(entrant.player.is_none_or(|player| points[&player] == entrant.points), "points were lost");
        assert!(entrant.must_count.iter().all(|room| !in_play.contains_key(room)), "a result did not count");
        for room in &entrant.rooms {
            assert!(
                in_play.contains_key(room) || counted.iter().any(|it| it.room == *room),
                "a game was lost"
            );
        }
    }
    counted
}

/// The points that a seat has earned, worked out without the tournament's own scoring.
fn worth(room: &Room, seat: Seat) -> u32 {
    let outcome = room.result.as_ref().unwrap();
    match outcome.reason {
        _ if room.guesses.is_some() => outcome.winner.is_some().into(),
        Ending::Abandoned => 0,
        _ => 2 * u32::from(outcome.winner == Some(seat)),
    }
}

#[test]
fn each_result_counts_once_and_every_tournament_ends() {
    let first = setting("SIMULATION_FIRST", 0);
    let count = setting("SIMULATION_SEEDS", 300) / 8 + 1;
    let mut tally = BTreeMap::<String, u64>::new();
    for seed in first..first + count {
        let rooms = std::panic::catch_unwind(|| simulate(seed))
            .unwrap_or_else(|_| panic!("replay with SIMULATION_FIRST={seed} SIMULATION_SEEDS=1"));
        for outcome in rooms.iter().flat_map(|room| &room.result) {
            *tally.entry(format!("{:?}", outcome.reason)).or_default() += 1;
        }
    }
    println!("{count} seeds: {tally:?}");
    for kind in ["Played", "Resigned", "Timeout", "Abandoned"] {
        assert!(count < 30 || tally.contains_key(kind), "no seed came to {kind}");
    }
}

#[test]
fn a_seed_replays_exactly() {
    for seed in 0..3 {
        assert_eq!(simulate(seed), simulate(seed));
    }
}
