//! What must keep its direction when the page runs from right to left.

use missile_crisis_tests::patiently;
use words::{Label, Language, say};

use super::visitor::{Visitor, faults_in};
use crate::support::step_until;

const NONE: [&str; 0] = [];

fn arabic() -> &'static Language {
    Language::tagged("ar").unwrap()
}

impl Visitor<'_> {
    /// How far from the screen's left each element is.
    fn lefts(&self, selector: &str) -> Vec<f64> {
        let all = format!("[...document.querySelectorAll(`{selector}`)]");
        serde_json::from_value(self.tab.evaluate(&format!("{all}.map((it) => it.getBoundingClientRect().x)")))
            .unwrap()
    }

    /// The characters of an element's first text as they stand from left to right, if they are on one line.
    fn drawn(&self, selector: &str) -> String {
        let script = format!(
            "(() => {{
                const text = document.querySelector(`{selector}`).firstChild;
                const left = (at) => {{
                    const range = new Range();
                    range.setStart(text, at);
                    range.setEnd(text, at + 1);
                    return range.getBoundingClientRect().x;
                }};
                text.parentElement.style.whiteSpace = 'nowrap';
                return [...text.data].map((it, at) => [it, left(at)]).sort((a, b) => a[1] - b[1]).map(([it]) => it).join('');
            }})()"
        );
        self.tab.evaluate(&script).as_str().unwrap().replace(['\u{2067}', '\u{2068}', '\u{2069}'], "")
    }

    #[track_caller]
    fn assert_rightwards(&self, selector: &str) {
        let lefts = self.lefts(selector);
        assert!(lefts.len() > 1 && lefts.is_sorted_by(|a, b| a < b), "{selector} is at {lefts:?}");
    }
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_left_arrow_is_on_the_left_and_sails_left_and_names_keep_their_places() {
    let faults = faults_in(arabic(), |open| {
        let ada = open("");
        ada.sees("home-pair");
        ada.tab.audit();
        ada.push("home-pair");
        ada.tab.fill(&Label("setup-first-player").to_string(), "Ada 7!");
        ada.tab.fill(&Label("setup-second-player").to_string(), "דן 7!");
        ada.push("setup-go");
        ada.opens("lesson-skip", "terms-start");
        ada.tab.audit();
        // With no islands, every sea has a way to the left.
        ada.tab.tick(&say!("rules-name", rules = "missiles"));
        ada.opens("terms-start", "control-throw");
        ada.assert_rightwards(".pad :is(.left, .down, .right)");
        assert!(ada.lefts(".bar > :first-child") > ada.lefts(".bar h1"), "the page is not mirrored");

        // Both leave their harbours, and the first that can sail left does so.
        step_until("a way to the left", || {
            let key = ["L", "U", "D", "Space"].into_iter().find(|key| ada.offers_key(key))?;
            if key != "L" {
                ada.tab.press(key);
            }
            Some(key == "L")
        });
        ada.tab.audit();
        ada.assert_rightwards(".player");
        let before: f64 = ada.lefts(".carrier").iter().sum();
        let left = format!("\u{2068}{}\u{2069}", say!("common-direction", way = "L"));
        ada.tab.push(&say!("control-arrow", is_aiming = false, direction = left));
        patiently("a ship to go left", || (ada.lefts(".carrier").iter().sum::<f64>() < before).then_some(()));

        ada.opens("tool-give-up", "ask-give-up-yes");
        let question = ada.drawn("dialog p");
        assert!(question.contains("Ada 7!") && question.contains("!7 ןד"), "{question}");
    });
    assert_eq!(faults, NONE);
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_code_reads_in_the_order_of_its_pegs_and_a_key_steps_the_way_that_it_points() {
    let faults = faults_in(arabic(), |open| {
        let ada = open("");
        ada.push("game-mastermind");
        ada.opens("setup-go", "code-cross-out");
        ada.assert_rightwards(".now .peg");
        ada.assert_rightwards(".numbers .peg");
        ["1", "2", "3"].iter().for_each(|key| ada.tab.press(key));
        ada.finds(".now .peg3");
        let draft = ada.drawn(".now .visually-hidden");
        assert!(draft.contains("1 2 3"), "{draft}");
        ada.tab.audit();
        ada.opens("code-grid", "code-fill");
        ada.assert_rightwards(".possible > div");

        let ada = open("#puzzle");
        ada.opens("study-show-me", "puzzle-share");
        ada.assert_rightwards(".line-steps button");
        ada.tab.audit();
        ada.opens("puzzle-past-days", "puzzle-month-earlier");
        let key = |name| ada.lefts(&format!("[aria-keyshortcuts={name}]"));
        assert!(key("ArrowLeft") < key("ArrowRight"));
    });
    assert_eq!(faults, NONE);
}
