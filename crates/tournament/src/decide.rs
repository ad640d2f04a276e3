//! Which events follow from a request, from a finished room and from the timer.

use std::time::Duration;

use games::dice::hash;
use protocol::{Bytes32, Control, Name, Organise, Reason, Refusal, Snapshot, TournamentPhase as Phase};
use words::words;

use crate::names::Names;
use crate::rehearsal::LONGEST_REHEARSAL;
use crate::{PlayerId, SECONDS, Tournament, TournamentEvent, score};

/// The most players that may enter, counting those who were removed.
pub const MAX_PLAYERS: u32 = 4000;
/// How long the games in play may go on after the timer has run out.
pub(crate) const CLOSING_TIME: Duration = Duration::from_secs(60);
/// The most events that a tournament may have before it ends, which bounds what it stores. A game takes two.
const MAX_EVENTS: usize = 200_000;
/// How many more events are allowed after that, so that a name can still be mended on the podium.
const MAX_EVENTS_AFTER_THE_END: usize = 10_000;

impl Tournament {
    /// Enters a new player, whose token has the hash `key`.
    pub fn enter(&self, name: Name, key: Bytes32) -> Result<(PlayerId, Vec<TournamentEvent>), Refusal> {
        self.check_unfinished()?;
        if !self.is_open && self.is_rehearsal() {
            return Err(Refusal::not_now(words!("refusal-rehearsal")));
        }
        if !self.is_open {
            return Err(Refusal::not_now(words!("refusal-door-closed")));
        }
        if self.last_player >= MAX_PLAYERS {
            return Err(Refusal::new(Reason::RoomFull, words!("refusal-tournament-full")));
        }
        let player = self.last_player + 1;
        let mut names = Names::with_given(self.players.values());
        let name = names.take(&name);
        let made_up = self
            .makes_up_names
            .then(|| TournamentEvent::Renamed { player, name: names.make_up(&self.code, player) });
        Ok((player, [TournamentEvent::Entered { player, name, key }].into_iter().chain(made_up).collect()))
    }

    pub fn check_ready(&self, player: PlayerId) -> Result<(), Refusal> {
        self.check_unfinished()?;
        if self.unfinished_game(player).is_some() {
            Err(Refusal::not_now(words!("refusal-finish-first")))
        } else {
            Ok(())
        }
    }

    /// Decides an organiser's request, whose token the caller has checked. Asking for what is already so is no error.
    pub fn organise(&self, request: &Organise) -> Result<Vec<TournamentEvent>, Refusal> {
        if request.action != Control::Oversee && self.events >= MAX_EVENTS + MAX_EVENTS_AFTER_THE_END {
            return Err(Refusal::not_now(words!("refusal-changed-too-often")));
        }
        let event = match (request.action, self.phase) {
            (Control::Oversee, _)
            | (Control::Start | Control::Resume, Phase::Playing)
            | (Control::Pause, Phase::Paused)
            | (Control::End, Phase::Finished) => return Ok(Vec::new()),
            (Control::MakeUpNames, _) => return Ok(self.make_up_names()),
            (Control::Rename, _) => self.rename(self.named_player(request)?, request.name.as_deref())?,
            (Control::Remove, _) => TournamentEvent::Removed { player: self.named_player(request)? },
            (Control::GiveBack, _) => return self.give_back(request),
            (Control::Unknown, _) => {
                return Err(Refusal::bad_message("That is not one of an organiser's actions."));
            }
            (_, Phase::Finished) => return Err(ended()),
            (Control::Rehearse, _) => return self.rehearse(),
            (Control::SendAway, _) => return Ok(self.send_away()),
            (Control::Pause | Control::Resume, Phase::Waiting) => {
                return Err(Refusal::not_now(words!("refusal-not-started")));
            }
            (Control::Start | Control::Resume, _) => TournamentEvent::Started,
            (Control::Pause, _) => TournamentEvent::Paused,
            (Control::AddTime, _) => self.add_time(request)?,
            (Control::End, _) => TournamentEvent::Finished,
            (action, _) => TournamentEvent::Door { open: action == Control::OpenDoor },
        };
        Ok(vec![event])
    }

