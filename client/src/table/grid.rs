//! The Mastermind player's grid: the numbers that they have not crossed out, place by place.

use super::Table;

impl Table {
    /// For each place, the numbers that are left.
    pub fn grid(&self) -> Vec<Vec<u8>> {
        let Some(((terms, _), saved)) = self.code_rows().zip(self.saved()) else { return Vec::new() };
        let is_out =
            |place, number| saved.crossed.contains(&number) || saved.crossed_cells.contains(&(place, number));
        let left = |place| (1..=terms.symbols).filter(|&number| !is_out(place, number)).collect();
        (1..=terms.length).map(left).collect()
    }

    /// Crosses a number out of every place, or brings it back.
    pub fn toggle_crossed(&mut self, number: u8) {
        if let Some(saved) = &mut self.ticket.saved {
            toggle(&mut saved.crossed, number);
            self.save_seat();
        }
    }

    /// Crosses a number out of one place, which counts from 0, or brings it back there.
    pub fn toggle_cell(&mut self, place: usize, number: u8) {
        let mut grid = self.grid();
        let Some(left) = grid.get_mut(place) else { return };
        toggle(left, number);
        self.set_grid(&grid);
    }

    /// Takes the coach's grid. That counts as a hint, if it changes anything.
    pub fn fill_grid(&mut self, grid: &[Vec<u8>]) {
        if self.grid() != grid {
            self.set_grid(grid);
            self.count_hint();
        }
    }

    /// Stores a grid. A number that is left in no place is crossed out as a whole.
    fn set_grid(&mut self, grid: &[Vec<u8>]) {
        let Some((terms, _)) = self.code_rows() else { return };
        let Some(saved) = &mut self.ticket.saved else { return };
        let (crossed, kept): (Vec<u8>, Vec<u8>) =
            (1..=terms.symbols).partition(|number| !grid.iter().any(|left| left.contains(number)));
        saved.crossed = crossed;
        saved.crossed_cells.clear();
        for (place, left) in (1..).zip(grid) {
            saved.crossed_cells.extend(kept.iter().filter(|it| !left.contains(it)).map(|&it| (place, it)));
        }
        self.save_seat();
    }
}

/// Takes a number out of a sorted list, or puts it in.
fn toggle(numbers: &mut Vec<u8>, number: u8) {
    match numbers.binary_search(&number) {
        Ok(at) => drop(numbers.remove(at)),
        Err(at) => numbers.insert(at, number),
    }
}
