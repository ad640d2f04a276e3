//! How a tournament stands, for its organiser, its players and whoever watches.

use std::time::{Duration, Instant};

use protocol::{Standing, Standings, Terms, printable};
use room::name::shown;

use super::moving::Secret;
use super::{code_terms, count, countdown, length};
use crate::tournament::TournamentStatus::{Closing, Entering, Finished, Offline, Paused, Playing, Waiting};
use crate::tournament::{Bulletin, Loss, TournamentClient};

const RACE_RULES: &str = "Players are paired again and again until the time is up. A win is 2 points and a draw 1. \
    Ties go to more levels won, and then to whoever's opponents have more points.";
const CODE_RULES: &str = "In Mastermind, each player finds codes of their own until the time is up. A code is 1 point. \
    Ties go to fewer guesses on the codes found, and then to more guesses tried on the others.";
pub const RULES: [&str; 2] = [RACE_RULES, CODE_RULES];
pub const ORGANISING: &str = "The first screen is fit for a projector. The list of players is not: it shows the names that \
    they gave, and your own link. For a projector of its own, run missile-crisis watch with the invite.";
pub const OWN_LINK: &str = "It brings the controls back, in a browser or with missile-crisis join. Whoever has it can run \
    the tournament, so keep it off the projector.";
pub const POINTS_KEPT: &str = "You keep your points. Resume in the menu brings you back.";
pub const AWAY: &str = "You seem to be away, so you get no game until you press Enter.";
pub const NOBODY_YET: &str = "Nobody has entered yet.";
pub const ENDING: &str = "Games in play will not count, and it cannot be started again.";
pub const REMOVING: &str = "They leave the standings, and lose a game that is in play.";
pub const SEND_AWAY: &str = "Send the pretend class away?";
pub const SENDING_AWAY: &str =
    "They leave the standings. Once a rehearsal has started, a real class needs a new tournament.";
pub const MAKING_UP: &str = "Everyone gets a name such as Brave Otter. You still see who is who.";

pub fn rules(standings: &Standings) -> &'static str {
    if standings.terms.code().is_some() { CODE_RULES } else { RACE_RULES }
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

    pub fn heading(self) -> &'static str {
        ["levels", "opp.", "guesses", "tries"][self as usize]
    }

    /// The figure in words, for a narrow place. The number comes first, where it cannot be cut.
    pub fn in_brief(self, row: &Standing) -> String {
        match self {
            Self::Opponents => format!("{} opp. pts", self.of(row)),
            _ => self.in_words(row),
        }
    }

    pub fn in_words(self, row: &Standing) -> String {
        match (self, self.of(row)) {
            (Self::Levels, levels) => count(levels, "level"),
            (Self::Opponents, points) => format!("opponents with {}", count(points, "point")),
            (Self::Guesses, guesses) => count(guesses, "guess"),
            (Self::Tries, 1) => "1 other try".into(),
            (Self::Tries, tries) => format!("{tries} other tries"),
        }
    }
}

pub fn title(standings: &Standings) -> String {
    printable(&standings.title)
}

pub fn terms(terms: Terms) -> String {
    match (terms.race(), terms.code()) {
        (Some(terms), _) => super::terms(terms),
        (_, Some(terms)) => format!("codes of {}", code_terms(terms)),
        _ => String::new(),
    }
}

/// A tournament's length and its game, in a few words.
pub fn in_brief(standings: &Standings) -> String {
    let game = match standings.terms.race() {
        None => terms(standings.terms),
        Some(race) if race.bank_seconds == 0 => super::levels(race),
        Some(race) => {
            let bank = countdown(Duration::from_secs(race.bank_seconds.into()));
            format!("{}, {bank} each for a match", super::levels(race))
        }
    };
    format!("{}, {game}", length(standings.seconds))
}

pub fn ordinal(rank: u32) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{rank}{ending}")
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
    // A player's last place comes after the final standings, so those have the later word.
    let last =
        standings.players.iter().find(|row| row.player == told.player && tournament.status() == Finished);
    let own = last.unwrap_or(told);
    let is_shared = standings.players.iter().any(|row| row.rank == own.rank && row.player != own.player);
    let verb = if tournament.status() == Finished { "finished" } else { "are" };
    let joint = if is_shared { "joint " } else { "" };
    let points = count(own.points, "point");
    (own.played > 0)
        .then(|| format!("You {verb} {joint}{} of {}, with {points}.", ordinal(own.rank), standings.entrants))
}

/// This player's rank at the end of a game, once that has been counted.
pub fn rank_after(tournament: &TournamentClient, room: &protocol::RoomCode) -> Option<String> {
    tournament.place.as_ref()?.game.as_ref().filter(|game| game.room == *room)?.points.and(rank(tournament))
}

/// How the tournament stands in a few words, to go beside a game.
pub fn caption(tournament: &TournamentClient, now: Instant) -> String {
    let left = countdown(tournament.time_left(now).unwrap_or_default());
    match tournament.status() {
        Entering | Offline | Waiting => "Tournament".into(),
        Playing => format!("Tournament: {left} left"),
        Paused => "Tournament paused".into(),
        Closing => format!("Finish within {left}!"),
        Finished => "Tournament over".into(),
    }
}

