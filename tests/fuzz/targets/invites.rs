//! Whatever is taken for an invite or an address is safe to print, and reads back as itself.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use link::{Address, Invite, InviteError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Invite>(text);
    round_trip::<Address>(text);
});

fn round_trip<T: FromStr<Err = InviteError> + Display + Debug + PartialEq>(text: &str) {
    let Ok(parsed) = text.parse::<T>() else { return };
    let shown = parsed.to_string();
    assert!(shown.chars().all(|c| c.is_ascii_graphic()), "{shown:?}");
    assert_eq!(shown.parse(), Ok(parsed), "{shown}");
}
