//! The first three places, on steps that rise from the sea.

use protocol::{Standing, Standings};
use room::name::shown;

use crate::text::tournament::Tiebreak;
use crate::tui::prelude::*;
use crate::tui::widgets::{Seascape, big};

const MEDALS: [Color; 3] = [GOLD, FOAM, BRONZE];
/// The most names that stand on one step.
const MOST_NAMES: usize = 3;

pub fn medal(rank: u32) -> Option<Color> {
    MEDALS.get(rank.checked_sub(1)? as usize).copied()
}

/// Draws the podium. `fireworks` is how far they have come.
pub fn draw(canvas: &mut Canvas, area: Rect, standings: &Standings, fireworks: Option<f32>) {
    let winners: Vec<_> =
        standings.players.iter().filter(|row| row.points > 0 && medal(row.rank).is_some()).collect();
    if canvas.has_pictures {
        let mut picture = Seascape::new(area);
        for share in [0.02, 0.98] {
            picture.island(share, area.width / 8, false);
        }
        if canvas.has_animations
            && !winners.is_empty()
            && let Some(progress) = fireworks
        {
            picture.fireworks(Seat::B, progress);
        }
        picture.draw(canvas);
    }
    let title = Rect { height: area.height / 4, ..area };
    let cheer = if winners.is_empty() { say!("podium-end") } else { say!("podium-cheer") };
    big::draw(canvas, title.inner(Margin::new(1, title.height / 5)), &cheer, IVORY);

    let width = area.width * 8 / 25;
    let left = area.x + (area.width - 3 * width) / 2;
    let floor = area.bottom().saturating_sub((area.height / 20).max(1));
    // Those who are tied with the third share that step.
    for (column, places) in (0..).zip([1..2, 0..1, 2..winners.len()]) {
        let Some(rows @ [first, ..]) = winners.get(places) else { continue };
        let height = area.height * (7 - first.rank as u16) / 15;
        let colour = medal(first.rank).unwrap_or(IVORY);
        let step =
            Rect::new(left + column * width, floor.saturating_sub(height), width, height).intersection(area);
        let mut facts = vec![say!("standings-points", count = first.points)];
        facts.extend(Tiebreak::among(standings, first.points).iter().map(|it| it.in_brief(first)));
        draw_step(canvas, step.inner(Margin::new(1, 0)), first.rank, facts, colour);
        let above = Rect { y: title.bottom(), height: step.y.saturating_sub(title.bottom()), ..step };
        draw_names(canvas, above, rows, colour);
    }
}

fn draw_step(canvas: &mut Canvas, step: Rect, rank: u32, mut facts: Vec<String>, colour: Color) {
    let mut face = step.inner(Margin::new((!canvas.has_pictures).into(), step.height / 8));
    // The standings beside it have every figure.
    facts.retain(|fact| width_of(fact) <= face.width.into());
    if canvas.has_pictures {
        canvas.fill(step, colour);
    } else {
        canvas.frame(step, colour);
    }
    let ink = if canvas.has_pictures { BACKDROP } else { colour };
    canvas.centred_at_foot(&mut face, facts.into_iter().map(|fact| chip(fact, colour).into()).collect());
    big::draw(canvas, face, &rank.to_string(), ink);
}

/// Draws names at the foot of `area`. One alone is in large letters if they fit, a word to a line.
fn draw_names(canvas: &mut Canvas, mut area: Rect, rows: &[&Standing], colour: Color) {
    let mut names: Vec<String> = rows.iter().map(|row| shown(&row.name)).collect();
    if names.len() > MOST_NAMES {
        names.truncate(MOST_NAMES - 1);
        names.push(say!("standings-more", count = rows.len() - names.len()));
    }
    let in_scale = |name: &str, scale| {
        let large = |text| big::squeezed(text, scale, area.width.saturating_sub(2), colour);
        let lines =
            large(name).or_else(|| Some(name.split(' ').map(large).collect::<Option<Vec<_>>>()?.concat()));
        lines.filter(|lines| lines.len() < area.height.into() && (lines.len() <= 5 || scale == big::SMALL))
    };
    let large = match &names[..] {
        [name] if area.height >= 8 => in_scale(name, big::LARGE).or_else(|| in_scale(name, big::SMALL)),
        _ => None,
    };
    let small = |name: &String| Line::from(cut(name, area.width.into()).fg(colour).bold());
    let lines = large.unwrap_or_else(|| names.iter().map(small).collect());
    canvas.centred_lines(take_foot(&mut area, lines.len() as u16 + 1), lines);
}
