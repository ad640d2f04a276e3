//! Missile Crisis, spoken.

use games::dice::SIX;
use protocol::{Action, Direction, Event, Happening, Phase, RaceTerms, Seat, Square};
use room::Room;

use super::sea::{hint, picture, position_in_words, way_in_words};
use super::{Lookout, Narrator};
use crate::table::{Table, rules_in_play, with_clocks, with_days};
use crate::text::{self, parse};

#[derive(Default)]
pub struct RaceNarrator {
    /// Throws that were not sixes, and have not been said yet.
    misses: Vec<(Seat, u8)>,
}

impl Narrator for RaceNarrator {
    fn describe(&mut self, room: &Room, me: Option<Seat>) -> Vec<String> {
        let name = |seat| text::name(room, seat);
        let Some(race) = &room.race else {
            let [host, guest] = Seat::BOTH.map(name);
            return vec![match room.phase {
                Phase::Waiting if me.is_some() => "Waiting for a friend to join.".into(),
                Phase::Waiting => format!("{host} is waiting for a friend to join."),
                Phase::Agreeing if room.tournament.is_some() => format!("{host} is paired with {guest}."),
                Phase::Agreeing => format!("{host} and {guest} are choosing the levels."),
                _ => return Vec::new(),
            }];
        };
        let player = |seat| {
            let wins = text::count(race.score[seat], "win");
            format!("{} sails {}, and has {wins}", name(seat), text::letter(seat))
        };
        let mut lines = vec![format!("Level {}. {}. {}.", race.level, player(Seat::A), player(Seat::B))];
        // Rules that need more than one paragraph are explained before the first throw.
        let help = rules_in_play(room).map(text::rules_help).filter(|help| help.len() > 1 && race.throw == 0);
        lines.extend(help.map(|help| help.join(" ")));
        lines.extend(text::habit(room));
        if let Some([a, b]) = race.missiles {
            lines.push(format!("Missiles left: A {a}, B {b}. Closed water is X."));
        }
        if me.is_some() && race.throw == 0 {
            lines.push("Type where or look to hear the board in words.".into());
        }
        lines.extend(picture(room.terms.race().map(|terms| terms.goal).unwrap_or_default(), race));
        lines.extend(Seat::BOTH.map(|seat| position_in_words(room, seat, me)).into_iter().flatten());
        lines.extend(Seat::BOTH.into_iter().filter_map(|seat| way_in_words(room, seat)));
        lines
    }

    fn tell(&mut self, room: &Room, me: Option<Seat>, event: &Event) -> Vec<String> {
        let who = |seat| text::who(room, seat, me);
        let line = match event.what {
            Happening::Rolled { seat, die, .. }
                if rules_in_play(room).is_some_and(|rules| rules.earns == Action::Order) =>
            {
                let orders = event.next.as_ref().and_then(|next| next.orders).unwrap_or(0);
                Some(format!("{} threw {die}: {}.", who(seat), text::count(orders, "order")))
            }
            Happening::Launched { seat, target: Square(row, column) } => {
                let launch =
                    format!("{} launched a missile, and closed row {row}, column {column}.", who(seat));
                let ways = Seat::BOTH.into_iter().filter_map(|seat| way_in_words(room, seat));
                return [launch].into_iter().chain(ways).collect();
            }
            Happening::Rolled { seat, die, .. } if die != SIX => {
                self.misses.push((seat, die));
                return Vec::new();
            }
            Happening::LevelStarted { .. } => return self.describe(room, me),
            Happening::Rolled { seat, .. } => Some(format!("{} threw a six!", who(seat))),
            Happening::Moved { seat, direction, .. } => {
                let sailed = format!("{} sailed {}.", who(seat), text::direction(direction));
                match position_in_words(room, seat, me) {
                    Some(place) if me != Some(seat) => Some(format!("{sailed} {place}")),
                    _ => Some(sailed),
                }
            }
            Happening::LevelWon { level, seat, .. } => {
                Some(format!("{} level {level}!", text::wins(room, seat, me)))
            }
            Happening::Joined { seat, .. } => Some(format!("{} joined.", who(seat))),
            Happening::Vacated { .. } => Some("The guest has gone, and the seat is free again.".into()),
            Happening::Proposed { seat, terms, .. } if room.tournament.is_none() => {
                terms.race().map(|terms| format!("{} chose {}.", who(seat), text::terms(terms)))
            }
            _ => None,
        };
        self.flush(room, me).into_iter().chain(line).collect()
    }

