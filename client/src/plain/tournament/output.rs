//! What is said as a tournament changes.

use std::collections::BTreeMap;
use std::time::Instant;

use ::words::{commas, say};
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
            self.console.say(say!("player-name", name = shown(&place.standing.name)));
            self.told.has_named = true;
        }
        if !tournament.is_player() {
            self.tell_players();
        }
        if status != Entering && self.told.status != state && !self.tournament.has_game() {
            self.told.status = state;
            self.console.say(self.state());
            let has_ended = status == Finished && self.tournament.is_organiser();
            self.console.say_all(has_ended.then_some(say!("commands-at-end")));
        }
        self.tell_board();
    }

    pub(super) fn state(&self) -> String {
        let state = words::state(self.tournament);
        match self.tournament.time_left(Instant::now()) {
            Some(left) if self.tournament.status() != Waiting => {
                say!("tournament-state-and-time", state, left = text::countdown(left))
            }
            _ => state,
        }
    }

    pub(super) fn standings(&self) -> Vec<String> {
        let Some(standings) = &self.tournament.standings else { return Vec::new() };
        let row = |row: &Standing, tiebreaks: &[Tiebreak]| {
            let is_away = !row.present && self.tournament.status() != Finished;
            let facts =
                tiebreaks.iter().map(|it| it.in_words(row)).chain(is_away.then(|| say!("standings-away")));
            let record = say!("standings-record", points = row.points, games = row.played);
            let facts = commas([record].into_iter().chain(facts));
            say!("standings-row", place = words::ordinal(row.rank), name = words::player(row), facts)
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
            return vec![say!("door-too-late")];
        }
        let ways =
            [say!("door-invite", invite = invite.to_string()), say!("door-link", link = invite.short_link())];
        let ways = if self.tournament.is_dialling() { None } else { Some(ways) };
        ways.into_iter().flatten().chain(words::door(self.tournament)).collect()
    }

    /// The game that is being watched, in full.
    pub(super) fn board(&self) -> Vec<String> {
        match self.watched() {
            Some(room) if room.race.is_some() => narrator_for(&room).describe(&room, None),
            Some(room) => vec![progress(&room)],
            None if self.tournament.wants_boards() => vec![say!("live-none")],
            None => vec![say!("commands-watch-first")],
        }
    }

    fn welcome(&mut self) {
        let Some(standings) = &self.tournament.standings else { return };
        self.told.has_welcomed = true;
        let title = words::title(standings);
        let terms = words::terms(standings.terms);
        self.console.say(say!("tournament-welcome", title, length = text::length(standings.seconds), terms));
        if !self.tournament.is_player() {
            self.console.say_all(self.invitation());
        }
        self.console.say(match (self.tournament.is_organiser(), self.tournament.status()) {
            (true, Waiting) => say!("commands-at-start"),
            (true, _) => say!("commands-help"),
            (false, _) if self.tournament.is_player() => say!("commands-between-games"),
            (false, _) => say!("commands-watching"),
        });
        let is_newcomer = self.console.is_interactive && !self.profile.progress().has_seen_lesson();
        if is_newcomer && words::offers_lesson(self.tournament) {
            self.console.say(text::two(say!("newcomer-question"), say!("commands-lesson")));
        }
    }

    /// Says who has come, gone, been renamed or scored.
    fn tell_players(&mut self) {
        let Some(standings) = &self.tournament.standings else { return };
        if self.told.is_open.replace(standings.open) == Some(!standings.open) {
            self.console.say(if standings.open { say!("door-open") } else { say!("door-closed") });
        }
        // Only the organiser is sent every row of a long list.
        let is_whole = standings.players.len() == standings.entrants as usize;
        // A name that has been changed or removed is said again only to the organiser.
        let is_organiser = self.tournament.is_organiser();

        let mut before = std::mem::take(&mut self.told.players);
        for row in &standings.players {
            let name = shown(&row.name);
            self.console.say_all(match before.remove(&row.player) {
                None => is_whole.then(|| say!("news-entered", name = words::player(row))),
                Some(old) if old.name != row.name => {
                    Some(say!("news-renamed", is_named = is_organiser, old = shown(&old.name), name))
                }
                Some(old) => (old.points < row.points).then(|| {
                    say!("news-scored", name, points = row.points, place = words::ordinal(row.rank))
                }),
            });
            self.told.players.insert(row.player, row.clone());
        }
        if is_whole {
            self.console.say_all(
                before
                    .values()
                    .map(|row| say!("news-removed", is_named = is_organiser, name = shown(&row.name))),
            );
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
            say!("live-guess", first, turn = rows.len(), exact, misplaced)
        }
        (Some([]), _) => say!("live-new-code", first),
        (None, Some(([a, b], _))) => say!("live-chances", first, a, second, b),
        (None, None) => say!("live-players", first, second),
    }
}
