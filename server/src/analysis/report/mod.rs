//! The organiser's report on a tournament. It holds the names that the children gave, so it is never cached.

mod findings;
mod table;
mod workbook;

use std::collections::HashMap;
use std::time::Duration;

use games::dice::hash;
use protocol::{Bytes32, Name, Reason, Refusal, Results, RoomCode};
use review::Reviewer;
use room::record::Record;
use tournament::{PlayerId, Tournament};
use tungstenite::Bytes;
use words::{Language, words};

use self::findings::GameFindings;
use super::Analysis;
use super::workers::Worker;
use crate::clock::now;
use crate::limits::{Permit, Quota};
use crate::store::{Store, StoredKind, lines, tournament_lines};

/// How long after the request the reviewing stops. Clients wait for a minute.
const REVIEWING_LIMIT: Duration = Duration::from_secs(40);
/// The most rows on the sheet of games. They are shared out evenly among the players.
const MAX_GAME_ROWS: usize = 4000;

struct TournamentReport {
    tournament: Tournament,
    results: Results,
    /// How many of each player's games are listed.
    games_each: usize,
    findings: HashMap<RoomCode, GameFindings>,
}

impl Analysis {
    /// The workbook of the tournament that has this code, if `token` is its organiser's.
    pub async fn report(
        &self,
        store: &Store,
        code: RoomCode,
        token: Option<Bytes32>,
        language: &'static Language,
        permit: &Permit,
    ) -> Result<Bytes, Refusal> {
        let stop_at = now() + REVIEWING_LIMIT;
        let worker = self.reporters.take(permit).await?;
        permit.take(Quota::Records)?;
        let lines = store.read(&code).await?;
        permit.count_record_bytes(lines.len());
        let mut report = worker.run(move || TournamentReport::open(&code, &lines, token)).await??;
        permit.take(Quota::Analyses)?;
        for room in report.rooms() {
            if now() >= stop_at {
                break;
            }
            // A game that cannot be read is left out, as the workbook says.
            let Ok(lines) = store.read(&room).await else { continue };
            let names = Vec::from_iter(report.players_in(&room).iter().map(|&id| report.given_name(id)));
            report.findings.extend(examine(&worker, lines, names).await.map(|found| (room, found)));
        }
        let written = worker.run(move || workbook::write(&report, language)).await?;
        written.map(Bytes::from).map_err(|_| Refusal::not_now(words!("refusal-workbook-failed")))
    }
}

impl TournamentReport {
    fn open(code: &RoomCode, lines: &str, token: Option<Bytes32>) -> Result<Self, Refusal> {
        let wrong = || Refusal::new(Reason::BadToken, words!("refusal-not-organiser"));
        if StoredKind::of(lines) == StoredKind::Room {
            return Err(wrong());
        }
        let tournament = tournament_lines::restore(code, lines)?;
        if token.map(hash) != Some(tournament.header.key) {
            return Err(wrong());
        }
        Ok(Self::new(tournament))
    }

    fn new(tournament: Tournament) -> Self {
        let results = tournament.results();
        let games_each = MAX_GAME_ROWS / results.games.len().clamp(1, MAX_GAME_ROWS);
        Self { tournament, results, games_each, findings: HashMap::new() }
    }

    /// The rooms of the listed games, oldest first. If time runs out, only everybody's last games go unreviewed.
    fn rooms(&self) -> Vec<RoomCode> {
        let listed = self.results.games.iter().flat_map(|games| games.iter().take(self.games_each));
        let games = listed.filter_map(|game| self.tournament.game(&game.room));
        let mut rooms = Vec::from_iter(games.map(|game| (game.began, game.room.clone())));
        rooms.sort();
        rooms.dedup();
        rooms.into_iter().map(|(_, room)| room).collect()
    }

    fn players_in(&self, room: &RoomCode) -> &[PlayerId] {
        self.tournament.game(room).map_or(&[], |game| &game.players)
    }

    /// The name that a player gave. One who was removed is anonymous.
    fn given_name(&self, player: PlayerId) -> Name {
        let anonymous = || room::name::anonymous(player);
        self.tournament.player(player).map_or_else(anonymous, |it| it.entered_as.clone())
    }
}

async fn examine(worker: &Worker, lines: String, names: Vec<Name>) -> Option<GameFindings> {
    let read = move || {
        let record = Record::read_whole(lines::rename(&lines::record(&lines), &names).as_bytes()).ok()?;
        Some((GameFindings::of_code(&record.room_after(usize::MAX)), record))
    };
    let record = match worker.run(read).await.ok()?? {
        (Some(of_code), _) => return Some(of_code),
        (None, record) => record,
    };
    let reviewer = worker.run(move || Reviewer::new(record)).await.ok()?.ok()?;
    Some(GameFindings::of_race(worker.run_steps(reviewer, Reviewer::step_to_marks).await.ok()?.marks()))
}
