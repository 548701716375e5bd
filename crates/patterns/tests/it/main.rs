//! Each pattern, beside a near miss.

mod basics;
