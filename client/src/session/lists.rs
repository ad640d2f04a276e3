//! The lists that both front ends let a person pick from.

use captain::{Captain, LADDER};
use words::{Words, commas, say, words};

use super::{Choice, Plan, Step};
use crate::files::{Files, PastGame, Profile, Progress, SeatId, Switch, language};
use crate::table::{Location, Role, SavedSeat};
use crate::text;
use crate::text::typed::is_same;
use crate::tournament::{Contest, NewTournament};

/// The lengths of tournament that are offered.
const MINUTES: [u64; 5] = [10, 15, 20, 30, 45];

#[derive(Clone, Debug)]
pub struct PickList {
    /// The choice in the menu that leads to this list.
    pub choice: Choice,
    pub title: String,
    pub tip: String,
    pub totals: Option<String>,
    pub items: Vec<PickItem>,
    /// The place of the item that is selected at first.
    pub usual: usize,
}

#[derive(Clone, Debug)]
pub struct PickItem {
    pub text: String,
    /// `text` in English, which can be typed in any language.
    english: String,
    /// What it does, if `text` is only a title.
    pub about: String,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
    pub step: Step,
}

impl PickItem {
    pub fn new(text: impl Into<Words>, step: Step) -> Self {
        let text = text.into();
        Self { english: text.english(), text: text.into(), about: String::new(), is_on: None, step }
    }

    pub fn row(title: impl Into<Words>, about: impl Into<String>, step: Step) -> Self {
        Self { about: about.into(), ..Self::new(title, step) }
    }

    pub fn is_called(&self, typed: &str) -> bool {
        [&self.text, &self.english].iter().any(|it| is_same(it, typed))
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
    pub fn new(
        choice: Choice,
        title: impl Into<String>,
        tip: impl Into<String>,
        items: Vec<PickItem>,
    ) -> Self {
        Self { choice, title: title.into(), tip: tip.into(), totals: None, items, usual: 0 }
    }

    pub fn seats(profile: &Profile) -> Self {
        let item = |(seat, saved): (_, Result<SavedSeat, _>)| {
            let words = saved.map(|saved| text::seat_and_turn(&saved, profile.turn(&seat, &saved)));
            PickItem::new(words.unwrap_or(say!("saved-unreadable")), Step::resume(seat))
        };
        let tip = say!("saved-tip");
        Self::new(
            Choice::Resume,
            say!("saved-title"),
            tip,
            profile.seats_by_turn().into_iter().map(item).collect(),
        )
    }

    pub fn past_games(games: &[PastGame]) -> Self {
        let item =
            |it: &PastGame| PickItem::new(text::past_game(it), Step::PastGame(it.path.clone(), it.seat));
        let items = games.iter().map(item).collect();
        Self {
            totals: Some(text::totals(games)),
            ..Self::new(Choice::PastGames, say!("menu-past-games"), "", items)
        }
    }

    /// The captains who may be challenged.
    pub fn captains(progress: &Progress) -> Self {
        let item = |captain: &'static Captain| {
            let name = room::name::translated(captain.name);
            let state = text::progress::captain_state(progress, captain);
            let title = commas([name].into_iter().chain(state.map(Words::from)));
            PickItem::row(title, captain.style, Step::challenge(captain))
        };
        let items = LADDER.iter().filter(|captain| progress.may_challenge(captain)).map(item).collect();
        Self {
            totals: Some(text::progress::voyage(progress)),
            ..Self::new(Choice::Voyage, say!("menu-voyage"), "", items)
        }
    }

    /// The settings, in which picking a switch turns it on or off.
    pub fn settings(profile: &Profile) -> Self {
        let item = |switch| {
            let (title, about) = match switch {
                Switch::AutoThrow => (words!("settings-throws"), say!("settings-throws-about")),
                Switch::Animations => (words!("settings-animations"), say!("settings-animations-about")),
                Switch::Alerts => (words!("settings-bell"), say!("settings-bell-about")),
                Switch::Mouse => (words!("settings-mouse"), say!("settings-mouse-about")),
                Switch::Muted => (words!("settings-mute"), say!("settings-mute-about")),
            };
            let is_on = Some(profile.is_on(switch));
            PickItem { is_on, ..PickItem::row(title, about, Step::Toggle(switch)) }
        };
        let choices = [Choice::Name, Choice::Language].map(|choice| choice.item(profile));
        let items = Switch::ALL.map(item).into_iter().chain(choices).collect();
        let totals = profile.pass.as_ref().map(|pass| say!("settings-pass", pass = pass.to_string()));
        Self { totals, ..Self::new(Choice::Settings, say!("menu-settings"), say!("settings-tip"), items) }
    }

    /// Each language by its own name, after the system's.
    pub fn languages(profile: &Profile) -> Self {
        let mut items = vec![PickItem::new(words!("language-of-system"), Step::SetLanguage(None))];
        items.extend(language::offered().map(|it| PickItem::new(it.name(), Step::SetLanguage(Some(it.tag)))));
        let chosen = profile.language().map(|it| it.tag);
        let usual = items.iter().position(|it| matches!(it.step, Step::SetLanguage(tag) if tag == chosen));
        Self { usual: usual.unwrap_or(0), ..Self::new(Choice::Language, Choice::Language.title(), "", items) }
    }
}

impl Step {
    /// Asks where the others are, unless `location` says so already.
    pub fn ask_where(choice: Choice, location: Location, then: impl Fn(Location) -> Self) -> Self {
        if location != Location::Hosted(None) {
            return then(location);
        }
        let items = vec![
            PickItem::row(words!("where-here"), say!("where-here-about"), then(location)),
            PickItem::row(words!("where-far"), say!("where-far-about"), then(Location::Internet(None))),
        ];
        let title = if choice == Choice::Tournament { say!("where-class") } else { say!("where-friend") };
        Self::AskWhere(PickList {
            totals: Some(say!("help-far-away")),
            ..PickList::new(choice, title, "", items)
        })
    }

    /// Asks for the game, and then for the minutes unless they are given. An unfinished tournament comes first.
    pub fn set_up_tournament(
        unfinished: Option<(SeatId, SavedSeat)>,
        minutes: Option<u64>,
        make: impl Fn(Contest, u64) -> NewTournament,
    ) -> Self {
        let list =
            |tip, items| Self::Pick(PickList::new(Choice::Tournament, say!("tournament-name"), tip, items));
        let game = |contest: Contest| {
            let create = |minutes| {
                let new: NewTournament = make(contest, minutes);
                Self::ask_where(Choice::Tournament, new.location.clone(), |location| {
                    Self::Open(Plan::CreateTournament(NewTournament { location, ..new.clone() }))
                })
            };
            let lengths = MINUTES
                .map(|minutes| PickItem::new(words!("common-minutes", count = minutes), create(minutes)));
            let (name, about) = match contest {
                Contest::Islands => (words!("game-islands"), say!("contest-islands-about")),
                Contest::Classic => (words!("contest-classic"), say!("contest-classic-about")),
                Contest::Mastermind => (words!("game-mastermind"), say!("contest-mastermind-about")),
            };
            let ask = || list(say!("tournament-how-long"), lengths.into());
            PickItem::row(name, about, minutes.map_or_else(ask, create))
        };
        let resume = unfinished.map(|(seat, saved)| {
            PickItem::row(words!("menu-resume"), text::saved_seat(&saved), Self::resume(seat))
        });
        list(say!("tournament-which-game"), resume.into_iter().chain(Contest::ALL.map(game)).collect())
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
