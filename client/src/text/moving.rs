//! A seat that moves to another device, and a place that an organiser gives back.

use invite::{Address, Invite, Reach, ReturnPass, SeatLink};

use crate::table::Table;

pub const LACKS_SALT: &str = "These terms must be accepted on your other device.";
pub const TOO_SOON: &str =
    "Your seat can move once you have accepted the terms, in a game that is on a network.";
pub const GIVING_BACK: &str = "You get a pass for their new device. Their old one stops working.";

/// A link that only one person may see, and the words that go with it.
#[derive(Clone, Debug)]
pub struct Secret {
    pub title: String,
    pub link: String,
    pub pass: Option<ReturnPass>,
    pub about: Vec<String>,
    pub reach: Reach,
}

impl Secret {
    pub fn seat(link: &SeatLink, is_hosted: bool) -> Self {
        let about = [
            Some("Whoever has this link plays as you, so show it to nobody."),
            Some("Open it on your other device, in a browser or with Join."),
            is_hosted.then_some("Keep this window open, as it runs the game."),
        ];
        let about = about.into_iter().flatten().map(String::from).collect();
        Self::new("Private: move your seat".into(), link.to_string(), &link.invite.address, about)
    }

    /// Makes the link of a table's seat, if it can move now.
    pub fn of_table(table: &mut Table) -> Option<Self> {
        let mut secret = Self::seat(&table.make_link()?, table.is_hosted());
        secret.about.extend(table.may_earn_star().then(|| "A match that moves earns no star.".into()));
        Some(secret)
    }

    pub fn pass(name: &str, pass: ReturnPass, invite: &Invite) -> Self {
        let about = vec![
            format!("Whoever has this pass plays as {name}, so keep it off the projector."),
            "They open its link, or type it at the door. In a terminal they type it after the invite.".into(),
        ];
        let secret =
            Self::new(format!("Private: a pass for {name}"), pass.link(invite), &invite.address, about);
        Self { pass: Some(pass), ..secret }
    }

    fn new(title: String, link: String, address: &Address, mut about: Vec<String>) -> Self {
        let reach = Reach::of(address);
        match reach {
            Reach::ThisComputer => about.push("It works on this computer only.".into()),
            Reach::ThisNetwork => about.push("It works on this network only.".into()),
            Reach::Anywhere => {}
        }
        Self { title, link, pass: None, about, reach }
    }

    pub fn lines(&self) -> Vec<String> {
        let pass = self.pass.as_ref().map(|pass| format!("The pass is {pass}"));
        let heading = [format!("{}.", self.title)].into_iter().chain(self.about.clone());
        heading.chain(pass).chain([self.link.clone()]).collect()
    }
}

/// What the device that a seat has left says of it.
pub fn moved(table: &Table) -> Option<&'static str> {
    table.has_moved().then_some(if table.is_hosted() {
        "Your seat is on another device. Keep this open, as it runs the game."
    } else {
        "Your seat is on another device, and the game goes on there."
    })
}
