//! Holds the code, the English and each translation to the same messages and arguments.

#![cfg(test)]

mod uses;

use std::collections::{BTreeMap, BTreeSet};

use missile_crisis_words::{Language, SENT_TO_PAGE};
use serde_json::Value;

use self::uses::{Place, uses};

type Arguments = BTreeSet<String>;

fn arguments(language: &Language) -> BTreeMap<String, Arguments> {
    language.trees().into_iter().map(|(id, tree)| (id, variables(&tree))).collect()
}

fn variables(tree: &Value) -> Arguments {
    match tree {
        Value::Array(parts) => parts.iter().flat_map(variables).collect(),
        Value::Object(placeable) => {
            let variants = placeable.get("variants").and_then(Value::as_object).into_iter().flatten();
            let own = placeable["$"].as_str().map(String::from);
            variants.flat_map(|(_, variant)| variables(variant)).chain(own).collect()
        }
        _ => Arguments::new(),
    }
}

/// The keys of all variants but those for numbers, which each language chooses for itself.
fn cases(tree: &Value) -> BTreeSet<&str> {
    let is_for_number = |key: &str| {
        key.parse::<u32>().is_ok() || ["zero", "one", "two", "few", "many", "other"].contains(&key)
    };
    let variants =
        tree.as_array().into_iter().flatten().filter_map(|part| part["variants"].as_object()).flatten();
    let keys = variants.flat_map(|(key, variant)| cases(variant).into_iter().chain([key.as_str()]));
    keys.filter(|key| !is_for_number(key)).collect()
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn every_file_is_fluent_that_the_page_can_read_with_each_id_once() {
    let mut faults = Vec::new();
    for language @ Language { tag, source, .. } in Language::all() {
        for error in fluent_syntax::parser::parse(*source).err().map(|it| it.1).unwrap_or_default() {
            faults.push(format!("{tag}: {error}, in {:?}", &source[error.slice.clone().unwrap()]));
        }
        for (id, tree) in language.trees() {
            if tree.is_null() {
                faults.push(format!("{tag}: {id} has more than variables, literals and variants"));
            }
            if source.matches(&format!("\n{id} =")).count() > 1 {
                faults.push(format!("{tag}: {id} is there twice"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn the_code_gives_each_message_its_arguments_and_leaves_none_unused() {
    let english = arguments(Language::english());
    let uses = uses();
    let mut faults = Vec::new();
    for it in &uses {
        match english.get(&it.id) {
            None => faults.push(format!("{}: {} is not in the catalogue", it.file, it.id)),
            Some(wanted) if *wanted != it.arguments => {
                faults.push(format!("{}: {} takes {wanted:?}, not {:?}", it.file, it.id, it.arguments));
            }
            _ => {}
        }
        if it.place == Place::Server && !SENT_TO_PAGE.iter().any(|start| it.id.starts_with(start)) {
            faults.push(format!("{}: {} must begin with one of {SENT_TO_PAGE:?}", it.file, it.id));
        }
    }
    let used: BTreeSet<_> = uses.iter().map(|it| &it.id).collect();
    faults.extend(english.keys().filter(|id| !used.contains(id)).map(|id| format!("{id} is unused")));
    assert_none(faults);
}

#[test]
fn every_translation_has_the_same_messages_and_arguments() {
    let english = arguments(Language::english());
    let outside_terminal: BTreeSet<_> =
        uses().into_iter().filter(|it| it.place != Place::Terminal).map(|it| it.id).collect();
    let mut faults = Vec::new();
    for language @ Language { tag, .. } in Language::all() {
        let mut own = arguments(language);
        let needed =
            english.iter().filter(|(id, _)| !language.is_right_to_left() || outside_terminal.contains(*id));
        for (id, wanted) in needed {
            match own.remove(id) {
                None => faults.push(format!("{tag}: {id} is missing")),
                Some(has) if has != *wanted => {
                    faults.push(format!("{tag}: {id} takes {wanted:?}, not {has:?}"))
                }
                _ => {}
            }
        }
        faults.extend(own.keys().map(|id| format!("{tag}: {id} is unused")));
    }
    assert_none(faults);
}

#[test]
fn every_translation_tells_the_same_cases_apart() {
    let english = Language::english().trees();
    let mut faults = Vec::new();
    for language in Language::all() {
        for (id, tree) in language.trees() {
            let wanted = english.get(&id).map(cases).unwrap_or_default();
            faults.extend(
                wanted.difference(&cases(&tree)).map(|key| format!("{}: {id} lacks [{key}]", language.tag)),
            );
        }
    }
    assert_none(faults);
}

/// Two such messages need a comment on each, which tells a translator how they differ.
#[test]
fn no_sentence_is_written_twice() {
    let english = Language::english();
    let is_explained = |id: &str| {
        let before = english.source.split(&format!("\n{id} =")).next().unwrap();
        before.rsplit('\n').next().unwrap().starts_with("# ")
    };
    let mut ids = BTreeMap::<String, Vec<String>>::new();
    for (id, tree) in english.trees() {
        ids.entry(tree.to_string()).or_default().push(id);
    }
    let twins = ids.values().filter(|ids| ids.len() > 1 && !ids.iter().all(|id| is_explained(id)));
    assert_none(twins.map(|ids| format!("{ids:?} are the same")).collect());
}
