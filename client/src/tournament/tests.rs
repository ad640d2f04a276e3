//! Runs `tests/scenarios/tournament`, as the page's tests do.

use std::time::{Duration, Instant};

use link::Update;
use protocol::{Bytes32, TournamentPhase as Phase};
use serde_json::{Value, json};

use super::*;
use crate::table::scenario_files::{Outside, from, run_all};
use crate::table::{Location, SavedSeat, Table, TableChange};

const CODE: &str = "N9RDLT";

#[test]
fn every_scenario_holds() {
    run_all("tournament", || {
        let now = Instant::now();
        let tournament = open(&json!({"enter": "spectator"}), &Outside::default(), now);
        let mut run = Run { now, tournament, table: None, outside: Outside::default() };
        move |step| run.step(step)
    });
}

/// Leads a tournament and its table as the front ends do.
struct Run {
    now: Instant,
    tournament: TournamentClient,
    table: Option<Table>,
    outside: Outside,
}

impl Run {
    fn step(&mut self, step: &Value) -> Value {
        if step["enter"].is_string() {
            self.tournament = open(step, &self.outside, self.now);
            self.table = None;
        }
        for update in self.outside.begin(step) {
            self.update(update);
            self.do_what_is_due();
        }
        if let Some(action) = step["act"].as_str() {
            self.act(action, step);
        }
        self.now += Duration::from_millis(step["wait"].as_u64().unwrap_or(0));
        self.do_what_is_due();
        let tournament = &self.tournament;
        self.outside.add_to(json!({
            "table": self.table.as_ref().and_then(Table::code),
            "checked": self.table.as_ref().is_some_and(|table| table.verdict().is_some()),
            "away": tournament.is_away(),
            "removed": tournament.lost_place.is_some(),
            "stopped": tournament.failure.is_some(),
            "other_store": tournament.has_other_store(),
            "time_left": tournament.time_left(self.now).map(|left| left.as_millis()),
        }))
    }

    fn act(&mut self, action: &str, step: &Value) {
        let tournament = &mut self.tournament;
        match action {
            "step_away" => tournament.step_away(),
            "press" => tournament.come_back(self.now),
            "go_on" => {
                tournament.come_back(self.now);
                tournament.next_game(self.now);
            }
            "watch" => tournament.watch(true),
            "throw" => self.table.as_mut().unwrap().throw(),
            "make_link" => {
                self.outside.link =
                    self.table.as_mut().map_or_else(|| tournament.make_link(), Table::make_link)
            }
            "give_back" => {
                let pass = from::<String>(&step["pass"]).parse().unwrap();
                tournament.organise(Instruction::GiveBack(from(&step["player"]), pass))
            }
            "control" => tournament.organise(Instruction::Plain(from(&step["action"]))),
            other => panic!("no action is called {other}"),
        }
    }

    fn update(&mut self, update: Update) {
        let update = self.tournament.receive(update, self.now);
        self.table = self.tournament.take_table().or(self.table.take());
        let (Some(table), Some(update)) = (&mut self.table, update) else { return };
        if let Some(TableChange::Exited(exit)) = table.receive(update, self.now) {
            self.tournament.table_exited(table, exit, self.now);
        }
    }

    fn do_what_is_due(&mut self) {
        if let Some(table) = &mut self.table {
            table.tick(self.now);
            if !self.tournament.attend(table, self.now) {
                self.table = None;
            }
        }
        if self.tournament.wake_at().is_some_and(|at| at <= self.now) {
            self.tournament.tick(self.now);
        }
        for effect in self.tournament.take_effects() {
            // A tournament's saved seat outlasts each record.
            if !matches!(effect, Effect::SaveRecord { .. }) {
                self.outside.perform(effect);
            }
        }
    }
}

fn open(step: &Value, outside: &Outside, now: Instant) -> TournamentClient {
    let here = Location::Hosted(None);
    let mut seat = SavedSeat::new("Ada".parse().unwrap(), here.clone(), Bytes32([7; 32]), Bytes32([9; 32]));
    let (ticket, to_create) = match step["enter"].as_str().unwrap() {
        "player" => {
            seat.enrol(CODE.parse().unwrap(), Role::Newcomer);
            (Ticket::to_play(seat), None)
        }
        "organiser" => (Ticket::to_play(seat), Some(NewTournament::new(here, Contest::Classic, 15))),
        "spectator" => (Ticket::to_watch(here, CODE.parse().unwrap()), None),
        "link" => (outside.open_link(step), None),
        "saved" => (Ticket::to_resume(outside.saved.clone().unwrap()), None),
        other => panic!("no way to enter is called {other}"),
    };
    let ticket = Ticket { address: "games.example.org".parse().ok(), ..ticket };
    TournamentClient::new(ticket, to_create, || Bytes32([3; 32]), now)
}

#[test]
fn the_final_rank_is_that_of_the_final_standings_though_the_place_has_yet_to_come() {
    let mut tournament = open(&json!({"enter": "player"}), &Outside::default(), Instant::now());
    let standing = protocol::Standing { played: 1, ..protocol::Standing::new(1, "Ada".parse().unwrap()) };
    let standings = Standings {
        phase: Phase::Finished,
        entrants: 2,
        players: vec![protocol::Standing { rank: 2, points: 3, ..standing.clone() }],
        ..Standings::new(CODE.parse().unwrap(), String::new(), Contest::Classic.terms(), 60)
    };
    tournament.place = Some(Place { standing, wait_seconds: None, game: None }.into());
    tournament.receive(Update::Message(protocol::Message::Standings(standings.into())), Instant::now());
    let rank = crate::text::tournament::rank(&tournament);
    assert_eq!(rank.as_deref(), Some("You finished 2nd of 2, with 3 points."));
}

#[test]
fn a_player_who_comes_back_after_the_end_waits_for_their_final_place() {
    use protocol::{Message, Standing};
    let now = Instant::now();
    let mut tournament = open(&json!({"enter": "player"}), &Outside::default(), now);
    let standings = |phase| {
        let empty = Standings::new(CODE.parse().unwrap(), String::new(), Contest::Classic.terms(), 60);
        Update::Message(Message::Standings(Standings { phase, entrants: 80, ..empty }.into()))
    };
    let place = |rank| {
        let standing = Standing { rank, played: 1, points: 2, ..Standing::new(1, "Ada".parse().unwrap()) };
        Update::Message(Message::Place(Place { standing, wait_seconds: None, game: None }.into()))
    };
    let outage = Update::Down(link::LinkError::TimedOut("games.example.org".into()));
    for update in [standings(Phase::Playing), place(55), outage, standings(Phase::Finished)] {
        tournament.receive(update, now);
        assert!(!tournament.has_final_place());
    }
    tournament.receive(place(70), now);
    assert!(tournament.has_final_place());
    let rank = crate::text::tournament::rank(&tournament);
    assert_eq!(rank.as_deref(), Some("You finished 70th of 80, with 2 points."));
}
