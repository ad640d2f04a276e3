//! Missile Crisis, spoken.

use games::board::Board;
use games::dice::SIX;
use protocol::{Action, Advice, Direction, Event, Happening, Order, Phase, RaceTerms, Seat, Square};
use room::Room;
use words::{and, or, say, sentences};

use super::lookout::{place, way};
use super::{Lookout, Narrator};
use crate::table::{Table, rules_in_play, with_clocks, with_days};
use crate::text::{self, parse, picture, two};

#[derive(Default)]
pub struct RaceNarrator {
    /// Throws that were not sixes, and have not been said yet.
    misses: Vec<(Seat, u8)>,
}

impl Narrator for RaceNarrator {
    fn describe(&mut self, room: &Room, me: Option<Seat>) -> Vec<String> {
        let [first, second] = Seat::BOTH.map(|seat| text::name(room, seat));
        let Some(race) = &room.race else {
            return vec![match room.phase {
                Phase::Waiting => say!("waiting-for-friend", is_you = me.is_some(), name = first),
                Phase::Agreeing if room.tournament.is_some() => {
                    say!("waiting-paired-with", host = first, guest = second)
                }
                Phase::Agreeing => say!("terms-both-choosing", host = first, guest = second),
                _ => return Vec::new(),
            }];
        };
        let [first_wins, second_wins] = race.score;
        let mut lines =
            vec![say!("board-standing", level = race.level, first, first_wins, second, second_wins)];
        // Rules that need more than one paragraph are explained before the first throw.
        if race.throw == 0
            && let Some(help @ [_, _, ..]) = rules_in_play(room).map(text::rules_help).as_deref()
        {
            lines.push(sentences(help).into());
        }
        lines.extend(text::habit(room));
        if let Some([first, second]) = race.missiles {
            lines.push(say!("board-missiles-left", first, second));
        }
        if me.is_some() && race.throw == 0 {
            lines.push(say!("board-how-to-hear"));
        }
        lines.extend(picture(room.terms.race().map(|terms| terms.goal).unwrap_or_default(), race));
        lines.extend(Seat::BOTH.into_iter().filter_map(|seat| position_in_words(room, seat, me)));
        lines.extend(Seat::BOTH.into_iter().filter_map(|seat| way_in_words(room, seat)));
        lines
    }

    fn tell(&mut self, room: &Room, me: Option<Seat>, event: &Event) -> Vec<String> {
        let seat = match event.what {
            Happening::Joined { seat, .. } | Happening::Proposed { seat, .. } => Some(seat),
            ref what => text::doer(what),
        };
        let is_you = seat == me;
        let name = seat.map(|seat| text::name(room, seat)).unwrap_or_default();
        let line = match event.what {
            Happening::Rolled { die, .. }
                if rules_in_play(room).is_some_and(|rules| rules.earns == Action::Order) =>
            {
                let orders = event.next.as_ref().and_then(|next| next.orders).unwrap_or(0);
                Some(say!("deed-threw-orders", is_you, name, die, orders))
            }
            Happening::Launched { target, .. } => {
                let launch = say!("deed-launched-at", is_you, name, square = place(target));
                return [launch]
                    .into_iter()
                    .chain(Seat::BOTH.into_iter().filter_map(|seat| way_in_words(room, seat)))
                    .collect();
            }
            Happening::Rolled { seat, die, .. } if die != SIX => {
                self.misses.push((seat, die));
                return Vec::new();
            }
            Happening::LevelStarted { .. } => return self.describe(room, me),
            Happening::Rolled { .. } => Some(say!("deed-threw-six", is_you, name)),
            Happening::Moved { seat, .. } => {
                let position = if is_you { None } else { position_in_words(room, seat, me) };
                Some(two(text::deed(&event.what, is_you, &name), position))
            }
            Happening::LevelWon { level, .. } => Some(say!("deed-wins-level", is_you, name, level)),
            Happening::Joined { .. } => Some(say!("player-joined", is_you, name)),
            Happening::Vacated { .. } => Some(say!("waiting-seat-free-again")),
            Happening::Proposed { terms, .. } if room.tournament.is_none() => {
                terms.race().map(|terms| say!("terms-chosen", is_you, name, terms = text::terms(terms)))
            }
            _ => None,
        };
        self.flush(room, me).into_iter().chain(line).collect()
    }

    fn flush(&mut self, room: &Room, me: Option<Seat>) -> Option<String> {
        match std::mem::take(&mut self.misses)[..] {
            [] => None,
            [(seat, die)] => {
                Some(say!("deed-threw", is_you = me == Some(seat), name = text::name(room, seat), die))
            }
            ref run => Some(say!("deed-no-six", count = run.len())),
        }
    }

    fn prompt(&self, table: &Table) -> Option<String> {
        if table.may_propose() {
            let terms = text::terms(table.terms_shown()?);
            let rules = or(games::rules::ALL.iter().map(|rules| text::rules_name(rules)));
            return Some(say!("terms-prompt", terms, rules));
        }
        if table.is_sailing_home() {
            return Some(say!("turn-sailing-home"));
        }
        let room = table.room()?;
        let seat = table.acting_seat()?;
        if table.awaited()? == Action::Roll {
            let name = text::name(room, seat);
            return (!table.auto.is_on).then(|| say!("turn-throw-word", is_you = table.me().is_some(), name));
        }
        let next = room.next.as_ref()?;
        let legal = next.directions.as_deref().unwrap_or(&Direction::ALL);
        let all = [
            position_in_words(room, seat, table.me()),
            way_in_words(room, seat),
            next.orders.map(|count| say!("sentence-of", words = say!("side-orders-left", count))),
            Some(say!("turn-may-go", directions = text::directions(legal))),
            table.targets().first().map(|Square(row, column)| say!("turn-or-launch", row, column)),
        ];
        Some(sentences(all.into_iter().flatten()).into())
    }

