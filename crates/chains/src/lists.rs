//! Adjacency lists without an allocation for each list.

/// Numbered lists that lie end to end in one vector.
///
/// ```text
/// lists    0: [a, b]   1: []   2: [c]
/// items    a b c
/// starts   0 2 2 3
/// ```
#[derive(Debug, Default)]
pub(crate) struct Lists<T> {
    /// Where each list starts in `items`, and last where the last one ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// The lists that start at these places among the items. The last place is their end.
    pub(crate) fn from_parts(starts: Vec<u32>, items: Vec<T>) -> Self {
        Self { starts, items }
    }

    /// So many lists, from pairs of a list's number and an item. The items keep their order.
    #[inline(always)]
    pub(crate) fn grouped(
        lists: usize,
        pairs: impl DoubleEndedIterator<Item = (u32, T)> + Clone,
    ) -> Self {
        // A counting sort. First find where each list ends.
        let mut starts = vec![0; lists + 1];
        pairs
            .clone()
            .for_each(|(list, _)| starts[list as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Then fill each list from its end, which moves its entry in `starts` back to its start.
        let mut items = vec![T::default(); total as usize];
        for (list, item) in pairs.rev() {
            starts[list as usize] -= 1;
            items[starts[list as usize] as usize] = item;
        }
        Self { starts, items }
    }

    /// The list with this number.
    #[inline]
    pub(crate) fn of(&self, list: u32) -> &[T] {
        let start = self.starts[list as usize];
        let end = self.starts[list as usize + 1];
        &self.items[start as usize..end as usize]
    }

    /// All the lists, end to end.
    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }
}
