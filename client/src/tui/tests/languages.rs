//! The stops on the tour of the screens, which is made in each language.

use games::rules::{CLASSIC, ISLANDS};
use link::{LinkError, Update};
use protocol::{
    Action, Banks, Boards, CodeTerms, Message, Phrase, Place, RaceTerms, Seat, Snapshot, TournamentPhase,
};
use room::Act;
use words::say;

use super::tour::{Tour, in_every_language, key};
use super::*;
use crate::session::random_bytes;
use crate::session::study::PendingPuzzle;
use crate::table::{Effect, OpponentKind, Role, SavedSeat, Table, Ticket, WhoseTurn};

impl Tour {
    fn menus(&mut self) {
        let menu = || Tester::at_menu(FULL_COLOUR);
        self.visit("menu", &mut menu(), "|?|x↑|→|→|←←↓→\n↓\n|\n");
        self.reach("pair", &mut menu(), "→\n↓↓\n⎋Ada\n", say!("pair-incomplete"));
        self.reach("length", &mut menu(), "→\n↑\n\n", say!("tournament-how-long"));
        for card in 0..8 {
            let open = format!("{}\n", "\t".repeat(card));
            self.visit(&format!("card{card}"), &mut menu(), &format!("{open}|?"));
            for row in 0..7 {
                let keys = format!("{open}{}|\n", "↓".repeat(row));
                self.visit(&format!("card{card}-row{row}"), &mut menu(), &keys);
            }
        }
        let mut player = menu();
        let files = player.app.profile.files.clone();
        let saved: SavedSeat = serde_json::from_str(include_str!("../../files/format-4/moved.json")).unwrap();
        files.new_seat().unwrap().write(&saved).unwrap();
        player.app = App::new(Profile::load(files.clone(), None), Step::Menu, FULL_COLOUR);
        player.app.show_turn(
            files.free_seats().remove(0).0,
            Some(WhoseTurn::Own(Some(Duration::from_secs(187_200)))),
        );
        self.reach("saved", &mut player, "|\n|⌫", say!("saved-forget-question"));

        let mut player = lobby::in_lobby(false);
        player.app.show_page(&lobby::address(), Ok(lobby::page()), player.now);
        self.visit("lobby", &mut player, "|?");
    }

    fn races(&mut self) {
        for rules in [&CLASSIC, &ISLANDS] {
            let name = |screen| format!("{}-{screen}", rules.name);
            let terms =
                RaceTerms { from: 9, to: 10, turn_seconds: 120, bank_seconds: 600, ..rules.usual_terms() };
            let mut player = Tester::seated(Terms::Race(terms), FULL_COLOUR);
            self.visit(&name("invite"), &mut player, "|?|x⎋|n");
            player.server().guest_joins("Gallant Seahorse");
            self.reach(&name("terms"), &mut player, "x|↓↓↓↓↓↓|\n", say!("terms-state", state = "ready"));
            player.server().guest_proposes(terms);
            self.visit(&name("race"), &mut player, "x|?|xt|⎋g|nq|no|l|⎋");
            let has_order = |room: &room::Room| room.awaits(Seat::A).is_some_and(|it| it != Action::Roll);
            player.server().play_until(|room| room.seq > 12 && has_order(room));
            player.server().tell(Message::Watchers { count: 2 });
            player.server().tell(Message::Said { seat: Some(Seat::B), phrase: Phrase::GoodGame });
            player.server().tell(Message::Banks(Banks { millis: [600_000; 2], running: Some(Seat::A) }));
            self.visit(&name("orders"), &mut player, "x|m|↓↓|↓↓↓↓↓↓↓↓|m");
            let claim_seconds = Some(60);
            player.server().tell(Message::Presence {
                seat: Seat::B,
                present: false,
                away_seconds: None,
                claim_seconds,
            });
            player.server().play_until(|room| room.awaits(Seat::B).is_some());
            self.visit(&name("away"), &mut player, "x");
            player.server().play_until(|room| room.race.as_ref().unwrap().level == 10);
            player.settle();
            self.visit(&name("level"), &mut player, "");
            player.server().play_until(|_| false);
            self.reach(&name("ending"), &mut player, "xxxx", say!("ending-review"));
            let record = player.server().record.clone();
            player
                .app
                .finish_job(Ok(Step::Replay(Box::new(crate::files::Reading { record, warning: None }))));
            self.reach(&name("replay"), &mut player, "|→→→|⇲", say!("replay-play"));
        }
    }