    fn flush(&mut self, room: &Room, me: Option<Seat>) -> Option<String> {
        match std::mem::take(&mut self.misses)[..] {
            [] => None,
            [(seat, die)] => Some(format!("{} threw {die}.", text::who(room, seat, me))),
            ref run => Some(format!("{} throws with no six.", run.len())),
        }
    }

    fn prompt(&self, table: &Table) -> Option<String> {
        if table.may_propose() {
            let terms = text::terms(table.terms_shown()?);
            let rules = text::list(text::rule_names(), "or");
            return Some(format!(
                "Play {terms}? Enter accepts. Or type other levels, like 2-5, or strait, crossing, {rules}."
            ));
        }
        if table.is_sailing_home() {
            return Some(text::SAILING_HOME.into());
        }
        let room = table.room()?;
        let seat = table.acting_seat()?;
        if table.awaited()? == Action::Roll {
            let whose = if table.me().is_some() { "Your" } else { &format!("{}'s", text::name(room, seat)) };
            return (!table.auto.is_on).then(|| format!("{whose} throw: Enter, or auto."));
        }
        let next = room.next.as_ref()?;
        let legal = next.directions.as_deref().unwrap_or(&Direction::ALL);
        let sentences = [
            position_in_words(room, seat, table.me()),
            way_in_words(room, seat),
            next.orders.map(|left| format!("{} left.", text::count(left, "order"))),
            Some(format!("You may go {}.", text::directions(legal))),
            table
                .targets()
                .first()
                .map(|Square(row, column)| format!("Or launch, like launch {row} {column}.")),
        ];
        Some(Vec::from_iter(sentences.into_iter().flatten()).join(" "))
    }

    fn handle_line(&mut self, table: &mut Table, line: &str) -> Result<Vec<String>, String> {
        match (line, table.awaited(), table.terms_shown()) {
            ("auto", ..) => {
                table.auto.is_on = !table.auto.is_on;
                let state = if table.auto.is_on { "on" } else { "off" };
                return Ok(vec![format!("Automatic throwing is {state}.")]);
            }
            ("hint", ..) => {
                let course = table.course().ok_or("There is no move to make yet.")?;
                let shortest = || format!("The shortest way is {}.", text::direction(course));
                return Ok(vec![hint(table).unwrap_or_else(shortest)]);
            }
            _ if let Some((terms, race, next)) = table.position()
                && let lookout = (Lookout { terms, race, seat: table.acting_seat(), next: Some(next) })
                && let Some(answer) = lookout.advise(line) =>
            {
                return answer;
            }
            _ if line == "targets" || line.starts_with("aim") => return Err("You cannot launch now.".into()),
            _ if let Some(square) = parse::after_launch(line) => table.launch(parse::square(square)?)?,
            (_, _, Some(terms)) if table.phase() == Some(Phase::Agreeing) && !table.is_in_tournament() => {
                let terms = amended(terms, line)?;
                if terms.turn_days > 0 && !table.may_choose_days() {
                    return Err("Days are for a game against a person who is elsewhere.".into());
                }
                table.drop_draft();
                table.propose(terms);
            }
            ("" | "throw" | "roll", Some(Action::Roll), _) => table.throw(),
            (_, Some(Action::Roll), _) => return Err("Throw first, with Enter. Type help for more.".into()),
            (_, Some(_), _) => table
                .sail(parse::direction(line).ok_or("Type U, D, L or R, or help.")?)
                .map_err(|legal| text::cannot_sail(table.room(), &legal))?,
            ("", None, _) => {}
            (_, None, _) => return Err("It is not your turn yet. Type help for more.".into()),
        }
        Ok(Vec::new())
    }

