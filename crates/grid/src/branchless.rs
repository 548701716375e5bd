//! Loops that have no branch for the processor to guess.
//!
//! A search tests thousands of small things, and goes through thousands of short lists. Whether a
//! test passes and where a list ends are as good as random, and each wrong guess costs as much as
//! dozens of instructions. So the hot loops write every item and keep only some, and go through
//! all their short lists side by side.

/// A list in the making, to which items are added without a branch.
#[derive(Debug)]
pub struct Sieve<'a, T> {
    room: &'a mut [T],
    len: usize,
}

impl<'a, T> Sieve<'a, T> {
    /// An empty list in this room, which must be for one item more than the list will have.
    #[inline(always)]
    pub fn new(room: &'a mut [T]) -> Self {
        Self { room, len: 0 }
    }

    /// The items that were wanted.
    #[inline(always)]
    pub fn finish(self) -> &'a mut [T] {
        &mut self.room[..self.len]
    }

    /// Adds the item if it is wanted.
    ///
    /// # Panics
    /// If there is no room.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, item: T) {
        self.room[self.len] = item;
        self.len += usize::from(is_wanted);
    }

    /// The index that the next item will have.
    #[inline(always)]
    pub fn next_index(&self) -> usize {
        self.len
    }
}

/// The list that `fill` makes, which may have at most so many items.
///
/// ```
/// let even = krakoku_grid::branchless::sieve(5, |list| {
///     (1..=5).for_each(|number| list.push_if(number % 2 == 0, number));
/// });
/// assert_eq!(even, [2, 4]);
/// ```
#[inline(always)]
pub fn sieve<T: Copy + Default>(most: usize, fill: impl FnOnce(&mut Sieve<'_, T>)) -> Vec<T> {
    let mut items = vec![T::default(); most + 1];
    let mut list = Sieve::new(&mut items);
    fill(&mut list);
    let len = list.len;
    items.truncate(len);
    items
}

/// Those of the items that are wanted.
#[inline(always)]
pub fn filtered<T: Copy + Default>(
    items: impl ExactSizeIterator<Item = T>,
    is_wanted: impl Fn(T) -> bool,
) -> Vec<T> {
    sieve(
        items.len(),
        #[inline(always)]
        |list| {
            for item in items {
                list.push_if(is_wanted(item), item);
            }
        },
    )
}

/// Runs many short loops as one long one. Each cursor stands for a loop. `advance` takes one step
/// of it, and tells whether it has more. A round takes one step of every loop that is left.
///
/// ```
/// let mut counted = Vec::new();
/// krakoku_grid::branchless::in_rounds(vec![13, 21, 32], |number| {
///     counted.push(*number);
///     *number -= 1;
///     *number % 10 > 0
/// });
/// assert_eq!(counted, [13, 21, 32, 12, 31, 11]);
/// ```
#[inline(always)]
pub fn in_rounds<T: Copy>(mut cursors: Vec<T>, mut advance: impl FnMut(&mut T) -> bool) {
    let mut left = &mut cursors[..];
    while !left.is_empty() {
        let mut kept = 0;
        for index in 0..left.len() {
            let mut cursor = left[index];
            let has_more = advance(&mut cursor);
            left[kept] = cursor;
            kept += usize::from(has_more);
        }
        left = &mut left[..kept];
    }
}
