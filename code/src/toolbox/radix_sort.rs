//! A stable sort by a whole-number key, which looks at digits and never compares two items.

/// A pass writes to one place for each value of its digit. With many more than 2^11
/// places, they no longer stay in the processor's caches.
const WIDEST_DIGIT: u32 = 11;

/// Sorts `items` by `key`. Items with equal keys keep their order.
///
/// It makes one pass for every 11 bits of the difference between the greatest key and the
/// least, and holds a second copy of the items while it works.
///
/// ```
/// use code::toolbox::radix_sort::radix_sort;
///
/// let mut roads = vec![(70_000, 'a'), (3, 'b'), (70_000, 'c'), (512, 'd')];
/// radix_sort(&mut roads, |road| road.0);
/// assert_eq!(roads, [(3, 'b'), (512, 'd'), (70_000, 'a'), (70_000, 'c')]);
///
/// // Flipping every bit of the key puts the greatest first.
/// radix_sort(&mut roads, |road| !road.0);
/// assert_eq!(roads, [(70_000, 'a'), (70_000, 'c'), (512, 'd'), (3, 'b')]);
/// ```
pub fn radix_sort<T: Copy>(items: &mut [T], key: impl Fn(&T) -> u32) {
    radix_sort_with(items, &mut Vec::new(), key);
}

/// [`radix_sort`] with its second copy in `spare`, which many sorts can share.
///
/// ```
/// let mut numbers = [30, 10, 20];
/// code::toolbox::radix_sort::radix_sort_with(&mut numbers, &mut Vec::new(), |&key| key);
/// assert_eq!(numbers, [10, 20, 30]);
/// ```
// ANCHOR: sort
pub fn radix_sort_with<T: Copy>(
    items: &mut [T],
    spare: &mut Vec<T>,
    key: impl Fn(&T) -> u32,
) {
    if items.is_sorted_by_key(&key) {
        return;
    }
    // As few passes as the range of the keys allows, with its bits shared out evenly.
    let (least, greatest) = extremes(items.iter().map(&key));
    let bits = (greatest - least).ilog2() + 1;
    let passes = bits.div_ceil(WIDEST_DIGIT);
    let width = bits.div_ceil(passes);

    spare.resize(items.len(), items[0]);
    let (mut from, mut to) = (items, &mut spare[..]);
    for pass in 0..passes {
        let digit = |item: &T| (key(item) - least) >> (pass * width) & ((1 << width) - 1);
        counting_sort(from.iter().copied(), to, 1 << width, |item| digit(item) as usize);
        (from, to) = (to, from);
    }
    if passes % 2 == 1 {
        to.copy_from_slice(from);
    }
}
// ANCHOR_END: sort

/// The least and the greatest of `keys`, in one pass. With no keys, `(u32::MAX, 0)`.
///
/// ```
/// assert_eq!(code::toolbox::radix_sort::extremes([5, 2, 9].into_iter()), (2, 9));
/// ```
pub fn extremes(keys: impl Iterator<Item = u32>) -> (u32, u32) {
    keys.fold((u32::MAX, 0), |(low, high), key| (low.min(key), high.max(key)))
}

/// Copies `items` into `sorted` in order of `digit`, which must be less than `base`.
/// Items with equal digits keep their order. Returns where each digit's items end.
///
/// ```
/// use code::toolbox::radix_sort::counting_sort;
///
/// let mut sorted = [0; 4];
/// let numbers = [21, 10, 11, 32].into_iter();
/// let ends = counting_sort(numbers, &mut sorted, 3, |number| number % 10);
/// assert_eq!(sorted, [10, 21, 11, 32]);
/// assert_eq!(ends, [1, 3, 4]);
/// ```
// ANCHOR: counting
pub fn counting_sort<T: Copy>(
    items: impl Iterator<Item = T> + Clone,
    sorted: &mut [T],
    base: usize,
    digit: impl Fn(&T) -> usize,
) -> Vec<usize> {
    let mut next = vec![0; base];
    for item in items.clone() {
        next[digit(&item)] += 1;
    }
    // Each digit's items begin where those of the smaller digits end.
    let mut start = 0;
    for slot in &mut next {
        start += std::mem::replace(slot, start);
    }
    for item in items {
        let slot = &mut next[digit(&item)];
        sorted[*slot] = item;
        *slot += 1;
    }
    next
}
// ANCHOR_END: counting

#[cfg(test)]
mod tests {
    use super::radix_sort;

    #[test]
    fn agrees_with_the_standard_stable_sort_for_every_width_of_key() {
        for bits in 0..=32 {
            let mask = ((1u64 << bits) - 1) as u32;
            for least in [0, (u32::MAX - mask) / 3, u32::MAX - mask] {
                for length in [0, 1, 2, 300u32] {
                    let key =
                        |i: u32| least + ((i % 200).wrapping_mul(0x9E37_79B9) & mask);
                    let mut items: Vec<_> = (0..length).map(|i| (key(i), i)).collect();
                    let mut expected = items.clone();
                    expected.sort_by_key(|item| item.0);
                    radix_sort(&mut items, |item| item.0);
                    assert_eq!(items, expected, "{bits} bits from {least}");
                }
            }
        }
    }
}
