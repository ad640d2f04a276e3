//! A league's standings, as text and as a page for a projector.

use bots::league::{League, LeagueRow, Mind};
use unicode_width::UnicodeWidthStr;

use crate::cli::count;

const KEY: &str = "A score is the share of games won, give or take its standard error.";
const CODE_KEY: &str = "A score is how often a bot took fewer guesses than another on the same code, give or take its standard error. A tie counts half.";
const LONE_KEY: &str = "Fewer guesses are better. Add another bot, and each gets a score.";
/// The fewest columns in which remarks go beside a score. With fewer they go under the name.
const REMARKS_WIDTH: usize = 24;
/// The most rows that the page has in one table. More go in two, side by side, so that their letters stay large.
const ONE_TABLE_ROWS: usize = 18;

pub struct LeagueTable<'a> {
    league: &'a League,
    rows: &'a [LeagueRow],
    /// The entrants' places in the league, the best first.
    order: Vec<usize>,
}

impl<'a> LeagueTable<'a> {
    pub fn new(league: &'a League, rows: &'a [LeagueRow]) -> Self {
        let mut order = Vec::from_iter(0..rows.len());
        order.sort_by(|&a, &b| rows[b].score.total_cmp(&rows[a].score));
        Self { league, rows, order }
    }

    pub fn text(&self, width: usize) -> String {
        let widest = self.order.iter().map(|&place| self.name(place).width()).max().unwrap_or(0);
        let mut lines = Vec::new();
        for &place in &self.order {
            let name = self.name(place);
            let gap = " ".repeat(widest - name.width());
            let mut start = format!("{:>3}  {name}{gap}  {:>13}  ", self.rank(place), self.score(place));
            if width < start.width() + REMARKS_WIDTH {
                lines.push(std::mem::replace(&mut start, " ".repeat(7)));
            }
            let room = width.saturating_sub(start.width()).max(REMARKS_WIDTH);
            let mut remarks = self.remarks(place);
            if remarks.join("; ").width() <= room {
                remarks = vec![remarks.join("; ")];
            }
            for line in remarks.iter().flat_map(|remark| textwrap::wrap(remark, room)) {
                lines.push(format!("{start}{line}"));
                start = " ".repeat(start.width());
            }
        }
        let lines = Vec::from_iter(lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()));
        format!("{}\n\n{}", lines.join("\n"), textwrap::fill(self.key(), width.max(REMARKS_WIDTH)))
    }

    pub fn page(&self) -> String {
        let row = |&place: &usize| {
            let LeagueRow { score, error, .. } = self.rows[place];
            let class = if self.is_captain(place) { "captain" } else { "bot" };
            format!(
                r#"<tr class="{class}" style="--score:{score};--error:{error}"><td>{}<th scope="row"><bdi>{}</bdi><td class="bar"><i></i><b></b><td>{}<td>{}"#,
                self.rank(place),
                escape(self.name(place)),
                self.score(place),
                escape(&self.remarks(place).join("; ")),
            )
        };
        let rows = Vec::from_iter(self.order.iter().map(row));
        let (height, letters) =
            if rows.len() > ONE_TABLE_ROWS { (rows.len().div_ceil(2), "1.1vw") } else { (rows.len(), "2vw") };
        let tables = rows.chunks(height.max(1)).map(|rows| format!("<table>\n{}\n</table>", rows.join("\n")));
        include_str!("standings.html")
            .replace("{count}", &height.to_string())
            .replace("{letters}", letters)
            .replace("{key}", &format!("{} Seed {}.", self.key(), self.league.seed))
            .replace("{tables}", &String::from_iter(tables))
    }

    fn key(&self) -> &'static str {
        match self.league.terms.code() {
            Some(_) if self.rows.len() == 1 => LONE_KEY,
            Some(_) => CODE_KEY,
            None => KEY,
        }
    }

    fn name(&self, place: usize) -> &str {
        self.league.entrants[place].name.as_str()
    }

    fn is_captain(&self, place: usize) -> bool {
        matches!(self.league.entrants[place].mind, Mind::Captain(_))
    }

    fn rank(&self, place: usize) -> usize {
        1 + self.rows.iter().filter(|row| row.score > self.rows[place].score + f64::EPSILON).count()
    }

    fn score(&self, place: usize) -> String {
        if self.rows.len() == 1 {
            return String::new();
        }
        format!("{:.1}% ± {:.1}", 100.0 * self.rows[place].score, 100.0 * self.rows[place].error)
    }

    fn remarks(&self, place: usize) -> Vec<String> {
        let LeagueRow { guesses, faults, like, .. } = &self.rows[place];
        let guesses = guesses.map(|mean| format!("{mean:.2} guesses a code"));
        let faults = (*faults > 0).then(|| count(*faults, "fault"));
        let ranks = like.iter().map(|&other| self.rank(other));
        let close = ranks.clone().min().zip(ranks.max()).map(|(first, last)| {
            let others = match like[..] {
                [other] => self.name(other).into(),
                _ if first == last => format!("{} others", like.len()),
                _ => format!("{} in ranks {first} to {last}", like.len()),
            };
            format!("too close to tell from {others}")
        });
        Vec::from_iter([guesses, self.among_captains(place), faults, close].into_iter().flatten())
    }

    /// Where a bot stands among the captains from whom it can be told apart.
    fn among_captains(&self, place: usize) -> Option<String> {
        if self.is_captain(place) {
            return None;
        }
        let captains = self
            .order
            .iter()
            .copied()
            .filter(|&other| self.is_captain(other) && !self.rows[place].like.contains(&other));
        let (above, below): (Vec<_>, Vec<_>) =
            captains.partition(|&other| self.rank(other) < self.rank(place));
        Some(match (below.first(), above.last()) {
            (Some(&below), Some(&above)) => format!("between {} and {}", self.name(below), self.name(above)),
            (Some(&below), None) => format!("above {}", self.name(below)),
            (None, above) => format!("below {}", self.name(*above?)),
        })
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
