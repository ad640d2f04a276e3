//! The page that plays in a browser, put together from `web/`.
//!
//! The first screen is one document for each language, whose import map holds each module as a `data:` URL. All that `app/main.js` does
//! not import is in one more answer, the later part. `web/README.md` gives the reasons.

mod language;

use std::collections::BTreeSet;
use std::io::{self, Write};

use data_encoding::{BASE64, HEXLOWER};
use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::body::Bytes;
use hyper::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, ETAG, HeaderName,
    IF_NONE_MATCH, REFERRER_POLICY, VARY,
};
use hyper::{HeaderMap, StatusCode};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use words::{Label, Language};

pub use self::language::wanted_by;
use super::response::{Response, lasting, text, with_header};
use crate::settings::Settings;

const MODULES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));
/// In order of name, which is the order of the cascade.
const STYLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/styles.rs"));
const LOADER: &str = include_str!("../../../web/loader.js");

/// What a `data:` URL would drop or misread, and the `<` that could end the import map's element.
/// Base64 would compress far worse.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'<');

pub struct Page {
    html: Body,
    policy: String,
    tag: String,
    later: Body,
    /// Names the code of both parts, so that a tab which has outlasted an upgrade cannot mix two versions.
    version: String,
}

impl Page {
    pub fn respond(&self, request: &HeaderMap) -> Response {
        let mut response = self.html.respond("text/html; charset=utf-8", request);
        if header(request, IF_NONE_MATCH).contains(self.tag.trim_start_matches("W/")) {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
            *response.body_mut() = Bytes::new().into();
            response.headers_mut().remove(CONTENT_ENCODING);
        }
        let headers = [
            (CONTENT_SECURITY_POLICY, self.policy.as_str()),
            (REFERRER_POLICY, "same-origin"),
            (CACHE_CONTROL, "no-cache"),
            (ETAG, &self.tag),
            (VARY, "accept-encoding, accept-language, cookie"),
        ];
        headers.into_iter().fold(response, |response, (name, value)| with_header(response, name, value))
    }

    pub fn later_part(&self, version: &str, request: &HeaderMap) -> Response {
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
        let (import_map, later_modules) = split_modules();
        let (messages, later_messages) = language::split(language, &code(true), &code(false));
        let later =
            json!({ "style": later_style, "modules": later_modules, "messages": later_messages }).to_string();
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

    fn respond(&self, content_type: &'static str, request: &HeaderMap) -> Response {
        let response = match &self.gzipped {
            Some(gzipped) if accepts_gzip(header(request, ACCEPT_ENCODING)) => {
                with_header(lasting(content_type, gzipped.clone()), CONTENT_ENCODING, "gzip")
            }
            _ => lasting(content_type, self.plain.clone()),
        };
        with_header(response, VARY, "accept-encoding")
    }
}

fn header(request: &HeaderMap, name: HeaderName) -> &str {
    request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Brotli would be smaller, but browsers do not accept it over plain HTTP.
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

/// The first screen's import map, and the later part's modules. Both map `#folder/file.js` to that module's text.
fn split_modules() -> (String, Map<String, Value>) {
    let first = needed_by("app/main.js");
    let mut imports = Map::new();
    let mut later = Map::new();
    for (path, source) in MODULES {
        // `sourceURL` names the file in stack traces and the debugger.
        let source = format!("{source}//# sourceURL={path}");
        if first.contains(path) {
            let url = format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(&source, ESCAPED));
            imports.insert(format!("#{path}"), url.into());
        } else {
            later.insert(format!("#{path}"), source.into());
        }
    }
    (json!({ "imports": imports }).to_string(), later)
}

/// The text of the modules that are in the first part, or of those that are not.
fn code(is_first: bool) -> String {
    let first = needed_by("app/main.js");
    MODULES.iter().filter(|(path, _)| first.contains(path) == is_first).map(|(_, source)| *source).collect()
}

/// A module, and all that its imports lead to.
fn needed_by(entry: &'static str) -> BTreeSet<&'static str> {
    let mut needed = BTreeSet::new();
    let mut waiting = vec![entry];
    while let Some(path) = waiting.pop() {
        if needed.insert(path) {
            waiting.extend(imports_of(path).filter_map(|name| name.strip_prefix('#')));
        }
    }
    needed
}

fn imports_of(path: &str) -> impl Iterator<Item = &'static str> {
    let lines = MODULES.iter().filter(move |(it, _)| *it == path).flat_map(|(_, source)| source.lines());
    let imports = lines.filter(|line| line.starts_with("import ") || line.contains(" from \""));
    imports.filter_map(|line| line.rsplit('"').nth(1)).filter(|name| name.ends_with(".js"))
}

fn digest(text: &str) -> String {
    BASE64.encode(&Sha256::digest(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Node would also find a relative path, but a `data:` URL has no folder to start from.
    #[test]
    fn every_import_names_a_module() {
        let imported: Vec<_> = MODULES.iter().flat_map(|(path, _)| imports_of(path)).collect();
        assert!(imported.len() > 100);
        for name in imported {
            assert!(MODULES.iter().any(|(path, _)| format!("#{path}") == name), "{name}");
        }
    }

    #[test]
    fn the_first_screen_imports_no_later_screen() {
        let first = needed_by("app/main.js");
        let screens =
            imports_of("app/later.js").filter(|it| it.starts_with("#app/") || it.starts_with("#views/"));
        for name in screens {
            assert!(!first.contains(&name[1..]), "{name} must be reached only through app/later.js");
        }
    }

    /// The later part's modules are started each after its imports, which a circle would not allow.
    #[test]
    fn no_later_module_leads_back_to_itself() {
        for name in split_modules().1.keys() {
            let path = &name[1..];
            assert!(imports_of(path).all(|it| !needed_by(&it[1..]).contains(path)), "{path}");
        }
    }
}
