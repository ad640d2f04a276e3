//! The board in pixels, its animations, and the mouse on it.

use protocol::{Action, Happening, Message, RaceTerms, Seat, Square};
use ratatui::layout::{Position, Rect};

use super::*;
use crate::files::Switch;
use crate::session::Activity;
use crate::table::{Location, Table, Ticket};
use crate::tui::canvas::Canvas;
use crate::tui::keys::Command;
use crate::tui::palette::{self, GOLD};
use crate::tui::widgets::BoardView;

const ALL_AT_REST: Duration = Duration::from_secs(5);

fn islands(level: u8) -> RaceTerms {
    let mut terms = games::rules::ISLANDS.usual_terms();
    terms.from = level;
    terms.to = level;
    terms
}

fn with_an_order(seat: Seat) -> Tester {
    let mut player = race::playing(islands(6), FULL_COLOUR);
    player.server().play_until(|room| room.seq > 12 && room.awaits(seat) == Some(Action::Order));
    player.settle();
    player.wait(ALL_AT_REST);
    player
}

impl Tester {
    fn place_of(&mut self, command: Command) -> Rect {
        self.point_after(0, MouseEventKind::Moved, (79, 0));
        self.app.input.targets.all.iter().find(|target| target.1 == command).unwrap().0
    }

    pub(super) fn clicks_on(&mut self, command: Command) {
        let place = self.place_of(command);
        self.click_at((place.x, place.y));
    }

    fn shows_colour(&mut self, square: Square, colour: Color) -> bool {
        let place = self.place_of(Command::Square(square));
        let picture = self.picture(80, 24);
        place.positions().any(|at| [picture[at].fg, picture[at].bg].contains(&colour))
    }

    fn carrier(&mut self, seat: Seat) -> Square {
        self.server().room.race.as_ref().unwrap().carrier(seat).unwrap()
    }

    /// The square that brings the awaited ship nearer.
    fn ahead(&mut self) -> Square {
        let room = &self.server().room;
        let race = room.race.as_ref().unwrap();
        let seat = room.next.as_ref().unwrap().seat;
        games::outlook::routes(protocol::Goal::Strait, race).unwrap()[seat][0]
    }
}

#[test]
fn a_whole_match_is_played_by_mouse_alone() {
    let mut player = race::playing(islands(6), FULL_COLOUR);
    while player.server().room.result.is_none() {
        match player.server().room.awaits(Seat::A) {
            None => player.server().play_until(|room| room.awaits(Seat::A).is_some()),
            Some(Action::Roll) => player.clicks("  Throw"),
            Some(_) => {
                let seq = player.server().room.seq;
                let target = player.app.screens.table().unwrap().targets().pop();
                if let Some(target) = target {
                    player.clicks("Missile");
                    player.clicks_on(Command::Square(target));
                    assert_eq!(
                        player.server().room.seq,
                        seq,
                        "with no pointer seen there, a click only aims"
                    );
                }
                let square = target.unwrap_or_else(|| player.ahead());
                player.clicks_on(Command::Square(square));
                assert!(player.server().room.seq > seq, "{}", player.text());
            }
        }
        player.settle();
    }
    let is_launch = |event: &protocol::Event| matches!(event.what, Happening::Launched { seat: Seat::A, .. });
    assert!(player.server().record.events.iter().any(is_launch));
    player.wait(ALL_AT_REST);
    player.clicks("  Review");
    player.sees("Reviewing the match");
}

#[test]
fn a_stray_click_spends_no_order() {
    let mut player = with_an_order(Seat::A);
    let seq = player.server().room.seq;
    let far = player.app.screens.table().unwrap().targets().pop().unwrap();
    (0..2).for_each(|_| player.clicks_on(Command::Square(far)));
    player.sees("Click a square beside your ship");
    assert_eq!(player.server().room.seq, seq);
}

#[test]
fn only_your_own_choices_are_lit() {
    for (seat, is_lit) in [(Seat::A, true), (Seat::B, false)] {
        let mut player = with_an_order(seat);
        let ahead = player.ahead();
        assert_eq!(player.shows_colour(ahead, GOLD), is_lit);
    }
}

