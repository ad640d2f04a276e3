//! The address by which players know a server.

use std::str::FromStr;

use hyper::Uri;
use invite::Address;

use super::origin::Origin;

/// A checked `--public-url`. It holds nothing that needs escaping in a page, a header or a spreadsheet.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    address: Address,
    origin: Origin,
}

impl PublicUrl {
    /// The page's address, which ends in a slash.
    pub fn home(&self) -> String {
        self.address.url("http") + "/"
    }

    /// The path, like `/games`, or empty.
    pub fn path(&self) -> &str {
        self.address.path()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const NO_LINK: &str =
            "expected a link with nothing after its path, such as https://example.org/games/";
        const BAD_PATH: &str = "a path is up to 64 small letters, digits, -, _ and /, \
                                with no part that is ws, rooms, tournaments or like a game's code";
        let text = format!("{}/", text.trim().trim_end_matches('/'));
        if text.contains(['?', '#']) {
            return Err(NO_LINK);
        }
        let uri: Uri = text.parse().map_err(|_| NO_LINK)?;
        let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.authority()) else {
            return Err(NO_LINK);
        };
        let origin = format!("{scheme}://{host}");
        origin.parse::<Address>().map_err(|_| NO_LINK)?;
        // An invite is read leniently, so this makes sure that the terminal would read the path as it is written.
        let is_as_written = |address: &Address| format!("{}/", address.path()) == uri.path();
        let address = text.parse().ok().filter(is_as_written).ok_or(BAD_PATH)?;
        Ok(Self { address, origin: origin.parse()? })
    }
}
