//! A room as a [`Screen`]. Its keys, its picture and its help are those of the view that is up.

use crossterm::event::KeyEvent;
use protocol::Action;

use super::{Note, TableScreen, TableView, ending, race, waiting};
use crate::session::{Step, random_bytes};
use crate::table::USUAL_DAYS;
use crate::text::moving::Secret;
use crate::tui::prelude::*;
use crate::tui::widgets::chrome;

impl Screen for TableScreen {
    fn bindings(&self, now: Instant) -> Vec<Binding> {
        if self.has_tournament_result() {
            return vec![keys::ENTER.to(Label("key-next-game")), keys::BACK, keys::QUIT, keys::HELP];
        }
        let table = &self.table;
        let take_back = letter("B", Label("key-play-here-again"), Command::TakeBack);
        let mut all = Vec::from_iter(table.has_moved().then_some(take_back));
        match self.view() {
            _ if table.lacks_salt() => {}
            TableView::Ending | TableView::Mastermind
                if table.is_in_tournament() && !self.table.is_playing() => {}
            TableView::Terms if table.is_player() => {
                all = vec![keys::ENTER.to(Label("key-accept")), keys::UP_DOWN, keys::LEFT_RIGHT];
                all.extend(table.offers_lesson().then_some(keys::LESSON));
                all.extend(table.has_draft().then_some(keys::ERASE.to(Label("key-undo"))));
            }
            TableView::Race if self.table.is_playing() => {
                let claim = letter("C", Label("key-claim-the-win"), Command::Claim);
                all.extend(table.may_claim(now).then_some(claim));
                all.extend(self.controls.bindings(table));
            }
            TableView::Mastermind => all.extend(self.mastermind.bindings(table)),
            TableView::Ending => {
                let rematch = letter("P", Label("key-play-again"), Command::Rematch);
                all.extend(table.may_rematch().then_some(rematch));
                all.extend(table.may_withdraw_rematch().then_some(rematch.to(Label("key-take-it-back"))));
                all.extend(table.may_review().then_some(keys::REVIEW));
                all.push(keys::ENTER.to(ending::way_on(table).0));
            }
            TableView::Waiting if table.computer_offer_at().is_some() => {
                all.push(letter("C", Label("key-play-the-computer"), Command::Computer));
                all.extend(
                    table.other_game_sought().map(|_| letter("S", Label("key-switch-game"), Command::Switch)),
                );
            }
            TableView::Waiting if table.is_player() && !table.is_dialling() => {
                let list = if table.kind().is_listed {
                    Label("key-invite-only")
                } else {
                    Label("key-list-it-for-anyone")
                };
                all.extend(table.invite().map(|_| keys::COPY));
                let days =
                    if table.is_by_days() { Label("key-at-one-sitting") } else { Label("key-by-days") };
                all.extend(table.remade_with_days(0).map(|_| letter("D", days, Command::Days)));
                all.extend(table.relisted().map(|_| letter("L", list, Command::List)));
            }
            _ => {}
        }
        all.extend(table.may_call_off().then_some(letter("G", Label("key-call-off"), Command::CallOff)));
        all.extend((table.may_move() && self.controls.aim.is_none()).then_some(keys::MOVE));
        let is_match = matches!(self.view(), TableView::Terms | TableView::Race | TableView::Ending);
        if is_match && table.invite().is_some() {
            let mute = if table.is_muted { Label("key-hear-talk") } else { Label("key-silence-talk") };
            all.extend([keys::TALK, letter("S", mute, Command::Mute)]);
        }
        all.extend(
            (self.controls.aim.is_none() && !self.mastermind.takes_escape(table)).then_some(keys::BACK),
        );
        all.extend([keys::QUIT, keys::HELP]);
        all
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        let view = self.view();
        match press.command {
            Command::Accept if self.has_tournament_result() => {
                return (!press.is_repeat).then_some(Intent::NextGame(press.now));
            }
            Command::Back => return Some(self.leave(Intent::MENU)),
            Command::Resign if press.is_confirmed => self.table.resign(),
            Command::Resign if let Some(why) = text::no_resigning(&self.table) => self.tell(why, press.now),
            Command::Resign => {
                let is_shared = self.table.me().is_none();
                let detail = if is_shared { say!("ask-give-up-shared") } else { say!("ask-give-up-cost") };
                return Some(press.confirm(say!("ask-give-up"), detail));
            }
            Command::Hint if self.table.is_star_at_stake() && !press.is_confirmed => {
                return Some(press.confirm(say!("ask-hint"), say!("ask-hint-cost")));
            }
            Command::Rematch if press.is_repeat => {}
            Command::Rematch if self.table.may_withdraw_rematch() => self.table.withdraw_rematch(),
            Command::Rematch => self.table.rematch(random_bytes()),
            Command::List if !press.is_repeat => return self.remake(self.table.relisted()?),
            Command::Days if !press.is_repeat => {
                let days = if self.table.is_by_days() { 0 } else { USUAL_DAYS };
                return self.remake(self.table.remade_with_days(days)?);
            }
            Command::CallOff if press.is_confirmed => {
                self.table.call_off();
                return Some(Intent::MENU);
            }
            Command::CallOff => return Some(press.confirm(say!("ask-call-off"), say!("ask-call-off-cost"))),
            Command::Move => return Some(Intent::ShowSecret(Secret::of_table(&mut self.table)?.into())),
            Command::TakeBack => self.table.take_back(press.now),
            Command::Computer => return self.table.computer_instead().map(Step::create).map(Intent::Go),
            Command::Switch => return self.table.other_game_instead().map(Step::create).map(Intent::Go),
            Command::Lesson => return Some(Intent::Go(Step::Lesson(None))),
            Command::Talk => return Some(Intent::Talk),
            Command::Copy => {
                self.tell(text::LINK_COPIED, press.now);
                return Some(Intent::Copy(self.table.invite()?.link()));
            }
            Command::Say(index) if !press.is_repeat => self.table.say(text::PHRASES.get(index)?.0),
            Command::Mute => {
                self.table.is_muted = !self.table.is_muted;
                self.bubbles.clear();
                self.tell(say!("talk-muting", is_muted = self.table.is_muted), press.now);
            }
            Command::Claim if press.is_confirmed => self.table.claim(press.now),
            Command::Claim => return Some(press.confirm(say!("ask-claim"), say!("ask-claim-cost"))),
            Command::Accept if view == TableView::Ending && !press.is_repeat => {
                return Some(Intent::Go(ending::way_on(&self.table).1));
            }
            Command::Review if view == TableView::Ending => {
                return Some(Intent::Go(Step::review(self.table.record()?, self.table.me())));
            }
            _ if view == TableView::Mastermind && self.table.is_over() => {
                self.note = None;
                return self.mastermind.press_at_end(&self.table, press);
            }
            _ if view == TableView::Mastermind => {
                self.play(press.now, |it| it.mastermind.press(&mut it.table, press))
            }
            _ if view == TableView::Race => {
                self.play(press.now, |it| it.controls.press(&mut it.table, press))
            }
            _ if view == TableView::Terms => self.terms_editor.press(&mut self.table, press),
            _ => {}
        }
        None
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
            TableView::Entering => waiting::draw_entering(canvas, body, &self.table),
            TableView::Waiting => waiting::draw(canvas, uncovered, &self.table),
            TableView::Paired => waiting::draw_paired(canvas, body, &self.table),
            TableView::Terms => self.terms_editor.draw(canvas, body, &self.table),
            TableView::Race if let Some(banner) = &self.banner => {
                banner.draw(canvas, body, covered, &self.table)
            }
            TableView::Race => self.race.draw(canvas, body, covered, &self.table, &self.controls),
            TableView::Mastermind => self.mastermind.draw(canvas, body, &self.table),
            TableView::Ending => ending::draw(canvas, body, &self.table, &self.race.animations),
        }
        for (row, bubble) in (0..).zip(&self.bubbles) {
            let mut place = row_of(body, row);
            take_left(&mut place, body.width.saturating_sub(bubble.words.width() as u16));
            canvas.cover(place, BACKDROP);
            canvas.put(place, 0, bubble.words.clone());
        }
        chrome::status(canvas, area, status);
    }

    fn help(&self) -> Vec<String> {
        let rules = self.table.rules_shown();
        match self.view() {
            TableView::Entering => text::network_help(),
            TableView::Waiting => [text::rules_in_brief(rules), say!("days-rule")]
                .into_iter()
                .chain(text::network_help())
                .collect(),
            TableView::Mastermind => vec![say!("rules-mastermind"), say!("code-help")],
            _ => {
                let screen = if rules.earns == Action::Move {
                    say!("help-classic-screen")
                } else {
                    say!("help-missiles-screen")
                };
                let has_claims = self.table.room().is_some_and(|room| room.tournament.is_none());
                let claims = has_claims.then_some(if self.table.is_by_days() {
                    say!("days-rule")
                } else {
                    say!("rules-claim")
                });
                text::rules_help(rules).into_iter().chain([screen]).chain(claims).collect()
            }
        }
    }

    fn type_key(&mut self, key: KeyEvent, now: Instant) {
        if let Some(digit) = key.code.as_char().and_then(|key| key.to_digit(10)) {
            self.type_number(if digit == 0 { 10 } else { digit as u8 }, now);
        }
    }

    fn hover(&mut self, command: Command) {
        if let Command::Square(square) = command {
            self.controls.hover(square);
        }
    }

    fn paste(&mut self, text: &str, now: Instant) {
        for number in text::code::guess(text).unwrap_or_default() {
            self.type_number(number, now);
        }
    }

    fn show_error(&mut self, why: String) {
        self.note = Some(Note { words: why.fg(ALARM), until: None });
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let next_second =
            if self.view() == TableView::Race { race::next_second(&self.table, now) } else { None };
        let others = [
            self.table.computer_offer_at().filter(|at| *at > now),
            self.controls.wake_at(),
            self.banner.as_ref().map_or(&self.race, |it| &it.view).animations.wake_at(now),
            self.bubbles.first().and_then(|it| it.until),
            self.banner.as_ref().map(|it| it.until),
            self.note.as_ref().and_then(|it| it.until),
        ];
        others.into_iter().flatten().chain(next_second).min()
    }

    fn tick(&mut self, now: Instant) {
        self.banner.take_if(|banner| banner.until <= now);
        self.race.animations.tick(now);
        if let Some(banner) = &mut self.banner {
            banner.view.animations.tick(now);
        }
        self.note.take_if(|note| note.is_over(now));
        self.bubbles.retain(|bubble| !bubble.is_over(now));
        if let Err(why) = self.controls.tick(&mut self.table, now) {
            self.tell(why, now);
        }
    }
}
