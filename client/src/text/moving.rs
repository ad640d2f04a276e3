//! A seat that moves to another device, and a place that an organiser gives back.

use invite::{Address, Invite, Reach, ReturnPass, SeatLink};
use words::say;

use crate::table::Table;

/// A link that only one person may see, and the words that go with it.
#[derive(Clone, Debug)]
pub struct SecretLink {
    pub title: String,
    pub link: String,
    pub pass: Option<ReturnPass>,
    pub about: Vec<String>,
    pub reach: Reach,
}

impl SecretLink {
    pub fn seat(link: &SeatLink, is_hosted: bool) -> Self {
        let mut about = vec![say!("moving-warning"), say!("moving-how")];
        about.extend(is_hosted.then(|| say!("moving-keep-open")));
        Self::new(say!("moving-title"), link.to_string(), &link.invite.address, about)
    }

    /// Makes the link of a table's seat, if it can move now.
    pub fn of_table(table: &mut Table) -> Option<Self> {
        let mut secret = Self::seat(&table.make_link()?, table.is_hosted());
        secret.about.extend(table.may_earn_star().then(|| say!("moving-no-star")));
        Some(secret)
    }

    pub fn pass(name: &str, pass: ReturnPass, invite: &Invite) -> Self {
        let about = vec![say!("moving-pass-warning", name), say!("moving-pass-how")];
        let secret = Self::new(say!("moving-pass-title", name), pass.link(invite), &invite.address, about);
        Self { pass: Some(pass), ..secret }
    }

    fn new(title: String, link: String, address: &Address, mut about: Vec<String>) -> Self {
        let reach = Reach::of(address);
        match reach {
            Reach::ThisComputer => about.push(say!("moving-this-computer")),
            Reach::ThisNetwork => about.push(say!("moving-this-network")),
            Reach::Anywhere => {}
        }
        Self { title, link, pass: None, about, reach }
    }

    pub fn lines(&self) -> Vec<String> {
        let pass = self.pass.as_ref().map(|pass| say!("moving-pass-is", pass = pass.to_string()));
        let heading = [say!("sentence-of", words = &self.title)].into_iter().chain(self.about.clone());
        heading.chain(pass).chain([self.link.clone()]).collect()
    }
}

/// Says that the table's seat has moved to another device, if it has.
pub fn moved(table: &Table) -> Option<String> {
    table.has_moved().then(|| say!("moving-moved", is_host = table.is_hosted()))
}
