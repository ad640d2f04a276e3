//! One stay at a table: what is said of it, and the words that any game understands.

use std::time::Instant;

use protocol::{Event, Phase, Seat, Terms};
use room::Room;

use super::console::Console;
use super::mastermind::{self, CodeVoice};
use super::race::RaceVoice;
use crate::connection::{Connection, until};
use crate::network::Reach;
use crate::plan::Plan;
use crate::table::{LinkState, News, Parting, Table};
use crate::{typed, words};

/// Words that do not have to wait for a turn.
const ANY_TIME: [&str; 8] = ["quit", "exit", "help", "?", "board", "auto", "claim", "resign"];

/// How one game is spoken.
pub trait Voice {
    /// For someone who has just come in, or who asks for the board.
    fn describe(&mut self, room: &Room, me: Option<Seat>) -> Vec<String>;
    /// `room` has taken the event in. A voice may hold some back, to say them together.
    fn tell(&mut self, room: &Room, me: Option<Seat>, event: &Event) -> Vec<String>;
    /// Whatever was held back.
    fn catch_up(&mut self, _room: &Room, _me: Option<Seat>) -> Option<String> {
        None
    }
    /// The question that awaits this player.
    fn prompt(&self, table: &Table) -> Option<String>;
    /// A player's `line`, in lower case. The error says what to type instead.
    fn obey(&mut self, table: &mut Table, line: &str) -> Result<Vec<String>, String>;
    fn help(&self) -> Vec<String>;
    /// After the outcome and the verdict.
    fn conclude(&self, table: &Table) -> Vec<String>;
}

pub fn voice_for(room: &Room) -> Box<dyn Voice> {
    if room.guesses.is_some() { Box::new(CodeVoice::default()) } else { Box::new(RaceVoice::default()) }
}

enum Afterwards {
    Again(protocol::CodeTerms),
    Review,
    Done,
}

struct Sitting<'a> {
    table: &'a mut Table,
    console: &'a mut Console,
    voice: Box<dyn Voice>,
    prompt: Option<String>,
    has_offered_claim: bool,
}

/// Returns when the game is over or the person leaves.
pub async fn run(
    connection: &mut Connection,
    table: &mut Table,
    console: &mut Console,
    is_demo: bool,
) -> Option<Parting> {
    let voice = Box::new(RaceVoice::default());
    let mut sitting = Sitting { table, console, voice, prompt: None, has_offered_claim: false };
    loop {
        sitting.console.say_all(connection.serve(sitting.table));
        if sitting.table.verdict.is_some() {
            return sitting.conclude().await;
        }
        sitting.ask();
        let is_wanted = sitting.wants(is_demo);
        let claim_at = sitting.table.claim_at().filter(|_| !sitting.has_offered_claim);
        tokio::select! {
            biased;
            update = connection.next() => match sitting.table.hear(update, Instant::now()) {
                Some(News::Over(parting)) => return Some(parting),
                Some(news) => sitting.tell(news),
                None => {}
            },
            () = until(sitting.table.wake_at()) => sitting.table.tick(Instant::now()),
            () = until(claim_at) => {
                sitting.has_offered_claim = true;
                sitting.console.say("The other player has been away for a minute. Type claim to win, or wait.");
            }
            line = sitting.console.next(is_wanted) => {
                sitting.obey(line).await;
                if sitting.console.is_closed {
                    return None;
                }
            }
        }
    }
}

