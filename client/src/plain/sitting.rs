//! One stay at a table: what is said of it, and the words that any game understands.

use std::time::Instant;

use link::Reach;
use protocol::{Happening, Phase, Seat};
use room::Room;

use super::afterwards;
use super::console::Console;

use super::race::RaceVoice;
use super::voice::{Voice, voice_for};
use crate::connection::{Connection, fresh_bytes, until};
use crate::plan::Plan;
use crate::table::{LinkState, News, Parting, Table};
use crate::words;

/// Whether a line does not have to wait for a turn.
fn is_for_any_time(line: &str) -> bool {
    const WORDS: [&str; 13] = [
        "quit", "exit", "help", "?", "board", "auto", "claim", "resign", "say", "mute", "list", "unlist",
        "computer",
    ];
    line.split_whitespace().next().is_some_and(|word| WORDS.contains(&word))
}

#[derive(Clone, Copy)]
pub struct Manner {
    pub is_demo: bool,
    /// The table is left when its match is over or stalls, for the next.
    pub is_following: bool,
}

struct Sitting<'a> {
    table: &'a mut Table,
    console: &'a mut Console,
    voice: Box<dyn Voice>,
    prompt: Option<String>,
    has_offered_claim: bool,
    has_offered_computer: bool,
    has_concluded: bool,
    is_done: bool,
    parting: Option<Parting>,
}

/// Returns when the game is over or the person leaves.
pub async fn run(
    connection: &mut Connection,
    table: &mut Table,
    console: &mut Console,
    manner: Manner,
) -> Option<Parting> {
    let voice = Box::new(RaceVoice::default());
    let mut sitting = Sitting {
        table,
        console,
        voice,
        prompt: None,
        has_offered_claim: false,
        has_offered_computer: false,
        has_concluded: false,
        is_done: false,
        parting: None,
    };
    loop {
        sitting.console.say_all(connection.serve(sitting.table));
        sitting.conclude();
        if sitting.has_concluded && !sitting.may_see_a_rematch(manner) {
            return afterwards::another_game(sitting.table, sitting.console)
                .await
                .map(|plan| Parting::StartAgain(plan, None));
        }
        let computer_at = sitting.table.computer_offer_at().filter(|_| !sitting.has_offered_computer);
        let is_passing_by = manner.is_following || sitting.has_concluded && !sitting.table.is_player();
        let move_on_at = is_passing_by.then(|| sitting.table.move_on_at());
        sitting.ask();
        let is_wanted = sitting.wants(manner.is_demo);
        let claim_at = sitting.table.claim_at().filter(|_| !sitting.has_offered_claim);
        tokio::select! {
            biased;
            update = connection.next() => match sitting.table.hear(update, Instant::now()) {
                Some(News::Over(parting)) => return Some(parting),
                Some(news) => sitting.tell(news),
                None => {}
            },
            () = until(sitting.table.wake_at()) => sitting.table.tick(Instant::now()),
            () = until(move_on_at) => return None,
            () = until(computer_at) => {
                sitting.has_offered_computer = true;
                sitting.console.say("Nobody yet. Type computer to play the computer instead, or wait.");
            }
            () = until(claim_at) => {
                sitting.has_offered_claim = true;
                sitting.console.say("The other player has been away for a minute. Type claim to win, or wait.");
            }
            line = sitting.console.next(is_wanted) => {
                sitting.obey(line).await;
                if sitting.console.is_closed || sitting.is_done || sitting.parting.is_some() {
                    return sitting.parting;
                }
            }
        }
    }
}

