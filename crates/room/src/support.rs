//! What a peer must know to be shown some terms, or to play them.
//!
//! Needs are read from the terms' JSON. So a term that is added later is held back from older peers without
//! anyone having to remember it, and terms that a newer server stored are seen to be newer.

use protocol::{Hello, Reason, Refusal, Rules, Support, Terms};
use serde::Deserialize;
use serde_json::Value;
use words::words;

/// The features of this version. A new request, field or term goes here under its name, and a new goal as `goal:NAME`.
const FEATURES: &[&str] = &[
    BANK_SECONDS,
    CAPTAIN,
    FRIEND,
    GIVE_BACK,
    HINT,
    LESSON,
    ODDS,
    PAUSES,
    REHEARSE,
    REOPEN,
    SEEK,
    TOURNAMENTS,
    TURN_DAYS,
    UNREADY,
    WITHDRAW_REMATCH,
];
pub const BANK_SECONDS: &str = "bank_seconds";
pub const CAPTAIN: &str = "captain";
pub const FRIEND: &str = "friend";
pub const GIVE_BACK: &str = "give_back";
pub const HINT: &str = "hint";
pub const LESSON: &str = "lesson";
pub const ODDS: &str = "odds";
pub const PAUSES: &str = "pauses";
pub const SEEK: &str = "seek";
pub const REHEARSE: &str = "rehearse";
pub const REOPEN: &str = "reopen";
pub const TOURNAMENTS: &str = "tournaments";
pub const TURN_DAYS: &str = "turn_days";
pub const UNREADY: &str = "unready";
pub const WITHDRAW_REMATCH: &str = "withdraw_rematch";

/// The terms, goals and rule sets that every peer can read. These three lists never change.
const BASE_TERMS: [&str; 8] = ["from", "to", "goal", "rules", "turn_seconds", "length", "symbols", "turns"];
const BASE_GOALS: [&str; 2] = ["strait", "crossing"];
const BASE_RULES: [Rules; 2] = [Rules::Classic, Rules::Missiles];

/// All that this version knows.
pub fn own() -> Support {
    Support {
        rules: games::rules::ALL.iter().map(|rules| rules.id).collect(),
        features: FEATURES.iter().map(|&feature| feature.into()).collect(),
    }
}

/// What both this version and the client know, which is short however long the `hello` was.
pub fn shared_with(hello: &Hello) -> Support {
    let mut shared = own();
    let undeclared = Support::default();
    shared.rules.retain(|rules| hello.rules.as_ref().unwrap_or(&undeclared.rules).contains(rules));
    shared.features.retain(|feature| hello.features.iter().flatten().any(|declared| declared == feature));
    // It is kept for as long as the client stays.
    shared.features.shrink_to_fit();
    shared
}

/// Counts banks as known. They came with tournaments, so a client that takes part in one need not declare them.
pub fn assume_banks(support: &mut Support) {
    if !support.features.iter().any(|feature| feature == BANK_SECONDS) {
        support.features.push(BANK_SECONDS.into());
    }
}

pub struct Needs {
    rules: Option<Rules>,
    features: Vec<String>,
}

impl Needs {
    pub fn of(terms: Terms) -> Self {
        Self::of_json(&serde_json::to_value(terms).unwrap_or_default())
    }

    pub fn of_json(terms: &Value) -> Self {
        let fields = terms.as_object().into_iter().flat_map(|terms| terms.keys());
        let new_terms = fields.filter(|field| !BASE_TERMS.contains(&field.as_str())).cloned();
        let new_goal = terms["goal"].as_str().filter(|goal| !BASE_GOALS.contains(goal));
        Self {
            rules: Rules::deserialize(&terms["rules"]).ok(),
            features: new_terms.chain(new_goal.map(|goal| format!("goal:{goal}"))).collect(),
        }
    }

    /// Whether the terms may be listed or proposed within sight of this peer.
    pub fn check_readable(&self, peer: &Support) -> Result<(), Refusal> {
        self.check(peer, &BASE_RULES)
    }

    /// Whether this peer may be in a room with these terms.
    pub fn check_playable(&self, peer: &Support) -> Result<(), Refusal> {
        self.check(peer, &[])
    }

    fn check(&self, peer: &Support, also_known: &[Rules]) -> Result<(), Refusal> {
        let knows_rules = self.rules.is_none_or(|it| peer.rules.contains(&it) || also_known.contains(&it));
        if knows_rules && self.features.iter().all(|feature| peer.features.contains(feature)) {
            return Ok(());
        }
        Err(Refusal::new(Reason::UnsupportedRules, words!("refusal-client-too-old")))
    }
}

#[cfg(test)]
mod tests {
    use protocol::{CodeTerms, RaceTerms};
    use serde_json::json;

    use super::*;

    fn readable_and_playable(needs: &Needs, peer: &Support) -> [bool; 2] {
        [needs.check_readable(peer).is_ok(), needs.check_playable(peer).is_ok()]
    }

    #[test]
    fn a_peer_that_declares_nothing_gets_only_what_the_first_release_had() {
        for (terms, expected) in [
            (json!(RaceTerms::levels(1, 3)), [true, true]),
            (json!(CodeTerms::new(4, 6)), [true, true]),
            (json!({"from": 4, "to": 4, "goal": "crossing", "rules": "missiles"}), [true, false]),
            (json!({"from": 4, "to": 4, "rules": "storms"}), [false, false]),
            (json!({"from": 4, "to": 4, "goal": "moon"}), [false, false]),
            (json!({"from": 4, "to": 4, "handicap": 2}), [false, false]),
        ] {
            let peer = shared_with(&Hello::new("Ada"));
            assert_eq!(readable_and_playable(&Needs::of_json(&terms), &peer), expected, "{terms}");
        }
    }

    #[test]
    fn every_new_term_must_be_declared() {
        let needs = Needs::of_json(&json!({"from": 4, "to": 4, "goal": "moon", "handicap": 2}));
        let mut peer = Support::default();
        peer.features.push("handicap".into());
        assert_eq!(readable_and_playable(&needs, &peer), [false, false]);
        peer.features.push("goal:moon".into());
        assert_eq!(readable_and_playable(&needs, &peer), [true, true]);
    }

    #[test]
    fn this_version_can_play_all_its_own_terms_and_keeps_nothing_else_of_a_hello() {
        for rules in games::rules::ALL {
            assert_eq!(Needs::of(Terms::Race(rules.usual_terms())).check_playable(&own()), Ok(()));
        }
        let mut hello = Hello::new("Ada");
        hello.rules = Some(vec![Rules::Unknown]);
        hello.features = Some(vec!["handicap".into()]);
        let shared = shared_with(&hello);
        assert!(shared.rules.is_empty() && shared.features.is_empty());
    }
}