    fn handle_line(&mut self, table: &mut Table, line: &str) -> Result<Vec<String>, String> {
        match (line, table.awaited(), table.terms_shown()) {
            ("auto", ..) => {
                table.auto.is_on = !table.auto.is_on;
                return Ok(vec![say!("command-auto", is_on = table.auto.is_on)]);
            }
            ("hint", ..) => {
                let course = table.course().ok_or(say!("hint-too-soon"))?;
                return Ok(vec![match table.hint() {
                    Some(Advice { order: Order::Sail(way), reason, .. }) => {
                        say!("hint-said", order = text::direction(way), reason)
                    }
                    Some(Advice { order, reason, .. }) => {
                        say!("hint-said", order = text::review::order(order), reason)
                    }
                    None => say!("hint-shortest", direction = text::direction(course)),
                }]);
            }
            _ if let Some((terms, race, next)) = table.position()
                && let lookout = (Lookout { terms, race, seat: table.acting_seat(), next: Some(next) })
                && let Some(answer) = lookout.advise(line) =>
            {
                return answer;
            }
            _ if line == "targets" || line.starts_with("aim") => return Err(say!("aim-cannot-launch")),
            _ if let Some(square) = parse::after_launch(line) => table.launch(parse::square(square)?)?,
            (_, _, Some(terms)) if table.phase() == Some(Phase::Agreeing) && !table.is_in_tournament() => {
                let terms = amended(terms, line)?;
                if terms.turn_days > 0 && !table.may_choose_days() {
                    return Err(say!("terms-days-refused"));
                }
                table.drop_draft();
                table.propose(terms);
            }
            ("" | "throw" | "roll", Some(Action::Roll), _) => table.throw(),
            (_, Some(Action::Roll), _) => return Err(say!("command-throw-first")),
            (_, Some(_), _) => table
                .sail(parse::direction(line).ok_or(say!("command-which-way"))?)
                .map_err(|legal| text::cannot_sail(table.room(), &legal))?,
            ("", None, _) => {}
            (_, None, _) => return Err(say!("command-not-your-turn")),
        }
        Ok(Vec::new())
    }

    fn help(&self, table: &Table) -> Vec<String> {
        let mut lines = text::rules_help(table.rules_shown());
        lines.extend(table.has_missiles().then(|| say!("commands-missiles")));
        let is_playing = table.phase() == Some(Phase::Playing);
        lines.push(say!("commands-race"));
        lines.push(if is_playing { say!("commands-picture") } else { say!("commands-before-play") });
        lines.extend(table.race().map(|_| say!("commands-looking")));
        lines.extend(table.offers_lesson().then(|| say!("commands-guest-lesson")));
        lines.extend(table.is_by_days().then(|| say!("days-rule")));
        if table.phase() == Some(Phase::Waiting) {
            lines.extend(text::network_help());
        }
        lines
    }

    fn summary(&self, table: &Table) -> Vec<String> {
        table.room().map(|room| text::sixes(room, table.events())).unwrap_or_default()
    }
}

/// A ship's way, where missiles or islands can bend it.
fn way_in_words(room: &Room, seat: Seat) -> Option<String> {
    let race = room.race.as_ref().filter(|race| race.missiles.is_some())?;
    way(room.terms.race()?, race, seat)
}

/// Where a carrier is, as the way to its goal.
fn position_in_words(room: &Room, seat: Seat, me: Option<Seat>) -> Option<String> {
    let race = room.race.as_ref()?;
    let at = race.carrier(seat)?;
    let goal = Board::new(race.level).goal(room.terms.race()?.goal, seat);
    let offset = |from: u8, to: u8, [before, beyond]: [Direction; 2]| {
        let side = if from < to { before } else { beyond };
        (from != to).then(|| say!("board-offset", count = from.abs_diff(to), side))
    };
    let offsets = [
        offset(at.0, goal.0, [Direction::Up, Direction::Down]),
        offset(at.1, goal.1, [Direction::Left, Direction::Right]),
    ];
    let offsets = and(offsets.into_iter().flatten());
    (at != goal)
        .then(|| say!("board-position", is_you = me == Some(seat), name = text::name(room, seat), offsets))
}

/// The terms as a typed line changes them. Enter, or a yes, leaves them as they are.
fn amended(mut terms: RaceTerms, line: &str) -> Result<RaceTerms, String> {
    match line {
        "" | "y" | "yes" | "ok" => {}
        _ if let Ok(goal) = parse::goal(line) => terms.goal = goal,
        _ if let Ok(rules) = parse::rules(line) => {
            terms.rules = rules.id;
            // Lower levels have no islands.
            if (rules.islands)(terms.to) == 0 && (rules.islands)(rules.usual_levels.1) > 0 {
                (terms.from, terms.to) = rules.usual_levels;
            }
        }
        _ if let Some(seconds) = line.strip_prefix("clock") => {
            terms = with_clocks(terms, parse::clock(seconds)?, terms.bank_seconds)
        }
        _ if let Some(time) = line.strip_prefix("bank") => {
            terms = with_clocks(terms, terms.turn_seconds, parse::bank(time)?)
        }
        _ if line.contains("day") => terms = with_days(terms, parse::days(line.trim_start_matches("days"))?),
        _ if line.contains(|c: char| c.is_ascii_digit()) => {
            let RaceTerms { from, to, .. } = parse::levels(line)?;
            terms = RaceTerms { from, to, ..terms };
        }
        _ => return Err(say!("terms-not-understood")),
    }

    Ok(terms)
}
