//! A room as a [`Screen`]. Its keys, its picture and its help are those of the view that is up.

use crossterm::event::KeyCode::Char;
use crossterm::event::KeyEvent;
use protocol::Action;

use super::{Note, TableScreen, TableView, ending, for_a_while, race, terms, waiting};
use crate::session::random_bytes;
use crate::table::USUAL_DAYS;
use crate::text::moving::SecretLink;
use crate::tui::keys::Command::Say;
use crate::tui::prelude::*;
use crate::tui::widgets::chrome;

#[rustfmt::skip]
const TALK: Binding = keys::group("T", Label("key-talk"), &[
    (Char('t'), Command::Talk), (Char('1'), Say(0)), (Char('2'), Say(1)), (Char('3'), Say(2)),
    (Char('4'), Say(3)), (Char('5'), Say(4)), (Char('6'), Say(5)),
]);

impl TableScreen {
    fn view_bindings(&self, now: Instant) -> Vec<Binding> {
        let table = &self.table;
        match self.view() {
            _ if table.lacks_salt() => Vec::new(),
            TableView::Ending | TableView::Mastermind if table.is_in_tournament() && !table.is_playing() => {
                Vec::new()
            }
            TableView::Waiting => waiting::bindings(table),
            TableView::Terms if table.is_player() => terms::bindings(table),
            TableView::Race if table.is_playing() => self.controls.bindings(table, now),
            TableView::Mastermind => self.mastermind.bindings(table),
            TableView::Ending => ending::bindings(table),
            _ => Vec::new(),
        }
    }

    /// Acts on a press that needs no question, or passes it to the view.
    fn press_in_room(&mut self, press: Press) -> Option<Intent> {
        let view = self.view();
        let table = &mut self.table;
        match (press.command, view) {
            (Command::Resign, _) if let Some(why) = text::no_resigning(table) => self.tell(why, press.now),
            (Command::Resign, _) => table.resign(),
            (Command::Claim, _) => table.claim(press.now),
            (Command::Rematch, _) if table.may_withdraw_rematch() => table.withdraw_rematch(),
            (Command::Rematch, _) => table.rematch(random_bytes()),
            (Command::TakeBack, _) => table.take_back(press.now),
            (Say(index), _) => table.say(text::PHRASES.get(index)?.0),
            (Command::Mute, _) => {
                table.is_muted = !table.is_muted;
                self.bubbles.clear();
                self.tell(say!("talk-muting", is_muted = self.table.is_muted), press.now);
            }
            (_, TableView::Mastermind) if table.is_over() => {
                self.note = None;
                return self.mastermind.press_at_end(table, press);
            }
            (_, TableView::Mastermind) => self.note = refusal(self.mastermind.press(table, press), press.now),
            (_, TableView::Race) => self.note = refusal(self.controls.press(table, press), press.now),
            (_, TableView::Terms) => self.terms_editor.press(table, press),
            _ => {}
        }
        None
    }

    /// Gives up a room that waits for a friend.
    fn call_off(&mut self, then: Step) -> Intent {
        self.table.call_off();
        Intent::Go(then)
    }

    fn type_number(&mut self, number: u8, now: Instant) {
        if self.view() == TableView::Mastermind && self.table.is_playing() {
            self.press_in_room(Press::new(Command::Number(number), now));
        }
    }
}

/// The note that says why a move could not be made.
fn refusal(attempt: Result<(), String>, now: Instant) -> Option<Note> {
    for_a_while(attempt.err()?.fg(GOLD), now)
}

impl Screen for TableScreen {
    fn bindings(&self, now: Instant) -> Vec<Binding> {
        if self.has_tournament_result() {
            let hint =
                if self.table.notes.is_last_game { Label("key-standings") } else { Label("key-next-game") };
            return vec![keys::ENTER.to(hint), keys::BACK];
        }
        let table = &self.table;
        let is_aiming = self.controls.is_aiming();
        let is_match = matches!(self.view(), TableView::Terms | TableView::Race | TableView::Ending);
        let may_talk = is_match && table.invite().is_some();
        let mute = if table.is_muted { Label("key-hear-talk") } else { Label("key-silence-talk") };
        let mut all =
            offered([(table.has_moved(), bind("B", Label("key-play-here-again"), Command::TakeBack))]);
        all.extend(self.view_bindings(now));
        all.extend(offered([
            (table.may_call_off(), bind("G", Label("key-call-off"), Command::CallOff)),
            (table.may_move() && !is_aiming, keys::MOVE),
            (may_talk, TALK),
            (may_talk, bind("S", mute, Command::Mute)),
            (!is_aiming && !self.mastermind.takes_escape(table), keys::BACK),
        ]));
        all
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        let has_result = self.has_tournament_result();
        let is_ending = self.view() == TableView::Ending;
        let table = &mut self.table;
        Some(match press.command {
            Command::Accept if press.is_repeat && (has_result || is_ending) => return None,
            Command::Rematch | Command::List | Command::Days | Command::Say(_) if press.is_repeat => {
                return None;
            }
            Command::Accept if has_result => Intent::NextGame(press.now),
            Command::Accept if is_ending => Intent::Go(ending::way_on(table).1),
            Command::Review if is_ending => Intent::Go(Step::review(table.record()?, table.me())),
            Command::Back => self.leave(Intent::MENU),
            Command::Resign if !press.is_confirmed && text::no_resigning(table).is_none() => {
                let is_shared = table.me().is_none();
                let detail = if is_shared { say!("ask-give-up-shared") } else { say!("ask-give-up-cost") };
                press.confirm(say!("ask-give-up"), detail)
            }
            Command::Hint if !press.is_confirmed && table.is_star_at_stake() => {
                press.confirm(say!("ask-hint"), say!("ask-hint-cost"))
            }
            Command::Claim if !press.is_confirmed => press.confirm(say!("ask-claim"), say!("ask-claim-cost")),
            Command::CallOff if !press.is_confirmed => {
                press.confirm(say!("ask-call-off"), say!("ask-call-off-cost"))
            }
            Command::CallOff => self.call_off(Step::Menu),
            Command::List => self.call_off(Step::create(self.table.relisted()?)),
            Command::Days => {
                let days = if table.is_by_days() { 0 } else { USUAL_DAYS };
                self.call_off(Step::create(self.table.remade_with_days(days)?))
            }
            Command::Move => Intent::ShowSecret(SecretLink::of_table(table)?.into()),
            Command::Computer => Intent::Go(Step::create(table.computer_instead()?)),
            Command::Switch => Intent::Go(Step::create(table.other_game_instead()?)),
            Command::Lesson => Intent::Go(Step::Lesson(None)),
            Command::Talk => Intent::Talk,
            Command::Copy => {
                self.tell(text::LINK_COPIED, press.now);
                Intent::Copy(self.table.invite()?.link())
            }
            _ => return self.press_in_room(press),
        })
    }

