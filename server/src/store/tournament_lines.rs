//! A tournament as the store holds it: a header and its events. Every line is private, so none is ever handed out.

use protocol::{Refusal, RoomCode};
use serde::{Deserialize, Serialize};
use tournament::{Tournament, TournamentEvent, TournamentHeader};

use super::lines::{PRIVATE, RestoreError, check_terms, parse, private_line};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename = "tournament")]
struct FirstLine {
    format: u32,
    #[serde(flatten)]
    header: TournamentHeader,
}

pub fn first(header: TournamentHeader) -> String {
    private_line(&FirstLine { format: FORMAT, header })
}

pub fn encode(events: &[TournamentEvent]) -> String {
    events.iter().map(private_line).collect()
}

pub fn restore(code: &RoomCode, lines: &str) -> Result<Tournament, Refusal> {
    read(code, lines).map_err(|why| why.report(code))
}

fn read(code: &RoomCode, lines: &str) -> Result<Tournament, RestoreError> {
    let mut lines = lines.lines().map(|line| line.trim_start_matches(PRIVATE));
    let first = lines.next().unwrap_or_default();
    check_terms(first)?;
    let FirstLine { format: FORMAT, header } = parse(first)? else {
        return Err(RestoreError::Newer("a format"));
    };
    let mut tournament = Tournament::new(code.clone(), header);
    for line in lines {
        match parse(line)? {
            TournamentEvent::Unknown => return Err(RestoreError::Newer("a change")),
            change => tournament.apply(change),
        }
    }
    Ok(tournament)
}

#[cfg(test)]
mod tests {
    use protocol::TournamentPhase;

    use super::*;

    /// Every kind of line in format 1. Every later server must read these very lines.
    const LINES: &str = include_str!("../../../tests/samples/tournament-format-1.txt");

    /// The same with revision 1, which adds `given_back`.
    const REVISED: &str = include_str!("../../../tests/samples/tournament-format-1.1.txt");

    /// The same with revision 2, which adds `pretend`.
    const REHEARSED: &str = include_str!("../../../tests/samples/tournament-format-1.2.txt");

    fn read(lines: &str) -> Result<Tournament, RestoreError> {
        super::read(&"KQ7M2X".parse().unwrap(), lines)
    }

    #[test]
    fn format_1_opens_whole_and_is_written_the_same() {
        for (lines, key) in [(LINES, 0x22), (REVISED, 0x44), (REHEARSED, 0x44)] {
            let tournament = read(lines).unwrap();
            let standings = tournament.results().standings;
            assert_eq!((standings.phase, standings.seconds), (TournamentPhase::Finished, 660));
            let rows =
                standings.players.iter().map(|row| (row.name.as_str(), row.points, row.played, row.tiebreak));
            assert_eq!(Vec::from_iter(rows), [("Bold Otter", 2, 1, 2), ("Ada", 0, 1, 1)]);
            assert_eq!(tournament.player_with(protocol::Bytes32([key; 32])), Some(2));

            let events: Vec<TournamentEvent> =
                lines.lines().skip(1).map(|line| parse(&line[1..]).unwrap()).collect();
            assert_eq!(first(tournament.header) + &encode(&events), lines);
        }
    }

    #[test]
    fn a_tournament_from_a_newer_server_is_not_run() {
        for (known, newer) in [(r#""format":1"#, r#""format":2"#), ("islands", "storms"), ("door", "window")]
        {
            assert!(matches!(read(&LINES.replace(known, newer)), Err(RestoreError::Newer(_))), "{newer}");
        }
    }
}
