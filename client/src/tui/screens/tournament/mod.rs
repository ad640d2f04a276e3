//! The screen of a tournament. All but its list of players is fit for a projector.

mod boards;
mod invitation;
mod layout;
mod pegs;
mod players;
mod podium;

mod standings;

use protocol::{Control, RoomCode};

use self::players::Players;
use super::{Note, cycle};
use crate::session::Step;
use crate::text::moving::Secret;
use crate::text::tournament as words;
use crate::tournament::TournamentStatus::{Closing, Entering, Finished, Offline, Paused, Playing, Waiting};
use crate::tournament::{Bulletin, Instruction, TournamentClient};
use crate::tui::prelude::*;

const NOTE_TIME: Duration = Duration::from_secs(6);
/// How long one game stays large. The closest game can change at every move, which nobody could follow.
const FEATURED_FOR: Duration = Duration::from_secs(10);
const FIREWORKS_TIME: Duration = Duration::from_secs(5);

pub struct TournamentScreen {
    pub tournament: TournamentClient,
    /// The organiser's list, while it is open.
    players: Option<Players>,
    /// The game that is shown large, and until when. One that was picked stays to its end.
    featured: Option<(RoomCode, Option<Instant>)>,
    /// The first row of the standings that is in view.
    scroll: usize,
    fireworks_end: Option<Instant>,
    /// The organiser's latest control, and when it last came.
    last_control: Option<(Control, Instant)>,
    /// Words in place of the status. With no time, they stay until the next key.
    note: Option<Note>,
}

const ADDED_SECONDS: u64 = 60;
/// The time within which the same control again is a double click, or a key that is held down.
const REPEAT_WITHIN: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(60);
/// How many rows of the standings an arrow scrolls.
const PAGE: usize = 10;

impl TournamentScreen {
    pub fn new(mut tournament: TournamentClient) -> Self {
        tournament.watch(!tournament.is_player());
        Self {
            tournament,
            players: None,
            featured: None,
            scroll: 0,
            fireworks_end: None,
            last_control: None,
            note: None,
        }
    }

    pub fn hear(&mut self, news: &Bulletin, now: Instant) {
        match news {
            Bulletin::Status(status) => {
                self.note.take_if(|note| !note.is_in(GOLD));
                if *status == Finished {
                    self.players = None;
                    self.scroll = 0;
                    self.fireworks_end = Some(now + FIREWORKS_TIME);
                }
            }
            _ => {
                let colour = if matches!(news, Bulletin::Trouble(_)) { ALARM } else { GOLD };
                let text = words::news(news, &self.tournament, false);
                // Whatever keeps someone out stays on show.
                let until = (self.tournament.status() != Entering).then_some(now + NOTE_TIME);
                self.note = text.map(|text| Note { words: text.fg(colour), until });
            }
        }
    }

    pub fn choose_featured(&mut self, now: Instant) {
        let boards = &self.tournament.boards;
        let is_live = |code: &RoomCode| boards.games.iter().any(|game| game.room == *code);
        self.featured.take_if(|(code, until)| !is_live(code) || until.is_some_and(|until| until <= now));
        if self.featured.is_none() {
            let closest = boards.closest.as_ref().or(boards.games.first().map(|game| &game.room));
            self.featured = closest.map(|code| (code.clone(), Some(now + FEATURED_FOR)));
        }
    }

    pub fn results_saved(&mut self, words: String) {
        self.tournament.note_results_saved();
        self.note = Some(Note { words: words.fg(GOOD), until: None });
    }

    /// The place of the large game among the boards.
    fn featured_index(&self) -> usize {
        let find = |code: &RoomCode| self.tournament.boards.games.iter().position(|game| game.room == *code);
        self.featured.as_ref().and_then(|(code, _)| find(code)).unwrap_or(0)
    }

    fn controls(&self) -> Vec<Binding> {
        let Some(standings) = &self.tournament.standings else { return Vec::new() };
        let control = |key, hint, control| letter(key, hint, Command::Control(control));
        let door = if standings.open {
            control("D", Label("key-close-door"), Control::CloseDoor)
        } else {
            control("D", Label("key-open-door"), Control::OpenDoor)
        };
        let add_time = control("M", Label("key-a-minute-more"), Control::AddTime);
        let start = control("S", Label("key-start"), Control::Start);
        let end = control("E", Label("key-end"), Control::End);
        let players = letter("L", Label("key-players"), Command::List);
        let under_way = |first| vec![first, add_time, end, players, door, keys::NAMES];
        let mut controls = match self.tournament.status() {
            Entering | Offline => return vec![players],
            Waiting => vec![start, players, keys::NAMES, door, add_time, end],
            Playing | Closing => under_way(control("P", Label("key-pause"), Control::Pause)),
            Paused => under_way(control("P", Label("key-resume"), Control::Resume)),
            Finished => return vec![letter("S", Label("key-save-the-results"), Command::Save), players],
        };
        if standings.pretend.is_some_and(|children| children > 0) {
            controls.insert(1, control("R", Label("key-send-away"), Control::SendAway));
        } else if standings.entrants == 0 && self.tournament.status() == Waiting {
            controls.insert(1, control("R", Label("key-rehearse"), Control::Rehearse));
        }
        controls
    }

    fn is_repeated(&mut self, control: Control, now: Instant) -> bool {
        // One key does both of each pair.
        let key = match control {
            Control::Resume => Control::Pause,
            Control::OpenDoor => Control::CloseDoor,
            other => other,
        };
        let last = self.last_control.replace((key, now));
        last.is_some_and(|(last, at)| last == key && now < at + REPEAT_WITHIN)
    }

