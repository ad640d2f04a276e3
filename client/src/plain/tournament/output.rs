//! What is said as a tournament changes.

use std::collections::BTreeMap;
use std::time::Instant;

use protocol::{Guess, RoomCode, Seat, Standing};
use room::Room;
use room::name::shown;
use words::{commas, say};

use super::TournamentLoop;
use crate::plain::narrator::narrator_for;
use crate::text::tournament::Tiebreak;
use crate::text::{self, tournament as wording};
use crate::tournament::TournamentStatus::{self, Waiting};
use crate::tournament::{Bulletin, TournamentClient};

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
            self.console.say_all(invitation(self.tournament));
        }
        let Self { tournament, console, told, .. } = self;
        told.tunnel = tournament.tunnel().cloned();
        for news in tournament.take_bulletins().iter().filter(|news| !matches!(news, Bulletin::Status(_))) {
            console.say_all(wording::news(news, tournament, false));
            console.say_all(wording::pass(news, tournament).iter().flat_map(|pass| pass.lines()));
        }
        if !told.has_named
            && let Some(place) = &tournament.place
        {
            console.say(say!("player-name", name = shown(&place.standing.name)));
            told.has_named = true;
        }
        if !tournament.is_player() {
            self.tell_players();
        }
        self.tell_status();
        self.tell_board();
    }

    fn tell_status(&mut self) {
        let Self { tournament, console, told, .. } = self;
        let status = Some((tournament.status(), tournament.is_away(), tournament.has_other_store()));
        if tournament.standings.is_some() && told.status != status && !tournament.has_game() {
            told.status = status;
            console.say(state(tournament));
            if tournament.is_finished() && tournament.is_organiser() {
                console.say(say!("commands-at-end"));
            }
        }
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
        let Self { tournament, console, .. } = self;
        let Some(standings) = &tournament.standings else { return };
        self.told.has_welcomed = true;
        let title = wording::title(standings);
        let terms = wording::terms(standings.terms);
        console.say(say!("tournament-welcome", title, length = text::length(standings.seconds), terms));
        if !tournament.is_player() {
            console.say_all(invitation(tournament));
        }
        console.say(match (tournament.is_organiser(), tournament.status()) {
            (true, Waiting) => say!("commands-at-start"),
            (true, _) => say!("commands-help"),
            _ if tournament.is_player() => say!("commands-between-games"),
            _ => say!("commands-watching"),
        });
        if console.is_interactive
            && !self.profile.progress().has_seen_lesson()
            && wording::offers_lesson(tournament)
        {
            console.say(text::two(say!("newcomer-question"), say!("commands-lesson")));
        }
    }

    /// Says who has come, gone, been renamed or scored.
    fn tell_players(&mut self) {
        let Self { tournament, console, told, .. } = self;
        let Some(standings) = &tournament.standings else { return };
        if told.is_open.replace(standings.open) == Some(!standings.open) {
            console.say(if standings.open { say!("door-open") } else { say!("door-closed") });
        }
        // Only the organiser is sent every row of a long list.
        let is_whole = standings.players.len() == standings.entrants as usize;
        // A name that has been changed or removed is said again only to the organiser.
        let is_named = tournament.is_organiser();

        let mut before = std::mem::take(&mut told.players);
        for row in &standings.players {
            told.players.insert(row.player, row.clone());
            let name = shown(&row.name);
            console.say(match before.remove(&row.player) {
                None if is_whole => say!("news-entered", name = wording::player(row)),
                Some(old) if old.name != row.name => {
                    say!("news-renamed", is_named, old = shown(&old.name), name)
                }
                Some(old) if old.points < row.points => {
                    say!("news-scored", name, points = row.points, place = wording::ordinal(row.rank))
                }
                _ => continue,
            });
        }
        if is_whole {
            console
                .say_all(before.values().map(|row| say!("news-removed", is_named, name = shown(&row.name))));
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
            Some((code, told)) if code == room.room && told == moves => {}
            Some((code, _)) if code == room.room => self.console.say(progress(&room)),
            _ => self.console.say_all(self.board()),
        }
    }
}

pub fn state(tournament: &TournamentClient) -> String {
    let state = wording::state(tournament);
    match tournament.time_left(Instant::now()) {
        Some(left) if tournament.status() != Waiting => {
            say!("tournament-state-and-time", state, left = text::countdown(left))
        }
        _ => state,
    }
}

pub fn standings(tournament: &TournamentClient) -> Vec<String> {
    let Some(standings) = &tournament.standings else { return Vec::new() };
    let mut lines = Vec::new();
    for tied in standings.players.chunk_by(|a, b| a.points == b.points) {
        let tiebreaks = Tiebreak::among(standings, tied[0].points);
        for row in tied {
            let mut facts = vec![say!("standings-record", points = row.points, games = row.played)];
            facts.extend(tiebreaks.iter().map(|it| it.in_words(row)));
            if !row.present && !tournament.is_finished() {
                facts.push(say!("standings-away"));
            }
            let place = wording::ordinal(row.rank);
            lines.push(say!("standings-row", place, name = wording::player(row), facts = commas(facts)));
        }
    }
    lines.extend(wording::rank(tournament));
    lines
}

pub fn invitation(tournament: &TournamentClient) -> Vec<String> {
    let Some(invite) = tournament.invite() else { return Vec::new() };
    if tournament.standings.as_ref().is_some_and(|it| it.open) && !tournament.is_inviting() {
        return vec![say!("door-too-late")];
    }
    let mut lines = Vec::new();
    if !tournament.is_dialling() {
        lines = vec![
            say!("door-invite", invite = invite.to_string()),
            say!("door-link", link = invite.short_link()),
        ];
    }
    lines.extend(wording::door(tournament));
    lines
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
