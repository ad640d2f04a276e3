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
use crate::text::moving::SecretLink;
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

const NAMES: Binding = bind("N", Label("key-make-up-names"), Command::Control(Control::MakeUpNames));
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
        let is_due = self.featured.as_ref().and_then(|it| it.1).is_some_and(|until| until <= now);
        if is_due || self.featured_index().is_none() {
            let closest = boards.closest.as_ref().or(boards.games.first().map(|game| &game.room));
            self.featured = closest.map(|code| (code.clone(), Some(now + FEATURED_FOR)));
        }
    }

    pub fn results_saved(&mut self, words: String) {
        self.tournament.note_results_saved();
        self.note = Some(Note::lasting(words.fg(GOOD)));
    }

    /// The place of the large game among the boards.
    fn featured_index(&self) -> Option<usize> {
        let (code, _) = self.featured.as_ref()?;
        self.tournament.boards.games.iter().position(|game| game.room == *code)
    }

    fn controls(&self) -> Vec<Binding> {
        let Some(standings) = &self.tournament.standings else { return Vec::new() };
        let control = |key, hint, control| bind(key, hint, Command::Control(control));
        let door = if standings.open {
            control("D", Label("key-close-door"), Control::CloseDoor)
        } else {
            control("D", Label("key-open-door"), Control::OpenDoor)
        };
        let add_time = control("M", Label("key-a-minute-more"), Control::AddTime);
        let start = control("S", Label("key-start"), Control::Start);
        let end = control("E", Label("key-end"), Control::End);
        let players = bind("L", Label("key-players"), Command::List);
        let under_way = |first| vec![first, add_time, end, players, door, NAMES];
        let mut controls = match self.tournament.status() {
            Entering | Offline => return vec![players],
            Waiting => vec![start, players, NAMES, door, add_time, end],
            Playing | Closing => under_way(control("P", Label("key-pause"), Control::Pause)),
            Paused => under_way(control("P", Label("key-resume"), Control::Resume)),
            Finished => return vec![bind("S", Label("key-save-the-results"), Command::Save), players],
        };
        if standings.pretend.is_some_and(|children| children > 0) {
            controls.insert(1, control("R", Label("key-send-away"), Control::SendAway));
        } else if standings.entrants == 0 && self.tournament.status() == Waiting {
            controls.insert(1, control("R", Label("key-rehearse"), Control::Rehearse));
        }
        controls
    }

    /// What the key or the button of an organiser's control asks for.
    fn control(&mut self, control: Control, press: Press) -> Option<Intent> {
        // One key does both of each pair.
        let key = match control {
            Control::Resume => Control::Pause,
            Control::OpenDoor => Control::CloseDoor,
            other => other,
        };
        let last = self.last_control.replace((key, press.now));
        let is_repeated = last.is_some_and(|(last, at)| last == key && press.now < at + REPEAT_WITHIN);
        let order = Intent::Organise(Instruction::Plain(control));
        Some(match control {
            // A key that is held must not undo what it has just done.
            _ if press.is_bounce => return None,
            Control::End => order.after_asking(say!("organiser-end-question"), say!("organiser-end-cost")),
            Control::MakeUpNames => {
                order.after_asking(say!("organiser-names-question"), say!("organiser-names-cost"))
            }
            Control::SendAway => {
                order.after_asking(say!("organiser-dismiss-question"), say!("organiser-dismiss-cost"))
            }
            _ if let Some(players) = &self.players => players.control(&self.tournament, control)?,
            // The answer to the last one may make this one wrong.
            _ if is_repeated || !self.tournament.is_settled() => return None,
            Control::AddTime => Intent::Organise(Instruction::AddSeconds(ADDED_SECONDS)),
            _ => order,
        })
    }

    fn feature(&mut self, index: usize) {
        self.featured = self.tournament.boards.games.get(index).map(|game| (game.room.clone(), None));
    }
}

impl Screen for TournamentScreen {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        if let Some(players) = &self.players {
            return players.bindings();
        }
        let tournament = &self.tournament;
        let status = tournament.status();
        let is_playing = tournament.is_player() && !matches!(status, Entering | Finished);
        let mut all = if tournament.is_organiser() { self.controls() } else { Vec::new() };
        all.extend(offered([
            (is_playing && words::offers_lesson(tournament), keys::LESSON),
            (is_playing, bind("P", Label("key-puzzle"), Command::Puzzle)),
            (is_playing && tournament.may_move(), keys::MOVE),
            (tournament.boards.games.len() > 1, keys::LEFT_RIGHT.to(Label("key-game"))),
            (!matches!(status, Entering | Waiting), keys::UP_DOWN.to(Label("key-standings"))),
            (self.is_inviting(), keys::COPY),
            (true, keys::BACK),
        ]));
        all
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        // The answer to a control stays through its repeats.
        if let Command::Control(control) = press.command {
            return self.control(control, press);
        }
        self.note = None;
        let games = self.tournament.boards.games.len();
        match press.command {
            Command::List if press.is_bounce => {}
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
            command if let Some(players) = &mut self.players => players.press(&self.tournament, command),
            Command::Back => return Some(self.leave(Intent::MENU)),
            Command::Save => {
                return Some(Intent::SaveResults(self.tournament.direct_invite()?, self.tournament.token()?));
            }
            Command::Move => {
                return Some(Intent::ShowSecret(
                    SecretLink::seat(&self.tournament.make_link()?, false).into(),
                ));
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
            Command::Arrow(way) => self.feature(cycle(self.featured_index().unwrap_or(0), way, games)),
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
        self.note = Some(Note::lasting(why.fg(ALARM)));
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        earliest([self.note.as_ref().and_then(|note| note.until), self.fireworks_end.map(|_| now + FRAME)])
    }

    fn tick(&mut self, now: Instant) {
        self.note.take_if(|note| note.is_over(now));
        self.fireworks_end.take_if(|end| *end <= now);
        // A player who is still here has not been paired at once, and gets games to watch.
        self.tournament.watch(true);
    }
}
