//! Tournaments, as an organiser, the players and a projector see them.

mod organising;
mod pairing;
mod places;

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;

use crate::support::{Browser, Tab, home};

struct Class<'a> {
    browser: &'a Browser,
    teacher: Tab<'a>,
    code: String,
    home: String,
}

impl<'a> Class<'a> {
    fn new(browser: &'a Browser, server: &Server, game: &str) -> Self {
        let home = home(server.port());
        let teacher = browser.laptop(&home);
        teacher.push("Tournament For a whole class");
        if game != "Islands" {
            teacher.tick(game);
        }
        teacher.fill("Title", "Class 5b");
        teacher.pick("Lasts", "30 minutes");
        teacher.push("Make the tournament");
        teacher.wait_for("0 players");
        let link = teacher.value_of("Link for players");
        let code = link.strip_prefix(&home).unwrap().into();
        Self { browser, teacher, code, home }
    }

    fn link(&self) -> String {
        format!("{}{}", self.home, self.code)
    }

    fn enter(&self, name: &str) -> Tab<'a> {
        let player = self.browser.phone(&self.link());
        give_name(&player, name);
        player
    }

    fn projector(&self) -> Tab<'a> {
        self.browser.laptop(&format!("{}#projector", self.link()))
    }

    fn end(&self) {
        self.teacher.push("End the tournament");
        self.teacher.push("Yes, end it");
    }
}

fn give_name(player: &Tab, name: &str) {
    player.wait_for("Enter the tournament");
    player.fill("Your name", name);
    player.push("Enter the tournament");
    // A player who enters after the start may be paired at once.
    patiently("the player to be let in", || {
        (player.shows("Solve a puzzle") || player.shows("Give up")).then_some(())
    });
}

fn give_up(player: &Tab) {
    player.push("Give up");
    player.push("Yes, give up");
}
