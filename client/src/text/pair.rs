//! The names of two at one keyboard, typed on one line.

use protocol::Name;
use room::name;
use words::say;

use super::typed::around;

/// Reads `Ada and Bo`, `Ada, Bo`, `Ada & Bo` or `Ada Bo`. An empty line keeps the `usual` names.
pub fn parse(typed: &str, usual: &[String; 2]) -> Result<[Name; 2], String> {
    let typed = typed.trim();
    let lower = typed.to_ascii_lowercase();
    let split = |joint: &str| lower.find(joint).map(|at| [&typed[..at], &typed[at + joint.len()..]]);
    let around_and = around("and", typed);
    let joined = [", and ", ",", "，", "、"].into_iter().find_map(split);
    let joined = joined.or(around_and.first().map(|[first, second]| [&**first, &**second])).or(split("&"));
    let [first, second] = match (joined, &typed.split_whitespace().collect::<Vec<_>>()[..]) {
        (Some(names), _) => names,
        (None, []) => [usual[0].as_str(), usual[1].as_str()],
        (None, &[first, second]) => [first, second],
        _ => return Err(say!("pair-incomplete")),
    };
    Ok([name::parse(first)?, name::parse(second)?])
}

#[test]
fn two_names_are_read_as_people_type_them() {
    let usual = ["Li, Jr".to_owned(), "Bo".to_owned()];
    let read = |typed| parse(typed, &usual).map(|names| names.map(String::from).join("/"));
    for typed in ["Zoë and Bo", " Zoë,Bo ", "Zoë AND Bo", "Zoë & Bo", "Zoë  Bo", "Zoë, and Bo"] {
        assert_eq!(read(typed).as_deref(), Ok("Zoë/Bo"), "{typed}");
    }
    assert_eq!(read("Mary Ann and Sandy").as_deref(), Ok("Mary Ann/Sandy"));
    assert_eq!(read(" ").as_deref(), Ok("Li, Jr/Bo"));
    assert!(["Ada", "Ada,", "Mary Ann Bo"].into_iter().all(|typed| read(typed).is_err()));
}
