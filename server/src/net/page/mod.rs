//! The page that plays in a browser, put together from `web/`.
//!
//! The first screen is one document for each language, whose import map holds each module as a `data:` URL. All that `app/main.js` does
//! not import is in one more answer, the later part. `web/README.md` gives the reasons.

mod language;
mod modules;

use std::io::{self, Write};

use data_encoding::{BASE64, HEXLOWER};
use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::body::Bytes;
use hyper::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, ETAG, IF_NONE_MATCH,
    REFERRER_POLICY, VARY,
};
use hyper::{Request, StatusCode};
use serde_json::json;
use sha2::{Digest, Sha256};
use words::{Label, Language};

pub use self::language::wanted_by;
use super::call::header;
use super::response::{Response, lasting, text, with_header};
use crate::settings::Settings;

/// The style sheets by name, which is the order of the cascade.
const STYLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/styles.rs"));
const LOADER: &str = include_str!("../../../web/loader.js");

pub struct WebPage {
    html: Body,
    policy: String,
    tag: String,
    later: Body,
    /// A hash of both parts, so that a tab which has outlasted an upgrade cannot mix two versions.
    version: String,
}

impl WebPage {
    pub fn first_part(&self, request: &Request<()>) -> Response {
        let mut response = with_header(self.document(request, "no-cache"), ETAG, &self.tag);
        if header(request, IF_NONE_MATCH).contains(self.tag.trim_start_matches("W/")) {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
            *response.body_mut() = Bytes::new().into();
            response.headers_mut().remove(CONTENT_ENCODING);
        }
        response
    }

    pub fn not_found(&self, request: &Request<()>) -> Response {
        let mut response = self.document(request, "no-store");
        *response.status_mut() = StatusCode::NOT_FOUND;
        response
    }

    fn document(&self, request: &Request<()>, caching: &str) -> Response {
        let headers = [
            (CONTENT_SECURITY_POLICY, self.policy.as_str()),
            (REFERRER_POLICY, "same-origin"),
            (CACHE_CONTROL, caching),
            (VARY, "accept-encoding, accept-language, cookie"),
        ];
        let response = self.html.respond("text/html; charset=utf-8", request);
        headers.into_iter().fold(response, |response, (name, value)| with_header(response, name, value))
    }

    pub fn later_part(&self, version: &str, request: &Request<()>) -> Response {
        if version == self.version {
            self.later.respond("application/json", request)
        } else {
            text(StatusCode::GONE, "The game has been updated since this page was opened.")
        }
    }

    pub fn assemble(settings: &Settings, language: &Language) -> Self {
        let styles = |is_later| -> String {
            let sheets = STYLES.iter().filter(|(path, _)| path.starts_with("style/later/") == is_later);
            sheets.map(|(_, style)| *style).collect()
        };
        let style = styles(false);
        let later_style = styles(true);
        let [first, later] = modules::split();
        let import_map = modules::import_map(&first);
        let (messages, later_messages) = language::split(language, &first, &later);
        let later = json!({ "style": later_style, "modules": later, "messages": later_messages }).to_string();
        let version = HEXLOWER.encode(&Sha256::digest(format!("{style}{import_map}{messages}{later}"))[..8]);
        let escaped = |label: Label| language.say(&label.into()).replace('"', "&quot;");
        let html = include_str!("../../../web/index.html")
            .replace("{tag}", language.tag)
            .replace("{direction}", if language.is_right_to_left() { "rtl" } else { "ltr" })
            .replace("{description}", &escaped(Label("page-description")))
            .replace("{needs-script}", &escaped(Label("page-needs-script")))
            .replace(r#"id="language">"#, &format!(r#"id="language">{messages}"#))
            .replace("{version}", &version)
            .replace("{path}", settings.public_path())
            .replace("{home}", &settings.public_url.as_ref().map_or("/".into(), |url| url.home()))
            .replace("<style>", &format!("<style>{style}"))
            .replace(r#"<script type="module">"#, &format!(r#"<script type="module">{LOADER}"#))
            .replace(r#"<script type="importmap">"#, &format!(r#"<script type="importmap">{import_map}"#));
        let policy = format!(
            "default-src 'none'; script-src 'sha256-{}' 'sha256-{}' 'strict-dynamic'; \
             style-src 'sha256-{}' 'sha256-{}'; connect-src 'self'; img-src 'self' data:; manifest-src 'self'; \
             base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
             require-trusted-types-for 'script'; trusted-types loader",
            digest(&import_map),
            digest(LOADER),
            digest(&style),
            digest(&later_style),
        );
        // The tag is weak, as it stands for both encodings.
        let tag = format!("W/\"{}\"", digest(&html));
        Self { html: Body::new(html), policy, tag, later: Body::new(later), version }
    }
}

/// A text that is compressed once, for all who ask.
struct Body {
    plain: Bytes,
    gzipped: Option<Bytes>,
}

impl Body {
    fn new(text: String) -> Self {
        Self { gzipped: gzip(&text).ok(), plain: text.into() }
    }

    fn respond(&self, content_type: &'static str, request: &Request<()>) -> Response {
        let response = match &self.gzipped {
            Some(gzipped) if accepts_gzip(header(request, ACCEPT_ENCODING)) => {
                with_header(lasting(content_type, gzipped.clone()), CONTENT_ENCODING, "gzip")
            }
            _ => lasting(content_type, self.plain.clone()),
        };
        with_header(response, VARY, "accept-encoding")
    }
}

/// Compresses a text. Brotli would be smaller, but browsers do not accept it over plain HTTP.
fn gzip(text: &str) -> io::Result<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish()?.into())
}

fn accepts_gzip(codings: &str) -> bool {
    codings.split(',').any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        name.trim().eq_ignore_ascii_case("gzip") && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn digest(text: &str) -> String {
    BASE64.encode(&Sha256::digest(text))
}
