//! A list to pick from: a part of the menu, the settings, games to resume or play back, or difficulties.

use crate::files::{Scores, SeatId};
use crate::session::{PickItem, PickList};
use crate::table::{Location, NewRoom, SavedSeat};
use crate::text::{USUAL_DIFFICULTY, difficulties};
use crate::tui::prelude::*;
use crate::tui::widgets::{Row, Selection, Sheet};

pub struct List {
    list: PickList,
    selection: Selection,
    error: Option<String>,
}

impl List {
    pub fn new(list: PickList) -> Self {
        Self { selection: Selection::at(list.usual), list, error: None }
    }

    /// Opens at the first row whose step is wanted.
    pub fn at(mut list: PickList, is_wanted: impl Fn(&Step) -> bool) -> Self {
        list.usual = list.items.iter().position(|item| is_wanted(&item.step)).unwrap_or(list.usual);
        Self::new(list)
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
        let usual = if items.is_empty() { usual.unwrap_or(0) } else { 0 };
        let [size_width, codes_width] =
            [1, 2].map(|part| longest(difficulties().map(|it| text::difficulty(it)[part].clone())));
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
        Self::new(PickList { usual, ..list })
    }

    fn selected(&self) -> Option<&PickItem> {
        self.list.items.get(self.selection.index)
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
        let is_switch = self.selected().is_some_and(|item| item.is_on.is_some());
        offered([
            (true, keys::UP_DOWN),
            (true, if is_switch { keys::PICK.to(Label("key-change")) } else { keys::PICK }),
            (self.list.items.iter().any(|item| item.seat().is_some()), keys::ERASE),
            (is_switch, keys::LEFT_RIGHT.to(Label("key-off-on"))),
            (self.list.items.len() > 12, keys::ENDS),
            (true, keys::GO_BACK),
        ])
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        self.selection.press(press.command, self.list.items.len());
        let item = self.selected();
        Some(match press.command {
            keys::LEFT | keys::RIGHT if item?.is_on? != (press.command == keys::LEFT) => return None,
            keys::LEFT | keys::RIGHT | Command::Accept | Command::Pick(_) => Intent::Go(item?.step.clone()),
            Command::Erase => Intent::Forget(item?.seat()?.clone())
                .after_asking(say!("saved-forget-question"), say!("saved-forget-cost")),
            Command::Back => match self.list.choice {
                Choice::PastGames | Choice::PastPuzzles | Choice::Host | Choice::Language => Intent::Back,
                _ => Intent::MENU,
            },
            _ => return None,
        })
    }

    fn hover(&mut self, command: Command) {
        self.selection.hover(command);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let sheet = Sheet {
            title: &self.list.title,
            subtitle: self.list.totals.as_deref().unwrap_or(&self.list.tip),
            choice: self.list.choice,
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

    fn refresh(&mut self, profile: &Profile) {
        if self.wants_turns() {
            let seat = self.selected().and_then(PickItem::seat).cloned();
            self.list = PickList::seats(profile);
            // A row that the player has gone to stays selected, wherever it moves.
            if self.selection.index > 0 {
                self.selection.follow(self.list.items.iter().position(|item| item.seat() == seat.as_ref()));
            }
        }
        self.list.items.retain(|item| item.seat().is_none_or(SeatId::is_saved));
        self.selection = self.selection.within(self.list.items.len());
    }
}
