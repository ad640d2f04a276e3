//! The lists that both front ends let a person pick from.

use captain::{Captain, LADDER};

use super::{Choice, Plan, Step};
use crate::files::{Files, PastGame, Profile, Progress, SeatId, Switch};
use crate::table::{Location, Role, SavedSeat};
use crate::text;
use crate::tournament::{Contest, NewTournament};

/// The lengths of tournament that are offered.
const MINUTES: [u64; 5] = [10, 15, 20, 30, 45];

#[derive(Clone, Debug)]
pub struct PickList {
    /// The choice in the menu that leads to this list.
    pub choice: Choice,
    pub title: &'static str,
    pub tip: &'static str,
    pub totals: Option<String>,
    pub items: Vec<PickItem>,
    /// The place of the item that is selected at first.
    pub usual: usize,
}

#[derive(Clone, Debug)]
pub struct PickItem {
    pub text: String,
    /// What it does, if `text` is only a title.
    pub about: String,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
    pub step: Step,
}

impl PickItem {
    pub fn new(text: String, step: Step) -> Self {
        Self { text, about: String::new(), is_on: None, step }
    }

    pub fn row(title: &str, about: &str, step: Step) -> Self {
        Self { about: about.into(), ..Self::new(title.into(), step) }
    }

    pub fn is_called(&self, typed: &str) -> bool {
        self.text.eq_ignore_ascii_case(typed)
            || matches!(self.step, Step::Choose(choice) if choice.is_called(typed))
    }

    /// The saved seat that it resumes, which can also be forgotten.
    pub fn seat(&self) -> Option<&SeatId> {
        match &self.step {
            Step::Open(Plan::Resume { seat, .. }) => Some(seat),
            _ => None,
        }
    }
}

impl PickList {
    pub fn new(choice: Choice, title: &'static str, tip: &'static str, items: Vec<PickItem>) -> Self {
        Self { choice, title, tip, totals: None, items, usual: 0 }
    }

    pub fn seats(profile: &Profile) -> Self {
        let item = |(seat, saved): (_, Result<SavedSeat, _>)| {
            let words = saved.map(|saved| text::seat_and_turn(&saved, profile.turn(&seat, &saved)));
            PickItem::new(words.unwrap_or("A game that cannot be read".into()), Step::resume(seat))
        };
        let tip = "A game may have ended since you left.";
        Self::new(
            Choice::Resume,
            "Resume a game",
            tip,
            profile.seats_by_turn().into_iter().map(item).collect(),
        )
    }

    pub fn past_games(games: &[PastGame]) -> Self {
        let item =
            |it: &PastGame| PickItem::new(text::past_game(it), Step::PastGame(it.path.clone(), it.seat));
        let items = games.iter().map(item).collect();
        Self { totals: Some(text::totals(games)), ..Self::new(Choice::PastGames, "Past games", "", items) }
    }

    /// The captains who may be challenged.
    pub fn captains(progress: &Progress) -> Self {
        let item = |captain: &'static Captain| {
            let mark = text::progress::captain_state(progress, captain)
                .map_or(String::new(), |it| format!(", {it}"));
            PickItem::row(&format!("{}{mark}", captain.name), captain.style, Step::challenge(captain))
        };
        let items = LADDER.iter().filter(|captain| progress.may_challenge(captain)).map(item).collect();
        Self {
            totals: Some(text::progress::voyage(progress)),
            ..Self::new(Choice::Voyage, "The voyage", "", items)
        }
    }

    /// The settings, in which picking a switch turns it on or off.
    pub fn settings(profile: &Profile) -> Self {
        let item = |switch| {
            let (title, about) = match switch {
                Switch::AutoThrow => ("Automatic throws", "The die is thrown for you."),
                Switch::Animations => ("Animations", "Dice tumble, ships glide, missiles fly."),
                Switch::Alerts => ("Bell", "Rings for a friend, and for your turn."),
                Switch::Mouse => ("Mouse", "Click to choose. Off, it selects text."),
                Switch::Muted => ("Silence talk", "Hides what other people say."),
            };
            let is_on = Some(profile.is_on(switch));
            PickItem { is_on, ..PickItem::row(title, about, Step::Toggle(switch)) }
        };
        let items = Switch::ALL.map(item).into_iter().chain([Choice::Name.item(profile)]).collect();
        let totals = profile.pass.as_ref().map(|pass| format!("Your pass is {pass}"));
        Self { totals, ..Self::new(Choice::Settings, "Settings", "Each change is saved at once.", items) }
    }
}

impl Step {
    /// Asks where the others are, unless `location` says so already.
    pub fn ask_where(choice: Choice, location: Location, then: impl Fn(Location) -> Self) -> Self {
        if location != Location::Hosted(None) {
            return then(location);
        }
        let items = vec![
            PickItem::row("Here", "On the same Wi-Fi or network.", then(location)),
            PickItem::row(
                "Far away",
                "Anywhere, by a link over the internet.",
                then(Location::Internet(None)),
            ),
        ];
        let title = if choice == Choice::Tournament { "Where are they?" } else { "Where is your friend?" };
        Self::AskWhere(PickList {
            totals: Some(text::FAR_AWAY.into()),
            ..PickList::new(choice, title, "", items)
        })
    }

    /// Asks for the game, and then for the minutes unless they are given. An unfinished tournament comes first.
    pub fn set_up_tournament(
        unfinished: Option<(SeatId, SavedSeat)>,
        minutes: Option<u64>,
        make: impl Fn(Contest, u64) -> NewTournament,
    ) -> Self {
        let list = |tip, items| Self::Pick(PickList::new(Choice::Tournament, "Tournament", tip, items));
        let game = |contest: Contest| {
            let create = |minutes| {
                let new: NewTournament = make(contest, minutes);
                Self::ask_where(Choice::Tournament, new.location.clone(), |location| {
                    Self::Open(Plan::CreateTournament(NewTournament { location, ..new.clone() }))
                })
            };
            let lengths = MINUTES.map(|minutes| PickItem::new(format!("{minutes} minutes"), create(minutes)));
            let about = match contest {
                Contest::Islands => "Sail, block and guard. Skill decides.",
                Contest::Classic => "Throw a six to sail. Anyone can win.",
                Contest::Mastermind => "A race to find the most codes.",
            };
            let ask = || list("How long? The time runs once you start it.", lengths.into());
            PickItem::row(contest.name(), about, minutes.map_or_else(ask, create))
        };
        let resume = unfinished
            .map(|(seat, saved)| PickItem::row("Resume", &text::saved_seat(&saved), Self::resume(seat)));
        list("Which game will everyone play?", resume.into_iter().chain(Contest::ALL.map(game)).collect())
    }
}

/// The seat of an unfinished tournament that this user organises at `location`, or where [`Step::ask_where`] leads
/// from it.
pub fn unfinished_tournament(files: &Files, location: &Location) -> Option<(SeatId, SavedSeat)> {
    files.tournament_seat(|saved, it| {
        let is_far = *location == Location::Hosted(None) && Location::Internet(None).matches(&saved.location);
        it.role == Role::Organiser && !it.is_finished && (is_far || location.matches(&saved.location))
    })
}