    fn feature(&mut self, index: usize) {
        self.featured = self.tournament.boards.games.get(index).map(|game| (game.room.clone(), None));
    }
}

impl Screen for TournamentScreen {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let tournament = &self.tournament;
        let status = self.tournament.status();
        let mut all = Vec::new();
        if let Some(players) = &self.players {
            all = players.bindings();
        } else {
            if tournament.is_organiser() {
                all = self.controls();
            } else if tournament.is_player() && !matches!(status, Entering | Finished) {
                all.extend(words::offers_lesson(tournament).then_some(keys::LESSON));
                all.push(letter("P", Label("key-puzzle"), Command::Puzzle));
                all.extend(tournament.may_move().then_some(keys::MOVE));
            }
            let has_started = !matches!(status, Entering | Waiting);
            all.extend((tournament.boards.games.len() > 1).then_some(keys::LEFT_RIGHT.to(Label("key-game"))));
            all.extend(has_started.then_some(keys::UP_DOWN.to(Label("key-standings"))));
            all.extend(self.is_inviting().then_some(keys::COPY));
            all.push(keys::BACK);
        }
        all.extend([keys::QUIT, keys::HELP]);
        all
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        // The answer to a control stays through its repeats.
        if !matches!(press.command, Command::Control(_)) {
            self.note = None;
        }
        let order = |control| Intent::Organise(Instruction::Plain(control));
        let games = self.tournament.boards.games.len();
        match press.command {
            // A key that is held must not undo what it has just done.
            Command::List
            | Command::Control(
                Control::End
                | Control::SendAway
                | Control::MakeUpNames
                | Control::Rename
                | Control::Remove
                | Control::GiveBack,
            ) if press.is_bounce => {}
            Command::Control(Control::End) => {
                let question = say!("organiser-end-question");
                return Some(order(Control::End).after_asking(question, say!("organiser-end-cost")));
            }
            Command::Control(Control::MakeUpNames) => {
                let question = say!("organiser-names-question");
                return Some(
                    order(Control::MakeUpNames).after_asking(question, say!("organiser-names-cost")),
                );
            }
            Command::Control(Control::SendAway) => {
                let question = say!("organiser-dismiss-question");
                return Some(order(Control::SendAway).after_asking(question, say!("organiser-dismiss-cost")));
            }
            Command::List if self.players.is_some() => self.players = None,
            Command::List => self.players = Some(Players::default()),
            Command::Copy => {
                let words = text::LINK_COPIED.to_string().fg(GOLD);
                self.note = Some(Note { words, until: Some(press.now + NOTE_TIME) });
                let link = if self.players.is_some() {
                    self.tournament.organiser_link()?
                } else {
                    self.tournament.invite()?.short_link()
                };
                return Some(Intent::Copy(link));
            }
            command if let Some(players) = &mut self.players => {
                return players.press(&self.tournament, command);
            }
            Command::Back => return Some(self.leave(Intent::MENU)),
            Command::Control(control) if self.is_repeated(control, press.now) => {}
            // The answer to the last one may make this one wrong.
            Command::Control(_) if !self.tournament.is_settled() => {}
            Command::Control(Control::AddTime) => {
                return Some(Intent::Organise(Instruction::AddSeconds(ADDED_SECONDS)));
            }
            Command::Control(control) => return Some(order(control)),
            Command::Save => {
                return Some(Intent::SaveResults(self.tournament.direct_invite()?, self.tournament.token()?));
            }
            Command::Move => {
                return Some(Intent::ShowSecret(Secret::seat(&self.tournament.make_link()?, false).into()));
            }
            Command::Lesson => return Some(Intent::Go(Step::Lesson(None))),
            Command::Puzzle => return Some(Intent::Go(Step::todays_puzzle())),
            Command::Pick(index) => self.feature(index),
            Command::Scroll(row) => self.scroll = row,
            keys::UP => self.scroll = self.scroll.saturating_sub(PAGE),
            keys::DOWN => {
                let rows = self.tournament.standings.as_ref()?.players.len();
                self.scroll = (self.scroll + PAGE).min(rows.saturating_sub(PAGE));
            }
            Command::Arrow(way) => self.feature(cycle(self.featured_index(), way, games)),
            _ => {}
        }
        None
    }

    fn leave(&self, intent: Intent) -> Intent {
        match words::leaving(&self.tournament) {
            Some(detail) => intent.after_asking(say!("tournament-leave-question"), detail),
            None => intent,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_all(canvas, area);
    }

    fn help(&self) -> Vec<String> {
        let own = self.tournament.is_organiser().then(|| say!("organiser-help"));
        self.tournament.standings.as_deref().map(words::rules).into_iter().chain(own).collect()
    }

    fn show_error(&mut self, why: String) {
        self.note = Some(Note { words: why.fg(ALARM), until: None });
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let note_end = self.note.as_ref().and_then(|note| note.until);
        note_end.into_iter().chain(self.fireworks_end.map(|_| now + FRAME)).min()
    }

    fn tick(&mut self, now: Instant) {
        self.note.take_if(|note| note.is_over(now));
        self.fireworks_end.take_if(|end| *end <= now);
        // A player who is still here has not been paired at once, and gets games to watch.
        self.tournament.watch(true);
    }
}
