//! Missiles, splashes and fireworks. Each is drawn from how far it has come, from 0 to 1.

use std::f32::consts::TAU;

use crate::tui::pixels::{between, length};
use crate::tui::prelude::*;

/// Draws a missile's head, of this `radius`, and its smoke.
pub fn missile(pixels: &mut Pixels, from: Point, to: Point, radius: f32, progress: f32) {
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    // The missile swings to the side that is up, or else to the right.
    let side = if across < 0 || across == 0 && down < 0 { -1.0 } else { 1.0 };
    let at = |share: f32| {
        let swing = side * 1.3 * share * (1.0 - share);
        let (x, y) = between(from, to, share);
        (x + (down as f32 * swing).round() as i32, y - (across as f32 * swing).round() as i32)
    };
    let steps = (2.0 * length(across, down)).max(1.0);
    for share in (0..(steps * progress) as i32).map(|step| step as f32 / steps) {
        match progress - share {
            ..0.1 => pixels.disc(at(share), radius - 1.0, GOLD),
            ..0.25 => pixels.set(at(share), FOAM),
            ..0.45 => pixels.set(at(share), DIM),
            _ => {}
        }
    }
    pixels.disc(at(progress), radius, IVORY);
}

/// A ball of fire about `size` across, and a ring of foam that runs out from it.
pub fn splash(pixels: &mut Pixels, centre: Point, size: f32, progress: f32) {
    let ring = size * (0.6 + progress);
    let fire = size * 0.9 * (1.0 - progress * progress);
    pixels.stamp(centre, ring.max(fire) as i32 + 1, |x, y| match length(x, y) {
        far if far < fire * (0.6 - progress) => Some(IVORY),
        far if far < fire * (1.0 - 0.6 * progress) => Some(GOLD),
        far if far < fire => Some(ALARM),
        far if (far - ring).abs() < 0.5 && (progress < 0.7 || (x + y) % 2 == 0) => Some(FOAM),
        _ => None,
    });
}

/// One burst after another, at each of `places`, two at a time.
pub fn fireworks(pixels: &mut Pixels, places: &[Point], radius: f32, colour: Color, progress: f32) {
    for (index, &place) in places.iter().enumerate() {
        let age = (progress * (places.len() + 1) as f32 - index as f32) / 2.0;
        if (0.0..1.0).contains(&age) {
            burst(pixels, place, radius, [colour, GOLD][index % 2], age);
        }
    }
}

pub fn burst(pixels: &mut Pixels, (x, y): Point, radius: f32, colour: Color, age: f32) {
    const RAYS: u8 = 12;
    let reach = radius * (1.0 - (1.0 - age).powi(2));
    let tail = (radius * 0.6 * (1.0 - age)).min(reach).min(4.0) as u8;
    for (sin, cos) in (0..RAYS).map(|ray| (f32::from(ray) * TAU / f32::from(RAYS)).sin_cos()) {
        for back in (0..=tail).rev() {
            let far = reach - f32::from(back);
            let spark = (x + (cos * far).round() as i32, y + (sin * far).round() as i32);
            pixels.set(spark, if back == 0 && tail > 0 { IVORY } else { colour });
        }
    }
}