/// Whether a player who waits for a game can take the lesson meanwhile. Their game ends it, as it does a puzzle.
pub fn offers_lesson(tournament: &TournamentClient) -> bool {
    let terms = tournament.standings.as_ref().and_then(|it| it.terms.race());
    let rules = terms.and_then(|terms| games::rules::find(terms.rules));
    let is_waiting = tournament.is_player() && matches!(tournament.status(), Waiting | Playing | Paused);
    is_waiting && rules.is_some_and(crate::table::has_lesson)
}

/// What is going on, for someone who is not in a game.
pub fn state(tournament: &TournamentClient) -> String {
    let wait = tournament.place.as_ref().and_then(|place| place.wait_seconds);
    let has_codes = tournament.standings.as_ref().is_some_and(|it| it.terms.code().is_some());
    let is_rehearsal = tournament.standings.as_ref().is_some_and(|it| it.pretend.is_some());
    match (tournament.status(), tournament.is_player()) {
        (Entering, _) => "Calling the tournament...".into(),
        (Offline, _) if tournament.has_other_store() => super::OTHER_STORE.into(),
        (Waiting | Playing | Paused, true) if tournament.is_away() => AWAY.into(),
        (Offline, _) => "The connection is lost. The points are safe. Trying again...".into(),
        (Waiting, true) => "You are in. Your first game comes when the organiser starts.".into(),
        (Waiting, false) if is_rehearsal => {
            "This is a rehearsal. The pretend children wait for the start.".into()
        }
        (Playing, false) if is_rehearsal => "The rehearsal is under way.".into(),
        (Waiting, false) => "The tournament has not started yet.".into(),
        (Playing, true) => match wait {
            Some(seconds @ 1..) => format!("Your next code comes in {}.", count(seconds, "second")),
            _ if has_codes => "Your next code is coming.".into(),
            _ => "Waiting for someone to play. Your game starts by itself.".into(),
        },
        (Playing, false) => "The tournament is under way.".into(),
        (Paused, _) => "The tournament is paused. The clocks stand still, and no new game begins.".into(),
        (Closing, _) => "Time is up. The last games have a little longer to finish.".into(),
        (Finished, _) => winners(tournament),
    }
}

fn winners(tournament: &TournamentClient) -> String {
    let rows = tournament.standings.iter().flat_map(|it| &it.players);
    let names: Vec<_> =
        rows.filter(|row| row.rank == 1 && row.points > 0).map(|row| shown(&row.name)).collect();
    match names.len() {
        0 => "The tournament is over, and nobody scored.".into(),
        1 => format!("The tournament is over. {} wins!", names.concat()),
        2 | 3 => format!("The tournament is over. {} share first place!", super::list(names, "and")),
        _ => "The tournament is over, and first place is shared.".into(),
    }
}

pub fn news(news: &Bulletin, tournament: &TournamentClient, is_in_game: bool) -> Option<String> {
    Some(match news {
        Bulletin::Status(Paused) if is_in_game => {
            "The tournament is paused. The clocks stand still, and this game still counts.".into()
        }
        Bulletin::Status(Playing) if is_in_game => "The tournament goes on.".into(),
        Bulletin::Status(Closing) if is_in_game => "Time is up. This game counts if it ends soon.".into(),
        Bulletin::Status(_) if is_in_game => return None,
        Bulletin::Status(_) => state(tournament),
        Bulletin::TimeAdded(seconds) => format!("The tournament is {} longer.", length(*seconds)),
        Bulletin::LostPlace(loss) => lost_place(*loss).into(),
        Bulletin::GivenBack(..) => return None,
        Bulletin::News(why) | Bulletin::Trouble(why) => why.clone(),
    })
}

pub fn lost_place(loss: Loss) -> &'static str {
    match loss {
        Loss::Removed => "The organiser has removed you from the tournament.",
        Loss::Unexplained => {
            "Your place is no longer here, or has moved to another device. Ask the organiser."
        }
    }
}

/// The pass that a bulletin brings.
pub fn pass(news: &Bulletin, tournament: &TournamentClient) -> Option<Secret> {
    let Bulletin::GivenBack(player, pass) = news else { return None };
    let row = tournament.standings.as_ref()?.players.iter().find(|row| row.player == *player)?;
    Some(Secret::pass(&shown(&row.name), pass.clone(), &tournament.invite()?))
}

/// Who can get in, and why a newcomer may not.
pub fn door(tournament: &TournamentClient) -> Option<String> {
    let tunnel = tournament.tunnel();
    if !tournament.standings.as_ref()?.open {
        return tunnel.and_then(super::tunnel_trouble).or(Some("The door is closed to new players.".into()));
    }
    if !tournament.is_inviting() {
        return None;
    }
    let words = super::about_invite(&tournament.invite()?, tunnel).join(" ");
    (!words.is_empty()).then_some(words)
}

/// What leaving would mean, if it is worth a question.
pub fn leaving(tournament: &TournamentClient) -> Option<&'static str> {
    Some(match (tournament.status(), tournament.is_organiser(), tournament.is_hosted()) {
        (Entering, ..) => return None,
        (Finished, true, _) if !tournament.has_saved_results => {
            "The results and your report are not all saved. Resume in the menu brings them back."
        }
        (Finished, true, true) => "You are the host, so the links stop working. What you have saved stays.",
        (Finished, ..) => return None,
        (_, true, true) => "You are the host, so it stops for everyone. Resume in the menu brings it back.",
        (_, true, false) => "It goes on without you. Resume in the menu brings the controls back.",
        _ if tournament.is_player() => POINTS_KEPT,
        _ => return None,
    })
}
