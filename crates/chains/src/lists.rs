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
        pairs.rev().for_each(|(list, item)| {
            starts[list as usize] -= 1;
            items[starts[list as usize] as usize] = item;
        });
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

impl Lists<u32> {
    /// So many lists, in which each member of each pair is in the other's list.
    pub(crate) fn both_ways(lists: usize, pairs: &[[u32; 2]]) -> Self {
        let forwards = pairs.iter().map(|&[a, b]| (a, b));
        let backwards = pairs.iter().map(|&[a, b]| (b, a));
        Self::grouped(lists, forwards.chain(backwards))
    }

    /// The same [symmetric](Self::both_ways) lists, each with its items in this order.
    pub(crate) fn ordered_as(self, order: &[u32]) -> Self {
        let mut next = self.starts.clone();
        let mut items = vec![0; self.items.len()];
        for &item in order {
            for &list in self.of(item) {
                items[next[list as usize] as usize] = item;
                next[list as usize] += 1;
            }
        }
        Self { items, ..self }
    }
}
