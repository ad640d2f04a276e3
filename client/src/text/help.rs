//! Help that is the same in both front ends.

use games::rules::{CLASSIC, RuleSet};

/// The rules to explain when no race is under way.
pub const RACE_RULES: &str = CLASSIC.rules_in_brief;

pub const CODE_RULES: &str = "The computer hides a code of numbers, and you have ten turns to find it. A number may be \
    in it more than once. After each guess you learn how many numbers are right and in place, and how many are right \
    but in the wrong place. You are not told which ones!";

pub const CLAIM_RULE: &str = "After a minute of waiting for an absent player, you may claim the win.";

pub const CLAIMING: &str = "The match ends now, and the other player loses it.";

pub const SHOWING: &str = "Today's puzzle will not count, so your streak will end.";

pub const NEW_TO_THE_GAME: &str = "New to this game?";

pub const LESSON_IS_FREE: &str = "It takes a minute, and the match waits.";

pub const LESSON_CAN_WAIT: &str = "The lesson can wait.";

pub const GUEST_GONE: &str = "Your friend has gone. The invite still works.";

pub const FOUND_LISTED_GAME: &str = "You have the free seat of a game from the list.";
pub const HOST_PASSED_OVER: &str = "That host did not answer, so the search goes on.";

pub const MENU_HELP: &str = "Click a row, or choose it with the arrows and press Enter.";

pub const LISTED: &str = "It is listed: anyone on this server can join or watch.";

pub const FAR_AWAY: &str = "Far away, a service (usually srv.us) carries the game and can read it.";

pub const ALSO_A_LINK: &str = "It opens in a browser too.";

const NETWORK_HELP: [&str; 2] = [
    "If your friend cannot connect, check that you are on the same Wi-Fi, and let this program through the firewall \
     (TCP, port 1962 unless the invite shows another).",
    "For a friend on another network, choose Far away when you host. Your computer then calls srv.us, or localhost.run \
     if that fails, and gets a link that works anywhere. That service carries the game and can read it.",
];

pub fn other_game_sought(rules: &games::rules::RuleSet) -> String {
    format!("Somebody is waiting to play by the {} rules.", rules.name)
}

/// How friends can connect. A kiosk's visitor has no say over its network, and is told less.
pub fn network_help() -> Vec<String> {
    let in_a_kiosk = "Friends can come in as you did and type a game's code, or open its link in a browser.";
    if link::only_server().is_some() {
        vec![in_a_kiosk.into()]
    } else {
        NETWORK_HELP.map(String::from).into()
    }
}

/// The paragraphs that explain a rule set.
pub fn rules_help(rules: &RuleSet) -> Vec<String> {
    [rules.rules_in_brief].into_iter().chain(rules.throws_in_brief).map(String::from).collect()
}
