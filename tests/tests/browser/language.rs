//! The page's setting for the language.

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;

use crate::support::{Browser, Tab, home};

const OLD_PAGE: &str = "This document is from before the choice.";

/// Chooses by the globe, whatever language its label is in, and gives the language of the page that then comes.
pub fn choose_language(tab: &Tab, tag: &str) -> serde_json::Value {
    tab.wait_for("Español");
    tab.evaluate(&format!(
        "document.body.role = 'note';
        document.body.ariaLabel = '{OLD_PAGE}';
        void setTimeout(() => {{
            const list = document.querySelector('.language select');
            list.value = '{tag}';
            list.dispatchEvent(new Event('change'));
        }})"
    ));
    patiently("the page to come again", || (!tab.shows(OLD_PAGE)).then_some(()));
    tab.wait_for("Español");
    tab.evaluate("document.documentElement.lang")
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_guest_changes_language_at_an_invite_and_the_choice_lasts_until_it_is_taken_back() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    let link = ada.host("Ada");
    let bo = browser.phone(&link);
    assert_eq!(choose_language(&bo, "es"), "es");
    assert_eq!(bo.url(), link);

    let lobby = bo.sibling(&home(server.port()));
    lobby.wait_for("option \"Español\" [selected]");
    assert_eq!(choose_language(&lobby, ""), "en");
    assert_eq!(lobby.evaluate("document.cookie"), "");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_browser_that_blocks_cookies_says_why_the_language_stays() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    ada.evaluate("void Object.defineProperty(document, 'cookie', { get: () => '', set() {} })");
    ada.pick("Language", "Español");
    ada.wait_for("This browser blocks cookies");
    ada.wait_for("option \"The browser's language\" [selected]");
}
