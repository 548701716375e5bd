//! Lookup tables that are built at compile time.

/// Builds an array from an expression in its index, as `std::array::from_fn` does, but in a
/// constant: `table!(0; 9, |n| n * n)`. The first value only fills the array until it is written.
macro_rules! table {
    ($filler:expr; $length:expr, |$index:ident| $entry:expr) => {{
        let mut table = [$filler; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}
pub(crate) use table;
