//! Reaching a player who is looking elsewhere: the window's title, and the bell.

use super::App;
use crate::files::Switch;
use crate::text::attention::{self, News};
use crate::tui::terminal::Request;

impl App {
    pub fn title(&self) -> String {
        let headline = self.table_screen.as_ref().and_then(|screen| attention::headline(&screen.table));
        let headline = headline.or(self.tournament_screen.as_ref().map(|_| "Tournament".into()));
        headline.map_or("Missile Crisis".into(), |headline| format!("{headline} - Missile Crisis"))
    }

    /// A terminal that does not report its focus rings for a friend, but not at every turn.
    pub(super) fn announce(&mut self, news: News) {
        if let (News::Arrival(text), None | Some(false)) | (News::Turn(text), Some(false)) =
            (news, self.is_focused)
            && self.profile.is_on(Switch::Alerts)
        {
            self.requests.push(Request::Alert(text));
        }
    }
}
