//! How a tournament stands, for its organiser, its players and whoever watches.

use std::time::{Duration, Instant};

use protocol::{Standing, Standings, Terms};
use room::name::shown;
use tournament::worded_title;
use words::{Label, and, commas, say};

use super::moving::SecretLink;
use super::{code_terms, countdown, length};
use crate::tournament::TournamentStatus::{Closing, Entering, Finished, Offline, Paused, Playing, Waiting};
use crate::tournament::{Bulletin, Loss, TournamentClient};

pub const POINTS_KEPT: Label = Label("player-leaving");

pub fn rules(standings: &Standings) -> String {
    if standings.terms.code().is_some() {
        say!("tournament-code-rules")
    } else {
        say!("tournament-race-rules")
    }
}

/// One of the two figures that rank players with equal points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tiebreak {
    Levels,
    Opponents,
    Guesses,
    Tries,
}

impl Tiebreak {
    /// The tiebreaks that decide the order of any two rows, the weightier first.
    pub fn in_use(standings: &Standings) -> Vec<Self> {
        Self::parting(standings, &standings.players)
    }

    /// The tiebreaks that decide the order among the players who have these points.
    pub fn among(standings: &Standings, points: u32) -> Vec<Self> {
        let mut groups = standings.players.chunk_by(|a, b| a.points == b.points);
        Self::parting(standings, groups.find(|rows| rows[0].points == points).unwrap_or_default())
    }

    fn parting(standings: &Standings, rows: &[Standing]) -> Vec<Self> {
        let both = match standings.terms.code() {
            Some(_) => [Self::Guesses, Self::Tries],
            None => [Self::Levels, Self::Opponents],
        };
        let decider = |[a, b]: &[Standing; 2]| both.into_iter().find(|it| it.of(a) != it.of(b));
        let tied = rows.array_windows().filter(|[a, b]| a.points == b.points);
        let deciders: Vec<_> = tied.filter_map(decider).collect();
        both.into_iter().filter(|it| deciders.contains(it)).collect()
    }

    pub fn of(self, row: &Standing) -> u32 {
        match self {
            Self::Levels | Self::Guesses => row.tiebreak,
            Self::Opponents | Self::Tries => row.second_tiebreak,
        }
    }

    pub fn heading(self) -> String {
        match self {
            Self::Levels => say!("tiebreak-levels-heading"),
            Self::Opponents => say!("tiebreak-opponents-heading"),
            Self::Guesses => say!("tiebreak-guesses-heading"),
            Self::Tries => say!("tiebreak-tries-heading"),
        }
    }

    /// The figure in words, for a narrow place.
    pub fn in_brief(self, row: &Standing) -> String {
        match self {
            Self::Opponents => say!("tiebreak-opponents-brief", count = self.of(row)),
            _ => self.in_words(row),
        }
    }

    pub fn in_words(self, row: &Standing) -> String {
        let count = self.of(row);
        match self {
            Self::Levels => say!("tiebreak-levels", count),
            Self::Opponents => say!("tiebreak-opponents", count),
            Self::Guesses => say!("tiebreak-guesses", count),
            Self::Tries => say!("tiebreak-tries", count),
        }
    }
}

pub fn title(standings: &Standings) -> String {
    worded_title(&standings.title).into()
}

pub fn terms(terms: Terms) -> String {
    match terms {
        Terms::Race(terms) => super::terms(terms),
        Terms::Code(terms) => say!("tournament-codes", terms = code_terms(terms)),
    }
}

/// A tournament's length and its game, in a few words.
pub fn in_brief(standings: &Standings) -> String {
    let game = match standings.terms.race() {
        None => terms(standings.terms),
        Some(race) if race.bank_seconds == 0 => super::levels(race),
        Some(race) => {
            let bank = countdown(Duration::from_secs(race.bank_seconds.into()));
            say!("tournament-levels-and-bank", levels = super::levels(race), bank)
        }
    };
    commas([length(standings.seconds), game]).into()
}

pub fn ordinal(rank: u32) -> String {
    say!("standings-ordinal", rank)
}

/// A player's name, with the one that they gave, which only the organiser is told.
pub fn player(row: &Standing) -> String {
    let given = row.entered_as.as_ref().map(|name| format!(" ({})", shown(name)));
    format!("{}{}", shown(&row.name), given.unwrap_or_default())
}

/// This player's rank, once there is one to speak of.
pub fn rank(tournament: &TournamentClient) -> Option<String> {
    let standings = tournament.standings.as_ref()?;
    let told = &tournament.place.as_ref()?.standing;
    // On entering, the standings come before the player's place, which may be from an earlier connection.
    let is_over = tournament.is_finished();
    let own = standings.players.iter().find(|row| is_over && row.player == told.player).unwrap_or(told);
    let is_shared = standings.players.iter().any(|row| row.rank == own.rank && row.player != own.player);

    let place = ordinal(own.rank);
    (own.played > 0).then(|| {
        say!("player-rank", is_over, is_shared, place, entrants = standings.entrants, points = own.points)
    })
}

/// This player's rank at the end of a game, once that has been counted.
pub fn rank_after(tournament: &TournamentClient, room: &protocol::RoomCode) -> Option<String> {
    tournament.place.as_ref()?.game.as_ref().filter(|game| game.room == *room)?.points.and(rank(tournament))
}

/// How the tournament stands in a few words, to go beside a game.
pub fn caption(tournament: &TournamentClient, now: Instant) -> String {
    let left = countdown(tournament.time_left(now).unwrap_or_default());
    match tournament.status() {
        Entering | Offline | Waiting => say!("tournament-name"),
        Playing => say!("caption-playing", left),
        Paused => say!("caption-paused"),
        Closing => say!("caption-closing", left),
        Finished => say!("caption-over"),
    }
}

