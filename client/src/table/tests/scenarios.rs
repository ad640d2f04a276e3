//! Runs `tests/scenarios`, as the page's tests do. The README there gives the format.

use std::time::{Duration, Instant};

use games::rules::{self, CLASSIC};
use invite::Address;
use link::Update;
use protocol::{Bytes32, Message, Seat, Snapshot, Terms};
use serde_json::{Value, json};

use crate::table::scenario_files::{Outside, from, run_all};
use crate::table::*;

#[test]
fn every_scenario_holds() {
    run_all(".", || {
        let now = Instant::now();
        let table = table(Ticket::to_watch(Location::Remote(address()), "UNUSED".parse().unwrap()), now);
        let mut run = Run { now, table, outside: Outside::default(), exit: None, told: false };
        move |step| run.step(step)
    });
}

struct Run {
    now: Instant,
    table: Table,
    outside: Outside,
    exit: Option<Exit>,
    /// Whether the latest step showed a refusal.
    told: bool,
}

impl Run {
    fn step(&mut self, step: &Value) -> Value {
        self.told = false;
        if let Some(how) = step["enter"].as_str() {
            self.table = table(self.ticket(how, step), self.now);
            self.exit = None;
        }
        self.outside.begin(step).into_iter().for_each(|update| self.update(update));
        if let Some(action) = step["act"].as_str() {
            self.act(action, step);
        }
        self.now += Duration::from_millis(step["wait"].as_u64().unwrap_or(0));
        // As in the front ends, a table is woken only when it has asked to be.
        if self.table.wake_at().is_some_and(|at| at <= self.now) {
            self.table.tick(self.now);
        }
        self.table.take_effects().into_iter().for_each(|effect| self.outside.perform(effect));
        self.outside.add_to(self.observe())
    }

    fn ticket(&self, how: &str, step: &Value) -> Ticket {
        let seat = || {
            SavedSeat::new(
                "Ada".parse().unwrap(),
                Location::Remote(address()),
                Bytes32([7; 32]),
                from(&step["salt"]),
            )
        };
        let create = |opponent, terms| {
            Ticket::to_play(SavedSeat { kind: RoomKind::against(opponent), offer: Some(terms), ..seat() })
        };
        match how {
            "create" => create(OpponentKind::Guest, from(&step["terms"])),
            "computer" => create(OpponentKind::Computer(protocol::Strength::Normal), from(&step["terms"])),
            "captain" => create(OpponentKind::Captain(from(&step["captain"])), from(&step["terms"])),
            "quick_match" => create(OpponentKind::QuickMatch, Terms::Race(CLASSIC.usual_terms())),
            "seek" => {
                let rules = rules::find(from(&step["rules"])).unwrap();
                create(OpponentKind::QuickMatch, Terms::Race(rules.usual_terms()))
            }
            "join" => Ticket::to_play(SavedSeat { room: from(&step["code"]), ..seat() }),
            "watch" => Ticket::to_watch(Location::Remote(address()), from(&step["code"])),
            "link" => self.outside.open_link(step),
            "saved" => Ticket::to_resume(self.outside.saved.clone().unwrap()),
            other => panic!("no way to enter is called {other}"),
        }
    }

    fn act(&mut self, action: &str, step: &Value) {
        let table = &mut self.table;
        match action {
            "propose" => table.propose(from(&step["terms"])),
            "edit" => table.edit_terms(from(&step["terms"])),
            "withdraw_rematch" => table.withdraw_rematch(),
            "throw" => table.throw(),
            "sail" => drop(table.sail(from(&step["direction"]))),
            "launch" => drop(table.launch(from(&step["target"]))),
            "guess" => drop(table.guess(&from::<Vec<u8>>(&step["guess"]))),
            "resign" => table.resign(),
            "claim" => table.claim(self.now),
            "say" => table.say(from(&step["phrase"])),
            "rematch" => table.rematch(from(&step["salt"])),
            "leave" => table.leave(),
            "call_off" => table.call_off(),
            "make_link" => self.outside.link = table.make_link(),
            "open_lesson" | "close_lesson" => table.set_lesson_open(action == "open_lesson"),
            "auto" => table.auto.is_on = true,
            other => panic!("no action is called {other}"),
        }
    }

    fn update(&mut self, update: Update) {
        match self.table.receive(update, self.now) {
            Some(TableChange::Exited(exit)) => self.exit = Some(exit),
            Some(TableChange::Refused(_)) => self.told = true,
            _ => {}
        }
    }

    fn observe(&self) -> Value {
        let table = &self.table;
        let now = self.now;
        let (exit, note) = match &self.exit {
            None => (None, None),
            Some(Exit::Failed(why)) => (Some("stop"), Some(why.as_str())),
            Some(Exit::Tournament { .. } | Exit::Full(_)) => (Some("watch"), None),
            Some(Exit::Create(_, note)) => (Some("again"), note.as_deref()),
            Some(Exit::Join(_)) => (Some("again"), None),
        };
        let link = match table.link {
            LinkState::Entering => "entering",
            LinkState::Up => "up",
            LinkState::Lost | LinkState::OtherStore => "lost",
            LinkState::Stopped => "stopped",
            LinkState::Closed => "over",
        };
        let verdict = table.verdict().map(|verdict| match verdict {
            DiceVerdict::Fair => "fair",
            DiceVerdict::Consistent => "consistent",
            DiceVerdict::Foul(_) => "foul",
            DiceVerdict::Unchecked => "unchecked",
        });
        let absence = table.absence().map(|absence| match absence {
            Absence::EndsRoom => "ends_room",
            Absence::Clock => "clock",
            Absence::Claim => "claim",
            Absence::Waits => "waits",
            Absence::Days => "days",
        });
        json!({
            "absence": absence,
            "delay": table.delay().map(|refusal| refusal.message.english()),
            "terms_shown": table.terms_shown(),
            "sailing_home": table.is_sailing_home(),
            "may_earn_star": table.may_earn_star(),
            "has_hints": table.has_hints(),
            "on_the_clock": table.is_on_the_clock(),
            "lacks_salt": table.lacks_salt(),
            "missed": Vec::from_iter(table.missed().map(|event| event.seq)),
            "told": self.told,
            "exit": exit,
            "note": note,
            "link": link,
            "code": table.code(),
            "room": table.room().map(|room| Message::Snapshot(Box::new(Snapshot::clone(room)))),
            "verdict": verdict,
            "awaited": table.awaited(),
            "turn_left": table.turn_left(now).map(|left| left.as_millis()),
            "away": Seat::BOTH.map(|seat| table.presence.is_away(seat)),
            "taking_lesson": table.presence.is_taking_lesson,
            "offers_lesson": table.offers_lesson(),
            "in_lesson": table.is_in_lesson(),
            "fuel_warning": table.fuel_warning().map(|it| if it == FuelWarning::Gone { "gone" } else { "low" }),
            "watchers": table.presence.watchers,
            "rematch_offered": table.rematch_offered,
            "terms_on_offer": table.terms_on_offer(),
            "may_claim": table.may_claim(now),
            "other_sought": table.other_game_sought().map(|rules| rules.id),
            "offers_computer": table.computer_offer_at().is_some_and(|at| at <= now),
        })
    }
}

fn address() -> Address {
    "games.example.org".parse().unwrap()
}

fn table(ticket: Ticket, now: Instant) -> Table {
    Table::new(Ticket { address: Some(address()), ..ticket }, || Bytes32([3; 32]), now)
}
