//! Which language a browser wants, and which messages each part of the page needs.

use std::collections::HashSet;

use hyper::Request;
use hyper::header::{ACCEPT_LANGUAGE, COOKIE};
use serde_json::{Map, Value, json};
use words::{Language, SENT_TO_PAGE};

use super::modules::Modules;
use crate::net::call::header;

/// The language that the page's own setting names, or else the best for the browser.
pub fn wanted_by(request: &Request<()>) -> &'static Language {
    let chosen =
        header(request, COOKIE).split(';').find_map(|it| it.trim().strip_prefix("missile-crisis-language="));
    let best = || Language::best(header(request, ACCEPT_LANGUAGE), Language::all());
    chosen.and_then(Language::tagged).or_else(best).unwrap_or(Language::english())
}

/// Splits a language's messages between the page's two parts: JSON for `web/protocol/words.js` to find in the document,
/// and the messages of the later part.
pub fn split(language: &Language, first: &Modules, later: &Modules) -> (String, Map<String, Value>) {
    let [first_names, later_names] =
        [first, later].map(|part| HashSet::<&str>::from_iter(part.values().flat_map(|code| code.split('"'))));
    let mut first = Map::new();
    let mut later = Map::new();
    for (id, tree) in language.trees() {
        let is_sent = SENT_TO_PAGE.iter().any(|start| id.starts_with(start));
        // Only the study screens show `advice-` messages, since a hint uses `praise-` ones.
        if first_names.contains(&*id) || is_sent && !id.starts_with("advice-") {
            first.insert(id, tree);
        } else if later_names.contains(&*id) || is_sent {
            later.insert(id, tree);
        }
    }
    let json = json!({
        "tag": language.tag,
        "isRightToLeft": language.is_right_to_left(),
        "offered": Vec::from_iter(Language::all().map(|it| [it.tag.into(), it.name()])),
        "messages": first,
    });
    // A `<` could end the element that holds this.
    (json.to_string().replace('<', "\\u003c"), later)
}
