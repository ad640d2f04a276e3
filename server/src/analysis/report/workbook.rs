//! What the report's three sheets say.

use protocol::{Standing, TournamentGame, TournamentPhase, printable};
use room::name::shown;
use rust_xlsxwriter::{Workbook, XlsxError};

use super::Report;
use super::findings::Play;
use super::table::{Cell, Field, sheet};

const COMMON_NOTES: [(&str, &str); 2] = [
    (
        "Names",
        "Name is what the child typed, with a number after it if it was taken. Shown as is what the class saw. \
        A child who was removed has no rows, and as an opponent is called Player and a number.",
    ),
    (
        "Record",
        "The game's code. It ends the game's link, and names its file in the games folder that a terminal saves.",
    ),
];
const RACE_NOTES: [(&str, &str); 4] = [
    (
        "Quality",
        "From 0 to 100: how near the child's turns came to the best that the computer finds, whatever the dice did. \
        Turns with more at stake count for more. The weakest computer captain gets about 40, and the strongest 100. \
        It is empty when too few choices mattered.",
    ),
    (
        "How rough it is",
        "One game's figure is off by about 12, and that of four games by about 6. So take children within 10 of each \
        other as alike. It is a way to start a conversation, and not a mark.",
    ),
    (
        "Most missed idea",
        "The idea that lost the child most over all their games. The tip is in words for the child.",
    ),
    ("Points", "A win is 2 and a draw is 1. Luck counts in them, so the ranks and the quality can disagree."),
];
const CODE_NOTES: [(&str, &str); 4] = [
    (
        "Quality",
        "From 0 to 100: the share of guesses, after each code's first, that fitted all the clues so far.",
    ),
    (
        "How rough it is",
        "A code has only a few guesses, so one slip can move its figure by 20 or more. It is not a mark.",
    ),
    (
        "Against a clue",
        "A guess that could not have been the code, given the earlier pegs. It is usually a slip, but a strong player \
        may make one on purpose, to learn more.",
    ),
    ("Points", "Each code that was found is 1 point."),
];

pub fn write(report: &Report) -> Result<Vec<u8>, XlsxError> {
    let standings = &report.results.standings;
    let mut children = Vec::new();
    let mut games = Vec::new();
    let mut left_out = 0;
    let mut has_quality = false;
    for (row, played) in standings.players.iter().zip(&report.results.games) {
        let mut pooled = Play::default();
        let mut reviewed = 0;
        for (place, game) in played.iter().enumerate().take(report.games_each) {
            if let Some((play, _)) = report.play_in(game, row) {
                pooled.pool(play);
                reviewed += 1;
            }
            games.push(report.game_row(row, place, game));
        }
        has_quality |= pooled.quality().is_some();
        left_out += played.len() - reviewed;
        children.push(report.child_row(row, reviewed, &pooled));
    }
    let notes = if report.has_codes() { CODE_NOTES } else { RACE_NOTES };
    let note_row =
        |(topic, words): (&str, &str)| vec![text("About", 20, topic), text("What it means", 100, words)];
    let notes = Vec::from_iter(notes.into_iter().chain(COMMON_NOTES).map(note_row));

    let title = format!("{} ({})", printable(&standings.title), standings.tournament);
    let about = report.about(left_out, has_quality);
    let mut workbook = Workbook::new();
    workbook.push_worksheet(sheet("Children", &title, &about, &children)?);
    workbook.push_worksheet(sheet("Games", &title, &about, &games)?);
    workbook.push_worksheet(sheet("Notes", &title, "", &notes)?);
    workbook.save_to_buffer()
}

impl Report {
    fn has_codes(&self) -> bool {
        self.results.standings.terms.code().is_some()
    }

    /// What the reader should know before they trust the figures.
    fn about(&self, left_out: usize, has_quality: bool) -> String {
        let standings = &self.results.standings;
        let is_cut_short = self.results.games.iter().any(|games| games.len() > self.games_each);
        let cut_short = format!("Each child's list stops at game {}.", self.games_each);
        let sentences = [
            (standings.pretend.is_some(), "This was a rehearsal with pretend children."),
            (standings.phase != TournamentPhase::Finished, "The tournament had not ended."),
            (standings.players.iter().all(|row| row.played == 0), "No game was finished."),
            (left_out > 0, "Not every game could be reviewed: see Games reviewed. All count in the points."),
            (is_cut_short, &cut_short),
            (has_quality, "Quality is from 0 to 100, and rough for a few games: see Notes."),
            (!has_quality && !self.findings.is_empty(), "Too few choices mattered to give anyone a quality."),
        ];
        Vec::from_iter(sentences.into_iter().filter_map(|(is_so, words)| is_so.then_some(words))).join(" ")
    }

