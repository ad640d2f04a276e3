//! Ways to see a fact in one or two rows, without trying codes.

use protocol::Guess;
use words::{Words, words};

use crate::CodeFact;
use crate::code::set_of;

/// The easiest way to see `fact`, in words, and the rows that it takes.
pub fn find(rows: &[Guess], fact: CodeFact) -> Option<(Words, Vec<usize>)> {
    let indices = || (0..rows.len()).rev();
    let mut pairs = indices().flat_map(|a| indices().map(move |b| (a, b))).filter(|(a, b)| a != b);
    let alone = indices().find_map(|index| Some((in_one(&rows[index], fact)?, vec![index])));
    alone.or_else(|| pairs.find_map(|(a, b)| Some((in_two(rows, a, b, fact)?, vec![a.min(b), a.max(b)]))))
}

fn right(row: &Guess) -> usize {
    usize::from(row.exact + row.misplaced)
}

fn times(row: &Guess, number: u8) -> usize {
    row.code.iter().filter(|&&other| other == number).count()
}

fn at(row: &Guess, place: u8) -> u8 {
    row.code[usize::from(place - 1)]
}

fn in_one(row: &Guess, fact: CodeFact) -> Option<Words> {
    let has = |number| row.code.contains(&number);
    let right = right(row);
    let is_all_right = right == row.code.len();
    let without = |number| row.code.len() - times(row, number);
    Some(match fact {
        CodeFact::Absent(number) if has(number) && right == 0 => {
            words!("coach-how-none-right")
        }
        CodeFact::Absent(number) if !has(number) && is_all_right => words!("coach-how-all-right"),
        CodeFact::Present(number) if has(number) && is_all_right => words!("coach-how-all-right"),
        CodeFact::Present(number) if set_of(&row.code) == 1 << number && right > 0 => {
            words!("coach-how-only-number", right = row.exact)
        }
        CodeFact::Present(number) if without(number) < right => {
            words!("coach-how-too-few", right, number, left = without(number))
        }
        CodeFact::NotAt { place, number } if at(row, place) == number && row.exact == 0 => {
            words!("coach-how-none-placed")
        }
        CodeFact::NotAt { place, number }
            if at(row, place) != number && row.misplaced == 0 && times(row, number) > right =>
        {
            words!("coach-how-none-misplaced", number)
        }
        _ => return None,
    })
}

fn in_two(rows: &[Guess], first: usize, second: usize, fact: CodeFact) -> Option<Words> {
    let a = &rows[first];
    let b = &rows[second];
    let in_a = set_of(&a.code);
    let in_b = set_of(&b.code);
    let changes: Vec<u8> = (1..=a.code.len() as u8).filter(|&place| at(a, place) != at(b, place)).collect();
    let is_only_change = |place, number| changes == [place] && at(a, place) == number;
    let left: Vec<u8> =
        a.code.iter().copied().filter(|number| right(b) == 0 && !b.code.contains(number)).collect();
    let struck_out = || words!("coach-how-cross-out", empty = second + 1, row = first + 1);
    Some(match fact {
        CodeFact::Absent(number)
            if in_a & in_b == 0
                && right(a) + right(b) == a.code.len()
                && (in_a | in_b) & 1 << number == 0 =>
        {
            words!("coach-how-share-none", right = a.code.len())
        }
        CodeFact::At { place, number } if is_only_change(place, number) && a.exact > b.exact => {
            words!("coach-how-one-more", place, row = first + 1)
        }
        CodeFact::NotAt { place, number } if is_only_change(place, number) && a.exact == b.exact => {
            words!("coach-how-no-more", place)
        }
        CodeFact::At { place, number }
            if at(a, place) == number && left.contains(&number) && left.len() == usize::from(a.exact) =>
        {
            struck_out()
        }
        CodeFact::Present(number) if left.contains(&number) && left.len() == right(a) => struck_out(),
        CodeFact::Present(number) if set_of(&left) == 1 << number && right(a) > 0 => struck_out(),
        _ => return None,
    })
}