    fn help(&self, table: &Table) -> Vec<String> {
        const MISSILES: &str = "launch 5 4 closes row 5, column 4, as numbered on the board, from 0. aim 5 4 says what that \
            would do, and targets says where you may launch. On the board X is closed water, ^ is an island, and dots are \
            the shortest ways. Against the computer, hint gives the best order and its reason.";
        const WORDS: &str = "Enter throws. U, D, L or R sails. Words: auto turns throwing for you on or off, board shows the board, hint gives \
            the shortest way, say sends a friendly phrase, mute hides them, resign gives up, claim takes the win when \
            that is offered, move gives a private link for another device, quit leaves.";
        const LOOKING: &str = "where says where the ships and the goal are. look says what is next to each ship, and lists \
            the islands and closed water. look 5 4 says what is at row 5, column 4, and round it.";
        const BEFORE_PLAY: &str = "Before play, clock 30 offers 30 seconds a turn, bank 3m offers 3 minutes each \
            for the whole match, days 3 offers 3 days a turn, and list or unlist shows or hides your game in the lobby.";
        const PICTURE: &str = "On the board # is land, ~ is water, A and B are the carriers, and a and b their paths, or + \
            where both have been.";
        let rules = table.rules().map_or(vec![text::RACE_RULES.into()], text::rules_help);
        let mut lines = Vec::from_iter(table.has_missiles().then_some(MISSILES));
        lines.extend([WORDS, if table.phase() == Some(Phase::Playing) { PICTURE } else { BEFORE_PLAY }]);
        lines.extend(table.race().map(|_| LOOKING));
        lines.extend(
            table.offers_lesson().then_some("lesson teaches the game in a minute, while the match waits."),
        );
        lines.extend(table.is_by_days().then_some(text::DAYS_RULE));
        let network = if table.phase() == Some(Phase::Waiting) { text::network_help() } else { Vec::new() };
        rules.into_iter().chain(lines.into_iter().map(String::from)).chain(network).collect()
    }

    fn summary(&self, table: &Table) -> Vec<String> {
        table.room().map(|room| text::sixes(room, table.events())).unwrap_or_default()
    }
}

/// The terms as a typed line changes them. Enter, or a yes, leaves them as they are.
fn amended(mut terms: RaceTerms, line: &str) -> Result<RaceTerms, String> {
    let mut levels = terms;
    match line {
        "" | "y" | "yes" | "ok" => {}
        _ if let Ok(goal) = parse::goal(line) => terms.goal = goal,
        _ if let Ok(rules) = parse::rules(line) => {
            terms.rules = rules.id;
            // Lower levels have no islands.
            if (rules.islands)(terms.to) == 0 && (rules.islands)(rules.usual_levels.1) > 0 {
                levels = rules.usual_terms();
            }
        }
        _ if let Some(seconds) = line.strip_prefix("clock") => {
            terms = with_clocks(terms, parse::clock(seconds)?, terms.bank_seconds)
        }
        _ if let Some(time) = line.strip_prefix("bank") => {
            terms = with_clocks(terms, terms.turn_seconds, parse::bank(time)?)
        }
        _ if let Some(days) = line.strip_prefix("days") => terms = with_days(terms, parse::days(days)?),
        _ if line.contains("day") => terms = with_days(terms, parse::days(line)?),
        _ if line.contains(|c: char| c.is_ascii_digit()) => levels = parse::levels(line)?,
        _ => return Err("The match has not begun. Enter accepts the terms, and help says more.".into()),
    }
    terms.from = levels.from;
    terms.to = levels.to;
    Ok(terms)
}