    fn play_in(&self, game: &TournamentGame, row: &Standing) -> Option<&(Play, Option<String>)> {
        let seat = self.players_in(&game.room).iter().position(|&player| player == row.player)?;
        self.findings.get(&game.room)?.seats.get(seat)
    }

    fn names(&self, row: &Standing) -> Vec<Field> {
        vec![text("Name", 18, shown(&self.given_name(row.player))), text("Shown as", 18, shown(&row.name))]
    }

    fn figures(&self, play: Option<&Play>) -> Vec<Field> {
        let mut fields = vec![number("Quality", play.and_then(Play::quality))];
        if self.has_codes() {
            fields.push(number("Guesses", play.map(|it| it.guesses)));
            fields.push(number("Against a clue", play.map(|it| it.contradictions)));
        } else {
            fields.push(number("Turns judged", play.map(|it| it.turns.count())));
        }
        fields
    }

    fn child_row(&self, row: &Standing, reviewed: usize, play: &Play) -> Vec<Field> {
        let (idea, tip) = play.most_missed().unwrap_or_default();
        let mut fields = self.names(row);
        let counts = [("Rank", row.rank), ("Points", row.points), ("Games", row.played)];
        fields.extend(counts.map(|(heading, value)| number(heading, Some(value as usize))));
        fields.push(number("Games reviewed", Some(reviewed)));
        fields.extend(self.figures((reviewed > 0).then_some(play)));
        fields.extend([text("Most missed idea", 22, idea), text("Tip", 56, tip)]);
        fields
    }

    fn game_row(&self, row: &Standing, place: usize, game: &TournamentGame) -> Vec<Field> {
        let mut fields = self.names(row);
        fields.push(number("Game", Some(place + 1)));
        let opponent = self.players_in(&game.room).iter().find(|&&player| player != row.player);
        fields.extend(opponent.map(|&player| text("Opponent", 18, shown(&self.given_name(player)))));
        let (results, mistake_heading): (&[&str], _) = if self.has_codes() {
            (&["Missed", "Found"], "First guess against a clue")
        } else {
            (&["Lost", "Drew", "Won"], "Costliest mistake")
        };
        let result = game.points.and_then(|points| results.get(points as usize).copied());
        fields.push(text("Result", 8, result.unwrap_or_default()));
        let found = self.play_in(game, row);
        fields.extend(self.figures(found.map(|(play, _)| play)));
        let summary = self.findings.get(&game.room).map_or("Not reviewed.", |it| &it.summary);
        let mistake = found.map_or("", |(_, mistake)| mistake.as_deref().unwrap_or("None was found."));
        fields.extend([text("How it went", 42, summary), text(mistake_heading, 48, mistake)]);
        fields.push(text("Record", 10, game.room.as_str()));
        fields
    }
}

fn text(heading: &'static str, width: usize, words: impl Into<String>) -> Field {
    (heading, width, Cell::Text(words.into()))
}

fn number(heading: &'static str, value: Option<usize>) -> Field {
    (heading, 10, Cell::Number(value))
}

#[test]
fn games_that_were_not_reviewed_are_listed_and_said_to_be_so() {
    let lines = include_str!("../../../../tests/samples/tournament-format-1.txt");
    let tournament = crate::store::tournament_lines::restore(&"KQ7M2X".parse().unwrap(), lines).unwrap();
    let report = Report::new(tournament);
    let row = report.game_row(&report.results.standings.players[0], 0, &report.results.games[0][0]);
    for expected in ["Won", "Not reviewed."] {
        assert!(row.iter().any(|(_, _, cell)| matches!(cell, Cell::Text(words) if words == expected)));
    }
    let about = report.about(2, false);
    assert!(about.starts_with("Not every game could be reviewed") && !about.contains("Too few choices"));
    assert!(write(&report).is_ok());
}