    fn tunnels(&mut self) {
        let address = "https://abcdefghijklmnopqrstuvwxyz.srv.us".parse().ok();
        let trouble = Some(say!("tunnel-fault-other-key", service = "srv.us"));
        let mut player = Tester::seated(Terms::Race(ISLANDS.usual_terms()), FULL_COLOUR);
        for (name, address, has_lost_one, trouble) in [
            ("dialling", None, false, None),
            ("failed", None, false, trouble.clone()),
            ("up", address.clone(), false, None),
            ("new", address.clone(), true, None),
            ("down", address, false, trouble),
        ] {
            let status = tunnel::Status {
                carrier: "srv.us".into(),
                working: Vec::new(),
                is_temporary: false,
                has_temporary: false,
                address,
                has_lost_one,
                trouble,
            };
            player.app.receive(Update::Tunnel(status), player.now);
            self.reach(&format!("tunnel-{name}"), &mut player, "", "srv.us".into());
        }
    }

    /// A match for each kind of player, from its start to an offer to play again.
    fn tables(&mut self) {
        type Change = fn(&mut Ticket, &mut Snapshot);
        let kinds: [(&str, Change); 4] = [
            ("watcher", |ticket, _| ticket.saved = None),
            ("pair", |ticket, _| ticket.saved.as_mut().unwrap().kind.opponent = OpponentKind::Keyboard),
            ("rematch", |_, room| room.series = Some([10, 10])),
            ("entrant", |ticket, room| ticket.saved.as_mut().unwrap().enrol(room.room.clone(), Role::Player)),
        ];
        let mut host = race::playing(RaceTerms { from: 6, to: 6, ..ISLANDS.usual_terms() }, FULL_COLOUR);
        let seat_of =
            |effect: &Effect| if let Effect::SaveSeat(it) = effect { Some(*it.clone()) } else { None };
        let saved = host.server().effects.iter().rev().find_map(seat_of).unwrap();
        for (stage, seq) in [("start", 0), ("middle", 30), ("end", u64::MAX)] {
            host.server().play_until(|room| room.seq > seq);
            for (kind, change) in kinds {
                let mut room = Snapshot::clone(&host.server().room);
                let mut ticket = Ticket::to_resume(saved.clone());
                ticket.address = "192.168.1.5".parse().ok();
                change(&mut ticket, &mut room);
                host.app.open(Activity::Table(Table::new(ticket, random_bytes, host.now).into()));
                host.server().updates.clear();
                host.server().tell(Message::welcome(None));
                host.settle();
                host.server().tell(Message::Snapshot(room.into()));
                host.settle();
                if kind == "entrant" {
                    let caption = say!("caption-playing", left = "14:59");
                    host.app.screens.table().unwrap().notes.caption = Some(caption);
                }
                self.visit(&format!("{kind}-{stage}"), &mut host, "|p");
                assert!(host.app.screens.table.is_some(), "{}", host.text());
            }
        }
    }

    fn captains(&mut self) {
        let terms = RaceTerms { turn_seconds: 120, ..ISLANDS.usual_terms() };
        for captain in &captain::LADDER {
            let mut player = Tester::seated(Terms::Race(terms), FULL_COLOUR);
            player.server().act(Seat::B, Act::Join { name: captain.name.parse().unwrap(), pledge: None });
            player.server().act(Seat::B, Act::Agree { terms: Terms::Race(terms), salt: None });
            player.types("\n");
            let mut room = Snapshot::clone(&player.server().room);
            room.captain = Some(captain.id.to_string());
            player.server().tell(Message::Snapshot(room.into()));
            self.reach(&format!("captain-{}", captain.id), &mut player, "x", "▲▲▲".into());
        }
    }

    fn days(&mut self) {
        let by_days = RaceTerms { turn_days: 3, ..ISLANDS.usual_terms() };
        self.visit("days-invite", &mut Tester::seated(Terms::Race(by_days), FULL_COLOUR), "");
        let mut player = race::playing(by_days, FULL_COLOUR);
        player.server().tell(Message::Clock { seconds_left: 86_340, stopped: None });
        self.reach("days", &mut player, "x|⎋", say!("ask-leave"));
        player.app.receive(Update::Down(LinkError::Lost("192.168.1.5".into())), player.now);
        self.visit("offline", &mut player, "nxxxx");
    }

    fn mastermind(&mut self) {
        let playing =
            |length, symbols| Tester::seated(Terms::Code(CodeTerms::new(length, symbols)), FULL_COLOUR);
        let mut player = playing(4, 6);
        self.visit("code", &mut player, "|?|x3456\n1122\n1155|\n|x|5p2|⎋h|h|h");
        while player.server().room.result.is_none() {
            player.types("hhhh\n");
        }
        self.reach("code-found", &mut player, "|r|↓|↓", say!("code-story"));
        self.visit(
            "code-large",
            &mut playing(10, 10),
            &format!("1234567890\n1122334455\n|p30|⎋{}", "l\n".repeat(8)),
        );
    }

