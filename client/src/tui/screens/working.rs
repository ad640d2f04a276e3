//! The screen that is shown while a job runs.

use crate::tui::prelude::*;
use crate::tui::widgets::banner;

const FRAME: Duration = Duration::from_millis(200);
const WAVES: usize = 12;

pub struct Working {
    title: String,
    frame: usize,
}

impl Working {
    pub fn new(title: String) -> Self {
        Self { title, frame: 0 }
    }
}

impl Screen for Working {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        vec![keys::GO_BACK]
    }

    fn press(&mut self, _: Press) -> Option<Intent> {
        Some(Intent::Close)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let wave = |place| if place == self.frame % WAVES { "► ".fg(GOLD) } else { "~ ".fg(WAVE) };
        let lines = vec![self.title.clone().bold().into(), blank(), (0..WAVES).map(wave).collect()];
        banner::over(canvas, area, &say!("working-title"), lines);
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        Some(now + FRAME)
    }

    fn tick(&mut self, _now: Instant) {
        self.frame += 1;
    }
}
