//! The screen that is shown while a job runs.

use crate::tui::prelude::*;
use crate::tui::widgets::banner;

const FRAME: Duration = Duration::from_millis(200);
const WAVES: usize = 12;

pub struct Working {
    title: &'static str,
    frame: usize,
}

impl Working {
    pub fn new(title: &'static str) -> Self {
        Self { title, frame: 0 }
    }
}

impl Screen for Working {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        vec![keys::BACK.to(Label("key-back")), keys::QUIT]
    }

    fn press(&mut self, _: Press) -> Option<Intent> {
        Some(Intent::Close)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let wave = |place| if place == self.frame % WAVES { "► ".fg(GOLD) } else { "~ ".fg(WAVE) };
        let area = banner::above(canvas, area, "One moment", 6);
        canvas.column(area, vec![Line::from(self.title.bold()), blank(), (0..WAVES).map(wave).collect()]);
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        Some(now + FRAME)
    }

    fn tick(&mut self, _now: Instant) {
        self.frame += 1;
    }
}