/// Whether a player who waits for a game can take the lesson meanwhile. Their game ends it, as it does a puzzle.
pub fn offers_lesson(tournament: &TournamentClient) -> bool {
    let rules = tournament.race_terms().and_then(|terms| games::rules::find(terms.rules));
    awaits_game(tournament) && rules.is_some_and(crate::table::has_lesson)
}

/// Whether a player must show that they are there before they get a game.
pub fn seems_away(tournament: &TournamentClient) -> bool {
    awaits_game(tournament) && tournament.is_away()
}

fn awaits_game(tournament: &TournamentClient) -> bool {
    tournament.is_player() && matches!(tournament.status(), Waiting | Playing | Paused)
}

/// What is going on, for someone who is not in a game.
pub fn state(tournament: &TournamentClient) -> String {
    let wait = tournament.place.as_ref().and_then(|place| place.wait_seconds);

    let is_rehearsal = tournament.standings.as_ref().is_some_and(|it| it.pretend.is_some());
    match (tournament.status(), tournament.is_player()) {
        (Entering, _) => say!("tournament-calling"),
        (Offline, _) if tournament.has_other_store() => say!("connection-other-store"),
        _ if seems_away(tournament) => say!("player-away"),
        (Offline, _) => say!("tournament-offline"),
        (Waiting, true) => say!("player-in"),
        (Waiting, false) if is_rehearsal => say!("rehearsal-waiting"),
        (Playing, false) if is_rehearsal => say!("rehearsal-playing"),
        (Waiting, false) => say!("tournament-waiting"),
        (Playing, true) => match wait {
            Some(seconds @ 1..) => say!("player-next-code-in", seconds),
            _ if tournament.race_terms().is_none() => say!("player-next-code"),
            _ => say!("player-unpaired"),
        },
        (Playing, false) => say!("tournament-playing"),
        (Paused, _) => say!("tournament-paused"),
        (Closing, _) => say!("tournament-closing"),
        (Finished, _) => winners(tournament),
    }
}

fn winners(tournament: &TournamentClient) -> String {
    let rows = tournament.players().iter();
    let names: Vec<_> =
        rows.filter(|row| row.rank == 1 && row.points > 0).map(|row| shown(&row.name)).collect();
    match names.len() {
        0 => say!("tournament-no-winner"),
        1 => say!("tournament-winner", name = names.concat()),
        2 | 3 => say!("tournament-winners", names = and(names)),
        _ => say!("tournament-many-winners"),
    }
}

pub fn news(news: &Bulletin, tournament: &TournamentClient, is_in_game: bool) -> Option<String> {
    Some(match news {
        Bulletin::Status(Paused) if is_in_game => say!("player-game-paused"),
        Bulletin::Status(Playing) if is_in_game => say!("player-game-resumed"),
        Bulletin::Status(Closing) if is_in_game => say!("player-game-closing"),
        Bulletin::Status(_) if !is_in_game => state(tournament),
        Bulletin::TimeAdded(seconds) => say!("tournament-longer", length = length(*seconds)),
        Bulletin::LostPlace(loss) => lost_place(*loss),
        Bulletin::Status(_) | Bulletin::GivenBack(..) => return None,
        Bulletin::News(why) | Bulletin::Trouble(why) => why.clone(),
    })
}

pub fn lost_place(loss: Loss) -> String {
    match loss {
        Loss::Removed => say!("player-removed"),
        Loss::Unexplained => say!("player-place-gone"),
    }
}

/// The pass that a bulletin brings.
pub fn pass(news: &Bulletin, tournament: &TournamentClient) -> Option<SecretLink> {
    let Bulletin::GivenBack(player, pass) = news else { return None };
    let row = tournament.players().iter().find(|row| row.player == *player)?;
    Some(SecretLink::pass(&shown(&row.name), pass.clone(), &tournament.invite()?))
}

/// Who can get in, and why a newcomer may not.
pub fn door(tournament: &TournamentClient) -> Option<String> {
    let tunnel = tournament.tunnel();
    if !tournament.standings.as_ref()?.open {
        return tunnel.and_then(super::tunnel_trouble).or(Some(say!("door-closed")));
    }
    if !tournament.is_inviting() {
        return None;
    }
    let words = super::about_invite(&tournament.invite()?, tunnel).join(" ");
    (!words.is_empty()).then_some(words)
}

/// What leaving would mean, if it is worth a question.
pub fn leaving(tournament: &TournamentClient) -> Option<String> {
    Some(match (tournament.status(), tournament.is_organiser(), tournament.is_hosted()) {
        (Entering, ..) => return None,
        (Finished, true, _) if !tournament.has_saved_results => say!("organiser-leaving-unsaved"),
        (Finished, true, true) => say!("organiser-leaving-links"),
        (Finished, ..) => return None,
        (_, true, true) => say!("organiser-leaving-host"),
        (_, true, false) => say!("organiser-leaving"),
        _ if tournament.is_player() => POINTS_KEPT.into(),
        _ => return None,
    })
}

#[test]
fn only_a_title_that_nobody_typed_is_translated() {
    use crate::tournament::Contest;
    let shown_title = |title| worded_title(title).to_string();
    let usual = Contest::ALL.map(Contest::usual_title);
    assert_eq!(usual.map(shown_title), usual);
    words::Language::tagged(words::Language::STRETCHED).unwrap().make_current();
    for title in usual.into_iter().chain(["Rehearsal: Classic tournament"]) {
        assert!(!shown_title(title).contains(|c: char| c.is_ascii_alphabetic()), "{title}");
    }
    assert_eq!(shown_title("Class 5b tournament"), "Class 5b tournament");
}
