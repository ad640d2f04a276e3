//! What the report's three sheets say.

use protocol::{Standing, TournamentGame, TournamentPhase};
use room::name::worded;
use rust_xlsxwriter::{Workbook, XlsxError};
use words::{Label, Language, Words, words};

use super::TournamentReport;
use super::findings::Performance;
use super::table::{CellValue, Field, sheet};

const COMMON_NOTES: [(Label, Label); 2] = [
    (Label("workbook-names"), Label("workbook-note-names")),
    (Label("workbook-record"), Label("workbook-note-record")),
];
const RACE_NOTES: [(Label, Label); 4] = [
    (Label("workbook-quality"), Label("workbook-note-race-quality")),
    (Label("workbook-how-rough-it-is"), Label("workbook-note-race-roughness")),
    (Label("workbook-most-missed-idea"), Label("workbook-note-idea")),
    (Label("workbook-points"), Label("workbook-note-race-points")),
];
const CODE_NOTES: [(Label, Label); 4] = [
    (Label("workbook-quality"), Label("workbook-note-code-quality")),
    (Label("workbook-how-rough-it-is"), Label("workbook-note-code-roughness")),
    (Label("workbook-against-a-clue"), Label("workbook-note-clue")),
    (Label("workbook-points"), Label("workbook-note-code-points")),
];

