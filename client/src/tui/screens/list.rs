//! A list to pick from: a part of the menu, the settings, games to resume or play back, or difficulties.

use protocol::CodeTerms;

use crate::files::{Profile, Scores, SeatId};
use crate::session::{Choice, PickItem, PickList, Step};
use crate::table::{Location, NewRoom, SavedSeat};
use crate::text::{USUAL_DIFFICULTY, difficulties};
use crate::tui::prelude::*;
use crate::tui::widgets::icons;
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::sheet::{Row, Sheet};

pub struct List {
    list: PickList,
    selection: Selection,
    error: Option<String>,
}

impl List {
    pub fn new(list: PickList) -> Self {
        Self { selection: Selection::at(list.usual), list, error: None }
    }

    /// Selects the first row whose step this is.
    pub fn at(self, is_wanted: impl Fn(&Step) -> bool) -> Self {
        let place = self.list.items.iter().position(|item| is_wanted(&item.step));
        Self { selection: Selection::at(place.unwrap_or(self.list.usual)), ..self }
    }

    /// Mastermind's difficulties, after any unfinished games at `location`.
    pub fn difficulties(
        location: &Location,
        last: Option<CodeTerms>,
        mut seats: Vec<(SeatId, SavedSeat)>,
        scores: &Scores,
    ) -> Self {
        seats.retain(|(_, saved)| {
            location.matches(&saved.location)
                && saved.tournament.is_none()
                && saved.offer.is_some_and(|it| it.code().is_some())
        });
        let resume = |(id, saved)| {
            PickItem::new(say!("saved-resume", game = text::saved_seat(&saved)), Step::resume(id))
        };
        let mut items: Vec<_> = seats.into_iter().map(resume).collect();
        let usual = difficulties().position(|terms| terms == last.unwrap_or(USUAL_DIFFICULTY));
        let selection = Selection::at(if items.is_empty() { usual.unwrap_or(0) } else { 0 });
        let widest =
            |column: usize| difficulties().map(|it| text::difficulty(it)[column].chars().count()).max();
        let [size_width, codes_width] = [1, 2].map(|column| widest(column).unwrap_or(0));
        items.extend(difficulties().map(|terms| {
            let [name, size, codes] = text::difficulty(terms);
            let step = Step::create(NewRoom::mastermind(location.clone(), terms));
            let best = text::progress::best(scores, terms)
                .map(|turns| format!("  {}", say!("difficulty-best", turns)))
                .unwrap_or_default();
            PickItem::row(name, format!("{size:<size_width$}   {codes:>codes_width$}{best}"), step)
        }));
        let list =
            PickList::new(Choice::Mastermind, say!("game-mastermind"), say!("difficulty-question"), items);
        Self { list, selection, error: None }
    }
}

fn row(item: &PickItem) -> Row {
    let state = match item.is_on {
        Some(true) => chip(format!("  {} ● ", say!("settings-on")), GOOD),
        Some(false) => format!(" ○ {} ", say!("settings-off")).fg(DIM),
        None => Span::default(),
    };
    Row { title: item.text.clone(), state, about: item.about.clone() }
}

impl Screen for List {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let is_switch = self.list.items.get(self.selection.index).is_some_and(|item| item.is_on.is_some());
        let mut all =
            vec![keys::UP_DOWN, if is_switch { keys::PICK.to(Label("key-change")) } else { keys::PICK }];
        all.extend(self.list.items.iter().any(|item| item.seat().is_some()).then_some(keys::ERASE));
        all.extend(is_switch.then_some(keys::LEFT_RIGHT.to(Label("key-off-on"))));
        all.extend((self.list.items.len() > 12).then_some(keys::ENDS));
        all.extend([keys::GO_BACK, keys::QUIT, keys::HELP]);
        all
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        self.selection.press(press.command, self.list.items.len());
        let item = self.list.items.get(self.selection.index);
        match press.command {
            Command::Accept | Command::Pick(_) => Some(Intent::Go(item?.step.clone())),
            keys::LEFT | keys::RIGHT if item?.is_on? == (press.command == keys::LEFT) => {
                Some(Intent::Go(item?.step.clone()))
            }
            Command::Erase => {
                let forget = Intent::Forget(item?.seat()?.clone());
                Some(forget.after_asking(say!("saved-forget-question"), say!("saved-forget-cost")))
            }
            Command::Back
                if matches!(
                    self.list.choice,
                    Choice::PastGames | Choice::PastPuzzles | Choice::Host | Choice::Language
                ) =>
            {
                Some(Intent::Back)
            }
            Command::Back => Some(Intent::MENU),
            _ => None,
        }
    }

    fn hover(&mut self, command: Command) {
        self.selection.hover(command);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let sheet = Sheet {
            title: &self.list.title,
            subtitle: self.list.totals.as_deref().unwrap_or(&self.list.tip),
            icon: icons::of(self.list.choice),
            rows: self.list.items.iter().map(row).collect(),
            selection: self.selection,
            placeholder: &say!("pick-empty"),
            is_live: false,
            error: self.error.as_deref(),
        };
        sheet.draw(canvas, area);
    }

    fn help(&self) -> Vec<String> {
        match self.list.choice {
            Choice::Mastermind => vec![say!("rules-mastermind")],
            Choice::Friend | Choice::Watching | Choice::Host => text::network_help(),
            Choice::Computer => text::rules_help(&games::rules::ISLANDS),
            Choice::Tournament => vec![say!("tournament-race-rules"), say!("tournament-code-rules")],
            _ => vec![say!("help-menu")],
        }
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }

    fn wants_turns(&self) -> bool {
        self.list.choice == Choice::Resume
    }

    fn show_turns(&mut self, profile: &Profile) {
        if !self.wants_turns() {
            return;
        }
        // A row that the player has gone to stays selected, wherever it moves.
        let chosen = self.list.items.get(self.selection.index).filter(|_| self.selection.index > 0);
        let chosen = chosen.and_then(PickItem::seat).cloned();
        self.list = PickList::seats(profile);
        let place = self.list.items.iter().position(|item| item.seat() == chosen.as_ref());
        self.selection = Selection::at(place.unwrap_or(0));
    }

    fn refresh(&mut self) {
        self.list.items.retain(|item| item.seat().is_none_or(SeatId::is_saved));
        self.selection = Selection::at(self.selection.index.min(self.list.items.len().saturating_sub(1)));
    }
}
