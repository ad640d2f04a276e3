//! What a host is told of the tunnel, which follows from the state of each service's line.

use invite::Address;
use words::words;

use crate::error::DialError;
use crate::service::Service;

/// How the tunnel stands. With neither an address nor trouble, it is being dialled for the first time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// The service that carries the game, or is being asked to.
    pub carrier: String,
    /// The address to give out. One that will come back stays here through any trouble.
    pub address: Option<Address>,
    /// Whether that address is known to last only until the line drops.
    pub is_temporary: bool,
    /// Every address that works now.
    pub working: Vec<Address>,
    /// Whether one of those is temporary.
    pub has_temporary: bool,
    /// Whether an address that was given out is gone for good.
    pub has_lost_one: bool,
    /// Why nobody can come through just now, and what to try.
    pub trouble: Option<String>,
}

/// The connection to one service.
#[derive(Clone)]
pub struct ServiceLine {
    pub service: Service,
    state: LineState,
    /// The last address that it gave, if the next will be the same.
    lasting_address: Option<Address>,
    has_lost_one: bool,
}

#[derive(Clone)]
pub enum LineState {
    Untried,
    Up(Address),
    Dropped,
    Failed(DialError),
}

impl ServiceLine {
    pub fn new(service: Service) -> Self {
        Self { service, state: LineState::Untried, lasting_address: None, has_lost_one: false }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, LineState::Failed(_))
    }

    pub fn set(&mut self, state: LineState) {
        let before = self.address().cloned();
        self.state = state;
        if self.service.renames() {
            self.has_lost_one |= before.is_some() && before.as_ref() != self.address();
        } else {
            self.lasting_address = self.address().cloned().or(self.lasting_address.take());
        }
    }

    fn address(&self) -> Option<&Address> {
        if let LineState::Up(address) = &self.state { Some(address) } else { None }
    }
}

/// The line that the host is told about, and its trouble.
fn foremost(lines: &[ServiceLine]) -> (&ServiceLine, Option<String>) {
    if let Some(line) = lines.iter().find(|line| line.address().is_some()) {
        return (line, None);
    }
    let first = &lines[0];
    let name = first.service.name();
    match (&first.state, lines.iter().find(|line| !line.has_failed())) {
        (LineState::Dropped, _) => (first, Some(words!("tunnel-fault-dropped").into())),
        (LineState::Failed(_), Some(spare @ ServiceLine { state: LineState::Untried, .. }))
            if first.lasting_address.is_none() =>
        {
            (spare, None)
        }
        (LineState::Failed(why), _) => {
            (first, Some(why.explain(name.into(), matches!(first.service, Service::Own(_))).into()))
        }
        _ => (first, None),
    }
}

impl Status {
    pub(crate) fn of(lines: &[ServiceLine]) -> Self {
        let (line, trouble) = foremost(lines);
        Self {
            carrier: line.service.name(),
            address: line.address().or(line.lasting_address.as_ref()).cloned(),
            is_temporary: line.service.renames(),
            working: lines.iter().filter_map(ServiceLine::address).cloned().collect(),
            has_temporary: lines.iter().any(|line| line.service.renames() && line.address().is_some()),
            has_lost_one: lines.iter().any(|line| line.has_lost_one),
            trouble,
        }
    }

    pub fn is_up(&self) -> bool {
        self.address.is_some() && self.trouble.is_none()
    }

    pub fn is_dialling(&self) -> bool {
        self.address.is_none() && self.trouble.is_none()
    }

    /// What a host must know before the tunnel is used.
    pub fn disclosure(&self) -> String {
        words!("tunnel-disclosure", service = &self.carrier).into()
    }
}

#[cfg(test)]
mod tests {
    use super::LineState::{Dropped, Failed, Up};
    use super::*;
    use crate::service::{LOCALHOST_RUN, SRV_US};

    /// The carrier, the host and whether there is trouble, once each line has gone through these states.
    fn after(states: [&[LineState]; 2]) -> (String, Option<String>, bool) {
        let mut lines = [&SRV_US, &LOCALHOST_RUN].map(|service| ServiceLine::new(Service::Public(service)));
        for (line, states) in lines.iter_mut().zip(states) {
            states.iter().for_each(|state| line.set(state.clone()));
        }
        let status = Status::of(&lines);
        (status.carrier, status.address.map(|it| it.host().into()), status.trouble.is_some())
    }

    #[test]
    fn the_address_that_is_given_out_works_or_will_come_back() {
        let first = || Up("https://a.srv.us".parse().unwrap());
        let spare = || Up("https://b.lhr.life".parse().unwrap());
        let failed = || Failed(DialError::NoAddress);
        let is = |carrier: &str, host: Option<&str>, has_trouble| {
            (carrier.into(), host.map(Into::into), has_trouble)
        };
        assert_eq!(after([&[], &[]]), is("srv.us", None, false));
        assert_eq!(after([&[failed()], &[]]), is("localhost.run", None, false));
        assert_eq!(after([&[failed()], &[failed()]]), is("srv.us", None, true));
        assert_eq!(after([&[failed()], &[spare()]]), is("localhost.run", Some("b.lhr.life"), false));
        assert_eq!(after([&[failed()], &[spare(), Dropped]]), is("srv.us", None, true));
        assert_eq!(after([&[failed(), first()], &[spare()]]), is("srv.us", Some("a.srv.us"), false));
        assert_eq!(after([&[first(), Dropped], &[]]), is("srv.us", Some("a.srv.us"), true));
        assert_eq!(after([&[first(), Dropped, failed()], &[]]), is("srv.us", Some("a.srv.us"), true));
    }
}
