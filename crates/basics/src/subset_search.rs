//! The search for subsets, in all houses at once.
//!
//! For a naked subset the **items** are the nine places of a house, and their **options** are
//! digits. For a hidden one it is the other way round. A subset is some items that have just as many
//! options between them. Each choice of items is tried once, with a bit for each house and kind.

use krakoku_grid::{BAND_WIDTH, CellSet, Digit, DigitSet, Element, House, Position};

/// The most cells in a subset. A larger one leaves a smaller one of the other kind in its house.
const LARGEST: usize = 4;

/// The number of items, and that of options.
const NINE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Naked,
    Hidden,
}

/// A subset that eliminates something in its house, before its victims are listed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Hit {
    pub(crate) kind: Kind,
    pub(crate) house: House,
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

/// A bit for the naked subsets of each house, and above those a bit for its hidden ones.
type Houses = u64;

/// For each option, the houses in which some items have it.
type Options = [Houses; NINE];

/// Some items or options. Place n is stored as digit n, so that the search can exchange the two.
type Nine = DigitSet;

fn options_of_items(position: &Position) -> [Options; NINE] {
    let mut by_digit = [[0; NINE]; NINE];
    for (digit, by_place) in Digit::all().zip(&mut by_digit) {
        for cell in position.places(digit) {
            let [row, column, block] = cell.houses();
            let (down, across) = (cell.index() / NINE, cell.index() % NINE);
            by_place[across] |= 1 << row.index();
            by_place[down] |= 1 << column.index();
            by_place[down % BAND_WIDTH * BAND_WIDTH + across % BAND_WIDTH] |= 1 << block.index();
        }
    }
    std::array::from_fn(|item| {
        std::array::from_fn(|option| {
            by_digit[option][item] | by_digit[item][option] << House::COUNT
        })
    })
}

/// Some items, with all the options that they have between them.
struct Choice {
    items: Nine,
    /// The first item that may still be added.
    next: usize,
    options: Options,
    /// The houses in which it could be part of a subset.
    houses: Houses,
}

impl Choice {
    const NONE: Self = Self {
        items: Nine::EMPTY,
        next: 0,
        options: [0; NINE],
        houses: Houses::MAX,
    };
}

/// The items of every house.
#[derive(Debug)]
pub(crate) struct Items {
    options: [Options; NINE],
    /// For each item, the houses in which it could be part of a subset.
    usable: [Houses; NINE],
    /// For each size, the houses that have more open items than that. Only those can have victims.
    with_more_than: [Houses; LARGEST + 2],
}

impl Items {
    pub(crate) fn new(position: &Position) -> Self {
        let options = options_of_items(position);
        let open = Count::of(&options.map(|options| options.iter().fold(0, |any, it| any | it)));
        let mut houses = Houses::MAX;
        Self {
            options,
            usable: options.map(|options| Count::of(&options).is_small()),
            with_more_than: std::array::from_fn(|size| {
                houses &= !open.equals(size);
                houses
            }),
        }
    }
}

pub(crate) struct Search<'a> {
    position: &'a Position,
    items: &'a Items,
    /// Smaller subsets are not noted.
    smallest: usize,
    hits: Vec<Hit>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(position: &'a Position, items: &'a Items) -> Self {
        Self {
            position,
            items,
            smallest: 0,
            hits: Vec::new(),
        }
    }

    /// The pairs, by kind and then by house. They are a small part of the work, and often enough.
    pub(crate) fn pairs(&mut self) -> Vec<Hit> {
        self.smallest = 2;
        self.for_each_longer::<1>(&Choice::NONE, |search, one| {
            search.for_each_longer::<2>(one, |_, _| {});
        });
        self.sorted_hits()
    }

    /// The triples and then the quadruples, each in the order of the pairs.
    pub(crate) fn larger_subsets(&mut self) -> Vec<Hit> {
        self.smallest = 3;
        self.for_each_longer::<1>(&Choice::NONE, |search, one| {
            search.for_each_longer::<2>(one, |search, two| {
                search.for_each_longer::<3>(two, |search, three| {
                    search.for_each_longer::<LARGEST>(three, |_, _| {});
                });
            });
        });
        self.sorted_hits()
    }

    fn sorted_hits(&mut self) -> Vec<Hit> {
        let mut hits = std::mem::take(&mut self.hits);
        hits.sort_by_key(|hit| (hit.digits.len(), hit.kind, hit.house));
        hits
    }

    /// Adds each later item to a choice, which then has `SIZE` of them. It notes the subsets that
    /// this makes, and visits the choices that could grow into more.
    #[inline(always)]
    fn for_each_longer<const SIZE: usize>(
        &mut self,
        choice: &Choice,
        visit: impl Fn(&mut Self, &Choice),
    ) {
        for item in choice.next..NINE {
            let houses = choice.houses & self.items.usable[item] & self.items.with_more_than[SIZE];
            if houses == 0 {
                continue;
            }
            let options =
                std::array::from_fn(|it| choice.options[it] | self.items.options[item][it]);
            let count = Count::of(&options);
            let items = choice.items.with(Digit::from_index(item));
            let with_subset = houses & count.equals(SIZE);
            if SIZE >= self.smallest && with_subset != 0 {
                self.note(items, options, with_subset);
            }
            let longer = Choice {
                items,
                next: item + 1,
                options,
                houses: houses & count.is_small() & self.items.with_more_than[SIZE + 1],
            };
            if longer.houses != 0 {
                visit(self, &longer);
            }
        }
    }

    /// Notes the subset that these items are in each of the houses, if it eliminates something
    /// there. One that eliminates only in a second house is found in that.
    #[cold]
    fn note(&mut self, items: Nine, options: Options, mut houses: Houses) {
        let mut with_victims = 0;
        for other in !items {
            let pairs = options.iter().zip(&self.items.options[other.index()]);
            with_victims |= pairs.fold(0, |shared, (own, other)| shared | own & other);
        }
        houses &= with_victims;
        while houses != 0 {
            let bit = houses.trailing_zeros() as usize;
            houses &= houses - 1;
            let own = Nine::full().filter(|option| options[option.index()] >> bit & 1 == 1);
            let (kind, places, digits) = if bit < House::COUNT {
                (Kind::Naked, items, own)
            } else {
                (Kind::Hidden, own, items)
            };
            let house = House::from_index(bit % House::COUNT);
            // A house with no further digit has victims only if the position has no solution.
            if self
                .position
                .digits_in(house.cells() - self.position.filled())
                != digits
            {
                let cells = places.iter().map(|it| house.cell(it.index())).collect();
                self.hits.push(Hit {
                    kind,
                    house,
                    cells,
                    digits,
                });
            }
        }
    }
}

