//! The settings, as a list in which picking a switch turns it on or off.

use super::{Choice, PickItem, PickList, Step};
use crate::files::{Profile, Switch};

impl PickList {
    pub fn settings(profile: &Profile) -> Self {
        let item = |switch| {
            let (title, about) = describe(switch);
            PickItem {
                is_on: Some(profile.is_on(switch)),
                ..PickItem::row(title, about, Step::Toggle(switch))
            }
        };
        let items = Switch::ALL.map(item).into_iter().chain([Choice::Name.item(profile)]).collect();
        Self {
            choice: Choice::Settings,
            title: "Settings",
            tip: "Each change is saved at once.",
            totals: profile.pass.as_ref().map(|pass| format!("Your pass is {pass}")),
            items,
        }
    }
}

fn describe(switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::AutoThrow => ("Automatic throws", "The die is thrown for you."),
        Switch::Animations => ("Animations", "Dice tumble, ships glide, missiles fly."),
        Switch::Alerts => ("Bell", "Rings for a friend, and for your turn."),
        Switch::Mouse => ("Mouse", "Click to choose. Off, it selects text."),
        Switch::Muted => ("Silence talk", "Hides what other people say."),
    }
}
