//! The guess that is being typed.

use protocol::CodeTerms;

const MAX_PLACES: usize = 10;

#[derive(Default)]
pub struct Editor {
    places: [Option<u8>; MAX_PLACES],
    /// The place that is typed next. It is one past the last when the guess has just been filled.
    pub cursor: usize,
}

impl Editor {
    pub fn with_code(code: &[u8]) -> Self {
        let places = std::array::from_fn(|place| code.get(place).copied());
        Self { places, cursor: code.len().min(MAX_PLACES) }
    }

    pub fn places(&self, terms: CodeTerms) -> &[Option<u8>] {
        &self.places[..length(terms)]
    }

    pub fn numbers(&self) -> Vec<u8> {
        self.places.iter().flatten().copied().collect()
    }

    pub fn put(&mut self, terms: CodeTerms, number: u8) -> Result<(), String> {
        let place = self.places[..length(terms)].get_mut(self.cursor);
        let place = place.ok_or(words::say!("code-full"))?;
        let was_empty = place.replace(number).is_none();
        self.cursor += 1;
        // A gap that a click has left is filled next, and the numbers after it are kept.
        if was_empty {
            self.cursor = self.places(terms).iter().position(Option::is_none).unwrap_or(length(terms));
        }
        Ok(())
    }

    pub fn clear(&mut self, place: usize) {
        self.places[place] = None;
        self.cursor = place;
    }

    /// Empties the place at the cursor, or else the one before it.
    pub fn erase(&mut self) {
        if self.places.get_mut(self.cursor).and_then(Option::take).is_none() {
            self.cursor = self.cursor.saturating_sub(1);
            self.places[self.cursor] = None;
        }
    }

    pub fn move_cursor(&mut self, terms: CodeTerms, is_right: bool) {
        self.cursor = self.cursor.saturating_add_signed(if is_right { 1 } else { -1 }).min(length(terms) - 1);
    }

    /// Turns the number at the cursor like a dial.
    pub fn cycle_number(&mut self, terms: CodeTerms, is_up: bool) {
        self.cursor = self.cursor.min(length(terms) - 1);
        let place = &mut self.places[self.cursor];
        *place = Some(match (*place, is_up) {
            (Some(number), true) if number < terms.symbols => number + 1,
            (Some(number), false) if number > 1 => number - 1,
            (_, true) => 1,
            (_, false) => terms.symbols,
        });
    }
}

fn length(terms: CodeTerms) -> usize {
    usize::from(terms.length).clamp(1, MAX_PLACES)
}