/// A number of options for each house, in binary. The lowest place comes first.
struct Count([Houses; 4]);

impl Count {
    #[inline(always)]
    fn of(&[a, b, c, d, e, f, g, h, i]: &Options) -> Self {
        let (first, second, third) = (add(a, b, c), add(d, e, f), add(g, h, i));
        let [ones, carry] = add(first[0], second[0], third[0]);
        let [twos, fours] = add(first[1], second[1], third[1]);
        let [twos, carry] = add(twos, carry, 0);
        let [fours, eights] = add(fours, carry, 0);
        Self([ones, twos, fours, eights])
    }

    #[inline(always)]
    fn equals(&self, number: usize) -> Houses {
        let agrees = |place: usize| match number >> place & 1 {
            1 => self.0[place],
            _ => !self.0[place],
        };
        agrees(0) & agrees(1) & agrees(2) & agrees(3)
    }

    /// The houses in which it is from 1 to [`LARGEST`].
    #[inline(always)]
    fn is_small(&self) -> Houses {
        let [ones, twos, fours, eights] = self.0;
        ((ones | twos) ^ fours) & !eights
    }
}

/// The two binary places of the sum of three bits.
#[inline(always)]
fn add(a: Houses, b: Houses, c: Houses) -> [Houses; 2] {
    [a ^ b ^ c, (a & b) | ((a ^ b) & c)]
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;

    use super::*;

    /// The subsets of one size in one house, straight from the definition.
    fn add_by_definition(
        position: &Position,
        house: House,
        kind: Kind,
        size: usize,
        hits: &mut Vec<Hit>,
    ) {
        let empty = house.cells() - position.filled();
        let mut add = |cells: CellSet, digits: DigitSet, has_victims: bool| {
            if cells.len() == digits.len() && has_victims {
                hits.push(Hit {
                    kind,
                    house,
                    cells,
                    digits,
                });
            }
        };
        match kind {
            Kind::Naked => empty.for_each_subset(size, |cells| {
                let digits = position.digits_in(cells);
                add(
                    cells,
                    digits,
                    position.digits_in(empty - cells).intersects(digits),
                );
            }),
            Kind::Hidden => position.digits_in(empty).for_each_subset(size, |digits| {
                let cells = empty.filter(|cell| position.digits(cell).intersects(digits));
                add(cells, digits, position.digits_in(cells) != digits);
            }),
        }
    }

    proptest! {
        #![proptest_config(seeded(96))]

        #[test]
        fn the_search_agrees_with_the_definition(position in any_position()) {
            let mut expected = Vec::new();
            for size in 2..=LARGEST {
                for kind in [Kind::Naked, Kind::Hidden] {
                    for house in House::all() {
                        add_by_definition(&position, house, kind, size, &mut expected);
                    }
                }
            }
            let items = Items::new(&position);
            let mut search = Search::new(&position, &items);
            let mut hits = search.pairs();
            hits.extend(search.larger_subsets());
            prop_assert_eq!(hits, expected);
        }
    }
}