pub fn write(report: &TournamentReport, language: &Language) -> Result<Vec<u8>, XlsxError> {
    let standings = &report.results.standings;
    let mut children = Vec::new();
    let mut games = Vec::new();
    let mut left_out = 0;
    let mut has_quality = false;
    for (row, played) in standings.players.iter().zip(&report.results.games) {
        let mut pooled = Performance::default();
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
    let note_row = |(topic, words): (Label, Label)| {
        vec![text(Label("workbook-about"), 20, topic), text(Label("workbook-what-it-means"), 100, words)]
    };
    let notes = Vec::from_iter(notes.into_iter().chain(COMMON_NOTES).map(note_row));

    let title =
        format!("{} ({})", language.say(&tournament::worded_title(&standings.title)), standings.tournament);
    let about = report.about(left_out, has_quality);
    let mut workbook = Workbook::new();
    workbook.push_worksheet(sheet(language, Label("workbook-children"), &title, &about, &children)?);
    workbook.push_worksheet(sheet(language, Label("lobby-title"), &title, &about, &games)?);
    workbook.push_worksheet(sheet(language, Label("workbook-notes"), &title, &Words::default(), &notes)?);
    workbook.save_to_buffer()
}

impl TournamentReport {
    fn has_codes(&self) -> bool {
        self.results.standings.terms.code().is_some()
    }

    /// What the reader should know before they trust the figures.
    fn about(&self, left_out: usize, has_quality: bool) -> Words {
        let standings = &self.results.standings;
        let is_cut_short = self.results.games.iter().any(|games| games.len() > self.games_each);
        let sentences = [
            (standings.pretend.is_some(), words!("workbook-rehearsal")),
            (standings.phase != TournamentPhase::Finished, words!("workbook-not-ended")),
            (standings.players.iter().all(|row| row.played == 0), words!("workbook-no-game")),
            (left_out > 0, words!("workbook-left-out")),
            (is_cut_short, words!("workbook-cut-short", last = self.games_each)),
            (has_quality, words!("workbook-rough")),
            (!has_quality && !self.findings.is_empty(), words!("workbook-no-quality")),
        ];
        words::sentences(sentences.into_iter().filter_map(|(is_so, words)| is_so.then_some(words)))
    }

    fn play_in(&self, game: &TournamentGame, row: &Standing) -> Option<&(Performance, Option<Words>)> {
        let seat = self.players_in(&game.room).iter().position(|&player| player == row.player)?;
        self.findings.get(&game.room)?.seats.get(seat)
    }

    fn names(&self, row: &Standing) -> Vec<Field> {
        vec![
            text(Label("workbook-name"), 18, worded(&self.given_name(row.player))),
            text(Label("workbook-shown-as"), 18, worded(&row.name)),
        ]
    }

    fn figures(&self, play: Option<&Performance>) -> Vec<Field> {
        let mut fields = vec![number(Label("workbook-quality"), play.and_then(Performance::quality))];
        if self.has_codes() {
            fields.push(number(Label("code-guesses"), play.map(|it| it.guesses)));
            fields.push(number(Label("workbook-against-a-clue"), play.map(|it| it.contradictions)));
        } else {
            fields.push(number(Label("workbook-turns-judged"), play.map(|it| it.turns.count())));
        }
        fields
    }

    fn child_row(&self, row: &Standing, reviewed: usize, play: &Performance) -> Vec<Field> {
        let (idea, tip) = play.most_missed().unwrap_or_default();
        let mut fields = self.names(row);
        let counts = [
            (Label("workbook-rank"), row.rank),
            (Label("workbook-points"), row.points),
            (Label("lobby-title"), row.played),
        ];
        fields.extend(counts.map(|(heading, value)| number(heading, Some(value as usize))));
        fields.push(number(Label("workbook-games-reviewed"), Some(reviewed)));
        fields.extend(self.figures((reviewed > 0).then_some(play)));
        fields.extend([
            text(Label("workbook-most-missed-idea"), 22, idea),
            text(Label("workbook-tip"), 56, tip),
        ]);
        fields
    }

    fn game_row(&self, row: &Standing, place: usize, game: &TournamentGame) -> Vec<Field> {
        let mut fields = self.names(row);
        fields.push(number(Label("workbook-game"), Some(place + 1)));
        let opponent = self.players_in(&game.room).iter().find(|&&player| player != row.player);
        fields.extend(
            opponent.map(|&player| text(Label("workbook-opponent"), 18, worded(&self.given_name(player)))),
        );
        let (results, mistake_heading): (&[Label], _) = if self.has_codes() {
            (&[Label("results-missed"), Label("results-found")], Label("workbook-first-guess-against-a-clue"))
        } else {
            (
                &[Label("past-lost"), Label("past-drew"), Label("past-won")],
                Label("workbook-costliest-mistake"),
            )
        };
        let result = game.points.and_then(|points| results.get(points as usize).copied());
        fields.push(text(Label("workbook-result"), 8, result.map(Words::from).unwrap_or_default()));
        let found = self.play_in(game, row);
        fields.extend(self.figures(found.map(|(play, _)| play)));
        let summary =
            self.findings.get(&game.room).map_or(words!("workbook-not-reviewed"), |it| it.summary.clone());
        let mistake = found.map(|(_, mistake)| mistake.clone().unwrap_or(words!("workbook-none-was-found")));
        fields.extend([
            text(Label("workbook-how-it-went"), 42, summary),
            text(mistake_heading, 48, mistake.unwrap_or_default()),
        ]);
        fields.push(text(Label("workbook-record"), 10, game.room.as_str()));
        fields
    }
}

fn text(heading: Label, width: usize, words: impl Into<Words>) -> Field {
    (heading, width, CellValue::Text(words.into()))
}

fn number(heading: Label, value: Option<usize>) -> Field {
    (heading, 10, CellValue::Number(value))
}

#[test]
fn games_that_were_not_reviewed_are_listed_and_said_to_be_so() {
    let lines = include_str!("../../../../tests/samples/tournament-format-1.txt");
    let tournament = crate::store::tournament_lines::restore(&"KQ7M2X".parse().unwrap(), lines).unwrap();
    let report = TournamentReport::new(tournament);
    let row = report.game_row(&report.results.standings.players[0], 0, &report.results.games[0][0]);
    for expected in ["Won", "Not reviewed."] {
        assert!(
            row.iter()
                .any(|(_, _, cell)| matches!(cell, CellValue::Text(words) if words.english() == expected))
        );
    }
    let about = report.about(2, false).english();
    assert!(about.starts_with("Not every game could be reviewed") && !about.contains("Too few choices"));
    assert!(Language::all().all(|language| write(&report, language).is_ok()));
}