    fn study(&mut self) {
        let mut player = Tester::at_menu(FULL_COLOUR);
        self.visit("voyage", &mut player, &format!("\n\n{}|\n", "|↓".repeat(9)));
        player.app.finish_job(Ok(Step::Lesson(None)));
        for number in 0..3 {
            self.visit(&format!("lesson{number}"), &mut player, "|←|h|→|\n");
        }
        let (mut player, review) = learning::at_a_review(Some(Seat::A));
        self.visit("review", &mut player, "|?|x");
        for turn in 0..review.mistakes.len() {
            self.reach(&format!("turn{turn}"), &mut player, "\n|h|→|\t|p", say!("practice-title"));
            player.press(KeyCode::Esc);
        }
        let problem = player.opens(PendingPuzzle::named(review::PuzzleId::Numbered { grade: 3, number: 1 }));
        self.visit("puzzle", &mut player, "|?|x");
        for (name, turn) in [("wrong", &problem.worse[0]), ("right", &problem.best)] {
            turn.orders().into_iter().for_each(|order| player.orders(order));
            self.visit(name, &mut player, if name == "wrong" { "|\n" } else { "" });
        }
        player.opens_an_easy_daily();
        self.reach("daily", &mut player, "|↓|s", say!("puzzle-copied-maybe"));
        player.app.finish_job(Ok(Step::Progress(None)));
        self.reach("progress", &mut player, "|?|xs", say!("ask-file-tip"));
    }

    fn tournaments(&mut self) {
        use TournamentPhase::*;
        let game = race::playing(ISLANDS.usual_terms(), FULL_COLOUR).server().room.clone();
        for phase in [Waiting, Playing, Paused, Finished] {
            let standings = || tournament::standings(phase, 12);
            let mut projector = Tester::at_menu(FULL_COLOUR).projecting(standings());
            projector
                .is_told(Message::Boards(Boards { games: vec![Snapshot::clone(&game); 2], closest: None }));
            self.visit(&format!("projector-{phase:?}"), &mut projector, "|?");
            let mut organiser = Tester::at_menu(FULL_COLOUR).in_tournament(Role::Organiser, standings());
            let keys = if phase == Finished { "|?|xl|k|k↓⌫" } else { "|?|xe|nn|nl|k|k↓⌫" };
            self.reach(
                &format!("organiser-{phase:?}"),
                &mut organiser,
                keys,
                say!("organiser-remove-question", name = "Zoë 李雷"),
            );

            let mut tied = standings();
            (0..).zip(&mut tied.players).for_each(|(at, row)| {
                (row.points, row.tiebreak, row.second_tiebreak) = (10, 20 - at / 2, 30 - at)
            });
            let place = Place { standing: tied.players[2].clone(), wait_seconds: None, game: None };
            let mut player = Tester::at_menu(FULL_COLOUR).in_tournament(Role::Player, tied);
            player.is_told(Message::Place(place.into()));
            self.visit(
                &format!("player-{phase:?}"),
                &mut player,
                if phase == Finished { "|?" } else { "|?|xq" },
            );
        }
    }
}

#[test]
fn the_menus_are_whole_in_every_language() {
    in_every_language(Tour::menus);
}

#[test]
fn races_are_whole_in_every_language() {
    in_every_language(Tour::races);
}

#[test]
fn a_tunnels_invite_is_whole_in_every_language() {
    in_every_language(Tour::tunnels);
}

#[test]
fn every_kind_of_table_is_whole_in_every_language() {
    in_every_language(Tour::tables);
    in_every_language(Tour::captains);
    in_every_language(Tour::days);
}

#[test]
fn mastermind_is_whole_in_every_language() {
    in_every_language(Tour::mastermind);
}

#[test]
fn the_study_screens_are_whole_in_every_language() {
    in_every_language(Tour::study);
}

#[test]
fn tournaments_are_whole_in_every_language() {
    in_every_language(Tour::tournaments);
}

#[test]
fn a_key_works_under_a_russian_layout_and_a_name_is_typed_as_it_is() {
    let mut player = Tester::seated(Terms::Code(CodeTerms::new(4, 6)), FULL_COLOUR);
    player.types("1111\nр");
    player.sees("Look at row 1.");
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.presses(&Vec::from_iter("→\n↓\nИра".chars().map(key)));
    player.sees("Ира");
}