#[test]
fn the_sights_follow_the_pointer_and_never_hide_a_ship() {
    let mut player = with_an_order(Seat::A);
    player.types("m");
    let ship = player.carrier(Seat::B);
    let place = player.place_of(Command::Square(ship));
    player.point_after(0, MouseEventKind::Moved, (place.x, place.y));
    player.sees("A missile cannot hit a ship.");
    assert!(player.shows_colour(ship, palette::player(Seat::B)));
}

#[test]
fn a_ship_glides_and_then_nothing_wakes() {
    let mut player = with_an_order(Seat::A);
    let ahead = player.ahead();
    player.clicks_on(Command::Square(ahead));
    assert_eq!(player.carrier(Seat::A), ahead);
    let mut frames = vec![player.picture(160, 45)];
    while let Some(at) = player.app.wake_at(player.now) {
        player.wait(at - player.now);
        frames.push(player.picture(160, 45));
    }
    frames.dedup();
    assert!(frames.len() >= 5, "{}", frames.len());
}

#[test]
fn without_animations_the_first_picture_is_the_last() {
    for has_animations in [true, false] {
        let mut player = with_an_order(Seat::B);
        player.app.profile.set(Switch::Animations, has_animations);
        player.server().play_until(|room| room.awaits(Seat::A).is_some());
        player.settle();
        let first = player.picture(120, 35);
        player.wait(ALL_AT_REST);
        assert_eq!(first != player.picture(120, 35), has_animations);
    }
}

#[test]
fn a_spectator_who_comes_late_sees_the_names_the_odds_so_far_and_the_last_order() {
    let mut player = Tester::seated(Terms::Race(islands(6)), LETTERS);
    player.server().guest_joins("Zoë");
    player.server().guest_proposes(islands(6));
    player.types("\n");
    player.server().play_until(|room| room.seq > 30);

    let room = protocol::Snapshot::clone(&player.server().room);
    let ticket = Ticket::to_watch(Location::Solo(None), room.room.clone());
    let table = Table::new(ticket, crate::session::random_bytes, player.now);
    player.app.open(Activity::Table(table.into()));
    player.server().updates.clear();
    player.server().tell(Message::welcome(None));
    player.server().tell(Message::Snapshot(Box::new(room)));
    player.settle();
    player.looks_like("watching");
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("watching_large", player.text_at(120, 35));
    });
}

#[test]
fn a_replay_and_a_lesson_are_worked_by_mouse() {
    let record = with_an_order(Seat::A).server().record.clone();
    let all = record.events.len();
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.app.finish_job(Ok(Step::Replay(Box::new(crate::files::Reading { record, warning: None }))));
    player.clicks_on(Command::Pick(all));
    player.sees(&format!("Step {all} of {all}"));
    player.clicks("  ←  ");
    player.sees(&format!("Step {} of {all}", all - 1));

    let problem = review::lessons().remove(1);
    let protocol::Order::Launch(target) = problem.best.order else { panic!("the second lesson is a launch") };
    player.app.finish_job(Ok(Step::Lesson(None)));
    player.press(KeyCode::Down);
    player.clicks("Go on");
    player.clicks("  Missile");
    (0..2).for_each(|_| player.clicks_on(Command::Square(target)));
    player.sees("Well done");
}

#[test]
fn a_board_keeps_to_any_area_and_shows_its_ships_in_a_small_one() {
    let room = with_an_order(Seat::A).server().room.clone();
    for (width, height, has_pictures) in
        (0..40).step_by(3).flat_map(|x| (0..24).flat_map(move |y| [(x, y, true), (x, y, false)]))
    {
        let area = Rect::new(2, 2, width, height);
        let mut buffer = Buffer::empty(Rect::new(0, 0, 44, 28));
        let mut canvas = Canvas::new(&mut buffer, Instant::now(), true);
        canvas.has_pictures = has_pictures;
        BoardView::of(&room).unwrap().draw(&mut canvas, area);
        assert_eq!(canvas.shortfall, Default::default());
        let is_drawn = |at: &Position| buffer[*at] != buffer[(0, 0)];
        assert!(buffer.area.positions().filter(is_drawn).all(|at| area.contains(at)), "{area}");
        if width < 6 || height < 3 {
            continue;
        }
        for colour in Seat::BOTH.map(palette::player) {
            assert!(buffer.content.iter().any(|cell| [cell.fg, cell.bg].contains(&colour)), "{area}");
        }
    }
}
