//! The screen of a room. Each phase has its own file, and this one picks among them.

mod ending;
mod helm;
mod mastermind;
mod race;
mod talk;
mod terms;
mod waiting;

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};
use link::Update;
use protocol::{Happening, Phase};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;

use self::helm::Helm;
use self::mastermind::{Desk, Puzzle, Thought};
use self::race::Moment;
use self::talk::Speech;
use self::terms::Draft;
use crate::connection::fresh_bytes;
use crate::plan::Plan;
use crate::table::{News, Parting, Table};
use crate::tui::canvas::{Canvas, above_foot, wrap};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::{ALARM, DIM, GOLD};
use crate::tui::screen::{Go, Press, Screen};
use crate::tui::widgets::chrome;
use crate::words;

const NOTE_TIME: Duration = Duration::from_secs(4);
const CLOCK_REDRAW: Duration = Duration::from_millis(250);

pub struct TableScreen {
    pub table: Table,
    draft: Draft,
    desk: Desk,
    helm: Helm,
    speech: Option<Speech>,
    moment: Option<Moment>,
    note: Option<Note>,
}

/// Takes the place of the status line for a while.
struct Note {
    text: String,
    colour: Color,
    /// With none, it stays until the next event.
    until: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Entering,
    Waiting,
    Terms,
    Race,
    Ending,
    Mastermind,
}

impl TableScreen {
    pub fn new(table: Table, note: Option<&str>) -> Self {
        let note = note.map(|text| Note { text: text.into(), colour: GOLD, until: None });
        Self {
            table,
            draft: Draft::default(),
            desk: Desk::default(),
            helm: Helm::default(),
            speech: None,
            moment: None,
            note,
        }
    }

