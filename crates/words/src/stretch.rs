//! The made-up language. A plain letter on its screens is text from outside the catalogue.

use std::borrow::Cow;

const SMALL: &str = "áƀçðéƒĝĥíĵķļɱñöþɋŕšţüṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĻṀÑÖÞɊŔŠŢÜṼŴẊÝŽ";

/// Marks every letter and doubles most vowels. That makes English a quarter longer, as French and Spanish are.
pub fn stretch(text: &str) -> Cow<'_, str> {
    let stretched = text.chars().flat_map(|plain| {
        let mut letters = ('a'..='z').zip(SMALL.chars()).chain(('A'..='Z').zip(CAPITAL.chars()));
        let marked = letters.find(|letter| letter.0 == plain).map_or(plain, |letter| letter.1);
        std::iter::repeat_n(marked, if "aeou".contains(plain) { 2 } else { 1 })
    });
    stretched.collect()
}
