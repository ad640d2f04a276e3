//! From a port to a room. Each file hands on to the next: `listener`, `http`, `routes`, `connection`, `session`.

mod assets;
mod call;
pub mod connection;
mod http;
mod internet;
mod listener;
mod mistyped;
mod operator;
mod page;
mod qr;
mod response;
mod results;
mod routes;
mod session;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use invite::Address;
use parking_lot::Mutex;
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;
use words::Language;

pub use self::internet::{Audience, Internet, accept_from_tunnel, hold_clocks_while_down};
pub use self::listener::{Handshake, accept, admit};
pub use self::operator::accept_privately;
use self::page::WebPage;
use crate::analysis::Analysis;
use crate::limits::{Admission, Permit, Pool};
use crate::referee::{Context, Registry};
use crate::rooms::Records;

const UPLOAD_BYTES: usize = 128 << 20;
const UPLOAD_BYTES_PER_ADDRESS: usize = 16 << 20;
const DOWNLOADING_ADDRESSES: usize = 1024;

/// What the listener, the HTTP routes and the sessions share.
pub struct Endpoint {
    pub context: Arc<Context>,
    pub registry: Arc<Registry>,
    pub admission: Arc<Admission>,
    pub internet: OnceLock<Internet>,
    records: Records,
    analysis: Analysis,
    /// The memory for uploads. [`Records`] limits the memory for downloads.
    upload_memory: Pool,
    /// One download at a time for each address.
    downloads: Pool,
    /// The page in each language. Each is made at its first request, which a server inside the client may never get.
    pages: Mutex<HashMap<&'static str, Arc<OnceCell<Arc<WebPage>>>>>,
}

impl Endpoint {
    pub fn new(registry: Arc<Registry>) -> Self {
        let context = registry.context.clone();
        Self {
            admission: Admission::new(&context.settings),
            records: Records::new(registry.clone()),
            analysis: Analysis::new(&context.compute),
            upload_memory: Pool::new(UPLOAD_BYTES, UPLOAD_BYTES_PER_ADDRESS),
            downloads: Pool::new(DOWNLOADING_ADDRESSES, 1),
            pages: Mutex::default(),
            internet: OnceLock::new(),
            context,
            registry,
        }
    }

    /// Where this server can be reached from anywhere, if it has a tunnel.
    fn internet_address(&self) -> Option<Address> {
        self.internet.get()?.address()
    }

    /// Whether this connection may have come by an address that will not last.
    fn is_temporary(&self, permit: &Permit) -> bool {
        permit.is_from_tunnel() && self.internet.get().is_some_and(|it| it.status.borrow().has_temporary)
    }

    /// Whether this connection may reach only the games that it has been invited to.
    fn is_invited_only(&self, permit: &Permit) -> bool {
        permit.is_from_tunnel() && self.internet.get().is_some_and(|it| it.audience == Audience::Invited)
    }

    /// The page in one language. Compressing it takes long enough to be felt in a match, so another thread does that.
    async fn page(&self, language: &'static Language) -> Arc<WebPage> {
        let assemble = async || {
            let context = self.context.clone();
            let page = spawn_blocking(move || WebPage::assemble(&context.settings, language)).await;
            Arc::new(page.unwrap_or_else(|_| WebPage::assemble(&self.context.settings, language)))
        };
        let page = self.pages.lock().entry(language.tag).or_default().clone();
        page.get_or_init(assemble).await.clone()
    }
}
