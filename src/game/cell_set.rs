//! A set of cell indices that finds its n-th member quickly.
//!
//! A plain list would be simpler, but its order would depend on its history. With this set, a
//! food's place depends only on which cells are free, which is a rule that another program can
//! follow.

const BITS_PER_WORD: usize = u64::BITS as usize;
const WORDS_PER_BLOCK: usize = 32;

/// A set of cell indices, with one bit for each cell of the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct CellSet {
    words: Vec<u64>,
    /// The number of members in each block of words, so that [`Self::nth`] can skip whole blocks.
    block_sizes: Vec<u32>,
    len: usize,
}

impl CellSet {
    /// Makes an empty set for a board with `area` cells.
    pub fn new(area: usize) -> Self {
        let words = area.div_ceil(BITS_PER_WORD);
        Self {
            words: vec![0; words],
            block_sizes: vec![0; words.div_ceil(WORDS_PER_BLOCK)],
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn contains(&self, index: usize) -> bool {
        self.words[index / BITS_PER_WORD] & bit(index) != 0
    }

    /// Adds `index` to the set, or removes it.
    pub fn set(&mut self, index: usize, is_member: bool) {
        if self.contains(index) == is_member {
            return;
        }

        let word = index / BITS_PER_WORD;
        let block = word / WORDS_PER_BLOCK;
        if is_member {
            self.words[word] |= bit(index);
            self.block_sizes[block] += 1;
            self.len += 1;
        } else {
            self.words[word] &= !bit(index);
            self.block_sizes[block] -= 1;
            self.len -= 1;
        }
    }

    /// Returns the `n`th smallest member, counting from 0. `n` must be below [`Self::len`].
    pub fn nth(&self, n: usize) -> usize {
        let mut left_to_skip = n as u32;

        let mut block = 0;
        while left_to_skip >= self.block_sizes[block] {
            left_to_skip -= self.block_sizes[block];
            block += 1;
        }

        let mut word = block * WORDS_PER_BLOCK;
        while left_to_skip >= self.words[word].count_ones() {
            left_to_skip -= self.words[word].count_ones();
            word += 1;
        }

        let mut bits = self.words[word];
        for _ in 0..left_to_skip {
            // This clears the lowest bit that is set.
            bits &= bits - 1;
        }
        word * BITS_PER_WORD + bits.trailing_zeros() as usize
    }
}

/// The bit that stands for `index` within its word.
fn bit(index: usize) -> u64 {
    1 << (index % BITS_PER_WORD)
}