impl Sitting<'_> {
    fn ask(&mut self) {
        let prompt = self.voice.prompt(self.table);
        if let (Some(question), Some(room)) =
            (prompt.as_ref().filter(|_| prompt != self.prompt), self.table.room())
        {
            self.console.say_all(self.voice.catch_up(room, self.table.seat()));
            self.console.say(question);
        }
        self.prompt = prompt;
    }

    /// Which of a script's lines can be taken now. `None` is the end of input.
    fn wants(&self, is_demo: bool) -> impl Fn(Option<&str>) -> bool + use<> {
        let is_more_coming =
            |room: &Room| matches!(room.phase, Phase::Playing | Phase::Finished) && room.next.is_none();
        let is_settled = match self.table.link {
            LinkState::Entering => false,
            LinkState::Up => self.table.is_ready() && !self.table.room().is_some_and(is_more_coming),
            _ => true,
        };
        let (is_asking, is_player) = (self.prompt.is_some(), self.table.is_player());
        // A spectator with no input at all, as in a background job, goes on watching.
        let may_end = is_player || self.console.has_read_a_line;
        move |line| match line {
            _ if is_demo => false,
            Some(line) => {
                is_asking || is_settled && (!is_player || ANY_TIME.contains(&line.to_lowercase().as_str()))
            }
            None => is_settled && may_end,
        }
    }

    fn tell(&mut self, news: News) {
        let (me, trouble) = (self.table.seat(), words::link_trouble(self.table));
        let Some(room) = self.table.room() else { return self.console.say_all(trouble) };
        let lines = match news {
            News::Entered => {
                self.voice = voice_for(room);
                let away = Seat::BOTH
                    .into_iter()
                    .filter(|&seat| self.table.away_since[seat].is_some() && room.result.is_none());
                let away = away.map(|seat| format!("{} is away.", words::name(room, seat))).collect();
                [self.invitation(room), self.voice.describe(room, me), away].concat()
            }
            News::Returned => [vec!["Connected again.".into()], self.voice.describe(room, me)].concat(),
            News::Event(event) => {
                let mut lines = self.voice.tell(room, me, &event);
                // A player who throws by hand hears the die at once.
                if self.table.is_player() && !self.table.is_auto {
                    lines.extend(self.voice.catch_up(room, me));
                }
                lines
            }
            News::Presence(seat) if room.phase != Phase::Finished => {
                self.has_offered_claim = false;
                let state = if self.table.away_since[seat].is_some() { "away" } else { "back" };
                vec![format!("{} is {state}.", words::name(room, seat))]
            }
            News::Refused(refusal) => vec![refusal.to_string()],
            News::LinkLost => trouble.into_iter().map(String::from).collect(),
            News::Presence(_) | News::Over(_) => Vec::new(),
        };
        self.console.say_all(lines);
    }

    fn invitation(&self, room: &Room) -> Vec<String> {
        let is_hosting = self.table.seat() == Some(Seat::A) && room.phase != Phase::Finished;
        let Some(invite) = self.table.invite().filter(|_| is_hosting) else { return Vec::new() };
        let reach = words::reach(Reach::of(&invite.address)).map(String::from);
        [format!("The invite is {invite}")].into_iter().chain(reach).collect()
    }

    async fn obey(&mut self, line: Option<String>) {
        let line = line.map(|line| line.to_lowercase());
        let is_playing = self.table.is_player() && self.table.phase() == Some(Phase::Playing);
        let me = self.table.seat();
        let outcome = match line.as_deref() {
            None | Some("quit" | "exit") => {
                let is_before_play = matches!(self.table.phase(), Some(Phase::Waiting | Phase::Agreeing));
                self.console.say_all(is_playing.then(|| words::leaving(self.table)));
                self.console.say_all(
                    (is_before_play && me.is_some()).then_some("You leave before the game has begun."),
                );
                if line.is_none() || !is_playing || self.is_sure("Leave?").await {
                    self.console.is_closed = true;
                }
                Ok(Vec::new())
            }
            Some("resign" | "give up") if is_playing && !self.table.is_ready() => {
                Err("You can give up once the connection is back.".into())
            }
            Some("resign" | "give up") if is_playing => {
                if self.is_sure("Give up and lose?").await {
                    self.table.resign();
                }
                Ok(Vec::new())
            }
            Some("claim") if self.table.claim_at().is_some_and(|at| at <= Instant::now()) => {
                self.table.claim();
                Ok(Vec::new())
            }
            Some("claim") => {
                Err("You can claim the win once the other player has been away for a minute.".into())
            }
            Some("help" | "?") => Ok(self.voice.help()),
            Some("board") => {
                Ok(self.table.room().map(|room| self.voice.describe(room, me)).unwrap_or_default())
            }
            Some(_) if !self.table.is_player() => Err("You are watching. Type board, help or quit.".into()),
            Some(line) => self.voice.obey(self.table, line),
        };
        let lines = self.console.judge(outcome);
        self.console.say_all(lines.into_iter().flatten());
        self.prompt = None;
    }

    async fn is_sure(&mut self, question: &str) -> bool {
        !self.console.is_live || self.console.agrees(question).await
    }

    async fn conclude(&mut self) -> Option<Parting> {
        let (room, verdict) = (self.table.room()?, self.table.verdict.as_ref()?);
        self.console.say(words::outcome(room, self.table.seat()));
        if room.race.is_some() || room.guesses.is_some() {
            self.console.say(words::verdict(room, verdict));
        }
        self.console.say_all(self.voice.conclude(self.table));

        let played = room.terms.code().filter(|_| self.table.is_player())?;
        let parse = |line: &str| match line.to_lowercase().as_str() {
            "y" | "yes" | "again" => Ok(Afterwards::Again(played)),
            "n" | "no" => Ok(Afterwards::Done),
            "review" => Ok(Afterwards::Review),
            other => {
                typed::difficulty(other).map(Afterwards::Again).map_err(|_| "That is not one of the answers.")
            }
        };
        loop {
            match self.console.ask("Another game? Type yes, no, a difficulty, or review.", parse).await? {
                Afterwards::Review => self.console.say_all(mastermind::review(room)),
                Afterwards::Done => return None,
                Afterwards::Again(terms) => {
                    let plan = Plan::Create { venue: self.table.venue().afresh(), terms: Terms::Code(terms) };
                    return Some(Parting::StartAgain(plan, None));
                }
            }
        }
    }
}