impl Sitting<'_> {
    fn ask(&mut self) {
        let rematch = self.table.may_rematch().then(|| "Play again? Yes or no.".into());
        let prompt = rematch.or_else(|| self.voice.prompt(self.table));
        if let (Some(question), Some(room)) =
            (prompt.as_ref().filter(|_| prompt != self.prompt), self.table.room())
        {
            self.console.say_all(self.voice.catch_up(room, self.table.me()));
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
            LinkState::Up => {
                self.table.is_ready()
                    && (self.has_concluded || !self.table.room().is_some_and(is_more_coming))
            }
            _ => true,
        };
        let (is_asking, is_player) = (self.prompt.is_some(), self.table.is_player());
        // A spectator with no input at all, as in a background job, goes on watching.
        let may_end = is_player || self.console.has_read_a_line;
        move |line| match line {
            _ if is_demo => false,
            Some(line) => is_asking || is_settled && (!is_player || is_for_any_time(&line.to_lowercase())),
            None => is_settled && may_end,
        }
    }

    fn tell(&mut self, news: News) {
        let (me, trouble) = (self.table.me(), words::link_trouble(self.table));
        let Some(room) = self.table.room() else { return self.console.say_all(trouble) };
        let lines = match news {
            News::Entered if room.series.is_some() && room.phase == Phase::Agreeing => {
                self.voice = voice_for(room);
                vec!["A rematch, with the seats swapped.".into()]
            }
            News::Entered if self.table.computer_offer_at().is_some() => {
                vec!["Looking for someone to play.".into()]
            }
            News::Entered => {
                self.voice = voice_for(room);
                let away = Seat::BOTH
                    .into_iter()
                    .filter(|&seat| self.table.away_since[seat].is_some() && room.result.is_none());
                let away = away.map(|seat| format!("{} is away.", words::name(room, seat))).collect();
                let resumed =
                    self.table.is_resumed().then(|| "This is your saved game, where you left it.".into());
                [resumed.into_iter().collect(), self.invitation(room), self.voice.describe(room, me), away]
                    .concat()
            }
            News::Returned => [vec!["Connected again.".into()], self.voice.describe(room, me)].concat(),
            News::Event(event) => {
                let mut lines = self.voice.tell(room, me, &event);
                // A player who throws by hand hears the die at once.
                if self.table.is_player() && !self.table.is_auto {
                    lines.extend(self.voice.catch_up(room, me));
                }
                let is_move = matches!(event.what, Happening::Moved { .. } | Happening::Launched { .. });
                if let Some(([of_a, _], is_exact)) =
                    (is_move && !self.table.is_player()).then(|| words::chances(room)).flatten()
                {
                    let about = if is_exact { "" } else { "an estimated " };
                    lines.push(format!("{}'s chance is {about}{of_a}%.", words::name(room, Seat::A)));
                }
                lines
            }
            // The players come into a rematch a moment apart.
            News::Presence(_) if room.series.is_some() && room.phase == Phase::Agreeing => Vec::new(),
            News::Presence(seat) if room.phase != Phase::Finished => {
                self.has_offered_claim = false;
                let state = if self.table.away_since[seat].is_some() { "away" } else { "back" };
                vec![format!("{} is {state}.", words::name(room, seat))]
            }
            News::Said(seat, phrase) => vec![words::said(room, seat, phrase)],
            News::RematchOffered(seat) if me == Some(seat) => {
                vec!["Waiting for the other player to say yes.".into()]
            }
            News::RematchOffered(seat) => vec![format!("{} wants to play again.", words::name(room, seat))],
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
        let link = if invite.address.is_secure() {
            words::ALSO_A_LINK.into()
        } else {
            format!("In a browser, open {}", invite.link())
        };
        [format!("The invite is {invite}")]
            .into_iter()
            .chain([link])
            .chain(reach)
            .chain(room.listed.map(|_| "It is listed: anyone on this server can join or watch.".into()))
            .collect()
    }

    async fn obey(&mut self, line: Option<String>) {
        let line = line.map(|line| line.to_lowercase());
        let is_playing = self.table.is_player() && self.table.phase() == Some(Phase::Playing);
        let me = self.table.me();
        let social = line.as_deref().and_then(|line| self.socialise(line));
        let outcome = match line.as_deref() {
            _ if let Some(outcome) = social => outcome,
            None | Some("quit" | "exit") => {
                let is_before_play = matches!(self.table.phase(), Some(Phase::Waiting | Phase::Agreeing));
                self.console.say_all(is_playing.then(|| words::leaving(self.table)));
                self.console.say_all(
                    (is_before_play && self.table.is_player()).then_some("You leave before the game has begun."),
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
            Some("help" | "?") if !self.table.is_player() => {
                Ok(vec!["You are watching. board shows the game, say sends a cheer, mute hides them, and quit leaves.".into()])
            }
            Some("help" | "?") => Ok(self.voice.help(self.table)),
            Some("board") => {
                Ok(self.table.room().map(|room| self.voice.describe(room, me)).unwrap_or_default())
            }
            Some(_) if !self.table.is_player() => Err("You are watching. Type board, help or quit.".into()),
            Some(_) if self.has_concluded => Err("Type yes or no.".into()),
            Some(line) => self.voice.obey(self.table, line),
        };
        let lines = self.console.judge(outcome);
        self.console.say_all(lines.into_iter().flatten());
        self.prompt = None;
    }

    async fn is_sure(&mut self, question: &str) -> bool {
        !self.console.is_live || self.console.agrees(question).await
    }

    /// Tells how the game ended, once.
    fn conclude(&mut self) {
        let has_concluded = std::mem::replace(&mut self.has_concluded, self.table.verdict.is_some());
        let (Some(room), Some(verdict), false) = (self.table.room(), &self.table.verdict, has_concluded)
        else {
            return;
        };
        self.console.say(words::outcome(room, self.table.me()));
        self.console.say_all(self.table.series().map(|wins| words::series(room, wins)));
        if room.race.is_some() || room.guesses.is_some() {
            self.console.say(words::verdict(room, verdict));
        }
        self.console.say_all(self.voice.conclude(self.table));
    }

    /// Whether both players of a finished match are still here.
    fn may_see_a_rematch(&self, manner: Manner) -> bool {
        let has_raced = self.table.room().is_some_and(|room| room.race.is_some());
        has_raced && !manner.is_demo && self.table.link == LinkState::Up && self.table.away_since == [None; 2]
    }

    /// The words for finding a game and for being friendly. `None` if `line` is not one of them.
    fn socialise(&mut self, line: &str) -> Option<Result<Vec<String>, String>> {
        match line {
            "y" | "yes" | "again" | "rematch" if self.table.may_rematch() => {
                self.table.rematch(fresh_bytes())
            }
            "n" | "no" if self.has_concluded => self.is_done = true,
            "computer" if self.table.computer_offer_at().is_some() => {
                self.parting = Some(Parting::StartAgain(Plan::instead_of_waiting(), None));
            }
            "list" | "unlist" => {
                let is_change = self.table.kind().is_listed == (line == "unlist");
                self.parting = Some(Parting::StartAgain(self.table.relisted().filter(|_| is_change)?, None));
            }
            "mute" => {
                self.table.is_muted = !self.table.is_muted;
                return Some(Ok(vec![words::muting(self.table).into()]));
            }
            _ => {
                let wanted = line.strip_prefix("say")?.trim().trim_end_matches('!');
                let phrases =
                    words::PHRASES.map(|(phrase, text)| (phrase, text.trim_end_matches('!').to_lowercase()));
                let Some((phrase, _)) = phrases.iter().find(|(_, text)| text == wanted) else {
                    return Some(Err(format!(
                        "You can say {}.",
                        words::list(phrases.map(|it| it.1).into(), "or")
                    )));
                };
                self.table.say(*phrase);
            }
        }
        Some(Ok(Vec::new()))
    }
}
