//! [`Words`] on the wire: the English in one field, for programs, and its message and figures in another.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use wire::wire;
use words::Words;

/// Defines a form for `#[serde(flatten, with = "…")]`, by the names of its two fields.
macro_rules! forms {
    ($($form:ident: $english:ident, $words:ident;)*) => {$(
        #[wire]
        pub struct $form {
            /// In English.
            $english: String,
            /// The same for a client to put in its own language.
            #[cfg_attr(test, schemars(with = "Option<crate::schema::Words>"))]
            #[serde(default, deserialize_with = "if_readable")]
            $words: Option<Words>,
        }

        impl $form {
            pub fn serialize<S: Serializer>(words: &Words, to: S) -> Result<S::Ok, S::Error> {
                let message = matches!(words, Words::Message(_)).then(|| words.clone());
                Serialize::serialize(&Self { $english: words.english(), $words: message }, to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Words, D::Error> {
                let Self { $english, $words } = Deserialize::deserialize(from)?;
                Ok(understood($english, $words))
            }
        }
    )*};
}

forms! {
    AsClosing: closing, closing_words;
    AsEnding: ending, ending_words;
    AsMessage: message, message_words;
    AsOpening: opening, opening_words;
    AsReason: reason, reason_words;
    AsRemaining: remaining, remaining_words;
    AsStyle: style, style_words;
    AsSummary: summary, summary_words;
    AsText: text, text_words;
    AsTitle: title, title_words;
}

/// The form of a sentence that may be absent.
#[wire]
pub struct AsPrompt {
    /// What a lesson asks the player to do, in English.
    prompt: Option<String>,
    /// The same for a client to put in its own language.
    #[cfg_attr(test, schemars(with = "Option<crate::schema::Words>"))]
    #[serde(default, deserialize_with = "if_readable")]
    prompt_words: Option<Words>,
}

impl AsPrompt {
    pub fn serialize<S: Serializer>(words: &Option<Words>, to: S) -> Result<S::Ok, S::Error> {
        let prompt_words = words.clone().filter(|it| matches!(it, Words::Message(_)));
        Serialize::serialize(&Self { prompt: words.as_ref().map(Words::english), prompt_words }, to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Words>, D::Error> {
        let Self { prompt, prompt_words } = Deserialize::deserialize(from)?;
        Ok(prompt.map(|english| understood(english, prompt_words)))
    }
}

/// Reads words, or gives `None` if they have a kind of argument that this version does not know.
fn if_readable<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Words>, D::Error> {
    Ok(Words::deserialize(Value::deserialize(from)?).ok())
}

/// The words to show: `words` if this version puts them in the same English, and otherwise that English. Another
/// version may lack a message, or mean something else by it.
fn understood(english: String, words: Option<Words>) -> Words {
    words.filter(|words| words.english() == english).unwrap_or(Words::Text(english))
}
