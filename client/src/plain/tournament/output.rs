//! What is said as a tournament changes.

use std::collections::BTreeMap;
use std::time::Instant;

use protocol::{Guess, RoomCode, Seat, Standing};
use room::Room;
use room::name::shown;

use super::TournamentLoop;
use crate::plain::narrator::narrator_for;
use crate::text::tournament::Tiebreak;
use crate::text::{self, tournament as words};
use crate::tournament::Bulletin;
use crate::tournament::TournamentStatus::{self, Entering, Finished, Waiting};

/// What has been said already.
#[derive(Default)]
pub struct Told {
    has_welcomed: bool,
    has_named: bool,
    /// The status, whether the player is away, and whether the server has another store.
    pub status: Option<(TournamentStatus, bool, bool)>,
    is_open: Option<bool>,
    tunnel: Option<tunnel::Status>,
    players: BTreeMap<u32, Standing>,
    /// The game that is being watched, and how many moves it has had.
    pub board: Option<(RoomCode, u64)>,
}

impl TournamentLoop<'_> {
    pub(super) fn tell(&mut self) {
        if !self.told.has_welcomed {
            self.welcome();
        } else if self.told.tunnel.as_ref() != self.tournament.tunnel() {
            self.console.say_all(self.invitation());
        }
        self.told.tunnel = self.tournament.tunnel().cloned();
        let tournament = &mut self.tournament;
        let status = tournament.status();
        let state = Some((status, tournament.is_away(), tournament.has_other_store()));
        let news =
            tournament.take_bulletins().into_iter().filter(|news| !matches!(news, Bulletin::Status(_)));
        for news in news {
            self.console.say_all(words::news(&news, tournament, false));
            self.console.say_all(words::pass(&news, tournament).iter().flat_map(|pass| pass.lines()));
        }
        if !self.told.has_named
            && let Some(place) = &tournament.place
        {
            self.console.say(format!("You play as {}.", shown(&place.standing.name)));
            self.told.has_named = true;
        }
        if !tournament.is_player() {
            self.tell_players();
        }
        if status != Entering && self.told.status != state && !self.tournament.has_game() {
            self.told.status = state;
            self.console.say(self.state());
            let has_ended = status == Finished && self.tournament.is_organiser();
            self.console.say_all(
                has_ended
                    .then_some("Type standings to hear them, or save for a spreadsheet and your report."),
            );
        }
        self.tell_board();
    }

    pub(super) fn state(&self) -> String {
        let state = words::state(self.tournament);
        match self.tournament.time_left(Instant::now()) {
            Some(left) if self.tournament.status() != Waiting => {
                format!("{state} {} left.", text::countdown(left))
            }
            _ => state,
        }
    }

    pub(super) fn standings(&self) -> Vec<String> {
        let Some(standings) = &self.tournament.standings else { return Vec::new() };
        let row = |row: &Standing, tiebreaks: &[Tiebreak]| {
            let ties: String = tiebreaks.iter().map(|it| format!(", {}", it.in_words(row))).collect();
            let points = text::count(row.points, "point");
            let games = text::count(row.played, "game");
            let away = if row.present || self.tournament.status() == Finished { "" } else { ", away" };
            let rank = words::ordinal(row.rank);
            format!("{rank}: {}, {points} from {games}{ties}{away}.", words::player(row))
        };
        let rows = standings.players.chunk_by(|a, b| a.points == b.points).flat_map(|tied| {
            let tiebreaks = Tiebreak::among(standings, tied[0].points);
            tied.iter().map(move |it| row(it, &tiebreaks))
        });
        rows.chain(words::rank(self.tournament)).collect()
    }

    pub(super) fn invitation(&self) -> Vec<String> {
        let Some(invite) = self.tournament.invite() else { return Vec::new() };
        if self.tournament.standings.as_ref().is_some_and(|it| it.open) && !self.tournament.is_inviting() {
            return vec!["Time is up, so a new player would get no game.".into()];
        }
        let ways = [format!("The invite is {invite}"), format!("In a browser, open {}", invite.short_link())];
        let ways = if self.tournament.is_dialling() { None } else { Some(ways) };
        ways.into_iter().flatten().chain(words::door(self.tournament)).collect()
    }

    /// The game that is being watched, in full.
    pub(super) fn board(&self) -> Vec<String> {
        match self.watched() {
            Some(room) if room.race.is_some() => narrator_for(&room).describe(&room, None),
            Some(room) => vec![progress(&room)],
            None if self.tournament.wants_boards() => vec!["No game is in play just now.".into()],
            None => vec!["Type watch first.".into()],
        }
    }

    fn welcome(&mut self) {
        let Some(standings) = &self.tournament.standings else { return };
        self.told.has_welcomed = true;
        let title = words::title(standings);
        let terms = words::terms(standings.terms);
        self.console.say(format!("{title}: {} of {terms}.", text::length(standings.seconds)));
        if !self.tournament.is_player() {
            self.console.say_all(self.invitation());
        }
        self.console.say(match (self.tournament.is_organiser(), self.tournament.status()) {
            (true, Waiting) => "Type start when everyone is here, or help.",
            (true, _) => "Type help for the controls.",
            (false, _) if self.tournament.is_player() => {
                "Between games you can type standings, watch, puzzle or help."
            }
            (false, _) => "You can type standings, watch or help.",
        });
        let is_newcomer = self.console.is_interactive && !self.profile.progress().has_seen_lesson();
        if is_newcomer && words::offers_lesson(self.tournament) {
            self.console.say(format!("{} Type lesson while you wait.", text::NEW_TO_THE_GAME));
        }
    }

    /// Says who has come, gone, been renamed or scored.
    fn tell_players(&mut self) {
        let Some(standings) = &self.tournament.standings else { return };
        if self.told.is_open.replace(standings.open) == Some(!standings.open) {
            let door = if standings.open { "open" } else { "closed" };
            self.console.say(format!("The door is {door} to new players."));
        }
        // Only the organiser is sent every row of a long list.
        let is_whole = standings.players.len() == standings.entrants as usize;
        // A name that has been changed or removed is said again only to the organiser.
        let is_organiser = self.tournament.is_organiser();
        let former = |row: &Standing| if is_organiser { shown(&row.name) } else { "A player".into() };
        let mut before = std::mem::take(&mut self.told.players);
        for row in &standings.players {
            let name = shown(&row.name);
            self.console.say_all(match before.remove(&row.player) {
                None => is_whole.then(|| format!("{} is in.", words::player(row))),
                Some(old) if old.name != row.name => Some(format!("{} is now {name}.", former(&old))),
                Some(old) => (old.points < row.points).then(|| {
                    let points = text::count(row.points, "point");
                    format!("{name} has {points}, and is {}.", words::ordinal(row.rank))
                }),
            });
            self.told.players.insert(row.player, row.clone());
        }
        if is_whole {
            self.console.say_all(before.values().map(|row| format!("{} was removed.", former(row))));
        }
    }

    /// The game that is being watched. It stays the same to its end, as a listener cannot glance from one to another.
    fn watched(&self) -> Option<Room> {
        let boards = &self.tournament.boards;
        let find = |code: &RoomCode| boards.games.iter().find(|game| game.room == *code);
        let game = self.told.board.as_ref().and_then(|(code, _)| find(code));
        game.or_else(|| find(boards.closest.as_ref()?)).or(boards.games.first()).cloned().map(Room::from)
    }

    fn tell_board(&mut self) {
        let Some(room) = self.watched() else { return };
        let moves =
            room.race.as_ref().map_or(room.seq, |race| race.paths.iter().map(Vec::len).sum::<usize>() as u64);
        match self.told.board.replace((room.room.clone(), moves)) {
            Some((code, told)) if code == room.room => {
                self.console.say_all((told != moves).then(|| progress(&room)))
            }
            _ => self.console.say_all(self.board()),
        }
    }
}

/// How a game stands, in one line.
fn progress(room: &Room) -> String {
    let [first, second] = Seat::BOTH.map(|seat| text::name(room, seat));
    match (room.guesses.as_deref(), text::chances(room)) {
        (Some(rows @ [.., Guess { exact, misplaced, .. }]), _) => {
            format!("{first}, turn {}: {exact} in place, {misplaced} in the wrong place.", rows.len())
        }
        (Some([]), _) => format!("{first} has a new code."),
        (None, Some(([a, b], _))) => format!("The chances: {first} {a}%, {second} {b}%."),
        (None, None) => format!("{first} plays {second}."),
    }
}
