//! A league's standings, as text and as a page for a projector.

use bots::league::{League, Mind, Row};
use unicode_width::UnicodeWidthStr;

use crate::text;

const KEY: &str = "A score is the share of games won, give or take its standard error.";
const CODE_KEY: &str = "A score is how often a bot took fewer guesses than another on the same code, give or take its standard error.";

pub struct Table<'a> {
    league: &'a League,
    rows: &'a [Row],
    /// The entrants' places in the league, the best first.
    order: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(league: &'a League, rows: &'a [Row]) -> Self {
        let mut order = Vec::from_iter(0..rows.len());
        order.sort_by(|&a, &b| rows[b].score.total_cmp(&rows[a].score));
        Self { league, rows, order }
    }

    pub fn text(&self) -> String {
        let widest = self.order.iter().map(|&place| self.name(place).width()).max().unwrap_or(0);
        let line = |&place: &usize| {
            let name = self.name(place);
            let gap = " ".repeat(widest - name.width());
            let line = format!(
                "{:>3}  {name}{gap}  {:>14}  {}",
                self.rank(place),
                self.score(place),
                self.remarks(place)
            );
            line.trim_end().into()
        };
        let lines = self.order.iter().map(line).chain([String::new(), self.key().into()]);
        Vec::from_iter(lines).join("\n")
    }

    pub fn page(&self) -> String {
        let row = |&place: &usize| {
            let Row { score, error, .. } = self.rows[place];
            let class = if self.is_captain(place) { "captain" } else { "bot" };
            format!(
                r#"<tr class="{class}" style="--score:{score};--error:{error}"><td>{}<th scope="row"><bdi>{}</bdi><td class="bar"><i></i><b></b><td>{}<td>{}"#,
                self.rank(place),
                escape(self.name(place)),
                self.score(place),
                escape(&self.remarks(place)),
            )
        };
        include_str!("standings.html")
            .replace("{count}", &self.rows.len().to_string())
            .replace("{key}", &format!("{} Seed {}.", self.key(), self.league.seed))
            .replace("{rows}", &Vec::from_iter(self.order.iter().map(row)).join("\n"))
    }

    fn key(&self) -> &'static str {
        if self.league.terms.code().is_some() { CODE_KEY } else { KEY }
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
        format!("{:.1}% ± {:.1}", 100.0 * self.rows[place].score, 100.0 * self.rows[place].error)
    }

    fn remarks(&self, place: usize) -> String {
        let Row { guesses, faults, like, .. } = &self.rows[place];
        let guesses = guesses.map(|mean| format!("{mean:.2} guesses a code"));
        let faults = (*faults > 0).then(|| text::count(*faults, "fault"));
        let mut ranks = Vec::from_iter(like.iter().map(|&other| self.rank(other)));
        ranks.sort_unstable();
        let close = match (&like[..], ranks.first(), ranks.last()) {
            ([other], ..) => Some(format!("too close to tell from {}", self.name(*other))),
            (_, Some(first), Some(last)) if first == last => {
                Some(format!("too close to tell from {} others", like.len()))
            }
            (_, Some(first), Some(last)) => {
                Some(format!("too close to tell from {} others, ranked {first} to {last}", like.len()))
            }
            _ => None,
        };
        Vec::from_iter([guesses, self.among_captains(place), faults, close].into_iter().flatten()).join("; ")
    }

    /// Where a bot stands among the captains who took part.
    fn among_captains(&self, place: usize) -> Option<String> {
        if self.is_captain(place) {
            return None;
        }
        let captains = self.order.iter().copied().filter(|&other| self.is_captain(other));
        let (above, below): (Vec<_>, Vec<_>) =
            captains.partition(|&other| self.rank(other) < self.rank(place));
        Some(match (below.first(), above.last()) {
            (Some(&below), _) if self.rank(below) == self.rank(place) => {
                format!("level with {}", self.name(below))
            }
            (Some(&below), Some(&above)) => format!("between {} and {}", self.name(below), self.name(above)),
            (Some(&below), None) => format!("above {}", self.name(below)),
            (None, above) => format!("below {}", self.name(*above?)),
        })
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
