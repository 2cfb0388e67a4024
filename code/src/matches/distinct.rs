//! Reads rows in which no height may come twice.
//!
//! A sort would show up a repeat for nothing, but by then the scanner has forgotten which line
//! it stood on. So each height is looked up in a table as it arrives.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;

use crate::matches::{Rows, MOST_MATCHES};
use crate::toolbox::scanner::{Field, Result, Scanner};

const HEIGHT: Field = Field::any("a height");

/// Heights with their bits flipped, which leaves 0 free to mark an empty slot.
type Bucket = [u32; SLOTS];

const SLOTS: usize = 8;

/// The table grows by this factor, and only once the heights are there to fill it.
const GROWTH: usize = 64;

/// How many buckets are fetched into the cache before any of them is used.
const GROUP: usize = 128;

/// Reads n and the two rows. Also hands over the table's memory, for use as a work space.
///
/// ```
/// use code::{matches::distinct::read_rows, toolbox::scanner::scan};
///
/// assert_eq!(scan("2  5 6  6 5", read_rows).unwrap().0.b, [6, 5]);
/// assert!(scan("2  5 6  6 6", read_rows).is_err());
/// ```
pub fn read_rows(scanner: &mut Scanner) -> Result<(Rows, Vec<u32>)> {
    let n = scanner.length(Field::any("the number of matches n"), MOST_MATCHES)?;
    let mut table = Table { seed: RandomState::new().hash_one(n), ..Table::default() };
    let a = read_row(scanner, 'a', n, &mut table)?;
    let b = read_row(scanner, 'b', n, &mut table)?;
    Ok((Rows { a, b }, table.slots))
}

fn read_row(
    scanner: &mut Scanner,
    name: char,
    n: usize,
    table: &mut Table,
) -> Result<Vec<u32>> {
    table.stored = 0;
    let mut row = Vec::new();
    while row.len() < n {
        let start = row.len();
        row.push(scanner.number(HEIGHT)?);
        row.extend_from_slice(good_heights(scanner.waiting()?, n - start - 1));

        // The scanner can name the line of the last number that it has handed over.
        let repeat = table.first_repeat(&row, start, n);
        scanner.skip(repeat.unwrap_or(row.len() - 1) - start);
        if let Some(place) = repeat {
            let expected = format!("a height that is new to row {name}");
            return Err(scanner.reject(&expected, format!("{} again", row[place])));
        }
    }
    Ok(row)
}

/// Up to `wanted` of the `waiting` numbers, stopping before any that is not a height.
fn good_heights(waiting: &[u32], wanted: usize) -> &[u32] {
    let waiting = &waiting[..wanted.min(waiting.len())];
    if waiting.iter().fold(true, |good, &number| good & HEIGHT.admits(number)) {
        return waiting;
    }
    &waiting[..waiting.iter().take_while(|&&number| HEIGHT.admits(number)).count()]
}

#[derive(Default)]
struct Table {
    slots: Vec<u32>,
    /// While the heights are small enough, each has a bit of its own and nothing is hashed.
    as_bits: bool,
    /// How many heights of the current row are in the table.
    stored: usize,
    /// Different on every run, so that no input can be built to crowd one bucket.
    seed: u64,
}

impl Table {
    /// The first place that repeats an earlier height, given that none before `start` does.
    /// The row will grow to `n` heights.
    fn first_repeat(&mut self, row: &[u32], start: usize, n: usize) -> Option<usize> {
        // A row that has only risen, or only fallen, needs no table yet.
        if self.stored == 0 && goes_one_way(&row[start.saturating_sub(2)..]) {
            return None;
        }
        let outgrown = self.slots.len() < slots_for(row.len())
            || self.as_bits && !self.has_bits_for(&row[start..]);
        if self.stored == 0 || outgrown {
            // The sizes are n, n / 64, n / 64², ..., so that growing moves few heights.
            let mut room = n;
            while room / GROWTH >= row.len() {
                room /= GROWTH;
            }
            let size = slots_for(room).max(self.slots.len());
            self.slots.clear();
            self.slots.resize(size, 0);
            (self.stored, self.as_bits) = (0, self.has_bits_for(row));
        }
        let first = std::mem::replace(&mut self.stored, row.len());
        let repeat = match self.as_bits {
            true => self.mark(&row[first..]),
            false => self.hash(&row[first..]),
        };
        repeat.map(|offset| first + offset)
    }

    fn has_bits_for(&self, heights: &[u32]) -> bool {
        heights.iter().fold(0, |all, height| all | height) as usize / 32
            < self.slots.len()
    }

    /// Sets the bits of `heights` until one is set already, and says which that is.
    fn mark(&mut self, heights: &[u32]) -> Option<usize> {
        heights.iter().position(|&height| {
            let (slot, bit) = (&mut self.slots[height as usize / 32], 1 << (height % 32));
            *slot ^= bit;
            *slot & bit == 0
        })
    }

    /// Inserts `heights` until one is there already, and says which that is.
    fn hash(&mut self, heights: &[u32]) -> Option<usize> {
        // No bucket lies across two cache lines.
        let padding = self.slots.as_ptr().align_offset(size_of::<Bucket>()).min(SLOTS);
        let (buckets, _) = self.slots[padding..].as_chunks_mut();
        let mut groups = (0..).step_by(GROUP).zip(heights.chunks(GROUP));
        groups.find_map(|(place, group)| {
            Some(place + insert_all(buckets, group, self.seed)?)
        })
    }
}

fn goes_one_way(heights: &[u32]) -> bool {
    heights.is_sorted_by(|x, y| x < y) || heights.is_sorted_by(|x, y| x > y)
}

/// Buckets are at most half full on average, so that few of them spill into the next.
fn slots_for(heights: usize) -> usize {
    2 * (heights + SLOTS)
}

/// [`Table::hash`] for at most [`GROUP`] heights.
fn insert_all(buckets: &mut [Bucket], group: &[u32], seed: u64) -> Option<usize> {
    let mut homes = [0; GROUP];
    for (home, &height) in homes.iter_mut().zip(group) {
        *home = ((scramble(height, seed) * buckets.len() as u64) >> 32) as usize;
    }
    // In a loop this short, the processor waits for many buckets at the same time.
    black_box(homes[..group.len()].iter().fold(0, |any, &home| any | buckets[home][0]));
    group.iter().zip(&homes).position(|(&height, &home)| !insert(buckets, home, height))
}

/// Puts `height` in the first bucket from `index` on that has room, and says whether it is new.
fn insert(buckets: &mut [Bucket], mut index: usize, height: u32) -> bool {
    loop {
        let bucket = &mut buckets[index];
        // With no early exit, all the slots are compared at once.
        if bucket.iter().fold(false, |found, &slot| found | (slot == !height)) {
            return false;
        }
        if bucket[SLOTS - 1] == 0 {
            bucket.copy_within(..SLOTS - 1, 1);
            bucket[0] = !height;
            return true;
        }
        index = (index + 1) % buckets.len();
    }
}

/// 32 bits that look random.
fn scramble(height: u32, seed: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = (u64::from(height) ^ seed).wrapping_mul(ODD);
    (mixed ^ (mixed >> 32)).wrapping_mul(ODD) >> 32
}
