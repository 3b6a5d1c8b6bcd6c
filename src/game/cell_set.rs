//! A set of cell indices that finds its n-th member in bounded time.
//!
//! A swap-remove list would be simpler, but its order depends on its history. Here a food's place depends
//! only on which cells are free, which is a rule that another program can follow.

const WORD_BITS: usize = u64::BITS as usize;
const WORDS_PER_BLOCK: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct CellSet {
    words: Vec<u64>,
    block_sizes: Vec<usize>,
    len: usize,
}

impl CellSet {
    pub fn new(area: usize) -> Self {
        let words = area.div_ceil(WORD_BITS);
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
        self.words[index / WORD_BITS] & (1 << (index % WORD_BITS)) != 0
    }

    pub fn set(&mut self, index: usize, member: bool) {
        if self.contains(index) == member {
            return;
        }
        let word = index / WORD_BITS;
        self.words[word] ^= 1 << (index % WORD_BITS);
        for count in [&mut self.len, &mut self.block_sizes[word / WORDS_PER_BLOCK]] {
            *count = if member { *count + 1 } else { *count - 1 };
        }
    }

    /// The member with `rank` smaller ones. `rank` must be below [`Self::len`].
    pub fn nth(&self, mut rank: usize) -> usize {
        let mut block = 0;
        while rank >= self.block_sizes[block] {
            rank -= self.block_sizes[block];
            block += 1;
        }
        let mut word = block * WORDS_PER_BLOCK;
        while rank >= self.words[word].count_ones() as usize {
            rank -= self.words[word].count_ones() as usize;
            word += 1;
        }
        let without_lowest_bits = (0..rank).fold(self.words[word], |bits, _| bits & (bits - 1));
        word * WORD_BITS + without_lowest_bits.trailing_zeros() as usize
    }
}