    fn leave(&self, intent: Intent) -> Intent {
        match text::leaving(&self.table) {
            Some(detail) => intent.after_asking(say!("ask-leave"), detail),
            None if self.table.is_in_tournament() => {
                intent.after_asking(say!("tournament-leave-question"), text::tournament::POINTS_KEPT)
            }
            None => intent,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let body = above_last_row(area);
        let status = self.status(canvas.now);
        let covered = chrome::overflow(area, &status);
        let uncovered = Rect { height: body.height.saturating_sub(covered), ..body };
        match self.view() {
            TableView::Entering | TableView::Paired => waiting::draw(canvas, body, &self.table),
            TableView::Waiting => waiting::draw(canvas, uncovered, &self.table),
            TableView::Terms => self.terms_editor.draw(canvas, body, &self.table),
            TableView::Race => self.draw_race(canvas, body, covered),
            TableView::Mastermind => self.mastermind.draw(canvas, body, &self.table),
            TableView::Ending => ending::draw(canvas, body, &self.table, &self.race.animations),
        }
        for (row, bubble) in (0..).zip(&self.bubbles) {
            let place = take_right(&mut row_of(body, row), bubble.words.width() as u16);
            canvas.cover(place, BACKDROP);
            canvas.put(place, 0, bubble.words.clone());
        }
        chrome::status(canvas, area, status);
    }

    fn help(&self) -> Vec<String> {
        let rules = self.table.rules_shown();
        match self.view() {
            TableView::Entering => text::network_help(),
            TableView::Waiting => {
                [vec![text::rules_in_brief(rules), say!("days-rule")], text::network_help()].concat()
            }
            TableView::Mastermind => vec![say!("rules-mastermind"), say!("code-help")],
            _ => {
                let mut help = text::rules_help(rules);
                let is_classic = rules.earns == Action::Move;
                help.push(if is_classic {
                    say!("help-classic-screen")
                } else {
                    say!("help-missiles-screen")
                });
                if self.table.room().is_some_and(|room| room.tournament.is_none()) {
                    help.push(if self.table.is_by_days() { say!("days-rule") } else { say!("rules-claim") });
                }
                help
            }
        }
    }

    fn type_key(&mut self, key: KeyEvent, now: Instant) {
        if let Some(digit) = key.code.as_char().and_then(|key| key.to_digit(10)) {
            self.type_number(if digit == 0 { 10 } else { digit as u8 }, now);
        }
    }

    fn hover(&mut self, command: Command) {
        // Sights that a hint has set stay there.
        if self.controls.hint.is_none() {
            self.controls.helm.hover(command);
        }
    }

    fn paste(&mut self, text: &str, now: Instant) {
        for number in text::code::guess(text).unwrap_or_default() {
            self.type_number(number, now);
        }
    }

    fn show_error(&mut self, why: String) {
        self.note = Some(Note::lasting(why.fg(ALARM)));
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let next_second =
            if self.view() == TableView::Race { race::next_second(&self.table, now) } else { None };
        earliest([
            next_second,
            self.table.computer_offer_at().filter(|at| *at > now),
            self.controls.helm.wake_at(),
            self.banner.as_ref().map_or(&self.race, |it| &it.view).animations.wake_at(now),
            self.bubbles.first().and_then(|it| it.until),
            self.banner.as_ref().map(|it| it.until),
            self.note.as_ref().and_then(|it| it.until),
        ])
    }

    fn tick(&mut self, now: Instant) {
        self.banner.take_if(|banner| banner.until <= now);
        self.race.animations.tick(now);
        if let Some(banner) = &mut self.banner {
            banner.view.animations.tick(now);
        }
        self.note.take_if(|note| note.is_over(now));
        self.bubbles.retain(|bubble| !bubble.is_over(now));
        let order = self.controls.helm.tick(now);
        if let Err(why) = self.controls.give(&mut self.table, order) {
            self.tell(why, now);
        }
    }
}
