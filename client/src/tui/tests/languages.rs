//! A tour of the screens in each language, at 80 by 24. With `TEST_SURVEY=FOLDER`, each is saved there, for `cat`.

use games::rules::{CLASSIC, ISLANDS};
use link::{LinkError, Update};
use protocol::{Action, Boards, CodeTerms, Message, Order, Phrase, RaceTerms, Seat, TournamentPhase};
use ratatui::backend::{Backend, CrosstermBackend};
use words::Language;

use super::*;
use crate::session::study::PendingPuzzle;
use crate::table::{Role, SavedSeat, Turn};

/// What is alike in every language, besides the languages' names.
const UNTRANSLATED: &str = "Missile Crisis Ctrl OK QR Ada Bo Cy Zoë of the Long Name Class KQ";

/// The faults that the tour has found.
#[derive(Default)]
struct Tour(Vec<String>);

impl Tour {
    /// Presses the keys, and checks the screen after each `|` and at the end. `⎋` is Esc.
    fn visit(&mut self, name: &str, player: &mut Tester, keys: &str) {
        let language = Language::current();
        for (stop, keys) in keys.split('|').enumerate() {
            player.presses(&Vec::from_iter(keys.chars().map(key)));
            language.make_current();
            let name = format!("{}-{name}-{stop}", language.tag);
            let faults = [player.cut_off(), player.untranslated()].concat();
            if !faults.is_empty() {
                self.0.push(format!("{name}: {faults:?} in\n{}", player.text()));
            }
            if let Ok(folder) = std::env::var("TEST_SURVEY") {
                let file = std::fs::File::create(format!("{folder}/{name}.ansi")).unwrap();
                let picture = player.picture(80, 24);
                CrosstermBackend::new(file)
                    .draw(Buffer::empty(picture.area).diff(&picture).into_iter())
                    .unwrap();
            }
        }
    }

    fn menus(&mut self) {
        let menu = || Tester::at_menu(FULL_COLOUR);
        self.visit("menu", &mut menu(), "|?|x↑|→|→|←←↓→\n↓\n|\n");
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
        player
            .app
            .show_turn(files.free_seats().remove(0).0, Some(Turn::Own(Some(Duration::from_secs(187_200)))));
        self.visit("saved", &mut player, "|\n|⌫");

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
            self.visit(&name("terms"), &mut player, "x|↓|↓|↓|↓|↓|↓|\n");
            player.server().guest_proposes(terms);
            self.visit(&name("race"), &mut player, "x|?|xt|⎋g|nq|no|l|⎋");
            let has_order = |room: &room::Room| room.awaits(Seat::A).is_some_and(|it| it != Action::Roll);
            player.server().play_until(|room| room.seq > 12 && has_order(room));
            player.server().tell(Message::Watchers { count: 2 });
            player.server().tell(Message::Said { seat: Some(Seat::B), phrase: Phrase::GoodGame });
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
            self.visit(&name("ending"), &mut player, "xxxx");
            let record = player.server().record.clone();
            player
                .app
                .finish_job(Ok(Step::Replay(Box::new(crate::files::Reading { record, warning: None }))));
            self.visit(&name("replay"), &mut player, "|→→→|⇲");
        }
        let mut player = race::playing(RaceTerms { turn_days: 3, ..ISLANDS.usual_terms() }, FULL_COLOUR);
        player.server().tell(Message::Clock { seconds_left: 187_200, stopped: None });
        self.visit("days", &mut player, "x|⎋");
        let mut player = race::playing(ISLANDS.usual_terms(), FULL_COLOUR);
        player.app.receive(Update::Down(LinkError::Lost("192.168.1.5".into())), player.now);
        self.visit("offline", &mut player, "xxxx");
    }

    fn mastermind(&mut self) {
        let playing =
            |length, symbols| Tester::seated(Terms::Code(CodeTerms::new(length, symbols)), FULL_COLOUR);
        let mut player = playing(4, 6);
        self.visit("code", &mut player, "|?|x3456\n1122\n1155|\n|x|5p2|⎋h|h|h");
        while player.server().room.result.is_none() {
            player.types("hhhh\n");
        }
        self.visit("code-found", &mut player, "|r|↓|↓");
        self.visit(
            "code-large",
            &mut playing(10, 10),
            &format!("1234567890\n1122334455\n|p30|⎋{}", "l\n".repeat(8)),
        );
    }

    fn study(&mut self) {
        let mut player = Tester::at_menu(FULL_COLOUR);
        self.visit("voyage", &mut player, &format!("\n\n{}", "|↓".repeat(9)));
        player.app.finish_job(Ok(Step::Lesson(None)));
        for number in 0..3 {
            self.visit(&format!("lesson{number}"), &mut player, "|←|h|→|\n");
        }
        let (mut player, review) = learning::at_a_review(Some(Seat::A));
        self.visit("review", &mut player, "|?|x");
        for turn in 0..review.mistakes.len() {
            self.visit(&format!("turn{turn}"), &mut player, "\n|h|→|\t|p|⎋");
        }
        let problem = player.opens(PendingPuzzle::named(review::PuzzleId::Numbered { grade: 3, number: 1 }));
        self.visit("puzzle", &mut player, "|?|x");
        for (name, turn) in [("wrong", &problem.worse[0]), ("right", &problem.best)] {
            turn.orders().into_iter().for_each(|order: Order| player.orders(order));
            self.visit(name, &mut player, if name == "wrong" { "|\n" } else { "" });
        }
        player.opens_an_easy_daily();
        self.visit("daily", &mut player, "|↓|s");
        player.app.finish_job(Ok(Step::Progress(None)));
        self.visit("progress", &mut player, "|?");
    }

    fn tournaments(&mut self) {
        use TournamentPhase::*;
        let game = race::playing(ISLANDS.usual_terms(), FULL_COLOUR).server().room.clone();
        for phase in [Waiting, Playing, Paused, Finished] {
            let standings = || tournament::standings(phase, 12);
            let mut projector = Tester::at_menu(FULL_COLOUR).projecting(standings());
            projector.is_told(Message::Boards(Boards {
                games: vec![protocol::Snapshot::clone(&game); 2],
                closest: None,
            }));
            self.visit(&format!("projector-{phase:?}"), &mut projector, "|?");
            for (role, keys) in [(Role::Organiser, "|?|xe|nl|↓⌫"), (Role::Player, "|?|xq")] {
                let mut player = Tester::at_menu(FULL_COLOUR).in_tournament(role, standings());
                self.visit(&format!("{role:?}-{phase:?}"), &mut player, keys);
            }
        }
    }
}

