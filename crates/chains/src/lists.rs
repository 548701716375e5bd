//! Adjacency lists without an allocation for each node.

use crate::graph::Id;

/// A list for each node, all in one allocation.
#[derive(Debug)]
pub(crate) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// No lists yet, with room for those of so many nodes.
    pub(crate) fn with_capacity(nodes: usize) -> Self {
        let mut starts = Vec::with_capacity(nodes + 1);
        starts.push(0);
        Self {
            starts,
            items: Vec::with_capacity(8 * nodes),
        }
    }

    /// Adds an item to the next node's list.
    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        self.items.push(item);
    }

    /// Ends that list.
    #[inline]
    pub(crate) fn close(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    /// All the lists, end to end.
    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    /// Groups items by their node, keeping their order.
    #[inline]
    pub(crate) fn grouped(
        nodes: usize,
        pairs: impl DoubleEndedIterator<Item = (Id, T)> + Clone,
    ) -> Self {
        let mut starts = vec![0; nodes + 1];
        pairs
            .clone()
            .for_each(|(node, _)| starts[node as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut items = vec![T::default(); starts[nodes] as usize];
        for (node, item) in pairs.rev() {
            starts[node as usize] -= 1;
            items[starts[node as usize] as usize] = item;
        }
        Self { starts, items }
    }

    #[inline]
    pub(crate) fn of(&self, node: Id) -> &[T] {
        &self.items[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