    pub fn hear(&mut self, update: Update, now: Instant) -> Option<Parting> {
        let on_offer = self.table.terms_on_offer();
        let news = self.table.hear(update, now);
        self.helm.keep_up(&self.table);
        match news? {
            News::Over(parting) => return Some(parting),
            News::Refused(refusal) => {
                self.desk.recover(&self.table);
                self.note(refusal.to_string(), ALARM, now);
            }
            News::Entered => (self.draft, self.moment) = Default::default(),
            News::Said(seat, phrase) => self.speech = Speech::new(&self.table, seat, phrase, now),
            News::Returned => self.desk.recover(&self.table),
            News::Event(event) => {
                self.note.take_if(|note| note.until.is_none() || note.colour != ALARM);
                match event.what {
                    Happening::LevelWon { seat, .. } => {
                        self.moment = Moment::new(&self.table, seat, now);
                        self.table.held_until = now + Moment::LENGTH;
                    }
                    Happening::Launched { seat, target } => {
                        self.helm.see_launch(&self.table, seat, target, now)
                    }
                    Happening::Guessed { .. } => self.desk.next_turn(&mut self.table),
                    // A mere yes to what was on offer leaves this player's edits alone.
                    Happening::Proposed { terms, .. } if terms.race() != on_offer => self.draft.discard(),
                    Happening::Vacated { .. } => {
                        self.note("The guest left. The invite still works.".into(), GOLD, now)
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }

    /// What the coach should be working on.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.desk.puzzle(&self.table)
    }

    pub fn learn(&mut self, thought: (Puzzle, Thought)) {
        self.desk.learn(&mut self.table, thought);
    }

    /// Any key ends a won level's moment, though not one that was already on its way down.
    pub fn end_moment(&mut self, now: Instant) {
        if self.moment.take_if(|moment| moment.until <= now + Moment::SKIPPABLE).is_some() {
            self.table.held_until = now;
        }
    }

    pub fn has_moment(&self) -> bool {
        self.moment.is_some()
    }

    fn note(&mut self, text: String, colour: Color, now: Instant) {
        self.note = Some(Note { text, colour, until: Some(now + NOTE_TIME) });
    }

    fn stage(&self) -> Stage {
        match self.table.phase() {
            None => Stage::Entering,
            Some(_) if self.table.room().is_some_and(|room| room.guesses.is_some()) => Stage::Mastermind,
            Some(Phase::Waiting) => Stage::Waiting,
            Some(Phase::Agreeing) => Stage::Terms,
            Some(Phase::Finished) if self.moment.is_none() => Stage::Ending,
            Some(Phase::Playing | Phase::Finished) => Stage::Race,
        }
    }

    fn is_playing(&self) -> bool {
        self.table.is_player() && self.table.phase() == Some(Phase::Playing)
    }

    fn may_claim(&self, now: Instant) -> bool {
        self.table.claim_at().is_some_and(|at| at <= now)
    }

    fn leave(&self, go: Go) -> Go {
        if self.is_playing() { go.after_asking("Leave the game?", words::leaving(&self.table)) } else { go }
    }

    fn status(&self, now: Instant) -> (String, Color) {
        let trouble = words::link_trouble(&self.table).filter(|_| self.table.verdict.is_none());
        match (trouble, &self.note, self.stage()) {
            (Some(trouble), ..) => (trouble.into(), ALARM),
            (_, Some(note), _) => (note.text.clone(), note.colour),
            (_, _, Stage::Race) if self.moment.is_none() => {
                race::status(&self.table, &self.helm, self.may_claim(now))
            }
            (_, _, Stage::Mastermind) => self.desk.status(&self.table),
            (_, _, Stage::Terms) => self.draft.status(&self.table),
            (_, _, Stage::Ending) => ending::status(&self.table),
            _ => (String::new(), DIM),
        }
    }
}

impl Screen for TableScreen {
    fn bindings(&self, now: Instant) -> Vec<Binding> {
        let own = match self.stage() {
            Stage::Terms if self.table.is_player() => {
                vec![keys::ENTER.to("accept"), keys::UP_DOWN, keys::LEFT_RIGHT]
            }
            Stage::Race if self.is_playing() => {
                let claim = self.may_claim(now).then_some(keys::CLAIM);
                claim.into_iter().chain(self.helm.bindings(&self.table)).collect()
            }
            Stage::Mastermind => self.desk.bindings(&self.table),
            Stage::Ending => self
                .table
                .may_rematch()
                .then_some(keys::REMATCH)
                .into_iter()
                .chain([keys::ENTER.to("menu")])
                .collect(),
            Stage::Waiting if self.table.computer_offer_at().is_some() => vec![keys::COMPUTER],
            Stage::Waiting if self.table.relisted().is_some() => {
                vec![if self.table.kind().is_listed { keys::LIST.to("invite only") } else { keys::LIST }]
            }
            _ => Vec::new(),
        };
        let has_company = matches!(self.stage(), Stage::Terms | Stage::Race | Stage::Ending)
            && self.table.invite().is_some();
        let talk = [keys::TALK, if self.table.is_muted { keys::MUTE.to("hear talk") } else { keys::MUTE }];
        own.into_iter()
            .chain(talk.into_iter().filter(|_| has_company))
            .chain((self.helm.aim.is_none() && !self.desk.is_reviewing()).then_some(keys::BACK))
            .chain([keys::QUIT, keys::HELP])
            .collect()
    }

    fn press(&mut self, press: Press) -> Option<Go> {
        match (press.command, self.stage()) {
            (Command::Quit, _) => return Some(self.leave(Go::Quit)),
            (Command::Back, _) => return Some(self.leave(Go::Menu)),
            (Command::Resign, _) if !self.table.is_ready() => {}
            (Command::Resign, _) => {
                let is_shared = self.table.me().is_none();
                let detail =
                    if is_shared { "Whoever has the turn will lose." } else { "You will lose this game." };
                return Some(Go::Resign.after_asking("Give up?", detail));
            }
            (Command::Rematch, _) => self.table.rematch(fresh_bytes()),
            (Command::List, _) if !press.is_repeat => return self.table.relisted().map(Go::Open),
            (Command::Computer, _) => return Some(Go::Open(Plan::instead_of_waiting())),
            (Command::Talk, _) => self.note(talk::phrase_book(), GOLD, press.now),
            (Command::Say(index), _) if !press.is_repeat => self.table.say(words::PHRASES.get(index)?.0),
            (Command::Mute, _) => {
                (self.table.is_muted, self.speech) = (!self.table.is_muted, None);
                self.note(words::muting(&self.table).into(), GOLD, press.now);
            }
            (Command::Claim, _) => self.table.claim(),
            (Command::Accept, Stage::Ending) if !press.is_repeat => return Some(Go::Menu),
            (_, Stage::Mastermind) => {
                self.note = None;
                match self.desk.press(&mut self.table, press) {
                    Ok(go) => return go,
                    Err(why) => self.note(why, GOLD, press.now),
                }
            }
            (_, Stage::Terms) => self.draft.press(&mut self.table, press),
            (_, Stage::Race) => {
                self.note = None;
                if let Err(why) = self.helm.press(&mut self.table, press) {
                    self.note(why, GOLD, press.now);
                }
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let body = above_foot(area);
        match self.stage() {
            Stage::Entering => waiting::draw_entering(canvas, body, &self.table),
            Stage::Waiting => waiting::draw(canvas, body, &self.table),
            Stage::Terms => self.draft.draw(canvas, body, &self.table),
            Stage::Race => race::draw(canvas, body, &self.table, &self.helm, self.moment.as_ref()),
            Stage::Mastermind => self.desk.draw(canvas, body, &self.table),
            Stage::Ending => ending::draw(canvas, body, &self.table),
        }
        self.speech.iter().for_each(|speech| speech.draw(canvas, body));
        let (text, colour) = self.status(canvas.now);
        chrome::status(canvas, area, &text, colour);
    }

    fn help(&self) -> Vec<&'static str> {
        match self.stage() {
            Stage::Entering | Stage::Waiting => {
                [words::RACE_RULES].into_iter().chain(words::NETWORK_HELP).collect()
            }
            Stage::Mastermind => vec![words::CODE_RULES, mastermind::HELP],
            _ if self.table.has_missiles() => {
                vec![games::missiles::RULES_IN_BRIEF, games::missiles::THROWS_IN_BRIEF]
            }
            _ => vec![words::RACE_RULES, race::HELP],
        }
    }

    fn type_key(&mut self, key: KeyEvent, now: Instant) {
        if let (KeyCode::Char(letter), Stage::Mastermind) = (key.code, self.stage()) {
            self.note = None;
            self.desk.type_digit(&self.table, letter).unwrap_or_else(|why| self.note(why, GOLD, now));
        }
    }

    fn paste(&mut self, text: &str, now: Instant) {
        let digits = crate::code::guess(text)
            .unwrap_or_default()
            .into_iter()
            .map(|number| char::from(b'0' + number % 10));
        digits.for_each(|digit| self.type_key(KeyCode::Char(digit).into(), now));
    }

    fn complain(&mut self, why: String) {
        self.note = Some(Note { text: why, colour: ALARM, until: None });
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let has_clock = self.table.away_since.iter().chain([&self.table.turn_ends]).any(Option::is_some);
        let next_second = (has_clock && self.stage() == Stage::Race).then(|| now + CLOCK_REDRAW);
        let others = [
            self.table.wake_at(),
            self.table.computer_offer_at().filter(|at| *at > now),
            self.helm.wake_at(now),
            self.speech.as_ref().map(|it| it.until),
            self.moment.as_ref().map(|it| it.until),
            self.note.as_ref().and_then(|it| it.until),
        ];
        others.into_iter().flatten().chain(next_second).min()
    }

    fn tick(&mut self, now: Instant) {
        self.moment.take_if(|moment| moment.until <= now);
        self.note.take_if(|note| note.until.is_some_and(|until| until <= now));
        self.speech.take_if(|speech| speech.until <= now);
        self.helm.tick(&mut self.table, now).unwrap_or_else(|why| self.note(why, GOLD, now));
        self.table.tick(now);
    }
}

/// How many are watching, and the invite for more.
fn company(table: &Table, width: u16) -> Vec<Line<'static>> {
    let Some(invite) =
        table.invite().map(|invite| invite.to_string()).or_else(|| (!table.is_player()).then(String::new))
    else {
        return Vec::new();
    };
    let invite = if invite.len() <= width.into() { invite } else { invite.replace('/', " /") };
    [
        wrap(
            &format!("{} watching{}", table.watchers, if invite.is_empty() { "" } else { ", at" }),
            width,
            DIM,
        ),
        wrap(&invite, width, DIM),
    ]
    .concat()
}