fn key(typed: char) -> KeyCode {
    match typed {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '⎋' => KeyCode::Esc,
        '⌫' => KeyCode::Backspace,
        '⇲' => KeyCode::End,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        letter => KeyCode::Char(letter),
    }
}

impl Tester {
    /// The lines that were to be drawn, and are not on the screen whole. Only a name may be cut short.
    fn cut_off(&self) -> Vec<String> {
        let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut targets = None;
        terminal.draw(|frame| targets = Some(self.app.draw(frame, self.now))).unwrap();
        let targets = targets.unwrap();
        let screen = self.text();
        let is_whole = |line: &String| {
            let is_shortened = |word: &str| word.ends_with('…') && !word.trim_end_matches('…').is_ascii();
            screen.contains(line.trim()) && !(is_stretched() && line.split(' ').any(is_shortened))
        };
        let lines = targets.lines.into_iter().map(|(_, line)| line);
        let lines = lines.filter(|line| line.contains(char::is_alphabetic) && !is_whole(line));
        lines.chain(targets.is_hidden.then(|| "the window is too small".into())).collect()
    }

    /// The plain words on a screen in the made-up language.
    fn untranslated(&self) -> Vec<String> {
        let known = Vec::from_iter(Language::all().map(Language::name)).join(" ") + UNTRANSLATED;
        let screen = if is_stretched() { self.text() } else { String::new() };
        let is_address = |word: &&str| word.contains('/') || word.contains("example.org");
        let words = screen.split_whitespace().filter(|it| !is_address(it));
        let words = words.flat_map(|it| it.split(|c: char| !c.is_ascii_alphabetic()));
        let is_word = |word: &&str| word.len() > 1 && !known.contains(word) && !word.starts_with("WW");
        words.filter(is_word).map(String::from).collect()
    }
}

fn is_stretched() -> bool {
    Language::current().tag == Language::STRETCHED
}

#[track_caller]
fn in_every_language(part: fn(&mut Tour)) {
    let mut tour = Tour::default();
    for language in crate::files::language::offered().chain(Language::tagged(Language::STRETCHED)) {
        language.make_current();
        part(&mut tour);
    }
    assert!(tour.0.is_empty(), "{}", tour.0.join("\n"));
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
