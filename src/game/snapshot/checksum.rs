//! A number that tells whether two copies of a game are in the same state.

use std::hash::{Hash, Hasher};

use super::Snapshot;

impl Snapshot {
    /// Returns a checksum of the game's state, for comparing two games of one level.
    ///
    /// It is the same on every platform and in any world, but may change from one release to the
    /// next.
    pub fn checksum(&self) -> u64 {
        let mut hasher = PortableHasher::default();
        self.setup.seed.hash(&mut hasher);
        self.pace.hash(&mut hasher);

        for (name, resource) in &self.resources {
            hasher.write(name.as_bytes());
            resource.add_to_checksum(&mut hasher);
        }
        for entity in &self.entities {
            entity.components.len().hash(&mut hasher);
            for (name, component) in &entity.components {
                // A marker component has nothing but its name.
                hasher.write(name.as_bytes());
                component.add_to_checksum(&mut hasher);
            }
        }

        self.bodies.hash(&mut hasher);
        self.floor.hash(&mut hasher);
        hasher.finish()
    }
}

/// A CRC-32 that takes a `usize` as 64 bits, though in a browser it has 32.
///
/// `Hash` writes each length and each enum's variant as such a number. Byte order needs no care, as
/// all our platforms are little-endian.
#[derive(Default)]
struct PortableHasher(crc32fast::Hasher);

impl Hasher for PortableHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn write_isize(&mut self, number: isize) {
        self.write_i64(number as i64);
    }

    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_and_variants_are_hashed_as_64_bits_whatever_the_platform() {
        let mut hasher = PortableHasher::default();
        vec![Some(7_u8)].hash(&mut hasher);

        let length = 1_u64.to_le_bytes();
        let variant = 1_u64.to_le_bytes();
        let bytes = [&length[..], &variant, &[7]].concat();
        assert_eq!(hasher.finish(), u64::from(crc32fast::hash(&bytes)));
    }
}
