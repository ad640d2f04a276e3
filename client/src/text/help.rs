//! Help that is the same in both front ends.

use games::rules::RuleSet;
use protocol::{Action, Rules};
use words::say;

use super::rules_name;

pub fn other_game_sought(rules: &RuleSet) -> String {
    say!("waiting-other-game", rules = rules_name(rules))
}

/// How friends can connect. A kiosk's visitor has no say over its network, and is told less.
pub fn network_help() -> Vec<String> {
    if link::only_server().is_some() {
        vec![say!("help-kiosk")]
    } else {
        vec![say!("help-same-network"), say!("help-other-network")]
    }
}

pub fn rules_in_brief(rules: &RuleSet) -> String {
    match rules.id {
        Rules::Missiles => say!("rules-brief-missiles"),
        Rules::Islands => say!("rules-brief-islands"),
        _ => say!("rules-brief-classic"),
    }
}

/// The paragraphs that explain a rule set.
pub fn rules_help(rules: &RuleSet) -> Vec<String> {
    let throws = (rules.earns == Action::Order).then(|| say!("rules-throws"));
    [rules_in_brief(rules)].into_iter().chain(throws).collect()
}