    /// Scores a finished room. `None` if the room has not finished, or has been scored already.
    pub fn score(&self, room: &Snapshot) -> Option<TournamentEvent> {
        if !self.is_in_play(&room.room) {
            return None;
        }
        let scores = score::of(room)?;
        Some(TournamentEvent::Scored { room: room.room.clone(), scores })
    }

    /// When the timer will finish the tournament, unless something changes first.
    pub fn finishes_at(&self) -> Duration {
        match self.in_play.len() {
            _ if self.events >= MAX_EVENTS => Duration::ZERO,
            0 => self.length,
            _ => self.length + CLOSING_TIME,
        }
    }

    /// Whether new games begin at this time.
    pub fn is_pairing(&self, elapsed: Duration) -> bool {
        self.phase == Phase::Playing && elapsed < self.length
    }

    fn make_up_names(&self) -> Vec<TournamentEvent> {
        if self.makes_up_names {
            return Vec::new();
        }
        let mut names = Names::default();
        let rename = |&player| TournamentEvent::Renamed { player, name: names.make_up(&self.code, player) };
        self.players.keys().map(rename).chain([TournamentEvent::NamesMadeUp]).collect()
    }

    fn rename(&self, player: PlayerId, name: Option<&str>) -> Result<TournamentEvent, Refusal> {
        let name = room::name::parse(name.ok_or_else(|| Refusal::bad_message("`rename` needs a `name`."))?)?;
        let others = self.players.iter().filter(|(id, _)| **id != player).map(|(_, other)| other);
        Ok(TournamentEvent::Renamed { player, name: Names::of(others).take(&name) })
    }

    fn give_back(&self, request: &Organise) -> Result<Vec<TournamentEvent>, Refusal> {
        let player = self.named_player(request)?;
        if self.pretend.contains(&player) {
            return Err(Refusal::not_now(words!("refusal-pretend-child")));
        }
        let token = request.new_token.as_deref().and_then(|token| token.parse().ok());
        let key = hash(
            token.ok_or_else(|| Refusal::bad_message("`give_back` needs a `new_token` of 64 hex digits."))?,
        );
        match self.player_with(key) {
            Some(holder) if holder == player => Ok(Vec::new()),
            None if !self.is_void(key) => Ok(vec![TournamentEvent::GivenBack { player, key }]),
            _ => Err(Refusal::new(Reason::Stale, words!("refusal-token-used"))),
        }
    }

    /// Lengthens the tournament. Time that is added while the last games finish counts from now.
    fn add_time(&self, request: &Organise) -> Result<TournamentEvent, Refusal> {
        let added =
            request.seconds.as_ref().ok_or_else(|| Refusal::bad_message("`add_time` needs `seconds`."))?;
        if request.after.as_ref().is_some_and(|after| after.whole() != Some(self.length.as_secs())) {
            return Err(Refusal::new(Reason::Stale, words!("refusal-time-just-added")));
        }
        let so_far = self.length.max(self.elapsed).as_secs();
        match added.whole::<u32>().map(u64::from) {
            Some(added) if self.is_rehearsal() && so_far + added > LONGEST_REHEARSAL => {
                Err(Refusal::not_now(words!("refusal-rehearsal-too-long")))
            }
            Some(added @ 1..) if SECONDS.contains(&(so_far + added)) => {
                Ok(TournamentEvent::Length { seconds: so_far + added })
            }
            _ => Err(Refusal::bad_terms(words!("refusal-time-too-long"))),
        }
    }

    fn named_player(&self, request: &Organise) -> Result<PlayerId, Refusal> {
        let player =
            request.player.as_ref().ok_or_else(|| Refusal::bad_message("That action needs a `player`."))?;
        let found = player.whole().filter(|id| self.players.contains_key(id));
        found.ok_or_else(|| Refusal::not_now(words!("refusal-player-gone")))
    }

    fn check_unfinished(&self) -> Result<(), Refusal> {
        if self.phase == Phase::Finished { Err(ended()) } else { Ok(()) }
    }
}

fn ended() -> Refusal {
    Refusal::not_now(words!("refusal-tournament-ended"))
}
