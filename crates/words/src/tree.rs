//! Messages as JSON, so that the page needs no parser. `server/web/protocol/words.js` reads them.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde_json::{Map, Value, json};

use crate::Language;
use crate::stretch::stretch;

impl Language {
    /// Each message by its id. One that uses more of Fluent than variables, literals and variants is `null`.
    pub fn trees(&self) -> Map<String, Value> {
        let resource =
            fluent_syntax::parser::parse_runtime(self.source).unwrap_or_else(|(readable, _)| readable);
        let messages = resource.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        });
        let tree = |pattern: Option<Pattern<&str>>| self.pattern(&pattern?);
        messages.map(|message| (message.id.name.into(), tree(message.value).into())).collect()
    }

    fn pattern(&self, pattern: &Pattern<&str>) -> Option<Value> {
        let parts = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } if self.tag == Self::STRETCHED => {
                Some(stretch(value).into())
            }
            PatternElement::TextElement { value } => Some((*value).into()),
            PatternElement::Placeable { expression } => self.placeable(expression),
        });
        parts.collect()
    }

    fn placeable(&self, expression: &Expression<&str>) -> Option<Value> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Some(fluent_syntax::unicode::unescape_unicode_to_string(value).into())
            }
            Expression::Inline(inline) => Some(json!({ "$": variable(inline)? })),
            Expression::Select { selector, variants } => {
                let mut tree = json!({ "$": variable(selector).or(ordinal(selector))? });
                if ordinal(selector).is_some() {
                    tree["type"] = "ordinal".into();
                }
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        variant.key;
                    tree["variants"][key] = self.pattern(&variant.value)?;
                    if variant.default {
                        tree["default"] = key.into();
                    }
                }
                Some(tree)
            }
        }
    }
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    let InlineExpression::VariableReference { id } = expression else { return None };
    Some(id.name)
}

/// The variable of `NUMBER($rank, type: "ordinal")`.
fn ordinal<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    let InlineExpression::FunctionReference { arguments, .. } = expression else { return None };
    let is_ordinal = arguments.named.first()?.value == InlineExpression::StringLiteral { value: "ordinal" };
    if is_ordinal { variable(arguments.positional.first()?) } else { None }
}
